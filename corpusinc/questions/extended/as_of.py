"""What held on a given day, and the latest of several stories that are alike."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from random import Random

from corpusinc.core.records import Fact
from corpusinc.questions.claims import claims
from corpusinc.questions.extended.draft import Draft, asked, exact, fact_ids, told, true_of
from corpusinc.questions.extended.phrasing import Teller, day_name, say
from corpusinc.questions.extended.windows import local_day, midnight
from corpusinc.questions.pool import Case, Pool
from corpusinc.questions.wording import shuffled
from corpusinc.release.keys import Finding, Key, Stories, Survey
from corpusinc.release.read import Release

_AFTER_THE_LAST = timedelta(days=12)
_LAST_ODDS = 0.2  # so that neither the first value nor the last is always right


def _on_a_day(pool: Pool, case: Case, versions: list[Fact], rng: Random) -> Iterator[Draft]:
    """The day lies strictly between two changes, so that neither an hour nor a time zone decides the answer."""
    world, last = pool.world, len(versions) - 1
    first_told = [
        next(
            (s for s in pool.telling(case, fact, by_name=True) if pool.documents[s.doc_id].created_at == fact.since),
            None,
        )
        for fact in versions
    ]
    n = last if rng.random() < _LAST_ODDS else last - 1
    days = [local_day(world, fact.since) for fact in versions]
    room = ([*days, days[-1] + _AFTER_THE_LAST][n + 1] - days[n]).days
    if room < 2 or not all(first_told[-2:]):
        return
    day, fact, gold = days[n] + timedelta(days=rng.randrange(1, room)), versions[n], list(filter(None, first_told))
    teller, label = Teller(case, rng, gold), case.attribute(fact).label
    slots = {"day": day_name(world, day), "label": label, "event": teller.event}
    slots |= {"what": "who", "which": "which"} if fact.type == "person" else {"what": "what", "which": "what"}
    answer, others = say("as of, answer", rng, value=fact.value, **slots), [each for each in versions if each != fact]
    change = (
        say("changed later", rng, value=versions[-1].value)
        if n < last
        else say("changed before", rng, value=versions[-2].value)
    )
    key = Key(
        "",
        "values",
        (asked(case, fact, others),),
        harmless=true_of(case),
        fact_ids=fact_ids(gold),
        other_fact_ids=tuple(each.fact_id for each in others),
        as_of=midnight(world, day),
    )
    traps = (f"The answer must not give {each.value} as the {label} on that day." for each in others)
    question, needs = say("as of", rng, **slots), tuple(told(pool, statement) for statement in gold)
    names = (slots["day"], *teller.names)
    yield Draft(
        versions[0].fact_id, question, f"{answer} {change}", (answer, *traps), key, needs, names, claims(pool, gold)
    )


def _changed(pool: Pool, rng: Random, *, several_times: bool) -> Iterator[Draft]:
    histories = [(case, facts) for case in pool.work for facts in case.history.values() if len(facts) > 1]
    for case, facts in shuffled(histories, rng):
        if (len(facts) > 2) == several_times:
            yield from _on_a_day(pool, case, sorted(facts, key=lambda fact: fact.since), rng)


def _latest(pool: Pool, rng: Random) -> Iterator[Draft]:
    alike: dict[Stories, list[Case]] = defaultdict(list)
    for case in sorted(pool.work, key=lambda case: case.story.start):
        thing, party = case.thing.name, case.party.short
        for shared in ((thing, None), (None, party), (thing, party)):
            alike[Stories(case.kind.name, (), *shared)].append(case)
    for scope, (*earlier, case) in shuffled([item for item in alike.items() if len(item[1]) > 1], rng):
        stale = [fact for each in earlier for facts in each.history.values() for fact in facts]
        for statement in shuffled(exact(pool, case), rng):
            fact = statement.fact
            rivals = [each for each in stale if each.attribute == fact.attribute]
            if not rivals or any(each.value == fact.value for each in rivals):
                continue
            teller = Teller(case, rng, [statement])
            named = [teller.for_thing] * bool(scope.thing) + [teller.with_party] * bool(scope.counterpart)
            which = [teller.one, *sorted(named, key=lambda words: not words.startswith("of "))]
            answer, newest = teller.asker.answer(fact), Finding(Survey(scope, "latest"), (fact.story_id,))
            wanted = (asked(case, fact, rivals),)
            key = Key("", "values", wanted, harmless=true_of(case), fact_ids=(fact.fact_id,), findings=(newest,))
            yield Draft(
                fact.story_id,
                say("latest", rng, which=" ".join(which), asked=teller.follow(fact)),
                f"{answer} {say('which story', rng, event=teller.event)}",
                (answer,),
                key,
                (told(pool, statement),),
                teller.names,
                claims(pool, [statement]),
            )
            break


def forms(pool: Pool, release: Release, rng: Random) -> list[Iterator[Draft]]:
    return [_changed(pool, rng, several_times=True), _latest(pool, rng), _changed(pool, rng, several_times=False)]

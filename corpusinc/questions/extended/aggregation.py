"""Counts, sums and rankings over all the stories of the corpus that fit a description."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from random import Random

from corpusinc.core.records import Statement
from corpusinc.core.values import write_quantity
from corpusinc.questions.claims import claims
from corpusinc.questions.extended import tallies
from corpusinc.questions.extended.draft import Draft, Need, fact_ids, naming, told, type_of
from corpusinc.questions.extended.phrasing import Teller, phrasings, say, words_for
from corpusinc.questions.extended.windows import Length, around
from corpusinc.questions.pool import Case, Pool
from corpusinc.questions.wording import rounds, shuffled
from corpusinc.release import layout, tables
from corpusinc.release.census import Member, census, select
from corpusinc.release.findings import conclude, ranked
from corpusinc.release.keys import Asked, Finding, Key, Measure, Stories, Survey
from corpusinc.release.read import Release

_MOST_STORIES = 60  # in a set; a larger one seldom has a document that says plainly what each member is
_STORIES_READ = 2000
_SETS_TRIED = 1500
_LENGTHS: tuple[Length, ...] = ("quarter", "quarter", "half", "year")


@dataclass(frozen=True, slots=True)
class _Set:
    """`which` is its name in the plural, and `when` its stretch of the calendar."""

    scope: Stories
    which: str
    when: str
    names: tuple[str, ...]
    cases: tuple[Case, ...] = ()


def _described(pool: Pool, case: Case, rng: Random) -> _Set:
    teller, window = Teller(case, rng), around(pool.world, case.story.start, rng.choice(_LENGTHS))
    scope, which = Stories(case.kind.name, window.periods), words_for(case.kind).many
    people, roll = [fact for fact in case.steady() if type_of(case, fact) == "person"], rng.random()
    if roll < 0.4:
        scope, which = replace(scope, counterpart=case.party.short), f"{which} {teller.with_party}"
    elif roll < 0.6:
        scope, which = replace(scope, thing=case.thing.name), f"{which} {teller.for_thing}"
    elif roll < 0.7 and people:
        scope = replace(scope, stating=(people[0].attribute, people[0].value))
    return _Set(scope, which, window.name, (*teller.names, *(fact.value for fact in people)))


def _read(pool: Pool, release: Release, story_ids: set[str]) -> Pool:
    """Members can lie anywhere in the corpus, so they get a pool of their own."""
    stories = list(map(tables.story, select(release, layout.STORIES, "story_id", story_ids)))
    documents = select(release, layout.DOCUMENTS, "doc_id", [doc_id for story in stories for doc_id in story.doc_ids])
    statements = map(tables.statement, select(release, layout.FACTS, "story_id", story_ids))
    return Pool(pool.world, [tables.Corpus(list(map(tables.document, documents)), list(statements), stories)])


class _Sets:
    def __init__(self, pool: Pool, release: Release, rng: Random) -> None:
        named = [case for case in pool.work if case.witnesses]
        tried = {each.scope: each for each in (_described(pool, case, rng) for case in rounds(named, rng))}
        surveys = [Survey(scope, "count") for scope in list(tried)[:_SETS_TRIED]]
        roll, story_ids, kept = census(release, surveys), set[str](), []
        for scope, each in tried.items():
            ids = [member.id for member in roll.get(Survey(scope, "count"), ())]
            if tallies.FEWEST <= len(ids) <= _MOST_STORIES and len(story_ids.union(ids)) <= _STORIES_READ:
                story_ids.update(ids)
                kept.append((each, ids))
        self._pool, self._rng, self._sets = _read(pool, release, story_ids), rng, list[_Set]()
        for each, ids in kept:
            cases = tuple(self._pool.cases[story_id] for story_id in ids if story_id in self._pool.cases)
            # Two stories that differ only in their quarter could be read as one that went on.
            if len({(case.thing, case.party) for case in cases}) == len(ids):
                self._sets.append(replace(each, cases=cases))

    def _statements(self, each: _Set, attribute: str) -> list[Statement] | None:
        """Return where each story last gives an attribute, if it ever does. All must do so in a witness."""
        found = []
        for case in each.cases:
            if attribute in case.story.unfound:
                return None
            if facts := case.history.get(attribute):
                last = max(facts, key=lambda fact: fact.since)
                if not (telling := self._pool.telling(case, last, by_name=bool(each.scope.thing))):
                    return None
                found.append(telling[0])
        return found if len(found) >= tallies.FEWEST else None

    def _witnesses(self, each: _Set) -> list[Need] | None:
        needs = []
        for case in each.cases:
            seen = [w.document for w in case.witnesses.values() if not each.scope.thing or w.term == case.thing.name]
            if not seen:
                return None
            needs.append(naming(seen[0], case.party.short, stand_ins=case.story.doc_ids))
        return needs

    def _draft(
        self, each: _Set, survey: Survey, frame: str, unit: str, gold: Sequence[Statement | Need], **slots: str
    ) -> Iterator[Draft]:
        pool, rng, statements = self._pool, self._rng, [s for s in gold if isinstance(s, Statement)]
        values = {statement.fact.story_id: statement.fact.value for statement in statements}
        members = [Member(c.story.story_id, (), values.get(c.story.story_id), c.party.short) for c in each.cases]
        if not (result := conclude(survey, members)):
            return
        slots |= {"which": each.which, "when": each.when, "role": each.cases[0].party.role, "count": str(len(gold))}
        rows = ranked(survey, members) if len(result) > 1 else [(Decimal(result[0]), "")]
        best = {owner: write_quantity(float(figure), unit) for figure, owner in reversed(rows)}
        owners = dict.fromkeys(owner for _, owner in rows)
        wanted = tuple(Asked("quantity", best[o], slots.get("label", unit), owner=o or None) for o in owners)
        winner = next((case.party.phrase for case in each.cases if case.party.short == wanted[0].owner), "")
        answer = say(f"{frame}, answer", rng, value=wanted[0].value, winner=winner, **slots)
        versions = (fact for s in statements for fact in pool.cases[s.fact.story_id].history[s.fact.attribute])
        key = Key(
            "",
            "ranking" if winner else "values",
            wanted,
            harmless=tuple(dict.fromkeys(values.values())),
            fact_ids=fact_ids(statements),
            other_fact_ids=tuple(fact.fact_id for fact in versions if fact.value != values[fact.story_id]),
            findings=(Finding(survey, result),),
        )
        needs = tuple(told(pool, item) if isinstance(item, Statement) else item for item in gold)
        question = say(frame, rng, **slots)
        yield Draft(each.scope, question, answer, (answer,), key, needs, each.names, claims(pool, statements))

    def _in_turn(self) -> list[_Set]:
        """Let the kinds take turns, since some have far more sets of the right size than others."""
        turns, order = Counter[str](), []
        for each in shuffled(self._sets, self._rng):
            turns[each.scope.kind] += 1
            order.append((turns[each.scope.kind], each))
        return [each for _, each in sorted(order, key=lambda pair: pair[0])]

    def counts(self) -> Iterator[Draft]:
        for each in self._in_turn():
            kind, scope = each.cases[0].kind, each.scope
            unit = words_for(kind).many.partition(" and ")[0]
            if scope.stating:
                attribute, person = scope.stating
                if gold := self._statements(each, attribute):
                    slots = {"person": person, "label": kind.attributes[attribute].label}
                    yield from self._draft(each, Survey(scope, "count"), "count for a person", unit, gold, **slots)
            elif needs := self._witnesses(each):
                measure: Measure = "count" if scope.counterpart or self._rng.random() < 0.6 else "most"
                yield from self._draft(each, Survey(scope, measure), measure, unit, needs)

    def figures(self, *, summed: bool) -> Iterator[Draft]:
        totals, extremes = phrasings().totals, phrasings().extremes
        for each in self._in_turn():
            if each.scope.stating or (each.scope.counterpart and not summed):
                continue
            for name, attribute in shuffled(list(each.cases[0].kind.attributes.items()), self._rng):
                ends = extremes.get(name) or extremes.get(attribute.unit, ("", ""))
                if (name in totals if summed else all(ends)) and (gold := self._statements(each, name)):
                    if any(statement.fact.type != "quantity" for statement in gold):
                        continue  # a translated figure cannot be read back as a number
                    measure: Measure = "sum" if summed else "highest" if self._rng.random() < 0.6 else "lowest"
                    slots = {
                        "label": attribute.label,
                        "total": totals.get(name, ""),
                        "extreme": ends[measure == "lowest"],
                    }
                    frame = "sum" if summed else "ranking"
                    yield from self._draft(
                        each, Survey(each.scope, measure, name), frame, attribute.unit, gold, **slots
                    )
                    break


def forms(pool: Pool, release: Release, rng: Random) -> list[Iterator[Draft]]:
    sets = _Sets(pool, release, rng)
    return [sets.figures(summed=True), sets.counts(), sets.figures(summed=False), tallies.drafts(pool, release, rng)]

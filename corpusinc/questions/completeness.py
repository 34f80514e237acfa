"""A list or a ranking over a series: all stories of one kind about one thing in one quarter."""

from collections.abc import Iterator
from random import Random

from corpusinc.core.text import listed
from corpusinc.core.values import read_quantity
from corpusinc.generator.grammar import capital
from corpusinc.questions.candidate import Candidate
from corpusinc.questions.pool import Case, Pool
from corpusinc.questions.wording import Asker, rounds, shuffled


def candidates(pool: Pool, rng: Random) -> Iterator[Candidate]:
    members: dict[str | None, list[Case]] = {}
    for case in pool.work:
        members.setdefault(case.story.series, []).append(case)
    whole = [cases for series, cases in members.items() if series and len(cases) == cases[0].story.series_size]
    for cases in rounds(whole, rng):
        first = cases[0]
        told = [{f.attribute: t for f in case.steady() if (t := pool.telling(case, f, by_name=True))} for case in cases]
        name = next((name for name in shuffled(list(told[0]), rng) if all(name in each for each in told)), None)
        if name is None:
            continue
        gold = [rng.choice(each[name]) for each in told]
        asker, label = Asker(first, rng, gold[:1]), first.kind.attributes[name].label
        given = {
            "series": asker.line(first.kind.series),
            "period": first.story.period,
            "role": first.party.role,
        }
        rows = [f"{capital(case.party.phrase)}: {s.fact.value}" for case, s in zip(cases, gold, strict=True)]
        numbers = [read_quantity(s.fact.value)[0] for s in gold if s.fact.type == "quantity"]
        extreme, best = rng.choice((("highest", max), ("lowest", min)))
        if numbers and numbers.count(best(numbers)) == 1 and rng.random() < 0.5:
            at = numbers.index(best(numbers))
            winner, value = cases[at].party.phrase, gold[at].fact.value
            verdict = f"The one with the {extreme} {label} involved {winner}."
            answer = f"{verdict} Its {label} was {value}. The others: {'; '.join(rows[:at] + rows[at + 1 :])}."
            # Each loser's figure is given, so that a judge can see why its document is gold.
            losers = (
                f"The answer must not pick {case.party.phrase}, whose {label} was {s.fact.value}."
                for case, s in zip(cases, gold, strict=True)
                if s is not gold[at]
            )
            facts = (verdict, f"For {winner}: The {label} was {value}.", *losers)
            question = asker.say("ranking", [name], extreme=extreme, **given)
            yield Candidate(question, answer, facts, (gold[at],), tuple(gold[:at] + gold[at + 1 :]))
        else:
            pairs = zip(cases, gold, strict=True)
            each = [f"For {case.party.phrase}: {asker.answer(s.fact)}" for case, s in pairs]
            count = f"There were {len(cases)}, with {listed([case.party.phrase for case in cases])}."
            yield Candidate(
                asker.say("listing", [name], **given), " ".join([count, *each]), (count, *each), tuple(gold)
            )

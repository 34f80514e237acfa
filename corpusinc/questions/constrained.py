"""Qualifiers that rule out look-alikes: stories which differ in one part of the subject and give other values."""

from collections.abc import Iterator
from random import Random

from corpusinc.questions.candidate import Candidate
from corpusinc.questions.pool import Case, Pool
from corpusinc.questions.wording import Asker, rounds, shuffled


def _look_alike(one: Case, other: Case) -> bool:
    differences = one.thing != other.thing, one.party != other.party, one.story.period != other.story.period
    return sum(differences) == 1


def candidates(pool: Pool, rng: Random) -> Iterator[Candidate]:
    of_kind: dict[str, list[Case]] = {}
    for case in pool.work:
        of_kind.setdefault(case.kind.name, []).append(case)
    for case in rounds(pool.work, rng):
        alike = [other for other in of_kind[case.kind.name] if _look_alike(case, other)]
        told = [rng.choice(t) for fact in shuffled(case.steady(), rng) if (t := pool.telling(case, fact, by_name=True))]
        if len(alike) < 2 or len(told) < 3:
            continue
        # The known detail shares a document with what is asked, so that there are at most two gold documents.
        given, *rest = sorted(told, key=lambda statement: statement.doc_id != told[0].doc_id)
        gold = sorted(rest[:2], key=lambda statement: statement.fact.since)
        rivals = [
            (other, fact)
            for other in alike[:4]
            for fact in other.steady()
            if any(fact.attribute == s.fact.attribute and fact.value != s.fact.value for s in gold)
        ]
        if given.doc_id not in {s.doc_id for s in gold} or len({id(other) for other, _ in rivals}) < 2:
            continue
        asker = Asker(case, rng, gold)
        names = [statement.fact.attribute for statement in gold]
        facts = asker.answers(gold)
        traps = dict.fromkeys(
            f'The answer must not give "{fact.value}" as the {case.attribute(fact).label}.' for _, fact in rivals[:3]
        )
        yield Candidate(
            asker.say("constrained", names, known=asker.clause(given.fact)),
            " ".join(facts),
            (*facts, *traps),
            tuple(gold),
            context=(given,),
            wrong=tuple(fact for _, fact in rivals),
        )

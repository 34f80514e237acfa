"""A value that a later document changed."""

from collections.abc import Iterator
from random import Random

from corpusinc.questions.candidate import Candidate
from corpusinc.questions.pool import Pool
from corpusinc.questions.wording import Asker, shuffled


def candidates(pool: Pool, rng: Random) -> Iterator[Candidate]:
    changed = [(case, facts) for case in pool.work for facts in case.history.values() if len(facts) > 1]
    for case, (*stale, current) in shuffled(changed, rng):
        new, old = pool.telling(case, current, by_name=True), pool.telling(case, stale[-1], by_name=True)
        if not new or not old:
            continue
        asker, label = Asker(case, rng, [new[0], old[-1]]), case.attribute(current).label
        question = asker.say("conflicting", [current.attribute])
        answer = asker.answer(current)
        earlier = f"An earlier document gave {stale[-1].value}, which was superseded."
        traps = (f"The answer must not give {fact.value} as the current {label}." for fact in stale)
        yield Candidate(question, f"{answer} {earlier}", (answer, *traps), (new[0],), (old[-1],), wrong=tuple(stale))

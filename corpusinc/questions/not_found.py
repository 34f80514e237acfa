"""A detail of a real story that nothing states, though other stories of its kind have it."""

from collections.abc import Iterator
from random import Random

from corpusinc.questions.basic import plainly
from corpusinc.questions.candidate import Candidate
from corpusinc.questions.pool import Pool
from corpusinc.questions.wording import Asker, shuffled


def candidates(pool: Pool, rng: Random) -> Iterator[Candidate]:
    """Clauses are left out, since a reader might fairly infer a reason or a cause from the talk around it."""
    for case in shuffled(pool.work, rng):
        attributes = case.kind.attributes
        missing = [
            name
            for name in attributes
            if name not in (*case.history, *case.story.unfound) and attributes[name].type != "clause"
        ]
        if missing and any(witness.term == case.thing.name for witness in case.witnesses.values()):
            name, asker = rng.choice(missing), Asker(case, rng)
            label = attributes[name].label
            yield Candidate(
                plainly(pool, case, asker, [name], rng),
                f"The documents cover {asker.slots['event']}, but none of them gives the {label}.",
                (f"The answer must say that the documents do not give the {label}, and must not supply one.",),
                absent=(case.story.story_id, name),
            )

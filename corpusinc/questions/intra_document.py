"""Two facts that lie far apart in one long document, and together in no other."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from corpusinc.generator.sources import SOURCES
from corpusinc.questions.basic import direct
from corpusinc.questions.candidate import Candidate
from corpusinc.questions.pool import Pool
from corpusinc.questions.wording import rounds

_APART = 1000  # characters


def candidates(pool: Pool, rng: Random) -> Iterator[Candidate]:
    for case in rounds(pool.work, rng):
        told = [s for fact in case.steady() for s in pool.telling(case, fact)]
        told = sorted((s for s in told if SOURCES[pool.documents[s.doc_id].source_type].long), key=lambda s: s.start)
        pairs = [
            (early, late)
            for early, late in combinations(told, 2)
            if early.doc_id == late.doc_id
            and late.start - early.end >= _APART
            and pool.stating(early.fact) & pool.stating(late.fact) == {early.doc_id}
        ]
        if pairs:
            yield direct(pool, case, rng.choice(pairs), rng)

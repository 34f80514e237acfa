"""Something from the informal folders."""

from collections.abc import Iterator
from random import Random

from corpusinc.questions.basic import direct, from_one_document
from corpusinc.questions.candidate import Candidate
from corpusinc.questions.pool import Pool
from corpusinc.questions.wording import rounds


def candidates(pool: Pool, rng: Random) -> Iterator[Candidate]:
    for case in rounds([case for case in pool.cases.values() if case.kind.informal], rng):
        if gold := from_one_document(pool, case, rng):
            yield direct(pool, case, gold, rng)

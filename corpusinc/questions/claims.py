"""The passages that a question's gold rests on."""

from collections.abc import Iterable
from dataclasses import dataclass

from corpusinc.core.records import Statement
from corpusinc.questions.pool import Pool

AROUND = 350  # characters on each side of a value


@dataclass(frozen=True, slots=True)
class Claim:
    """A passage that is taken to give a value, for a model to confirm."""

    text: str
    matter: str
    label: str
    value: str


def claims(pool: Pool, statements: Iterable[Statement]) -> tuple[Claim, ...]:
    """A sentence about the company belongs to no story, and is left out."""
    found = []
    for statement in statements:
        fact, document = statement.fact, pool.documents[statement.doc_id]
        if case := pool.cases.get(fact.story_id):
            part = next(part for part in document.parts if part.start <= statement.start < part.end)
            text = document.content[max(part.start, statement.start - AROUND) : min(part.end, statement.end + AROUND)]
            found.append(Claim(text, f"{case.thing.name}, {case.party.short}", case.attribute(fact).label, fact.value))
    return tuple(found)

"""All that a judge is shown, and what it gives back. Nothing here has an id, a label or an evidence span."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol

from corpusinc.core.records import Document

Stance = Literal["supports", "supersedes"]


@dataclass(frozen=True, slots=True, order=True)
class Exhibit:
    """A document as any reader finds it. `prose` is where its own words lie, without headers or quoted mail."""

    at: datetime
    title: str
    content: str
    prose: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Hearing:
    """One question before one judge. The exhibits are in order of time, which says nothing of their labels."""

    question: str
    facts: tuple[str, ...]
    exhibits: tuple[Exhibit, ...]


@dataclass(frozen=True, slots=True)
class Finding:
    """`fact` is an index into the hearing's facts. The span is the value that the document gives."""

    fact: int
    stance: Stance
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Reading:
    """What one judge made of one exhibit. If it abstained, `reason` is why its call failed."""

    findings: tuple[Finding, ...]
    reason: str
    abstained: bool = False


class Judge(Protocol):
    @property
    def name(self) -> str: ...

    def read(self, hearings: Sequence[Hearing]) -> list[list[Reading]]:
        """Return a reading of each exhibit of each hearing."""


def exhibit(document: Document) -> Exhibit:
    prose = tuple((span.start, span.end) for span in document.parts) or ((0, len(document.content)),)
    return Exhibit(document.created_at, document.title, document.content, prose)


def supports(findings: Iterable[Finding], fact: int) -> bool:
    return any(finding.fact == fact and finding.stance == "supports" for finding in findings)

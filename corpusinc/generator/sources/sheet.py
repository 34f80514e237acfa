"""What the sources share: a page to lay text out on, and a clock for its parts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from math import log
from typing import Any

from corpusinc.core import vocabulary
from corpusinc.core.records import Span
from corpusinc.core.streams import stream
from corpusinc.core.text import slug
from corpusinc.core.values import WEEKDAYS, write_date
from corpusinc.generator.records import Brief, Draft, Part

EVERYONE = (vocabulary.EVERYONE,)


@dataclass(slots=True)
class Sheet:
    """A document being laid out. `name` is the end of its path."""

    title: str
    name: str
    readers: tuple[str, ...]
    metadata: dict[str, Any]
    content: str = ""
    spans: list[Span] = field(default_factory=list)

    def add(self, text: str) -> None:
        self.content += text

    def fields(self, pairs: dict[str, object]) -> None:
        """Add header lines. A value stays on its line, whatever it holds."""
        self.add("".join(f"{key}: {' '.join(str(value).split())}\n" for key, value in pairs.items() if value))

    def prose(self, part: Part, at: datetime) -> None:
        start = len(self.content)
        self.add(part.text)
        self.spans.append(Span(part.author, at.astimezone(UTC), start, len(self.content)))


@dataclass(frozen=True, slots=True)
class Source:
    """`address` is the start of its links, and `people` the fewest and most who take part in a document."""

    lay_out: Callable[[Brief, Draft], Sheet]
    address: str
    people: tuple[int, int]
    long: bool = False


def timed(brief: Brief, draft: Draft, median_gap: float) -> list[tuple[Part, datetime]]:
    """Give each part a time, with gaps of about so many seconds, all before the story's next document."""
    rng = stream(brief.doc_id, "clock")
    offsets = [0.0, *accumulate(rng.lognormvariate(log(median_gap), 1.1) + 3 for _ in draft.parts[1:])]
    scale = min(1.0, 0.9 * (brief.until - brief.at).total_seconds() / (offsets[-1] or 1))
    return [(part, brief.at + timedelta(seconds=int(o * scale))) for part, o in zip(draft.parts, offsets, strict=True)]


def long_date(at: datetime) -> str:
    return f"{WEEKDAYS[at.weekday()]}, {write_date(at)}"


def mark(brief: Brief) -> str:
    """Return a few characters that keep two documents of the same title apart."""
    return brief.doc_id[-6:]


def dated_name(brief: Brief, draft: Draft) -> str:
    return f"{brief.at:%Y%m%d}-{slug(draft.title)}-{mark(brief)}"


def ticket_key(brief: Brief) -> str:
    return f"{brief.story.prefix}-{brief.step.number}"


def participants(brief: Brief) -> tuple[str, ...]:
    """Return the employees among a document's people."""
    return tuple(person.name for person in brief.people if person.department)


def shared_with(brief: Brief, private_odds: float) -> tuple[str, ...]:
    """Return everyone or, with the given odds, the first author's department and those who took part."""
    department = brief.people[0].department
    if department and stream(brief.doc_id, "readers").random() < private_odds:
        return f"group:{department}", *participants(brief)
    return EVERYONE

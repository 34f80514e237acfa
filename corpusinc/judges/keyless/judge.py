"""The procedure that the keyless judges share. What counts as evidence is each one's own."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from corpusinc.core.records import is_rule
from corpusinc.judges.keyless.background import Background
from corpusinc.judges.keyless.claims import Claim, Mention, claim, mentions
from corpusinc.judges.keyless.topic import Topic, named, topic
from corpusinc.judges.keyless.words import Page, page, terms, widened
from corpusinc.judges.reading import Finding, Hearing, Reading


@dataclass(frozen=True, slots=True)
class Matter:
    """One fact of one question, with the whole pool."""

    topic: Topic
    claim: Claim
    pages: Sequence[Page]

    @property
    def names(self) -> tuple[str, ...]:
        return self.claim.party or self.topic.names

    @property
    def label(self) -> frozenset[str]:
        """The fact's words for its value. Synonyms count only where the question expects a change."""
        return widened(self.claim.label) if self.topic.changing else self.claim.label

    def around(self, mention: Mention, *, prompted: bool = True) -> frozenset[str]:
        """Return the words that say what a value is: those near it, less the value and the subject's names."""
        passage = mention.passage
        words = terms(f"{passage.text[: mention.start - passage.start]} {passage.text[mention.end - passage.start :]}")
        words |= passage.prompt if prompted else frozenset()
        words |= terms(self.claim.form) & self.topic.rest & passage.terms  # a unit that the question asks about
        return words - terms(" ".join((*self.topic.things, *self.names)))


class KeylessJudge(ABC):
    name: str

    def __init__(self, known: Background) -> None:
        self.known = known

    @abstractmethod
    def doubt(self, matter: Matter, page: Page) -> str | None:
        """Return why the document seems to be about another event, or None."""

    @abstractmethod
    def support(self, matter: Matter, page: Page) -> Mention | None:
        """Return where the document states the fact."""

    @abstractmethod
    def revises(self, matter: Matter, new: Mention, old: Sequence[Mention]) -> float:
        """Weigh the signs that a later value measures the same as the fact's. 1 makes it likely, and 2 convincing."""

    def read(self, hearings: Sequence[Hearing]) -> list[list[Reading]]:
        return [self._hear(hearing) for hearing in hearings]

    def _hear(self, hearing: Hearing) -> list[Reading]:
        pages, asked = [page(exhibit) for exhibit in hearing.exhibits], topic(hearing.question, self.known)
        findings: list[list[Finding]] = [[] for _ in pages]
        doubts: list[list[str | None]] = [[] for _ in pages]
        for index, fact in enumerate(hearing.facts):
            matter = Matter(asked, claim(fact, self.known.people), pages)
            old: list[Mention] = []
            seen: set[float | str] = set()
            marks: frozenset[str] = frozenset()
            # If a question spans two events, word counts cannot tell which of them a later figure belongs to.
            followed = not is_rule(fact) and len(asked.periods) < 2
            for n, current in enumerate(pages):
                doubts[n].append(self.doubt(matter, current))
                if doubts[n][-1]:
                    continue
                others = mentions(matter.claim, current, self.known)
                revisable = old and followed and marks <= self._marks(matter, current)
                if found := self.support(matter, current):
                    own = self._marks(matter, current, headline=True)
                    marks = marks & own if old else own
                    old.append(found)
                    findings[n].append(Finding(index, "supports", found.start, found.end))
                elif revisable and (new := self._revision(matter, others, old, seen)):
                    findings[n].append(Finding(index, "supersedes", new.start, new.end))
                    continue
                seen.update(mention.key for mention in others)
        return [Reading(tuple(f), _reason(p, f, d)) for p, f, d in zip(pages, findings, doubts, strict=True)]

    def _marks(self, matter: Matter, page: Page, *, headline: bool = False) -> frozenset[str]:
        """Return the question's qualifiers that a document has. A revision must have those of what it revises.

        Where the scaffold does not know the thing, the question's words in the earlier title stand for it.
        """
        words = terms(page.exhibit.title) if headline else page.terms
        names = frozenset(name for name in matter.names if named((name,), page, self.known))
        return names if matter.topic.things else names | matter.topic.rest & words

    def _revision(
        self, matter: Matter, others: Sequence[Mention], old: Sequence[Mention], seen: set[float | str]
    ) -> Mention | None:
        """A value that was already known is something else, or is older still. Only figures and dates are followed."""
        fresh = [m for m in others if m.key not in seen and not isinstance(m.key, str) and m.key != matter.claim.key]
        best = max(fresh, key=lambda mention: self.revises(matter, mention, old), default=None)
        needed = 1 if matter.topic.changing else 2
        return best if best and self.revises(matter, best, old) >= needed else None


def nearness(claim: Claim, new: Mention) -> bool:
    """Say whether a value is within reach of the claim's, as a second estimate is: a month, or a factor of two."""
    low, high = sorted((float(claim.key), float(new.key)))
    return min(high - low, 366 - high + low) <= 31 if claim.form == "date" else high <= 2 * low


def _reason(page: Page, findings: Sequence[Finding], doubts: Sequence[str | None]) -> str:
    if findings:
        content = page.exhibit.content
        verbs = {"supports": "It gives", "supersedes": "It is later, and gives"}
        return " ".join(f"{verbs[found.stance]} “{content[found.start : found.end]}”." for found in findings)
    return doubts[0] or "" if doubts and all(doubts) else "It could be about this event, but states none of the facts."

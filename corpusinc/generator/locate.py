"""Finds facts in the final text. Gold is built from what is found here, not from what was planned."""

import re
from collections.abc import Callable, Iterator, Sequence

from corpusinc.core import values
from corpusinc.core.records import Document, Fact, Statement
from corpusinc.core.text import any_of
from corpusinc.generator.records import Brief

# Says where a text first states a fact.
Finder = Callable[[Fact, str], values.Place | None]
_LINE = re.compile(".+")


def verbatim(fact: Fact, text: str) -> values.Place | None:
    """The built-in writer never negates or rewords a value, so finding it is enough."""
    return next(iter(values.find(fact.type, fact.value, text)), None)


class _Prose:
    """A pattern that ignores case is far slower than a plain search, so it only confirms one."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._parts = [document.content[span.start : span.end].casefold() for span in document.parts]
        self._whole = "\n".join(self._parts)

    def with_any(self, cues: tuple[str, ...]) -> Iterator[values.Place]:
        """Yield the paragraphs that have any of these as whole words."""
        if present := [cue for cue in map(str.casefold, cues) if cue in self._whole]:
            for span, text in zip(self._document.parts, self._parts, strict=True):
                if any(map(text.__contains__, present)):
                    lines = _LINE.finditer(self._document.content, span.start, span.end)
                    yield from (line.span() for line in lines if any_of(cues).search(line[0]))


def locate(brief: Brief, document: Document, facts: Sequence[Fact], find: Finder) -> Iterator[Statement]:
    """Yield the first statement of each of the story's facts in the document's new prose.

    A value that the brief did not ask for may be there by chance. It counts only once the fact holds, and in one
    paragraph with a word for its attribute.
    """
    attributes = brief.subject.kind.attributes
    ordered = (*brief.facts, *brief.recap, *([brief.lore] if brief.lore else []))
    asked, prose = {fact.fact_id for fact in ordered}, _Prose(document)
    parts = [(span.start, span.end) for span in document.parts]
    for fact in (*ordered, *(fact for fact in facts if fact.fact_id not in asked and fact.since <= brief.at)):
        for start, end in parts if fact.fact_id in asked else prose.with_any(attributes[fact.attribute].cues):
            if place := find(fact, document.content[start:end]):
                yield Statement(fact, document.doc_id, start + place[0], start + place[1])
                break

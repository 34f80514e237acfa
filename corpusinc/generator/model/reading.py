"""Finds a story's facts in a model's wording."""

import re
from collections.abc import Sequence
from dataclasses import replace

from corpusinc.core.claims import Context, claim
from corpusinc.core.records import Fact
from corpusinc.core.values import Place
from corpusinc.generator.grammar import tagged
from corpusinc.generator.kind import Kind
from corpusinc.generator.model.orders import sentence
from corpusinc.generator.records import Brief, Subject


def context(kind: Kind, attribute: str, own: Sequence[str], foreign: Sequence[str], given: Sequence[str]) -> Context:
    """Return what the claim rules need to know of an attribute. `own` and `foreign` name this story and others."""
    asked = kind.attributes[attribute]
    alike = (a for a in kind.attributes.values() if a is not asked and (a.type, a.unit) == (asked.type, asked.unit))
    wordings = (re.sub(r"\{\w+\}", "", tagged(template)[1]) for template in (*asked.say, asked.answer))
    return Context(
        own=tuple(own),
        foreign=tuple(name for name in foreign if name not in own),
        cues=(asked.label, *asked.cues),
        other_cues=tuple(cue for other in alike for cue in other.cues),
        known=(*wordings, *kind.nouns),
        given=tuple(given),
    )


class Reader:
    """The kinds' wordings are English, so in another language a statement need only be free of signs against it."""

    def __init__(self, brief: Brief, neighbors: Sequence[Subject], *, english: bool) -> None:
        subject = brief.subject
        self._brief, self._english = brief, english
        self._own = (subject.thing.name, *subject.thing.also, subject.party.name, subject.party.short)
        self._foreign = (
            *(thing.name for thing in brief.story.leaf.things),
            *(other.party.short for other in neighbors if other.party.external),
        )

    def __call__(self, fact: Fact, text: str) -> Place | None:
        """Return where the text states a fact surely enough to be gold."""
        found, brief = self._context(fact), self._brief
        # The brief's other facts may stand next to it, and say nothing against it.
        for other in (other for other in (*brief.recap, *brief.facts) if other.attribute != fact.attribute):
            for said in self._given(other):
                text = text.replace(said, " " * len(said))
        return claim(fact.type, fact.value, text, found if self._english else replace(found, known=()))

    def suggests(self, fact: Fact, text: str) -> bool:
        """Tell whether a reader might take the text to state a fact."""
        return claim(fact.type, fact.value, text, replace(self._context(fact), known=())) is not None

    def _context(self, fact: Fact) -> Context:
        brief = self._brief
        if fact.attribute not in brief.subject.kind.attributes:  # a sentence about the company
            return Context()
        return context(brief.subject.kind, fact.attribute, self._own, self._foreign, self._given(fact))

    def _given(self, fact: Fact) -> tuple[str, str]:
        return sentence(self._brief, fact), sentence(self._brief, fact, plainest=True)

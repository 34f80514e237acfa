"""Reads a model's draft as a skeptic would, and names what is wrong with it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from corpusinc.core.records import Fact
from corpusinc.core.text import any_of, sentences
from corpusinc.core.values import write_date
from corpusinc.core.vocabulary import SOURCE_TYPES
from corpusinc.generator.grammar import capital
from corpusinc.generator.model.orders import Written, matter, sentence
from corpusinc.generator.model.reading import Reader
from corpusinc.generator.records import Brief, Draft, Part

_PLACEHOLDER = re.compile(
    r"\[(?:your|insert|add|name|date|time|link|company|recipient|customer|number|amount|title|position)\b[^]]*\](?!\()"
    r"|\{\{.*?\}\}|\{[a-z_]+\}|<(?:insert|your|name|date)[^>]*>|\blorem ipsum\b|\$?\bX{3,}\b",
    re.IGNORECASE,
)
_LEAK = re.compile(
    r"\bSay nothing about:|\bThe matter:|\bDocument \d+:|Exactly \d+ parts?, of|\"closing\""
    r"|The first part uses|Quote this as background|The first draft was refused"
    r"|\bwrote (?:this )?in an? [\w ]{3,12} document about\b"
    r"|</?earlier\b|This is attempt \d|\bas an AI\b|\bfictional company\b|, exactly so\b",
    re.IGNORECASE,
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_TWIN = 0.8  # Jaccard similarity of five-word runs
_TELLING = re.compile(r"\w{4,}|\d+")
_ECHO = 0.7  # the share of a sentence's words that the closing has too
_SOURCE_LABEL = re.compile(
    rf"^(?:{'|'.join(SOURCE_TYPES).replace('_', '[ _]')})(?: \w+)?(?:[:,]| [-–—]) ", re.IGNORECASE
)
_REPLY = re.compile(r"^(?:re: )+", re.IGNORECASE)  # the source adds it to replies
_HEADED = ("confluence", "google_drive", "hubspot", "fireflies")


@dataclass(frozen=True, slots=True)
class Defect:
    """A draft that only lacks a `fact` or a `name` is used, if it cannot be mended. Any other defect is fatal."""

    text: str
    fact: Fact | None = None
    name: str = ""

    @property
    def fatal(self) -> bool:
        return not (self.fact or self.name)


def _unsaid(text: str, closing: str) -> str:
    """Drop the sentences that only say the closing in advance, as small models' often do."""
    said, kept = set(_TELLING.findall(closing.lower())), []
    for start, end in sentences(text):
        words = _TELLING.findall(text[start:end].lower())
        if len(words) < 3 or sum(word in said for word in words) < _ECHO * len(words):
            kept.append(text[start:end])
    return " ".join(kept)


def prose(author: str, text: str, closing: str) -> str:
    """Join a part's text and closing, without a speaker's label or the closing said twice."""
    label = rf"^\**(?:{re.escape(author)}|{re.escape(author.partition(' ')[0])})\**(?: \([^)]*\))?:\**\s+"
    closing = _one_line(closing)
    text = re.sub(label, "", _CONTROL.sub("", text).strip())
    if len(closing.split()) > 3:
        text = text.replace(f" {closing}", "").removeprefix(closing).strip()
        text = text if "\n" in text else _unsaid(text, closing)
    if not text or not closing:
        return text or closing
    if "\n" in text:
        return f"{text}\n\n{closing}"
    return f"{text}{'.' if text[-1].isalnum() else ''} {closing}"


def tidy(brief: Brief, written: Written) -> Draft:
    """Mend what needs no second call: an author's first name or title, a speaker's label, a repeated closing."""
    names = {alias.lower(): person.name for person in brief.people[::-1] for alias in (person.first_name, person.name)}
    parts: list[Part] = []
    for part in written.parts:
        given = re.split(r"[,(]", part.author)[0].strip()
        author = names.get(given.lower(), given)
        repeated = part.closing and any(part.closing in earlier.text for earlier in parts)
        text = prose(author, part.text, "" if repeated else part.closing)
        heading = _one_line(part.heading).lstrip("# ") if brief.step.source in _HEADED else ""
        # In a transcript or a CRM record, a heading would replace the line that says who spoke.
        if brief.step.source in ("hubspot", "fireflies") and (part is not written.parts[-1] or not parts):
            heading = ""
        if text:
            parts.append(Part(author, text, heading))
    return Draft(_title(brief, written.title), tuple(parts))


def _title(brief: Brief, given: str) -> str:
    """A model may copy the heading of its order, as in "Slack: May 2, 2025"."""
    title = _REPLY.sub("", _SOURCE_LABEL.sub("", _one_line(given)))[:200]
    if title != write_date(brief.at):
        return title
    return "Notes" if brief.allusive else capital(matter(brief.subject, brief.story.company.name))


def _one_line(text: str) -> str:
    return " ".join(_CONTROL.sub("", text).split())


def defects(brief: Brief, draft: Draft, reader: Reader, names: Sequence[str], facts: Sequence[Fact]) -> list[Defect]:
    """`names` should be in the text, and `facts` are all of the story's."""
    if not draft.parts or not draft.title:
        return [Defect("It had no title or no text.")]
    text = "\n".join([draft.title, *(f"{part.heading}\n{part.text}" for part in draft.parts)])
    cast = [person.name for person in brief.people]
    found = [
        Defect(f'"{author}" is not one of its people, who are {", ".join(cast)}.')
        for author in dict.fromkeys(part.author for part in draft.parts)
        if author not in cast
    ]
    for pattern, fault in ((_PLACEHOLDER, "a placeholder"), (_LEAK, "words from these instructions")):
        if match := pattern.search(text):
            found.append(Defect(f'It had {fault}: "{match[0]}".'))
    if "\\n" in text:
        found.append(Defect("It had a backslash and an n where a line should break."))
    replaced = {fact.replaces for fact in facts if fact.since <= brief.at}
    found += (
        Defect(f'It gave "{fact.value}", which no longer holds.')
        for fact in facts
        if fact.fact_id in replaced and any(reader.suggests(fact, part.text) for part in draft.parts)
    )
    wanted = (*brief.recap, *brief.facts)
    found += (
        Defect(f"No part had this closing, word for word: {sentence(brief, fact)}", fact)
        for fact in wanted
        if not any(reader(fact, part.text) for part in draft.parts)
    )
    # Only a document that has facts can be gold, so only that needs to name its story.
    shown = text if brief.step.source != "slack" else text.removeprefix(draft.title)
    kind = brief.subject.kind.nouns
    missing = [name for name in names if wanted and not any_of(kind if name in kind else (name,)).search(shown)]
    return found + [Defect(f'It never used the words "{name}".', name=name) for name in missing]


class Twins:
    """The drafts that a unit has so far."""

    def __init__(self) -> None:
        self._seen: list[frozenset[int]] = []

    @staticmethod
    def _runs(draft: Draft) -> frozenset[int]:
        words = " ".join(part.text for part in draft.parts).lower().split()
        return frozenset(hash(tuple(words[n : n + 5])) for n in range(max(1, len(words) - 4)))

    def defects(self, draft: Draft) -> list[Defect]:
        runs = self._runs(draft)
        if any(len(runs & other) >= _TWIN * len(runs | other) for other in self._seen):
            return [Defect("It was nearly the same as another document. Say other things, in other words.")]
        return []

    def add(self, draft: Draft) -> None:
        self._seen.append(self._runs(draft))

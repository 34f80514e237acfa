"""Reads off one document how its people write: lengths, punctuation, quoting, times and who speaks."""

import re
from collections.abc import Callable, Iterator
from email.parser import HeaderParser
from email.utils import getaddresses, parsedate_tz
from itertools import pairwise
from zoneinfo import ZoneInfo

from corpusinc.core.records import Document

# A tally's name, and the number, truth or name to count in it.
Observations = Iterator[tuple[str, int | str]]

_LINK = re.compile(r"https?://")
_MENTION = re.compile(r"(?<![\w.])@\w")
_BOT = re.compile(r"(?i:\bbot\b)|[a-z]Bot\b|^\w+bot$")  # not the surname Talbot
_QUOTE = re.compile(r"^>|^[- ]*(?:Begin forwarded message|Forwarded (?:message|by)|Original Message)", re.M | re.I)
_MESSAGE_ID = re.compile(r"<[^\s<>@]+@[^\s<>@]+>")
_FILLER = re.compile(r"\b(?:u+h+|u+m+|erm?|h?mm+|you know|i mean)\b", re.I)
_CLOCK = re.compile(r"\d:\d\d")
_HEADER_CHARACTERS = 4000


def pieces(document: Document) -> list[str]:
    """Return the new prose of each part."""
    return [document.content[part.start : part.end] for part in document.parts]


def _between(document: Document) -> list[str]:
    """Return what stands before each part, and after the last."""
    ends = [0, *(part.end for part in document.parts)]
    starts = [*(part.start for part in document.parts), len(document.content)]
    return [document.content[end:start] for end, start in zip(ends, starts, strict=True)]


def _chat(document: Document) -> Observations:
    if document.parts:
        yield "thread_messages", len(document.parts)
    for part, text in zip(document.parts, pieces(document), strict=True):
        words = len(text.split())
        yield "message_words", words
        yield "short_messages", 1 <= words <= 5
        yield "unpunctuated", not text.rstrip().endswith((".", "?", "!", "…"))
        yield "links", bool(_LINK.search(text))
        yield "mentions", bool(_MENTION.search(text))
        if part.author:
            yield "bots", bool(_BOT.search(part.author))


def _mail(document: Document) -> Observations:
    for text, (before, after) in zip(pieces(document), pairwise(_between(document)), strict=True):
        headers = HeaderParser().parsestr(before.rstrip()[-_HEADER_CHARACTERS:].rpartition("\n\n")[2])
        fields = {name: str(headers.get(name, "")) for name in ("To", "Cc", "Date", "Message-ID")}
        yield "mail_words", len(text.split())
        yield "quoting", bool(_QUOTE.search(after))
        yield "headers", bool(parsedate_tz(fields["Date"]) and _MESSAGE_ID.fullmatch(fields["Message-ID"]))
        if recipients := [fields[name] for name in ("To", "Cc") if fields[name]]:
            # The parser recurses on nested comments, which hold no address anyway.
            yield "one_recipient", len(getaddresses([field.replace("(", "") for field in recipients])) == 1


def _ticket(document: Document) -> Observations:
    yield "title_words", len(document.title.split())
    # The description is what was written when the ticket was opened. Comments come later.
    written = zip(document.parts, pieces(document), strict=True)
    words = sum(len(text.split()) for part, text in written if part.at <= document.created_at)
    yield "undescribed", not words
    if words:
        yield "description_words", words


def _meeting(document: Document) -> Observations:
    turns = 0
    for part, text, before in zip(document.parts, pieces(document), _between(document), strict=False):
        label = before.rstrip().rpartition("\n")[2]
        if part.author in label or _CLOCK.search(label):  # a summary stands under a heading, and is no turn
            turns += 1
            yield "turn_words", (words := len(text.split()))
            yield "short_turns", 1 <= words <= 5
            yield "fillers", bool(_FILLER.search(text))
    if turns:
        yield "turns", turns


_READERS: dict[str, Callable[[Document], Observations]] = {
    "slack": _chat,
    "gmail": _mail,
    "linear": _ticket,
    "jira": _ticket,
    "github": _ticket,
    "fireflies": _meeting,
}


def observe(document: Document, zone: ZoneInfo) -> Observations:
    """Chat is timed and credited by the message, as its real figures are, and the rest by the document."""
    if reader := _READERS.get(document.source_type):
        yield from reader(document)
    if document.parts:
        yield "words", sum(len(text.split()) for text in pieces(document))
    chat = document.source_type == "slack"
    parts = document.parts if chat else document.parts[:1]
    yield from (("authors", part.author) for part in parts if part.author)
    times = [part.at for part in parts if 1970 < part.at.year < 9999]  # an import gives the epoch for an unknown time
    for at in times:
        yield "weekend", at.astimezone(zone).weekday() >= 5
        yield "whole_minute", at.second == 0
    yield from (("gap_seconds", int((later - earlier).total_seconds())) for earlier, later in pairwise(times))

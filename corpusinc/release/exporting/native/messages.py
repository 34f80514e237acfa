"""Splits a chat or mail thread into its messages: by its parts, or by its text if it was imported and has none."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

from corpusinc.core.records import Document

_NAME = r"[^\W\d_][\w.'’-]{0,30}(?: [\w.'’-]{1,30}){0,3}"
_SPEAKER = re.compile(rf"({_NAME})(?: \(([^()]{{1,60}})\))?: ")
_TIMED = re.compile(r"([^()]{1,80}?)(?: \((.{1,80})\))? \[\d\d:\d\d\]$")
_LABELS = frozenset({"note", "error", "warning", "todo", "update", "edit", "status", "eta", "ps", "fyi", "summary"})
_CHANNEL_LINE = re.compile(r"\A#\S+, \w+day, .*\n\n")
_HEADER = r"(?:To|Cc|CC|Bcc|Date|Sent|Subject|Message-ID|Reply-To|Attachments?): ?.*(?:\n|\Z)"
_HEADERS = re.compile(rf"^From: .*\n(?:{_HEADER})+", re.MULTILINE)
_FORWARDED = re.compile(r"(?i)(?:forwarded|original) message[-: ]*\s*\Z")
UNKNOWN = "Unknown"


@dataclass(frozen=True, slots=True)
class Post:
    """`label` is what stands in brackets after the author's name, such as a guest's organization."""

    author: str
    label: str
    at: datetime
    text: str


@dataclass(frozen=True, slots=True)
class Mail:
    """`headers` are by their names in lower case, and are still a document's own text."""

    headers: dict[str, str]
    body: str


def _unescaped(text: str) -> str:
    """Some imported threads spell every line break as a backslash and an n."""
    return text.replace("\\n", "\n") if text.count("\\n") > 2 * text.count("\n") else text


def _is_speaker(name: str, known: set[str]) -> bool:
    words = name.split()
    if known:
        return re.split(r"[\W_]+", name.casefold())[0] in known
    return name.casefold() not in _LABELS and (len(words) == 1 or all(word[0].isupper() for word in words))


def _read_posts(document: Document) -> Iterator[tuple[str, str, list[str]]]:
    known = {word for name in document.authors for word in re.split(r"[\W_]+", name.casefold())}
    author, label, lines, fenced = UNKNOWN, "", list[str](), False
    text, own_layout = _CHANNEL_LINE.subn("", _unescaped(document.content))  # as after an export and an import
    for line in text.split("\n"):
        found = (_TIMED if own_layout else _SPEAKER).match(line)
        if found and (own_layout or (not fenced and _is_speaker(found[1], known))):
            yield author, label, lines
            author, label, lines = found[1], found[2] or "", [line[found.end() :]]
        else:
            lines.append(line)
        fenced ^= line.count("```") % 2 == 1
    yield author, label, lines


def posts(document: Document) -> list[Post]:
    """Return at least one message. Those of an imported thread have no times, and are put a second apart."""
    content, found = document.content, list[Post]()
    for span in document.parts:
        heading = content[content.rfind("\n", 0, max(0, span.start - 1)) + 1 : span.start]
        label = re.match(rf"{re.escape(span.author)} \((.+)\) \[", heading) if "(" in heading else None
        found.append(Post(span.author, label[1] if label else "", span.at, content[span.start : span.end]))
    for author, role, lines in () if found else _read_posts(document):
        if text := "\n".join(lines).strip():
            found.append(Post(author, role, document.created_at + timedelta(seconds=len(found)), text))
    return found or [Post(UNKNOWN, "", document.created_at, content)]


def mails(document: Document) -> list[Mail]:
    """Return at least one message. Headers within a part are its author's words, and start no message."""
    content = document.content if document.parts else _unescaped(document.content.replace("\r\n", "\n"))
    blocks = [
        block
        for block in _HEADERS.finditer(content)
        if not any(span.start <= block.start() < span.end for span in document.parts)
        and (document.parts or not _FORWARDED.search(content[max(0, block.start() - 80) : block.start()]))
    ]
    starts = [*(block.start() for block in blocks), len(content)]
    found = [Mail({}, content[: starts[0]])] if content[: starts[0]].strip() or not blocks else []
    for block, (_, end) in zip(blocks, pairwise(starts), strict=True):
        fields = (line.partition(":") for line in block[0].split("\n") if line)
        headers = {name.lower(): value.strip() for name, _, value in fields}
        found.append(Mail(headers, content[block.end() : end].strip("\n")))
    return found

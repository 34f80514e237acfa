"""Finds the headers, messages and sections of a document, as stretches of its content.

A release's `parts` say which lines are prose. An import has none, and is read by the look of its lines alone.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from corpusinc.core.records import Document
from corpusinc.evaluation.browser.markup import Stretch

_WHO, _WHEN = r"(?P<author>[^\s(\[][^(\[]{0,80}?)", r"(?P<time>[\d: -]{4,20})"
_BYLINES = (
    re.compile(rf"{_WHO}(?: \((?P<label>.{{1,80}})\))? \[{_WHEN}\]$"),
    re.compile(rf"{_WHO} (?P<label>commented|reviewed|replied), {_WHEN}$"),
    re.compile(rf"(?P<label>Email from|Comment by|Note by) {_WHO}, {_WHEN}$"),
)
_SPEAKER = re.compile(
    r"(?:\[?(?P<time>\d\d?:\d\d(?::\d\d)?)\]? )?(?P<author>[^\W\d_][\w.'’-]{0,30}(?: [\w.'’-]{1,30}){0,2})"
    r"(?: \((?P<label>[^()]{1,60})\))?: +"
)
_EVENT = re.compile(r".{1,80} (?:assigned this to|changed the status from|merged commit) .{1,120}$")
_FIELD = re.compile(r"([A-Z][\w -]{0,24}): +(\S.*)")
_HEADER = re.compile(r"(From|To|C[Cc]|Bcc|Date|Sent|Subject|Message-ID|Reply-To|Attachments?): *(.*)")
_CHANNEL = re.compile(r"#\S+, \w+day, ")
_QUOTING = re.compile(r">|$|.* wrote:$|Begin forwarded message:$")
_SIGNING = re.compile(r"--$|Sent from my ")
_SPOKEN = ("slack", "fireflies")
_PAGES = ("confluence", "google_drive")


@dataclass(frozen=True, slots=True)
class _Line:
    """`prose` marks a line within a part, which is never taken for structure."""

    text: str
    start: int
    prose: bool

    @property
    def stretch(self) -> Stretch:
        return self.start, self.start + len(self.text)

    def group(self, found: re.Match[str], name: str | int) -> Stretch | None:
        start, end = found.span(name)
        return (self.start + start, self.start + end) if start >= 0 else None


@dataclass(slots=True)
class Entry:
    """A post has an `author` or, if it is a mail, `fields`. A section may have a `label`. An event is one line."""

    kind: Literal["post", "section", "event"]
    extent: Stretch
    author: Stretch | None = None
    label: Stretch | None = None
    time: Stretch | None = None
    body: Stretch | None = None
    fields: list[tuple[Stretch, Stretch]] = field(default_factory=list)
    signature: Stretch | None = None
    quoted: Stretch | None = None

    def extend(self, stretch: Stretch) -> None:
        self.body, self.extent = ((self.body or stretch)[0], stretch[1]), (self.extent[0], stretch[1])


@dataclass(frozen=True, slots=True)
class Outline:
    """Every letter of the content lies in exactly one of these stretches."""

    heading: Stretch | None
    fields: list[tuple[Stretch, Stretch]]
    entries: list[Entry]


def _lines(document: Document, content: str) -> Iterator[_Line]:
    prose = bytearray(len(content))
    for part in document.parts:
        prose[part.start : part.end] = b"\1" * len(prose[part.start : part.end])
    for found in re.finditer(r"^.*$", content, re.MULTILINE):
        yield _Line(found[0].rstrip(), found.start(), 1 in prose[found.start() : found.end()])


def _over(lines: list[_Line]) -> Stretch | None:
    filled = [line for line in lines if line.text]
    return (filled[0].start, filled[-1].stretch[1]) if filled else None


def _fields(lines: list[_Line], pattern: re.Pattern[str]) -> list[tuple[Stretch, Stretch]]:
    found = []
    for line in lines:
        if line.prose or not (pair := pattern.fullmatch(line.text)):
            break
        found.append(((line.start, line.start + pair.end(1)), (line.start + pair.start(2), line.stretch[1])))
    return found


def _mail(lines: list[_Line]) -> Entry:
    fields = _fields(lines, _HEADER)
    rest = lines[len(fields) :]
    cut = len(rest) - len(list(takewhile(lambda line: not line.prose and _QUOTING.match(line.text), reversed(rest))))
    signed = next((n for n, line in enumerate(rest[:cut]) if not line.prose and _SIGNING.match(line.text)), cut)
    body, signature, quoted = _over(rest[:signed]), _over(rest[signed:cut]), _over(rest[cut:])
    return Entry("post", _over(lines) or (0, 0), body=body, fields=fields, signature=signature, quoted=quoted)


def _mails(lines: list[_Line]) -> list[Entry]:
    starts = [n for n, line in enumerate(lines) if line.text[:5] == "From:" and _fields(lines[n : n + 2], _HEADER)[1:]]
    blocks = (lines[start:end] for start, end in zip([0, *starts], [*starts, len(lines)], strict=True))
    return [_mail(block) for block in blocks if _over(block)]


def _speakers(document: Document, lines: list[_Line]) -> set[str]:
    """Return the names that begin a foreign "Name: words" line. Labels such as "Impact:" begin lines too."""
    names = Counter(found["author"] for line in lines if (found := _SPEAKER.match(line.text)))
    known = {word for name in document.authors for word in re.split(r"[\W_]+", name.casefold())}
    full = {name for name in names if " " in name and name.istitle()}
    listed = {name for name in names if re.split(r"[\W_]+", name.casefold())[0] in known}
    if document.source_type in _SPOKEN:
        return listed | full | {name for name, count in names.items() if count > 1 and " " not in name}
    return listed | full if listed else set()


def _entries(document: Document, lines: list[_Line], own_layout: bool) -> list[Entry]:
    talk, entries, fenced = document.source_type not in _PAGES, list[Entry](), False
    speakers = _speakers(document, lines) if talk and not own_layout else set()
    for line in (line for line in lines if line.text):
        free = not line.prose and not fenced
        fenced ^= not document.parts and line.text.count("```") % 2 == 1
        byline = next(filter(None, (each.match(line.text) for each in _BYLINES)), None) if free and talk else None
        if free and not byline and (spoken := _SPEAKER.match(line.text)) and spoken["author"] in speakers:
            byline = spoken
        if byline:
            author, label, time = (line.group(byline, name) for name in ("author", "label", "time"))
            entries.append(Entry("post", line.stretch, author, label, time))
            if byline.end() < len(line.text):
                entries[-1].extend((line.start + byline.end(), line.stretch[1]))
        elif free and talk and own_layout and _EVENT.match(line.text):
            entries.append(Entry("event", line.stretch, body=line.stretch))
        elif free and (document.parts or (not talk and re.match("#+ ", line.text))):
            entries.append(Entry("section", line.stretch, label=_unhashed(line)))
        else:
            if not entries or entries[-1].kind == "event":
                entries.append(Entry("section", line.stretch))
            entries[-1].extend(line.stretch)
    return entries


def _unhashed(line: _Line) -> Stretch:
    hashes = re.match("#+ +", line.text)
    return line.start + (hashes.end() if hashes else 0), line.stretch[1]


def outline(document: Document, content: str) -> Outline:
    """`content` is the document's, with its line breaks mended."""
    lines = list(_lines(document, content))
    if document.source_type == "gmail":
        return Outline(None, [], _mails(lines))
    first = lines[0]
    titled = bool(document.title) and document.title in first.text and len(first.text) < len(document.title) + 80
    if first.prose or not first.text:
        headed = False
    elif document.source_type == "slack":
        headed = bool(_CHANNEL.match(first.text))
    else:
        headed = titled or bool(document.parts)
    if not headed:
        return Outline(None, [], _entries(document, lines, bool(document.parts)))
    rest = lines[2:] if lines[1:] and not lines[1].text else lines[1:]
    fields = [] if document.source_type == "slack" else _fields(rest, _FIELD)
    own_layout = bool(document.parts) or len(fields) > 2 or document.source_type == "slack"
    fields = fields if own_layout else []
    return Outline(_unhashed(first), fields, _entries(document, rest[len(fields) :], own_layout))

"""Turns stretches of a document into HTML, with its highlights in place. Whatever the text holds stays text."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

Kind = Literal["evidence", "rival", "hit"]
Stretch = tuple[int, int]

# A highlight passes through Markdown as a pair of Unicode's noncharacters, which are set aside for such use.
_OPEN: dict[Kind, str] = {"evidence": "\ufdd0", "rival": "\ufdd1", "hit": "\ufdd2"}
_CLOSE = "\ufdd3"
_KINDS = {sign: kind for kind, sign in _OPEN.items()}
_SIGN = re.compile("([\ufdd0-\ufdd3])")
_TAG = re.compile("(<[^>]*>)")
_WORDS = re.compile("[^\\W_]|[\ufdd0-\ufdd3]")
_LANGUAGE = re.compile(r"[A-Za-z0-9]{1,12}")
_EXCERPT, _LEAD, _MOST_WEIGHED = 240, 70, 500

# No HTML, links or images: a document can neither run nor fetch anything.
_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["backticks", "blockquote", "emphasis", "fence", "heading", "hr", "list", "newline", "table"]
)


@dataclass(frozen=True, slots=True, order=True)
class Mark:
    start: int
    end: int
    kind: Kind


def _apart(marks: Iterable[Mark], length: int) -> Iterator[Mark]:
    done = 0
    for mark in sorted(marks):
        if (start := max(mark.start, done)) < (end := min(mark.end, length)):
            yield Mark(start, end, mark.kind)
            done = end


def _shown(token: Token) -> str:
    """Return the letters of the source that a block accounts for, and fit its tag to the page."""
    if token.type in ("heading_open", "heading_close"):
        token.tag = "h4"
    token.attrs.pop("style", None)
    if token.type == "list_item_open" and token.info:
        token.attrSet("value", token.info)
        return token.info
    language = token.info.strip() if _LANGUAGE.fullmatch(token.info.strip()) else ""
    return language + token.content


class Text:
    """A document's content with its `marks`. `links` gives the address for each key that it cites."""

    def __init__(self, content: str, marks: Iterable[Mark] = (), links: Mapping[str, str] | None = None) -> None:
        # Each replacement keeps the length, since marks and parts count characters.
        self._stored = _SIGN.sub("\ufffd", content)
        self.content = self._stored.replace("\r\n", " \n")
        if content.count("\\n") > 2 * content.count("\n"):  # some imports spell their line breaks out
            self.content = self.content.replace("\\n", " \n")
        self.marks = list(_apart(marks, len(content)))
        self._links = {escape(key): address for key, address in (links or {}).items() if key}
        keys = "".join(f"{re.escape(key)}|" for key in sorted(self._links, key=len, reverse=True))
        self._special = re.compile(rf"(?<![\w.&#])(?:{keys}@\w+(?:[.-]\w+)*)(?!\w)")

    def __getitem__(self, stretch: Stretch) -> str:
        return self.content[stretch[0] : stretch[1]]

    def within(self, stretch: Stretch) -> Iterator[Mark]:
        start, end = stretch
        for index in range(bisect_right(self.marks, start, key=lambda mark: mark.end), len(self.marks)):
            if (mark := self.marks[index]).start >= end:
                return
            yield Mark(max(mark.start, start), min(mark.end, end), mark.kind)

    def marked(self, stretch: Stretch) -> bool:
        return any(self.within(stretch))

    def plain(self, stretch: Stretch) -> Markup:
        return self._painted(escape(self._signed(self.content, stretch)))

    def verbatim(self) -> Markup:
        """Return the whole content, with its line breaks as they are stored."""
        return self._painted(escape(self._signed(self._stored, (0, len(self._stored)))))

    def prose(self, stretch: Stretch) -> Markup:
        """Render Markdown, unless that would hide a letter, as it does with a table's surplus cells."""
        source = self._signed(self.content, stretch)
        tokens = _MARKDOWN.parse(source)
        if _WORDS.findall("".join(map(_shown, tokens))) != _WORDS.findall(source):
            return Markup('<p class="verbatim">{}</p>').format(self.plain(stretch))
        return self._painted(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))

    def excerpts(self, most: int, prose: Sequence[Stretch]) -> list[Markup]:
        """Return the stretches with the most different highlights, or else the opening. Headers come last."""
        chosen, opening = list[Stretch](), prose[0][0] if prose else 0
        marks = [(mark, end) for start, end in prose for mark in self.within((start, end))]
        left = (marks or [(mark, len(self.content)) for mark in self.marks])[:_MOST_WEIGHED]
        while left and len(chosen) < most:
            best = max((self._around(*each) for each in left), key=self._variety)
            chosen.append(best)
            left = [(mark, end) for mark, end in left if mark.end < best[0] or mark.start > best[1]]
        return [
            Markup("{}{}{}").format("… " * (start > opening), self.plain((start, end)), "\u00a0…" * self._goes_on(end))
            for start, end in sorted(chosen) or [self._whole_words(opening, opening + _EXCERPT)]
        ]

    def _goes_on(self, end: int) -> bool:
        return bool(self.content[end : end + _EXCERPT].strip())

    def _variety(self, stretch: Stretch) -> int:
        return len({self[mark.start, mark.end].casefold() for mark in self.within(stretch)})

    def _around(self, mark: Mark, limit: int) -> Stretch:
        """Start with the mark's line if that is near, and otherwise a few words before it."""
        start = self.content.rfind("\n", 0, mark.start) + 1
        if mark.start - start > 2 * _LEAD:
            start = self.content.find(" ", mark.start - _LEAD, mark.start) + 1 or mark.start
        stop = self.content.find("\n", mark.end + _LEAD, start + _EXCERPT)
        return self._whole_words(start, max(min(stop if stop > 0 else start + _EXCERPT, limit), mark.end))

    def _whole_words(self, start: int, end: int) -> Stretch:
        rest = re.match(r"\S{0,20}", self.content[end : end + 20])
        return start, min(end + (rest.end() if rest else 0), len(self.content))

    def _signed(self, content: str, stretch: Stretch) -> str:
        pieces, done = list[str](), stretch[0]
        for mark in self.within(stretch):
            pieces += (content[done : mark.start], _OPEN[mark.kind], content[mark.start : mark.end], _CLOSE)
            done = mark.end
        return "".join((*pieces, content[done : stretch[1]]))

    def _painted(self, html: str) -> Markup:
        """`html` is escaped already. Each run of text gets its own element, so a highlight may cross other tags."""
        kind, pieces = None, []
        for index, piece in enumerate(_TAG.split(html)):
            if index % 2:
                pieces.append(piece)
                continue
            for run in _SIGN.split(piece):
                if _SIGN.fullmatch(run):
                    kind = _KINDS.get(run)
                else:
                    text = self._special.sub(self._linked, run)
                    pieces.append(f'<mark class="{kind}">{text}</mark>' if kind and run.strip("\n") else text)
        return Markup("".join(pieces))

    def _linked(self, found: re.Match[str]) -> str:
        if address := self._links.get(found[0]):
            return f'<a href="{escape(address)}">{found[0]}</a>'
        return f'<span class="mention">{found[0]}</span>'

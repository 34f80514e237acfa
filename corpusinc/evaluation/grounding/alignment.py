"""Tells which sentences of an answer its citations back. It reads words and values, and knows nothing of the gold."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from corpusinc.core import values
from corpusinc.core.text import sentences
from corpusinc.judges.grading.abstention import ABOUT_SOURCES
from corpusinc.judges.grading.citations import without_citations
from corpusinc.judges.grading.prose import plain, terms

_NAME = re.compile(r"(?<=\w )[A-Z][\w-]+")
_CODE = re.compile(r"[A-Za-z]+(?:-?\d+)+")


@dataclass(frozen=True, slots=True)
class _Content:
    """`figures` are numbers, days and codes, whatever their spelling. `names` are among the `words`."""

    figures: frozenset[Hashable]
    names: frozenset[str]
    words: frozenset[str]


@lru_cache(maxsize=1024)
def _content(text: str) -> _Content:
    text = plain(text).replace("$", " ")
    figures = set[Hashable]()
    for (start, end), (month, day, _) in list(values.dates(text)):
        figures.add((month, day))  # documents often leave out the year
        text = f"{text[:start]}{' ' * (end - start)}{text[end:]}"
    for (start, end), number in list(values.numbers(text)):
        if text[start:end].lower() != "one":  # more often a pronoun
            figures.add(number)
        text = f"{text[:start]}{' ' * (end - start)}{text[end:]}"
    figures.update(code.lower() for code in _CODE.findall(text))
    text = _CODE.sub(" ", text)
    return _Content(frozenset(figures), terms(" ".join(_NAME.findall(text))), terms(text))


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", plain(without_citations(text)).lower()))


def is_part(claim: str, answer: str) -> bool:
    return f" {_bare(claim)} " in f" {_bare(answer)} "


def backed(question: str, answer: str, cited: Sequence[tuple[str, str | None]]) -> list[bool]:
    """Say of each claim whether it is backed. `cited` has each citation's text, and the claim that it names, if any.

    A claim is a sentence that adds something to the question.
    """
    asked, text, found = _content(question), plain(without_citations(answer)), []
    offers = [(_content(source), claim and f" {_bare(claim)} ") for source, claim in cited]
    for start, end in sentences(text):
        said, bare = _content(text[start:end]), f" {_bare(text[start:end])} "
        figures, words = said.figures - asked.figures, said.words - asked.words - ABOUT_SOURCES
        if not figures and not words:
            continue
        sources = [source for source, claim in offers if not claim or claim in bare or bare in claim]
        shown = {each for source in sources for each in (*source.figures, *source.words)}
        exact = figures | (said.names & words)
        # A figure or a name is the point of its sentence, so fewer of the words around it need to recur.
        needed = len(figures | words) / (4 if exact else 2)
        found.append(exact <= shown and len(shown & (figures | words)) >= needed)
    return found

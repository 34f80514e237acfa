"""The reader that needs no model: it quotes a few sentences of the retrieved documents, or abstains."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log
from typing import Any

from corpusinc.core.terms import terms
from corpusinc.core.text import sentences
from corpusinc.core.values import dates
from corpusinc.evaluation.baselines.corpus import Page
from corpusinc.evaluation.baselines.reader import Passage

ABSTENTION = "The documents do not give this information."

_MOST_SENTENCES = 3
_LONGEST_SENTENCE = 400
_FILLER = frozenset(
    terms(
        "what which who whom whose when where why how many much long did do does we our us were had has have been "
        "i me my you your them he she his her its from about so s t would could should can get got up out"
    )
)
_NEXT_ASK = re.compile(r"(?<=[?.])\s+|,? and (?=(?:\w+ )?(?:wh(?:at|o|om|ich|en|ere|y)|how)\b)")
# Quoted mail, channel and mail headers, and the lines that say who spoke when.
_NOT_PROSE = re.compile(r"^>|^#\w|^(?:From|To|Cc|Date|Subject|Message-ID):|\d\d:\d\d\]?$|wrote:$")
_WANTS_PERSON = re.compile(r"\bwho(?:m|se)?\b", re.IGNORECASE)
_WANTS_DATE = re.compile(r"\b(?:when (?:is|was|did|does|do|will)|date|deadline|day)\b", re.IGNORECASE)
_WANTS_NUMBER = re.compile(r"\b(?:how (?:many|much|long|big|large)|number|amount|cost|price)\b", re.IGNORECASE)
_NAME = re.compile(r"(?<=[^.?!] )[A-Z\d]\w*")
_FULL_NAME = re.compile(r"\b[A-Z]\w+ [A-Z][\w']+")


@dataclass(frozen=True, slots=True, eq=False)
class _Sentence:
    text: str
    terms: dict[str, float]
    place: Passage


def extract(question: str, pages: Sequence[Page]) -> dict[str, Any]:
    """Return the reader's part of a row: the best sentence for each thing asked, cited. `pages` come best first."""
    # Names and dates say which documents are meant. The other words say which sentence.
    names = set(terms(" ".join(_NAME.findall(question))))
    named = [len(names.intersection(terms(page.content))) for page in pages]
    candidates = [
        sentence
        for place, page in enumerate(pages)
        if named[place] >= named[0]
        for sentence in _prose(page, trust=1 / (1 + place))
    ]
    counts = Counter(term for sentence in candidates for term in sentence.terms)
    rarity = {term: log(1 + len(candidates) / count) for term, count in counts.items()}
    asks = [part for part in _NEXT_ASK.split(question) if not part.endswith(".")] or [question]
    quoted: dict[str, Passage] = {}
    for ask in asks[:_MOST_SENTENCES]:
        wanted = [term for term in terms(ask) if term not in names and term not in _FILLER]
        scores = {
            sentence: score
            for sentence in candidates
            if (score := sum(rarity[term] * sentence.terms[term] for term in wanted if term in sentence.terms))
            and _fits(ask, sentence.text)
        }
        if scores:
            best = max(scores, key=scores.__getitem__)
            quoted.setdefault(best.text, best.place)
    citations = [place.span() | {"claim": text} for text, place in quoted.items()]
    return {"answer": " ".join(quoted) or ABSTENTION, "abstained": not quoted, "citations": citations}


def _places(content: str) -> Iterator[tuple[int, int]]:
    offset = 0
    for line in content.splitlines(keepends=True):
        if not _NOT_PROSE.search(bare := line.splitlines()[0]):
            yield from ((offset + start, offset + end) for start, end in sentences(bare))
        offset += len(line)


def _prose(page: Page, trust: float) -> Iterator[_Sentence]:
    subject = set(terms(page.title))  # these words are everywhere in the document, so they count for less
    asked: list[str] = []
    for start, end in _places(page.content):
        text = page.content[start:end].strip("-*#| \t")
        if text.endswith("?"):
            asked = terms(text)  # a reply seldom repeats the words of its question
        elif " " in text and len(text) <= _LONGEST_SENTENCE:
            weights = {term: trust / (4 if term in subject else 1) for term in terms(text) + asked}
            yield _Sentence(text if text[-1] in ".!" else f"{text}.", weights, Passage(page, start, end))
            asked = []


def _fits(ask: str, text: str) -> bool:
    """Say whether a sentence holds the sort of value that is asked for."""
    if _WANTS_PERSON.search(ask):
        return bool(_FULL_NAME.search(text))
    if _WANTS_NUMBER.search(ask):
        return any(character.isdigit() for character in text)
    return any(dates(text)) if _WANTS_DATE.search(ask) else True

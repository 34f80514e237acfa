"""Tallies a sample of one source's documents as they stream by, and keeps none of them."""

from collections import Counter, defaultdict
from math import ceil
from typing import Any
from zoneinfo import ZoneInfo

import numpy as np

from corpusinc.core.records import Document
from corpusinc.core.streams import digest, stream
from corpusinc.core.text import sentences
from corpusinc.evaluation.audit import real, variety
from corpusinc.evaluation.audit.habits import observe, pieces
from corpusinc.evaluation.audit.lines import Check, Limit, Line
from corpusinc.release.read import Release
from corpusinc.scaffold.company import read_company
from corpusinc.scaffold.problems import Report
from corpusinc.scaffold.text import decode

_SAMPLE = 5000
_SEARCHED_FOR_STOCK = 500  # documents
_STOCK_WORDS = 6
_FEWEST_PEOPLE = 20
_STOCK = Check("stock_sentence", "documents with the commonest sentence", Limit(at_most=3), 200, unit="%")


def company_zone(release: Release) -> ZoneInfo:
    """Weekends are the company's. A release without a scaffold is taken to be in UTC."""
    path, report = release.path / "scaffold" / "company.md", Report("company.md")
    text = decode(path.read_bytes(), report) if path.is_file() else None
    company = read_company(text, report) if text else None
    return ZoneInfo(company.timezone if company else "UTC")


def _statistic(tally: Counter[Any], statistic: real.Statistic) -> float | None:
    if not tally:
        return None
    if statistic == "share":
        return 100 * tally[True] / tally.total()
    if statistic == "busiest tenth":
        busiest = sum(count for _, count in tally.most_common(ceil(len(tally) / 10)))
        return 100 * busiest / tally.total() if len(tally) >= _FEWEST_PEOPLE else None
    median, p90 = map(float, np.percentile(list(tally.elements()), (50, 90)))
    return {"median": median, "p90": p90, "spread": p90 / max(median, 1)}[statistic]


class Survey:
    def __init__(self, source: str, size: int, zone: ZoneInfo) -> None:
        self._source, self._zone = source, zone
        self._rng, self._rate = stream("audit", source), _SAMPLE / max(size, 1)
        self._tallies: defaultdict[str, Counter[Any]] = defaultdict(Counter)
        self._openings: dict[str, str] = {}
        self._sentences, self._searched = Counter[str](), 0

    def add(self, document: Document) -> None:
        if self._rng.random() >= self._rate:
            return
        for name, value in observe(document, self._zone):
            self._tallies[name][value] += 1
        prose = "\n".join(pieces(document))
        if len(words := prose.split()) >= variety.WORDS:
            self._openings[digest(prose)] = " ".join(words[: variety.WORDS])
        if prose and self._searched < _SEARCHED_FOR_STOCK:
            self._searched += 1
            found = dict.fromkeys(prose[start:end].strip() for start, end in sentences(prose))
            self._sentences.update(text for text in found if len(text.split()) >= _STOCK_WORDS and text[0] != "|")

    def lines(self) -> list[Line]:
        source = self._source
        found = variety.lines(source, list(self._openings.values()), real.variety(source))
        sentence, count = self._sentences.most_common(1)[0] if self._sentences else ("", 0)
        share = 100 * count / self._searched if self._searched else None
        found.append(_STOCK.line(source, share, self._searched, sentence[:200] if count > 1 else ""))
        if not self._tallies["words"]:  # with no parts anywhere, a description is unmarked and not missing
            self._tallies["undescribed"].clear()
        for figure in real.figures(source):
            tally = self._tallies[figure.tally]
            found.append(figure.check.line(source, _statistic(tally, figure.statistic), tally.total()))
        return found

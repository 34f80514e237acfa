"""How much a set of texts repeats itself. The figures depend on the size of a draw, so that is fixed."""

import gzip
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import log1p
from statistics import fmean

from corpusinc.core.streams import stream
from corpusinc.evaluation.audit.lines import Check, Limit, Line

TEXTS, WORDS, _DRAWS = 200, 50, 5
_FEWEST_SHOWN = 20

Words = Sequence[str]


def draws(texts: Sequence[str]) -> list[list[Words]]:
    """Return five draws of 200 texts, each cut to its first 50 words."""
    if len(texts) < _FEWEST_SHOWN:
        return []
    rng = stream("audit", "draws")
    return [[text.split()[:WORDS] for text in rng.sample(texts, min(TEXTS, len(texts)))] for _ in range(_DRAWS)]


def _gzip_ratio(draw: list[Words]) -> float:
    text = " ".join(word for words in draw for word in words).encode()
    return len(text) / len(gzip.compress(text))


def _distinct_2(draw: list[Words]) -> float:
    pairs = [pair for words in draw for pair in pairwise(words)]
    return len(set(pairs)) / max(len(pairs), 1)


def _self_repetition(draw: list[Words]) -> float:
    each = [Counter(tuple(words[at : at + 4]) for at in range(len(words) - 3)) for words in draw]
    total = Counter(gram for own in each for gram in own.elements())
    return fmean(log1p(sum(total[gram] - count for gram, count in own.items())) for own in each)


_MEASURES = (
    ("distinct_2", "distinct-2", Limit(at_least=0.6), _distinct_2),
    ("gzip_ratio", "gzip ratio", Limit(at_most=3.1), _gzip_ratio),
    ("self_repetition", "self-repetition", Limit(at_most=2.5), _self_repetition),
)


def lines(section: str, texts: Sequence[str], references: Mapping[str, str]) -> list[Line]:
    drawn = draws(texts)
    return [
        Check(name, label, limit, TEXTS, references[name]).line(
            section, fmean(map(measure, drawn)) if drawn else None, len(texts)
        )
        for name, label, limit, measure in _MEASURES
    ]

"""The median and the 95th percentile of a run's latencies, with bootstrap intervals."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

_RESAMPLES = 2000
_BATCH = 100  # resamples held in memory at once


@dataclass(frozen=True, slots=True)
class Percentile:
    """Milliseconds, with a 95% interval. One question gives no interval."""

    value: float
    low: float | None
    high: float | None
    count: int


@dataclass(frozen=True, slots=True)
class Latency:
    p50: Percentile
    p95: Percentile


def latency(values: Iterable[float | None]) -> Latency | None:
    """Leave out what was not timed. The seed is fixed, so equal values give equal intervals."""
    timed = np.array([value for value in values if value is not None], dtype=float)
    if not (count := len(timed)):
        return None

    def percentile(rank: int) -> Percentile:
        rng = np.random.default_rng(0)
        drawn = [np.percentile(rng.choice(timed, (_BATCH, count)), rank, axis=1) for _ in range(_RESAMPLES // _BATCH)]
        low, high = (round(float(end), 2) if count > 1 else None for end in np.percentile(drawn, (2.5, 97.5)))
        return Percentile(round(float(np.percentile(timed, rank)), 2), low, high, count)

    return Latency(percentile(50), percentile(95))

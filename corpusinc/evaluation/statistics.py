"""Means and percentiles over questions, with bootstrap intervals."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

_RESAMPLES = 2000
_BATCH = 100  # resamples held in memory at once


@dataclass(frozen=True, slots=True)
class Estimate:
    """A mean over `count` questions, and its 95% interval. One question gives no interval."""

    mean: float
    low: float | None
    high: float | None
    count: int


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


def _measured(values: Iterable[float | None]) -> NDArray[np.float64]:
    return np.array([value for value in values if value is not None], dtype=np.float64)


def _interval(values: NDArray[np.float64], of_rows: Callable[[NDArray[np.float64]], Any]) -> tuple[float, float]:
    """`of_rows` gives the statistic of each row of resamples. The seed is fixed, so equal values give equal ends."""
    rng = np.random.default_rng(0)
    drawn = [of_rows(rng.choice(values, (_BATCH, len(values)))) for _ in range(_RESAMPLES // _BATCH)]
    low, high = np.percentile(drawn, (2.5, 97.5))
    return float(low), float(high)


def estimate(values: Iterable[float | None]) -> Estimate | None:
    """Leave out what was not measured."""
    measured = _measured(values)
    count = len(measured)
    if count < 2:
        return Estimate(float(measured[0]), None, None, 1) if count else None
    low, high = _interval(measured, lambda rows: rows.mean(axis=1))
    return Estimate(float(measured.mean()), low, high, count)


def _percentile(timed: NDArray[np.float64], rank: int) -> Percentile:
    value = round(float(np.percentile(timed, rank)), 2)
    if len(timed) < 2:
        return Percentile(value, None, None, 1)
    low, high = _interval(timed, lambda rows: np.percentile(rows, rank, axis=1))
    return Percentile(value, round(low, 2), round(high, 2), len(timed))


def latency(values: Iterable[float | None]) -> Latency | None:
    """Leave out what was not timed."""
    timed = _measured(values)
    return Latency(_percentile(timed, 50), _percentile(timed, 95)) if len(timed) else None

"""Where the marks of a chart go. Places are percentages, so a chart stretches while its text keeps its size."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor

from corpusinc.evaluation.audit.lines import Line
from corpusinc.evaluation.history.report import History
from corpusinc.evaluation.history.runs import Run

_HEADROOM = 1.15
_MOST_TICKS = 8
_MOST_LINES = 8  # as many as the stylesheet has colours


def place(value: float, top: float = 100, bottom: float = 0) -> float:
    return round(min(max(100 * (value - bottom) / ((top - bottom) or 1), 0), 100), 2)


@dataclass(frozen=True, slots=True)
class Gauge:
    """An audit line's figure, on a scale from zero that also holds the `allowed` range."""

    allowed: tuple[float, float]
    value: float | None
    interval: tuple[float, float] | None


def gauge(line: Line) -> Gauge:
    lowest, highest = line.limit.at_least, line.limit.under if line.limit.at_most is None else line.limit.at_most
    figures = [0, *(each for each in (line.value, lowest, highest, *(line.interval or ())) if each is not None)]
    top, bottom = max(figures) * _HEADROOM, min(figures) * _HEADROOM
    return Gauge(
        (0 if lowest is None else place(lowest, top, bottom), 100 if highest is None else place(highest, top, bottom)),
        None if line.value is None else place(line.value, top, bottom),
        line.interval and (place(line.interval[0], top, bottom), place(line.interval[1], top, bottom)),
    )


@dataclass(frozen=True, slots=True)
class Point:
    """`y`, `low` and `high` count from the top, as SVG does."""

    run: Run
    x: float
    y: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Timeline:
    """`levels` and `ticks` give a place for each label of the two axes."""

    lines: dict[str, list[Point]]
    levels: dict[int, float]
    ticks: dict[int, float]


def charted(history: History) -> list[str]:
    """Return the systems that get a line: those with the latest compatible runs, in order of name."""
    latest = dict.fromkeys(run.system for run in reversed(history.runs) if history.systems[run.system].runs)
    return sorted(list(latest)[:_MOST_LINES])


def _scale(values: Iterable[float]) -> range:
    low, *_, high = sorted([*values] * 2)
    step = 5 if high - low < 20 else 10 if high - low < 50 else 20
    bottom = min(floor(low / step) * step, 100 - step)
    return range(bottom, max(ceil(high / step) * step, bottom + step) + 1, step)


def timeline(history: History, metric: str) -> Timeline | None:
    """Chart each system's compatible runs in their order. Runs on another yardstick never join a line."""
    trends = [history.systems[name] for name in charted(history)]
    measured = {
        trend.system: [(n, run, run.overall[metric]) for n, run in enumerate(trend.runs) if metric in run.overall]
        for trend in trends
    }
    estimates = [found for runs in measured.values() for *_, found in runs]
    if not estimates:
        return None
    scale = _scale(each for found in estimates for each in (found.mean, found.low, found.high) if each is not None)
    longest = max(len(trend.runs) for trend in trends)

    def y(value: float) -> float:
        return round(100 - place(value, scale[-1], scale[0]), 2)

    def x(number: float) -> float:
        return place(number + 0.5, longest)

    lines = {}
    for order, (system, runs) in enumerate(measured.items()):
        aside = 0.04 * (order - (len(measured) - 1) / 2)  # so that two systems' intervals do not hide each other
        lines[system] = [
            Point(run, x(n + aside), y(e.mean), y(e.mean if e.low is None else e.low), y(e.high or e.mean))
            for n, run, e in runs
        ]
    ticks = {n + 1: x(n) for n in range(0, longest, ceil(longest / _MOST_TICKS))}
    return Timeline(lines, {level: y(level) for level in scale}, ticks)

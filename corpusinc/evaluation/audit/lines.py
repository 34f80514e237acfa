"""What an audit finds, and its stored form."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

FORMAT = 1

Verdict = Literal["pass", "fail", "too little data"]


@dataclass(frozen=True, slots=True)
class Limit:
    at_least: float | None = None
    at_most: float | None = None
    under: float | None = None

    def admits(self, value: float) -> bool:
        return (
            (self.at_least is None or value >= self.at_least)
            and (self.at_most is None or value <= self.at_most)
            and (self.under is None or value < self.under)
        )


@dataclass(frozen=True, slots=True)
class Line:
    """One figure, measured on `count` items. `reference` is the real or the paper's, and `interval` is at 95%."""

    id: str
    label: str
    verdict: Verdict
    value: float | None
    unit: str
    interval: tuple[float, float] | None
    count: int
    limit: Limit
    reference: str
    note: str


@dataclass(frozen=True, slots=True)
class Check:
    """A line before it is measured. It takes `needs` items to decide."""

    name: str
    label: str
    limit: Limit
    needs: int
    reference: str = ""
    unit: str = ""

    def line(
        self, section: str, value: float | None, count: int, note: str = "", interval: tuple[float, float] | None = None
    ) -> Line:
        """Fewer items than it needs still decide a line if its whole interval gives the same verdict."""
        if value is not None:
            value = round(value, 4)
        if interval:
            interval = round(interval[0], 4), round(interval[1], 4)
        decided = count >= self.needs or (interval and self.limit.admits(interval[0]) == self.limit.admits(interval[1]))
        verdict: Verdict = "too little data"
        if value is not None and decided:
            verdict = "pass" if self.limit.admits(value) else "fail"
        name = f"{section}.{self.name}"
        return Line(name, self.label, verdict, value, self.unit, interval, count, self.limit, self.reference, note)


def near(low: float, high: float | None = None) -> Limit:
    """Within a third of a figure, or of the ends of a range."""
    return Limit(round(low * 2 / 3, 4), round((high or low) * 4 / 3, 4))


@dataclass(frozen=True, slots=True)
class Audit:
    """`lines` maps an id, such as `slack.distinct_2`, to its line."""

    name: str
    version: str
    documents: int
    lines: dict[str, Line]

    @property
    def failures(self) -> list[Line]:
        return [line for line in self.lines.values() if line.verdict == "fail"]

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self), "lines": [asdict(line) for line in self.lines.values()]}

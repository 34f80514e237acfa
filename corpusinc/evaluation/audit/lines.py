"""What an audit finds, its stored form, and the words that the terminal and the report show it in."""

from collections import Counter
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any, Literal

FORMAT = 1

Verdict = Literal["pass", "fail", "too little data"]

# Each section's short name and full heading. A source's section goes by the source.
_HEADINGS = {
    "corpus": ("All documents", "All documents"),
    "questions": ("Wording of the questions", "Wording of the questions"),
    "overlap": ("Search terms in the gold", "A question's search terms that its gold documents have"),
    "bm25": ("BM25 recall@10", "BM25 recall@10 (the paper's categories are at 500,000 documents)"),
    "vector": ("Vector recall@10", "Vector recall@10 (the paper's is at 500,000 documents, with another model)"),
    "gold": ("Telling gold from the rest", "Telling basic and semantic gold from other documents that state facts"),
    "shuffled": ("Telling misfiled documents", "Telling misfiled documents from the rest"),
    "copied": ("Telling near duplicates", "Telling planned near duplicates from the rest"),
    "answers": ("Guessing the answer", "Guessing the answer"),
}


def brief(value: float) -> str:
    return f"{value:.3g}" if abs(value) < 100 else f"{value:,.0f}"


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

    def __str__(self) -> str:
        if self.at_least is not None and self.at_most is not None:
            return f"{brief(self.at_least)} to {brief(self.at_most)}"
        bounds = {"at least": self.at_least, "at most": self.at_most, "under": self.under}
        return ", ".join(f"{words} {brief(bound)}" for words, bound in bounds.items() if bound is not None)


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

    @property
    def cause(self) -> str:
        """The note, if the figure is outside its limit."""
        return "" if self.value is None or self.limit.admits(self.value) else self.note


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
class Section:
    name: str
    heading: str
    lines: list[Line]

    @property
    def verdicts(self) -> Counter[str]:
        return Counter(line.verdict for line in self.lines)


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

    @property
    def sections(self) -> list[Section]:
        found = []
        for key, lines in groupby(self.lines.values(), lambda line: line.id.rpartition(".")[0]):
            name, heading = _HEADINGS.get(key, (key, key))
            found.append(Section(name, heading, list(lines)))
        return found

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self), "lines": [asdict(line) for line in self.lines.values()]}

"""Draws a scaling study."""

import io
from collections.abc import Sequence
from pathlib import Path

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from corpusinc.core.files import write_atomically
from corpusinc.evaluation.scaling.study import PAPER, Study
from corpusinc.evaluation.statistics import Estimate

_COLORS, _NAMES = {"bm25": "#0072B2", "vector": "#D55E00"}, {"bm25": "BM25", "vector": "Vector"}
# Without a date, equal studies make equal files.
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}

Series = Sequence[tuple[int, Estimate]]


def _curve(axes: Axes, series: Series, system: str, digits: int) -> None:
    sizes, color = [size for size, _ in series], _COLORS[system]
    axes.plot(sizes, [found.mean for _, found in series], "o-", color=color, label=_NAMES[system])
    lows = [found.mean if found.low is None else found.low for _, found in series]
    highs = [found.mean if found.high is None else found.high for _, found in series]
    axes.fill_between(sizes, lows, highs, color=color, alpha=0.15, linewidth=0)
    for size, found in series:
        text = f"{found.mean:.{digits}f}"
        axes.annotate(text, (size, found.mean), (0, 7), textcoords="offset points", ha="center", color=color)


def _frame(axes: Axes, sizes: Sequence[int], label: str) -> None:
    axes.set(xscale="log", xlabel="Documents", ylabel=label, xlim=(sizes[0] / 1.3, sizes[-1] * 1.3))
    axes.set_xticks(sizes, [f"{size / 1000:g}k" if size >= 1000 else str(size) for size in sizes])
    axes.minorticks_off()
    axes.margins(y=0.12)
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)


def _figure(study: Study) -> Figure:
    sizes = [point.documents for point in study.points]
    similarity = [(point.documents, point.similarity) for point in study.points if point.similarity]
    figure = Figure((11 if similarity else 7.5, 4.6), layout="constrained")
    left = figure.add_subplot(1, 1 + bool(similarity), 1)
    recalls = {
        "bm25": [(point.documents, point.bm25.overall) for point in study.points],
        "vector": [(point.documents, point.vector.overall) for point in study.points if point.vector],
    }
    for system, series in recalls.items():
        if series:
            _curve(left, series, system, 1)
            if paper := {size: recall for size, recall in PAPER[system].items() if sizes[0] <= size <= sizes[-1]}:
                label = f"{_NAMES[system]}, EnterpriseRAG-Bench"
                left.plot([*paper], [*paper.values()], "D", color=_COLORS[system], fillstyle="none", label=label)
    _frame(left, sizes, "Recall@10 (%)")
    left.legend(frameon=False)
    if similarity:
        right = figure.add_subplot(1, 2, 2)
        _curve(right, similarity, "vector", 3)
        _frame(right, sizes, "Mean cosine of a question's top 10")
    figure.suptitle(f"{study.name} {study.version}: retrieval as the corpus grows")
    vectors = f" Vectors: {study.embedder}." if study.embedder else ""
    figure.supxlabel(f"{study.caption}\nBands are 95% intervals. Writer: {study.writer}.{vectors}", fontsize="small")
    return figure


def draw(study: Study, path: Path) -> None:
    kind, buffer = path.suffix[1:].lower(), io.BytesIO()
    # A release's name is text, never a formula.
    with rc_context({"text.parse_math": False, "svg.hashsalt": "corpusinc"}):
        _figure(study).savefig(buffer, format=kind, dpi=150, metadata=_UNDATED.get(kind))
    write_atomically(path, buffer.getvalue())

"""The command that measures retrieval as a corpus grows."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

import corpusinc
from corpusinc.cli.models import Concurrency, MaxCost, Price, Store, models
from corpusinc.cli.output import AsJson, ReleaseFolder, emit
from corpusinc.cli.views import plain

if TYPE_CHECKING:
    from corpusinc.evaluation.scaling.study import Point, Study
    from corpusinc.evaluation.statistics import Estimate

app = typer.Typer()


def _figure(found: "Estimate | None", form: str) -> str:
    if found is None:
        return ""
    return f"{found.mean:{form}}" + ("" if found.low is None else f" ({found.low:{form}} to {found.high:{form}})")


def _cells(point: "Point") -> Iterator[tuple[str, str]]:
    yield "Documents", f"{point.documents:,}"
    for name, recall in (("BM25", point.bm25), ("Vector", point.vector)):
        if recall:
            yield f"{name} recall@10", _figure(recall.overall, ".1f")
            yield f"{name} change", _figure(recall.change, "+.1f")
    if point.similarity:
        yield "Top-10 cosine", f"{point.similarity.mean:.3f}"


def _table(study: "Study") -> Iterator[str]:
    rows = [dict(_cells(point)) for point in study.points]
    widths = {name: max(len(name), *(len(row.get(name, "")) for row in rows)) for name in rows[0]}
    rule = {name: "-" * (width - 1) + ":" for name, width in widths.items()}
    yield from (f"{study.name} {study.version}. {study.caption}", "")
    for row in ({name: name for name in widths}, rule, *rows):
        yield f"| {' | '.join(row.get(name, '').rjust(width) for name, width in widths.items())} |"
    yield from ("", "In brackets: 95% intervals. A change is in points since the smallest size.")
    if study.embedder:
        yield f"Vectors are by {study.embedder}."


@app.command()
def scaling(
    folder: ReleaseFolder,
    size: Annotated[
        list[int] | None,
        Option(
            metavar="N", help="A number of documents; repeat for more. Default: the paper's, and the release's own."
        ),
    ] = None,
    vector_up_to: Annotated[
        int | None, Option(metavar="N", help="Add vector search at sizes up to this. It embeds that many documents.")
    ] = None,
    embeddings: Annotated[
        str | None, Option(metavar="SPEC", help="An embedding model. Default: a small local one.")
    ] = None,
    plot: Annotated[Path | None, Option(metavar="FILE", help="Draw the study in a .png, .svg or .pdf file.")] = None,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
    as_json: AsJson = False,
) -> None:
    """Ask the same questions of ever larger parts of a release, and measure recall."""
    study = corpusinc.scaling(
        folder,
        sizes=size or (),
        vector_up_to=vector_up_to,
        embeddings=embeddings,
        plot=plot,
        models=models(concurrency, max_cost, price, store),
        progress=True,
    )
    emit(study.to_dict(), plain("\n".join(_table(study))), as_json)

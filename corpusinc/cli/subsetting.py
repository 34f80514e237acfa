"""The command that takes a part of a release."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

import corpusinc
from corpusinc.cli.output import AsJson, ReleaseFolder, emit

app = typer.Typer()


@app.command()
def subset(
    folder: ReleaseFolder,
    out: Annotated[Path, Option(help="A new folder for the subset.")],
    docs: Annotated[int | None, Option(metavar="N", help="How many documents. Default: all that pass.")] = None,
    seed: Annotated[int, Option(help="Another seed picks other questions.")] = 0,
    source: Annotated[list[str] | None, Option(metavar="NAME", help="A source to keep; repeat for more.")] = None,
    category: Annotated[
        list[str] | None, Option(metavar="NAME", help="A category of questions to keep; repeat for more.")
    ] = None,
    split: Annotated[str | None, Option(metavar="dev|test", help="One of two halves that share no story.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write a smaller release, which keeps each question's gold and look-alikes."""
    filters: dict[str, Any] = {"sources": source or (), "categories": category or (), "split": split}
    made = corpusinc.subset(folder, out=out, docs=docs, seed=seed, progress=True, **filters).manifest
    counts = made.counts
    extended = f", and {sum(counts.extended.values()):,} extended" if counts.extended else ""
    text = f"Wrote {made.version} to {out}. Documents: {counts.documents:,}. Questions: {counts.questions:,}{extended}."
    emit({"version": made.version, "parent": made.parent, "counts": counts.model_dump()}, text, as_json)

"""The command that writes a release in another tool's format."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

import corpusinc
from corpusinc.cli.output import AsJson, ReleaseFolder, emit

app = typer.Typer()


@app.command()
def export(
    folder: ReleaseFolder,
    kind: Annotated[str, Option("--format", metavar="FORMAT", help="onyx, beir, mteb, trec, jsonl or native.")],
    out: Annotated[Path, Option(help="A new folder for the export.")],
    as_json: AsJson = False,
) -> None:
    """Write a release for another benchmark's tools, or for real connectors."""
    done = corpusinc.export(folder, format=kind, out=out, progress=True)
    extended = f", with {done.extended_questions:,} extended questions," if done.extended_questions else ""
    text = f"Wrote {done.documents:,} documents and {done.questions:,} questions{extended} to {out} as {kind}."
    emit(asdict(done) | {"path": str(out)}, text, as_json)

"""The command that makes a release of EnterpriseRAG-Bench's files."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import corpusinc
from corpusinc.cli.output import AsJson, emit, harmless

if TYPE_CHECKING:
    from collections.abc import Iterator

    from corpusinc.release.importing import Import

app = typer.Typer()

_SHOWN = 3


def _lines(done: "Import") -> "Iterator[str]":
    report, counts = done.report, done.release.manifest.counts
    yield f"Documents: {counts.documents:,}, from {report.form}"
    if report.question_files:
        extended = f" and {sum(counts.extended.values()):,} extended" if counts.extended else ""
        yield f"Questions: {counts.questions:,}{extended}, from {', '.join(report.question_files)}"
    else:
        yield "Questions: none were found. Name their file with --questions."
    if absent := {doc_id for doc_ids in report.absent_gold.values() for doc_id in doc_ids}:
        yield f"Absent gold documents: {len(absent):,}"
    for finding in (finding for finding in report.findings.values() if finding.count):
        yield from ("", f"{finding.what}: {finding.count:,}")
        yield from (f"  {case}" for case in finding.cases[:_SHOWN])
        if finding.cases and finding.count > _SHOWN:
            yield f"  and {finding.count - _SHOWN:,} more"
    yield from ("", f"Wrote the release to {done.release.path}. Its import/report.json has the whole report.")


@app.command("import")
def import_release(
    path: Annotated[Path, Argument(help="A folder of source JSON, text, zips or Parquet; or one such file.")],
    out: Annotated[Path, Option(help="A new folder for the release.")],
    questions: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Questions; repeat for more. Default: those with the documents.")
    ] = None,
    name: Annotated[str | None, Option(help="The release's name. Default: that of the folder or file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make a release of EnterpriseRAG-Bench's files, to score, subset and correct."""
    done = corpusinc.import_release(path, out=out, questions=questions or (), name=name, progress=True)
    data = {"path": str(out), "counts": done.release.manifest.counts.model_dump(), "report": asdict(done.report)}
    emit(data, harmless(_lines(done)), as_json)

"""The command that looks for a release's weaknesses."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

import corpusinc
from corpusinc.cli.output import AsJson, ReleaseFolder, emit, harmless

if TYPE_CHECKING:
    from corpusinc.evaluation.audit.lines import Audit, Line

app = typer.Typer()


def _row(line: "Line") -> list[str]:
    from corpusinc.evaluation.audit.lines import brief

    value = "–" if line.value is None else brief(line.value) + line.unit
    if line.interval:
        value += f" ({'–'.join(map(brief, line.interval))})"
    verdict, limit = "FAIL" if line.verdict == "fail" else line.verdict, f"{line.limit}{line.unit}"
    row = f"  {verdict:<15} {line.label:<42} {value:<19} {line.count:>7,}  {limit:<14} {line.reference}".rstrip()
    return [row, f"{'':<20}{line.cause}"] if line.cause else [row]


def _report(found: "Audit") -> str:
    rows = [f"{found.name} {found.version}, {found.documents:,} documents", ""]
    rows.append(f"  {'':<58} {'measured':<19} {'on':>7}  limit")
    for section in found.sections:
        rows += [section.heading, *(row for line in section.lines for row in _row(line)), ""]
    verdicts = Counter(line.verdict for line in found.lines.values())
    rows.append(f"Pass: {verdicts['pass']}. Fail: {verdicts['fail']}. Too little data: {verdicts['too little data']}.")
    return harmless(rows)


@app.command()
def audit(
    folder: ReleaseFolder,
    strict: Annotated[bool, Option("--strict", help="Exit with 1 if any line fails.")] = False,
    vector: Annotated[bool, Option("--vector", help="Add vector search, which embeds every document.")] = False,
    as_json: AsJson = False,
) -> None:
    """Hold a release against real workplace text, and look for shortcuts to its answers."""
    found = corpusinc.audit(folder, vector=vector, progress=True)
    emit(found.to_dict(), _report(found), as_json)
    raise typer.Exit(strict and bool(found.failures))

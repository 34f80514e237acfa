"""The command that looks for a release's weaknesses."""

from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

import corpusinc
from corpusinc.cli.output import AsJson, ReleaseFolder, emit

if TYPE_CHECKING:
    from corpusinc.evaluation.audit.lines import Audit, Limit, Line

app = typer.Typer()

_HEADINGS = {
    "corpus": "All documents",
    "questions": "Wording of the questions",
    "overlap": "A question's search terms that its gold documents have",
    "bm25": "BM25 recall@10 (the paper's categories are at 500,000 documents)",
    "vector": "Vector recall@10 (the paper's is at 500,000 documents, with another model)",
    "gold": "Telling basic and semantic gold from other documents that state facts",
    "shuffled": "Telling misfiled documents from the rest",
    "copied": "Telling planned near duplicates from the rest",
    "answers": "Guessing the answer",
}


def _number(value: float) -> str:
    return f"{value:.3g}" if abs(value) < 100 else f"{value:,.0f}"


def _limit(limit: "Limit") -> str:
    if limit.at_least is not None and limit.at_most is not None:
        return f"{_number(limit.at_least)} to {_number(limit.at_most)}"
    bounds = {"at least": limit.at_least, "at most": limit.at_most, "under": limit.under}
    return ", ".join(f"{words} {_number(bound)}" for words, bound in bounds.items() if bound is not None)


def _row(line: "Line") -> list[str]:
    value = "–" if line.value is None else _number(line.value) + line.unit
    if line.interval:
        value += f" ({'–'.join(map(_number, line.interval))})"
    verdict, limit = "FAIL" if line.verdict == "fail" else line.verdict, _limit(line.limit) + line.unit
    row = f"  {verdict:<15} {line.label:<42} {value:<19} {line.count:>7,}  {limit:<14} {line.reference}".rstrip()
    outside = line.value is not None and not line.limit.admits(line.value)
    return [row, f"{'':<20}{line.note}"] if outside and line.note else [row]


def _report(found: "Audit") -> str:
    rows = [f"{found.name} {found.version}, {found.documents:,} documents", ""]
    rows.append(f"  {'':<58} {'measured':<19} {'on':>7}  limit")
    for section, lines in groupby(found.lines.values(), lambda line: line.id.rpartition(".")[0]):
        rows += [_HEADINGS.get(section, section), *(row for line in lines for row in _row(line)), ""]
    verdicts = Counter(line.verdict for line in found.lines.values())
    rows.append(f"Pass: {verdicts['pass']}. Fail: {verdicts['fail']}. Too little data: {verdicts['too little data']}.")
    # Notes quote the documents, which must not be able to command a terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in row) for row in rows)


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

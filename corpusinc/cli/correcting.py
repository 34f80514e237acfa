"""The commands that correct a release's gold and compare releases."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import corpusinc
from corpusinc.cli.models import Concurrency, MaxCost, Price, Store, models
from corpusinc.cli.output import AsJson, ReleaseFolder, emit, harmless
from corpusinc.evaluation.display import counted, spent

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from corpusinc.judges.correction import Correction
    from corpusinc.release.difference import Change, Difference

app = typer.Typer()

_SHOWN = 20
_ERRORS = {"dropped": "a gold document dropped", "look_alike": "a look-alike added", "stale": "a stale answer"}
_LEVELS = {
    "major": "other documents",
    "minor": "the same documents, other gold",
    "patch": "the same documents and gold",
}


def _changes(changes: "Sequence[Change]") -> "Iterator[str]":
    for each in changes[:_SHOWN]:
        yield from ("", f"{each.question_id}  {each.question}")
        moves = {"+ gold": each.gold_added, "- gold": each.gold_removed}
        moves |= {"+ valid": each.valid_added, "- valid": each.valid_removed}
        yield from (f"  {move:<8}{' '.join(doc_ids)}" for move, doc_ids in moves.items() if doc_ids)
        if each.old_answer != each.new_answer:
            yield from (f"  was     {each.old_answer}", f"  now     {each.new_answer}")
        elif not any(moves.values()):
            yield f"  other   {', '.join(each.fields)}"
        yield from (f"  why     {reason}" for reason in each.reasons)
    if len(changes) > _SHOWN:
        yield from ("", f"And {len(changes) - _SHOWN:,} more. Add --json to list them all.")


def _correction(result: "Correction", parent: Path) -> "Iterator[str]":
    agreed, usage = result.agreement, result.usage
    yield "The judges' test:"
    yield from str(result.calibration).splitlines()
    yield f"They read {counted(agreed.documents, 'document')} for {counted(result.heard, 'question')}."
    if agreed.unanimous is not None:
        kappa = "" if agreed.kappa is None else f" (Fleiss's kappa {agreed.kappa:.2f})"
        yield f"They were unanimous on {agreed.unanimous:.1%}{kappa}."
    if failed := sum(agreed.abstentions):
        yield f"{counted(failed, 'vote')} could not be had and counted as abstentions. The same command asks again."
    if usage.calls or usage.stored:
        yield spent(usage)
    yield from (f"{name} is left as it was, and needs a look. {why}" for name, why in result.held.items())
    if result.release is None:
        yield f"No gold changed in {parent}, so nothing was written."
    else:
        yield f"Changed {counted(len(result.changes), 'question')}."
        yield f"Wrote {result.release.manifest.version} to {result.release.path}. To see what changed and why:"
        yield f"  corpusinc diff {parent} {result.release.path}"


def _difference(found: "Difference") -> "Iterator[str]":
    if found.level is None:
        yield "The two releases are the same."
        return
    yield f"From {found.old_version} to {found.new_version}: a {found.level} difference ({_LEVELS[found.level]})."
    yield from (f"{name.capitalize()}: from {old} to {new}." for name, (old, new) in found.settings.items())
    for what, groups in (
        ("Documents", (found.documents_added, found.documents_removed, found.documents_changed)),
        ("Questions", (found.questions_added, found.questions_removed, found.changes)),
    ):
        yield "{}: {:,} added, {:,} removed, {:,} changed.".format(what, *map(len, groups))
    if found.level == "patch":
        yield f"Files that differ: {', '.join(found.files) or 'only the manifest'}."
    yield from _changes(found.changes)


@app.command()
def correct(
    folder: ReleaseFolder,
    answers: Annotated[list[Path], Argument(help="The answers.jsonl of each run to pool.")],
    out: Annotated[Path, Option(help="A new folder for the next version.")],
    judge: Annotated[
        list[str] | None, Option(metavar="SPEC", help="A model to seat; give three. Default: the keyless judges.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Use a panel that failed its test or cannot be tested.")] = False,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
    as_json: AsJson = False,
) -> None:
    """Let three tested judges correct the gold, into the next minor version."""
    settings = models(concurrency, max_cost, price, store)
    result = corpusinc.correct(
        folder, *answers, out=out, judges=judge or (), force=force, models=settings, progress=True
    )
    version = result.release.manifest.version if result.release else None
    data = result.report() | {"version": version, "problems": result.problems, "usage": asdict(result.usage)}
    emit(data, harmless(_correction(result, folder)), as_json)


@app.command()
def diff(
    old: Annotated[Path, Argument(help="The earlier release: a folder, or OWNER/NAME@VERSION.")],
    new: Annotated[Path, Argument(help="The later release, in either form.")],
    as_json: AsJson = False,
) -> None:
    """Explain how two releases differ."""
    found = corpusinc.diff(old, new)
    emit(asdict(found), harmless(_difference(found)), as_json)


@app.command()
def plant(
    folder: ReleaseFolder,
    out: Annotated[Path, Option(help="A new folder for the copy.")],
    answers: Annotated[Path, Option(help="A new answers.jsonl, to hold every question's right documents.")],
    errors: Annotated[int, Option(help="How many errors.")] = 6,
    seed: Annotated[int, Option(help="Another seed picks other questions.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Copy a release with errors planted in its gold, to try correction on."""
    planted = corpusinc.plant(folder, out=out, answers=answers, errors=errors, seed=seed).errors
    lines = [f"Planted {counted(len(planted), 'error')} on purpose, in a copy at {out}:"]
    lines += (f"  {name}  {_ERRORS[kind]}" for name, kind in planted.items())
    emit({"errors": planted}, "\n".join([*lines, f"Wrote the right documents to {answers}."]), as_json)

"""The commands that start, deepen and check a scaffold."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import corpusinc
from corpusinc.cli.models import Concurrency, MaxCost, Price, Store, models
from corpusinc.cli.output import AsJson, emit
from corpusinc.core.errors import CorpusincError

if TYPE_CHECKING:
    from corpusinc.scaffold.drafting import Drafted

app = typer.Typer()

ScaffoldFolder = Annotated[Path, Argument(help="A scaffold's folder, or a bundled company: larkspur or oxbarrow.")]


@app.command()
def init(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write it.")],
    copy_of: Annotated[
        Path | None, Option("--from", metavar="SCAFFOLD", help="Copy larkspur, oxbarrow or a scaffold's folder.")
    ] = None,
    describe: Annotated[str | None, Option(metavar="TEXT", help="The company for a model to draft.")] = None,
    model: Annotated[str | None, Option(metavar="SPEC", help="The model that drafts it.")] = None,
    people: Annotated[int | None, Option(metavar="N", help="The drafted company's size. Default: 40.")] = None,
    language: Annotated[str | None, Option(metavar="NAME", help="Its language. Default: English.")] = None,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
    as_json: AsJson = False,
) -> None:
    """Write a small, commented scaffold to start from, copy a bundled company, or have a model draft one."""
    written = f"Wrote a scaffold to {folder}. Edit it, then run: corpusinc check {folder}"
    if copy_of is not None:
        from corpusinc.scaffold import init_scaffold

        if any(option is not None for option in (describe, model, people, language)):
            raise CorpusincError(
                "--from copies a scaffold as it is. Drop --describe, --model, --people and --language."
            )
        init_scaffold(folder, copy_of=copy_of)
        emit({"folder": str(folder)}, written, as_json)
        return
    settings = models(concurrency, max_cost, price, store)
    drafted = corpusinc.init(
        folder, describe=describe, model=model, people=people, language=language, models=settings, progress=True
    )
    lines = _changes(drafted) if model else []
    _emit(drafted, [*lines, written], as_json)


@app.command()
def check(scaffold: ScaffoldFolder, as_json: AsJson = False) -> None:
    """Report all of a scaffold's problems, or how many documents it can carry."""
    found = corpusinc.check(scaffold)
    text = (
        f"{found.company}: {found.people} people, and {found.things} things in {found.leaves} leaves. No problems.\n"
        f"It can plausibly carry about {found.documents:,} documents. For more, add {found.limited_by} or months."
    )
    emit(asdict(found), text, as_json)


@app.command()
def deepen(
    scaffold: ScaffoldFolder,
    model: Annotated[str, Option(metavar="SPEC", help="The model that drafts what is lacking.")],
    out: Annotated[Path | None, Option(metavar="DIR", help="Where to write it. Default: SCAFFOLD-deepened.")] = None,
    min_things: Annotated[int, Option(metavar="N", help="Add things to a leaf that has fewer.")] = 4,
    max_things: Annotated[int, Option(metavar="N", help="Split a leaf that has more.")] = 8,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
    as_json: AsJson = False,
) -> None:
    """Copy a scaffold, with its big leaves split and what it lacks added by a model."""
    settings = models(concurrency, max_cost, price, store)
    drafted = corpusinc.deepen(
        scaffold, model=model, out=out, min_things=min_things, max_things=max_things, models=settings, progress=True
    )
    _emit(drafted, [*_changes(drafted), f"Wrote {drafted.folder}. {scaffold} is unchanged."], as_json)


def _changes(drafted: "Drafted") -> list[str]:
    added = ", ".join(f"{what} {count:,}" for what, count in drafted.added.items())
    return [
        *(f"Split {leaf} into {', '.join(parts)}." for leaf, parts in drafted.split.items()),
        f"Added: {added or 'nothing'}.",
        *(f"Left out {change}, which would have disturbed the YAML around it." for change in drafted.left_alone),
    ]


def _emit(drafted: "Drafted", lines: list[str], as_json: bool) -> None:
    emit(asdict(drafted) | {"folder": str(drafted.folder)}, "\n".join(lines), as_json)

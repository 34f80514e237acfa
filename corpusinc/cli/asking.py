"""The command that adds questions written from the documents' text."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

import corpusinc
from corpusinc.cli.models import Concurrency, MaxCost, Price, Store, models
from corpusinc.cli.output import AsJson, ReleaseFolder, emit
from corpusinc.evaluation.display import spent

app = typer.Typer()


@app.command()
def ask(
    folder: ReleaseFolder,
    out: Annotated[Path, Option(help="A new folder for the next version.")],
    model: Annotated[str, Option(metavar="SPEC", help="The model that writes the questions.")],
    questions: Annotated[int, Option(metavar="N", help="How many to add.")] = 50,
    category: Annotated[
        list[str] | None, Option(metavar="NAME", help="A category to add to; repeat for more. Default: all ten.")
    ] = None,
    judge: Annotated[
        list[str] | None, Option(metavar="SPEC", help="A model to seat; give three. Default: the keyless judges.")
    ] = None,
    prompts: Annotated[Path | None, Option(metavar="DIR", help="Files that replace the built-in prompts.")] = None,
    seed: Annotated[int, Option(help="Another seed picks other documents.")] = 0,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
    as_json: AsJson = False,
) -> None:
    """Add questions that a model writes from the documents, as the next minor version."""
    result = corpusinc.ask(
        folder,
        out=out,
        model=model,
        questions=questions,
        categories=category or (),
        judges=judge or (),
        prompts=prompts,
        seed=seed,
        models=models(concurrency, max_cost, price, store),
        progress=True,
    )
    usage, version, lines = result.usage, result.release.manifest.version, []
    for name, added in Counter(question.question_type for question in result.questions).items():
        lines.append(f"{name}: {added:,} added")
        lines += (f"  {n:,} refused: {cause}" for cause, n in result.refused.get(name, {}).items())
    lines += [spent(usage), f"Wrote {version} to {result.release.path}."]
    added_rows = [asdict(question) for question in result.questions]
    data = {"version": version, "questions": added_rows, "refused": result.refused, "usage": asdict(usage)}
    emit(data, "\n".join(lines), as_json)

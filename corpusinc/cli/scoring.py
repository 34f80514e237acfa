"""The commands that score a system's answers."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import corpusinc
from corpusinc.cli.models import Concurrency, MaxCost, Price, Store, models
from corpusinc.cli.output import AsJson, emit

app = typer.Typer()

Gold = Annotated[Path, Argument(metavar="RELEASE", help="A folder, OWNER/NAME@VERSION, or a questions.jsonl.")]
Out = Annotated[Path | None, Option(metavar="FILE", help="Also write the full result here, as JSON.")]
Extended = Annotated[bool, Option("--extended", help="Score the extended set, in place of the ten categories.")]
Grader = Annotated[str | None, Option(metavar="SPEC", help="The model that grades answers. Default: rules, no key.")]


@app.command()
def score(
    release: Gold,
    answers: Annotated[Path, Argument(help="A line for each question: question_id, and answer or document_ids.")],
    extended: Extended = False,
    judge: Grader = None,
    out: Out = None,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
    as_json: AsJson = False,
) -> None:
    """Score answers and retrieved documents, overall and by category, with intervals."""
    from corpusinc.evaluation.summaries import of_scores

    settings = models(concurrency, max_cost, price, store)
    scores = corpusinc.score(release, answers, extended=extended, judge=judge, models=settings, out=out, progress=True)
    emit(scores.to_dict(), of_scores(scores), as_json)
    raise typer.Exit(bool(scores.failed))


@app.command()
def compare(
    release: Gold,
    a: Annotated[Path, Argument(metavar="A", help="One system's answers.")],
    b: Annotated[Path, Argument(metavar="B", help="The other's. Differences are B less A.")],
    extended: Extended = False,
    judge: Annotated[
        list[str] | None, Option(metavar="SPEC", help="A model that votes on each pair of answers. Repeat for a panel.")
    ] = None,
    grader: Grader = None,
    out: Out = None,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
    as_json: AsJson = False,
) -> None:
    """Compare two systems: paired differences with intervals, and with judges a head-to-head vote."""
    from corpusinc.evaluation.summaries import of_comparison

    settings = models(concurrency, max_cost, price, store)
    found = corpusinc.compare(
        release, a, b, extended=extended, judges=judge or (), grader=grader, models=settings, out=out, progress=True
    )
    emit(found.to_dict(), of_comparison(found), as_json)
    raise typer.Exit(bool(found.failed))

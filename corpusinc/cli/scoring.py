"""The commands that score a system's answers."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import corpusinc
from corpusinc.cli.models import Concurrency, MaxCost, Price, Store, models
from corpusinc.cli.output import AsJson, emit
from corpusinc.core.errors import CorpusincError

GATE_FAILED = 3  # 1 is an error, and 2 a mistake in the arguments

app = typer.Typer()

Gold = Annotated[Path, Argument(metavar="RELEASE", help="A folder, OWNER/NAME@VERSION, or a questions.jsonl.")]
Out = Annotated[Path | None, Option(metavar="FILE", help="Also write the full result here, as JSON.")]
Extended = Annotated[bool, Option("--extended", help="Score the extended set, in place of the ten categories.")]
Grader = Annotated[str | None, Option(metavar="SPEC", help="The model that grades answers. Default: rules, no key.")]
TopK = Annotated[int, Option(metavar="N", help="How many documents of each ranking count.")]


@app.command()
def score(
    release: Gold,
    answers: Annotated[Path, Argument(help="A line for each question: question_id, and answer or document_ids.")],
    extended: Extended = False,
    judge: Grader = None,
    out: Out = None,
    top_k: TopK = 10,
    gate: Annotated[
        Path | None, Option(metavar="FILE", help="A quality gate: thresholds in YAML. HARD-FAIL exits with 3.")
    ] = None,
    fail_on_warn: Annotated[bool, Option("--fail-on-warn", help="Exit with 3 on the gate's WARN too.")] = False,
    history: Annotated[Path | None, Option(metavar="FILE", help="Append the run and its answers here.")] = None,
    system: Annotated[str | None, Option(metavar="NAME", help="The system's name in the history.")] = None,
    history_namespace: Annotated[
        str | None, Option(metavar="NAME", help="The run's ledger within the history. Default: default.")
    ] = None,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
    as_json: AsJson = False,
) -> None:
    """Score answers and retrieved documents, overall and by category, with intervals."""
    from corpusinc.evaluation.history.text import of_append
    from corpusinc.evaluation.summaries import of_scores

    if fail_on_warn and gate is None:
        raise CorpusincError("--fail-on-warn needs a gate. Add --gate FILE.")
    scores = corpusinc.score(
        release,
        answers,
        extended=extended,
        judge=judge,
        models=models(concurrency, max_cost, price, store),
        out=out,
        top_k=top_k,
        gate=gate,
        history=history,
        system=system,
        history_namespace=history_namespace,
        progress=True,
    )
    text = of_scores(scores)
    if history and scores.run_id:
        text += f"\n\n{of_append(corpusinc.history(history, against=scores.run_id))}"
    emit(scores.to_dict(), text, as_json)
    if scores.failed:
        raise typer.Exit(1)
    if scores.gate and (scores.gate.misses if fail_on_warn else scores.gate.hard_fail_scopes):
        raise typer.Exit(GATE_FAILED)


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

"""The commands that read a history of scored runs."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import corpusinc
from corpusinc.cli.models import Concurrency, MaxCost, Price, Store, models
from corpusinc.cli.output import AsJson, emit
from corpusinc.cli.scoring import Extended, Gold, Grader

app = typer.Typer()

File = Annotated[Path, Argument(metavar="FILE", help="A history that `score --history` wrote.")]
Namespace = Annotated[
    str | None,
    Option("--namespace", "--history-namespace", metavar="NAME", help="The ledger. Default: that of the last run."),
]


@app.command()
def history(
    file: File,
    namespace: Namespace = None,
    against: Annotated[
        str | None, Option(metavar="RUN", help="The id of the run whose yardstick counts. Default: the last.")
    ] = None,
    runs: Annotated[bool, Option("--runs", help="Also list the namespace's runs, with their ids.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show how each system moved, which runs cannot be compared and why, and what got worse."""
    from corpusinc.evaluation.history.text import of_history, of_runs

    found = corpusinc.history(file, namespace=namespace, against=against)
    emit(found.to_dict(), of_history(found) + (f"\n\n{of_runs(found.runs)}" if runs else ""), as_json)


@app.command()
def rescore(
    file: File,
    release: Gold,
    namespace: Namespace = None,
    system: Annotated[list[str] | None, Option(metavar="NAME", help="Only this system. Repeat for more.")] = None,
    last: Annotated[int | None, Option(metavar="N", help="Only each system's last N runs.")] = None,
    extended: Extended = False,
    judge: Grader = None,
    gate: Annotated[Path | None, Option(metavar="FILE", help="A quality gate. Default: the last run's.")] = None,
    top_k: Annotated[
        int | None, Option(metavar="N", help="How many documents of each ranking count. Default: as in the last run.")
    ] = None,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
    as_json: AsJson = False,
) -> None:
    """Score a history's stored answers on a newer release, and append the results."""
    from corpusinc.evaluation.history import report
    from corpusinc.evaluation.history.text import of_runs

    added = corpusinc.rescore(
        file,
        release,
        namespace=namespace,
        systems=system or (),
        last=last,
        extended=extended,
        judge=judge,
        gate=gate,
        top_k=top_k,
        models=models(concurrency, max_cost, price, store),
        progress=True,
    )
    text = of_runs(added) if added else "No run needed rescoring."
    emit({"format": report.FORMAT, "runs": [run.to_dict() for run in added]}, text, as_json)

"""The commands that show a release and its runs as web pages."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import corpusinc
from corpusinc.cli.models import Concurrency, MaxCost, Price, Store, models
from corpusinc.cli.output import AsJson, ReleaseFolder, emit
from corpusinc.cli.scoring import Grader, TopK
from corpusinc.core.errors import CorpusincError

app = typer.Typer()

Runs = Annotated[list[Path] | None, Argument(metavar="[ANSWERS]...", help="Files of answers, one for each run.")]


@app.command()
def browse(
    release: ReleaseFolder,
    answers: Runs = None,
    port: Annotated[int, Option(metavar="N", help="The port on 127.0.0.1. Default: any that is free.")] = 0,
    judge: Grader = None,
    top_k: TopK = 10,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
) -> None:
    """Serve a release's documents, questions and votes, and what runs missed, to this machine."""
    settings = models(concurrency, max_cost, price, store)
    browser = corpusinc.browse(
        release, *answers or (), port=port, judge=judge, models=settings, top_k=top_k, progress=True
    )
    with browser, suppress(KeyboardInterrupt):
        typer.echo("Open this address in a browser. Ctrl-C stops serving.", err=True)
        typer.echo(browser.url)
        browser.wait()


@app.command()
def report(
    release: ReleaseFolder,
    answers: Runs = None,
    out: Annotated[Path, Option(metavar="FILE", help="The HTML file to write.")] = Path("report.html"),
    history: Annotated[Path | None, Option(metavar="FILE", help="A history that `score --history` wrote.")] = None,
    namespace: Annotated[
        str | None, Option(metavar="NAME", help="The history's ledger. Default: that of the last run.")
    ] = None,
    audit: Annotated[
        Path | None, Option(metavar="FILE", help="What `audit --json` printed, in place of a new audit.")
    ] = None,
    no_audit: Annotated[bool, Option("--no-audit", help="Leave the audit out.")] = False,
    judge: Grader = None,
    top_k: TopK = 10,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
    as_json: AsJson = False,
) -> None:
    """Write one HTML file with charts of a release's audit, scores and history."""
    if audit and no_audit:
        raise CorpusincError("--audit and --no-audit contradict each other. Give one.")
    written = corpusinc.report(
        release,
        *answers or (),
        out=out,
        audit=audit or not no_audit,
        history=history,
        namespace=namespace,
        judge=judge,
        models=models(concurrency, max_cost, price, store),
        top_k=top_k,
        progress=True,
    )
    emit({"report": str(written)}, f"Wrote {written}", as_json)

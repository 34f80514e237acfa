"""The command that runs a reference system."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

import corpusinc
from corpusinc.cli.models import Concurrency, MaxCost, Price, Store, models
from corpusinc.cli.output import AsJson, ReleaseFolder, emit
from corpusinc.core.errors import Announced
from corpusinc.evaluation.display import counted, spent

app = typer.Typer()


@app.command()
def baseline(
    name: Annotated[Literal["bm25", "vector", "agent", "oracle", "closed-book"], Argument(help="Which system.")],
    folder: ReleaseFolder,
    out: Annotated[Path, Option(metavar="FILE", help="The answers.jsonl to write.")],
    extended: Annotated[bool, Option("--extended", help="Answer the extended set.")] = False,
    ignore_readers: Annotated[
        bool, Option("--ignore-readers", help="With --extended: search even what an asker may not read.")
    ] = False,
    model: Annotated[
        str | None, Option(metavar="SPEC", help="The model that answers. Default: quote the documents.")
    ] = None,
    embeddings: Annotated[
        str | None, Option(metavar="SPEC", help="For vector: a provider's embeddings. Default: a small local model.")
    ] = None,
    top_k: Annotated[int | None, Option(metavar="N", help="The most documents a question. Default: 10.")] = None,
    limit: Annotated[int | None, Option(metavar="N", help="Answer only a random sample of the questions.")] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Another seed gives another sample. Default: 0.")] = None,
    max_steps: Annotated[int | None, Option(metavar="N", help="For agent: steps a question. Default: 20.")] = None,
    time_limit: Annotated[
        float | None, Option(metavar="SECONDS", help="For agent: time a question. Default: 600.")
    ] = None,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
    as_json: AsJson = False,
) -> None:
    """Answer a release's questions with a reference system."""
    try:
        run = corpusinc.baseline(
            name,
            folder,
            out=out,
            extended=extended,
            ignore_readers=ignore_readers,
            model=model,
            embeddings=embeddings,
            top_k=top_k,
            limit=limit,
            seed=seed,
            max_steps=max_steps,
            time_limit=time_limit,
            models=models(concurrency, max_cost, price, store),
            progress=True,
        )
    except KeyboardInterrupt as interrupt:
        advice = "" if isinstance(interrupt, Announced) else " Run the same command again to resume."
        typer.echo(f"\n{out} was not written.{advice}", err=True)
        raise typer.Exit(130) from None
    count, usage = len(run.answers), run.usage
    text = f"Wrote {counted(count, 'answer')} to {out}."
    if model is None:
        text += " With no --model, they are sentences quoted from the documents."
    if model or embeddings:
        text += f"\n{spent(usage)}"
    emit({"baseline": name, "out": str(out), "answers": count, "usage": asdict(usage)}, text, as_json)

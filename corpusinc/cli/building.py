"""The commands that make a release and look into it."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

import corpusinc
from corpusinc.cli import views
from corpusinc.cli.models import Batch, Concurrency, MaxCost, Price, Store, models
from corpusinc.cli.output import AsJson, ReleaseFolder, emit
from corpusinc.core.errors import Announced, CorpusincError
from corpusinc.core.options import Noise
from corpusinc.evaluation.display import counted

app = typer.Typer()

_NOISE = Noise()
_PROBLEMS_SHOWN = 40


@app.command()
def build(
    scaffold: Annotated[Path | None, Argument(help="A folder, or larkspur (the default) or oxbarrow.")] = None,
    out: Annotated[Path | None, Option(help="The folder for the release.")] = None,
    docs: Annotated[int, Option(help="How many documents.")] = 5000,
    questions: Annotated[int | None, Option(help="How many questions. Default: a tenth of --docs, up to 500.")] = None,
    extended: Annotated[bool, Option("--extended", help="Add multi-hop, permission and other questions.")] = False,
    seed: Annotated[int, Option(help="Another seed gives another corpus.")] = 0,
    workers: Annotated[int | None, Option(help="How many processes. Default: one for each core.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Use a Dask scheduler's workers.")] = None,
    random_shuffle: Annotated[float, Option(help="Share filed at random.")] = _NOISE.random_shuffle,
    plausible_shuffle: Annotated[float, Option(help="Share filed in a likely wrong place.")] = _NOISE.plausible_shuffle,
    near_duplicate: Annotated[float, Option(help="Share copied with a fact changed.")] = _NOISE.near_duplicate,
    miscellaneous: Annotated[float, Option(help="Share about office life.")] = _NOISE.miscellaneous,
    model: Annotated[str | None, Option(metavar="SPEC", help="The model that writes. Default: builtin.")] = None,
    project_model: Annotated[str | None, Option(metavar="SPEC", help="Another writer for projects.")] = None,
    prompts: Annotated[Path | None, Option(metavar="DIR", help="Files that replace the built-in prompts.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Forecast calls, tokens and cost, and build nothing.")] = False,
    batch: Batch = False,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    price: Price = None,
    store: Store = None,
    as_json: AsJson = False,
) -> None:
    """Build a release. If it is stopped, the same command resumes it."""
    job: dict[str, Any] = {
        "docs": docs,
        "questions": questions,
        "extended": extended,
        "seed": seed,
        "noise": Noise(random_shuffle, plausible_shuffle, near_duplicate, miscellaneous),
        "model": model,
        "project_model": project_model,
        "prompts": prompts,
        "models": models(concurrency, max_cost, price, store, batch=batch),
    }
    if dry_run:
        forecast = corpusinc.forecast(scaffold, **job)
        emit(asdict(forecast) | {"cost": forecast.cost}, views.forecast(forecast), as_json)
        return
    if out is None:
        raise CorpusincError("Give --out, the folder for the release.")
    try:
        release = corpusinc.build(scaffold, out=out, workers=workers, scheduler=scheduler, progress=True, **job)
    except KeyboardInterrupt as interrupt:
        if not isinstance(interrupt, Announced):
            typer.echo("\nStopped. Run the same command again to resume.", err=True)
        raise typer.Exit(130) from None
    emit(release.manifest.model_dump(), views.summary(release), as_json)


@app.command()
def verify(folder: ReleaseFolder, as_json: AsJson = False) -> None:
    """Recheck a release from its files: hashes, ids, evidence, and rival answers."""
    problems = corpusinc.verify(folder, progress=True)
    verdict = f"{folder} has {counted(len(problems), 'problem')}." if problems else f"{folder} is sound."
    if len(problems) > _PROBLEMS_SHOWN:
        verdict += " Add --json to list them all."
    emit({"sound": not problems, "problems": problems}, "\n".join([*problems[:_PROBLEMS_SHOWN], verdict]), as_json)
    raise typer.Exit(bool(problems))


@app.command()
def show(
    folder: ReleaseFolder,
    item: Annotated[str | None, Argument(metavar="[ID]", help="A document (dsid_…) or a question (qst_…).")] = None,
    as_json: AsJson = False,
) -> None:
    """Print a release's summary, a document, or a question with its evidence."""
    release = corpusinc.open_release(folder)
    if item is None:
        emit(release.manifest.model_dump(), views.summary(release), as_json)
    elif item.startswith("qst_"):
        question = release.question(item)
        emit(asdict(question), views.question(release, question), as_json)
    else:
        document = release.document(item)
        emit(asdict(document), views.document(document), as_json)

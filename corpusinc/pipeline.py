"""The flow from a scaffold to a release."""

import warnings
from contextlib import closing, nullcontext
from os import PathLike
from pathlib import Path

from loky import cpu_count
from tqdm import tqdm

from corpusinc.core.errors import CorpusincError
from corpusinc.core.options import Noise, Options
from corpusinc.generator.plan.capacity import Capacity, capacity
from corpusinc.generator.plan.sequence import Sequence
from corpusinc.generator.plan.world import World
from corpusinc.llm import Session
from corpusinc.llm.settings import Models
from corpusinc.questions.extended.checking import Checking
from corpusinc.questions.rewording import Rewording
from corpusinc.release import layout
from corpusinc.release.read import Release
from corpusinc.release.write import write_files
from corpusinc.running.assembly import assemble
from corpusinc.running.cluster import connect
from corpusinc.running.disk import needing_room
from corpusinc.running.driver import write_units
from corpusinc.running.extending import extend
from corpusinc.running.forecast import Forecast, forecast_build
from corpusinc.running.job import already_built, describe
from corpusinc.running.pool import run_units
from corpusinc.running.workspace import Workspace
from corpusinc.running.writers import Writers
from corpusinc.scaffold import DEFAULT_SCAFFOLD, read_scaffold

Folder = str | PathLike[str]


def check(scaffold: Folder) -> Capacity:
    """Say how much a scaffold can carry, or raise an error that lists all its problems."""
    return capacity(World(read_scaffold(Path(scaffold)), 0, Noise()))


def build(
    scaffold: Folder | None = None,
    *,
    out: Folder,
    docs: int = 5000,
    questions: int | None = None,
    extended: bool = False,
    seed: int = 0,
    noise: Noise | None = None,
    model: str | None = None,
    project_model: str | None = None,
    prompts: Folder | None = None,
    models: Models | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: bool = False,
) -> Release:
    """Build a release in `out`, or finish the same build if it was stopped there.

    Without a scaffold, the bundled company is used. There is one question to ten documents, up to 500, unless
    `questions` says otherwise. `extended` adds the extended set. `model` writes the text in place of the built-in
    writer, and `project_model` that of projects if it should be another; either can be "builtin". The built-in
    writer runs on `workers` processes, or on the Dask cluster whose address is `scheduler`. Neither changes the result.
    """
    if workers is not None and workers < 1:
        raise CorpusincError(f"Cannot run on {workers} workers. Ask for 1 or more.")
    if workers is not None and scheduler is not None:
        raise CorpusincError("A Dask scheduler brings its own workers. Give --workers or --scheduler, not both.")
    writers = Writers.parse(model, project_model, prompts)
    if scheduler is not None and writers.projects and writers.leaves:
        warnings.warn("Model calls stay in this process, so the scheduler has nothing to do.", stacklevel=2)
        scheduler = None
    sequence, options = _plan(scaffold, docs, questions, extended, seed, noise, writers)
    workspace, company = Workspace(Path(out).absolute()), sequence.world.scaffold
    if already_built(workspace, company, options):
        return Release(Path(out))
    with (
        needing_room(workspace.out),
        Session(models, writers.specs) as session,
        nullcontext() if scheduler is None else connect(scheduler) as cluster,
        workspace.claim(describe(company, options)),
    ):
        units, saved = sequence.units(docs), workspace.saved()
        total = sum(unit.docs for unit in units if not writers.of(unit))
        todo = [unit for unit in units if unit.key not in saved]
        keyless = [unit for unit in todo if not writers.of(unit)]
        done = total - sum(unit.docs for unit in keyless)
        if cluster:
            made = cluster.run_units(sequence, keyless, workspace)
        else:
            made = run_units(sequence, keyless, workspace, workers or cpu_count())
        shown = progress and total > 0
        with closing(made), tqdm(desc="Writing", total=total, initial=done, unit="doc", disable=not shown) as bar:
            for unit in made:
                bar.update(unit.docs)
        reword, recheck = None, None
        if writers.specs:
            write_units(session, sequence, todo, workspace, writers, progress=progress)
            asking = session, writers.specs[0], writers.prompts, company.company.language
            reword, recheck = Rewording(*asking, progress=progress), Checking(*asking, progress=progress)
        with workspace.staging() as folder:
            write_files(
                folder, layout.PROMPTS, {name: text.encode() for name, text in writers.prompts.overrides.items()}
            )
            pool = assemble(folder, sequence, options, workspace, reword, progress=progress)
            if extended:
                extend(folder, pool, options.extended_quota, recheck)
    return Release(Path(out))


def forecast(
    scaffold: Folder | None = None,
    *,
    docs: int = 5000,
    questions: int | None = None,
    extended: bool = False,
    seed: int = 0,
    noise: Noise | None = None,
    model: str | None = None,
    project_model: str | None = None,
    prompts: Folder | None = None,
    models: Models | None = None,
) -> Forecast:
    """Say what `build` would ask of its models with these arguments, and what that would cost. It needs no key."""
    writers = Writers.parse(model, project_model, prompts)
    return forecast_build(
        *_plan(scaffold, docs, questions, extended, seed, noise, writers), writers, models or Models()
    )


def _plan(
    scaffold: Folder | None,
    docs: int,
    questions: int | None,
    extended: bool,
    seed: int,
    noise: Noise | None,
    writers: Writers,
) -> tuple[Sequence, Options]:
    questions = min(500, docs // 10) if questions is None else questions
    options = Options(docs, questions, seed, noise or Noise(), writers.names(), writers.prompt_hashes(), extended)
    world = World(read_scaffold(Path(scaffold or DEFAULT_SCAFFOLD)), seed, options.noise)
    language, plausible = world.scaffold.company.language, capacity(world).documents
    if language != "English" and not (writers.projects and writers.leaves):
        warnings.warn(f"The built-in writer writes English only. For {language}, give a model.", stacklevel=3)
    if docs > plausible:
        message = f"This scaffold plausibly carries {plausible:,} documents. {docs:,} will do only as a load test."
        warnings.warn(message, stacklevel=3)
    return Sequence(world), options

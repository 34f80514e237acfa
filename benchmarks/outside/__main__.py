"""The command: `python -m benchmarks.outside --help`."""

from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from benchmarks.outside import report, with_corpusinc
from benchmarks.outside.run import run
from benchmarks.outside.settings import Pipeline, Settings, isolate
from corpusinc import CorpusincError, open_release
from corpusinc.evaluation.baselines.embedders import LocalEmbedder
from corpusinc.llm import ModelSpec

_PACKAGES = (
    *("corpusinc", "fastembed", "langchain-core", "langchain-text-splitters", "langchain-openai"),
    *("llama-index-core", "llama-index-llms-openai-like"),
)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _versions() -> dict[str, str]:
    try:
        return {name: version(name) for name in _PACKAGES}
    except PackageNotFoundError as error:
        raise CorpusincError(f"{error.name} is not installed. In a clone, run: pip install '.[outside]'") from None


def _pipelines() -> dict[str, Pipeline]:
    from benchmarks.outside import with_langchain, with_llamaindex

    # The frameworks go first, so that a fault in their installation shows early.
    return {
        "llamaindex": with_llamaindex.pipeline,
        "langchain": with_langchain.pipeline,
        report.OURS: with_corpusinc.pipeline,
    }


@app.command()
def main(
    release: Annotated[str, Argument(metavar="RELEASE", help="A folder, or OWNER/NAME@VERSION.")],
    model: Annotated[str, Option(metavar="SPEC", help="The model that answers: openai:NAME@URL.")],
    backend: Annotated[str, Option(metavar="TEXT", help="What serves the model, and on what hardware.")],
    out: Annotated[Path, Option(metavar="FILE", help="The aggregate to write, as JSON.")],
    work: Annotated[Path, Option(metavar="DIR", help="Where each system's answers are kept.")] = Path("outside-runs"),
    questions: Annotated[int, Option(min=1, help="How many, drawn across the categories.")] = 32,
    seed: Annotated[int, Option(help="Another seed draws other questions.")] = 0,
    chunk_size: Annotated[int, Option(help="The most characters in a chunk.")] = 900,
    chunks: Annotated[int, Option(min=1, help="How many chunks the model reads.")] = 5,
    max_tokens: Annotated[int, Option(min=8, help="The most tokens in an answer.")] = 256,
    top_k: Annotated[int, Option(min=1, help="How many documents count for recall.")] = 10,
) -> None:
    """Compare LangChain, LlamaIndex and the vector baseline, and print the table as Markdown."""
    try:
        settings = Settings(ModelSpec.parse(model), chunk_size, chunks, max_tokens, top_k)
        isolate(settings.model)
        given = {"questions": questions, "seed": seed, "backend": backend, "work": work, "out": out}
        opened, versions = open_release(release), _versions()
        found = run(opened, _pipelines(), LocalEmbedder(), settings, versions=versions, **given)
    except (CorpusincError, OSError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    typer.echo(report.markdown(found))


if __name__ == "__main__":
    app()

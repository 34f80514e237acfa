"""The command line: argument parsing and printing only."""

import sys
import warnings

import typer

from corpusinc.cli import (
    asking,
    auditing,
    baselines,
    browsing,
    building,
    correcting,
    exporting,
    history,
    importing,
    publishing,
    scaffolding,
    scaling,
    scoring,
    subsetting,
)
from corpusinc.core.errors import CorpusincError

app = typer.Typer(
    help="Make a fictional company's internal documents, and a RAG benchmark over them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for commands in (
    scaffolding,
    building,
    asking,
    baselines,
    scoring,
    correcting,
    publishing,
    subsetting,
    exporting,
    importing,
    auditing,
    scaling,
    history,
    browsing,
):
    app.add_typer(commands.app)


def main() -> None:
    warnings.showwarning = lambda message, *_, **__: typer.echo(f"Warning: {message}", err=True)
    try:
        app(prog_name="corpusinc")
    except (CorpusincError, OSError) as error:
        typer.echo(str(error), err=True)
        sys.exit(1)

"""What the commands share: common arguments, and printing for people or for programs."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from corpusinc.core.text import printable

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
ReleaseFolder = Annotated[
    Path, typer.Argument(metavar="RELEASE", help="The release's folder, or OWNER/NAME@VERSION on the Hub.")
]


def harmless(lines: Iterable[str]) -> str:
    """Join lines that quote documents, models or the names of files, none of which may steer the terminal."""
    return "\n".join(map(printable, lines))


def emit(data: object, text: str, as_json: bool) -> None:
    """Print one of the two forms. A character that the terminal lacks becomes a question mark."""
    if as_json:
        text = json.dumps(data, indent=2, default=lambda moment: moment.isoformat())
    encoding = sys.stdout.encoding or "utf-8"
    typer.echo(text.encode(encoding, "replace").decode(encoding))

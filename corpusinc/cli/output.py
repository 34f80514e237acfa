"""What the commands share: common arguments, and printing for people or for programs."""

import json
from pathlib import Path
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
ReleaseFolder = Annotated[
    Path, typer.Argument(metavar="RELEASE", help="The release's folder, or OWNER/NAME@VERSION on the Hub.")
]


def emit(data: object, text: str, as_json: bool) -> None:
    typer.echo(json.dumps(data, indent=2, default=lambda moment: moment.isoformat()) if as_json else text)

"""Loads a package's prompts."""

import json
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined

from corpusinc.core.text import encodable


def macros(package: str, *, trim_blocks: bool = False) -> Any:
    """Return the macros of its `prompts.jinja`. The `json` filter keeps outside text from posing as the prompt."""
    environment = Environment(undefined=StrictUndefined, trim_blocks=trim_blocks)
    environment.filters["json"] = lambda value: encodable(json.dumps(value, ensure_ascii=False))
    return environment.from_string((files(package) / "prompts.jinja").read_text("utf-8")).module

"""`manifest.json`: what a release is, how it was made, and the hash of every file."""

import hashlib
import json
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from corpusinc.core.errors import CorpusincError
from corpusinc.release import layout


class Counts(BaseModel):
    """`short_categories` says how many questions a category lacks. Others made up the total."""

    documents: int
    questions: int
    sources: dict[str, int]
    categories: dict[str, int]
    short_categories: dict[str, int]
    noise: dict[str, int]
    facts_planned: int = 0
    facts_found: int = 0
    questions_reworded: int = 0
    questions_replaced: int = 0
    extended: dict[str, int] = {}


class Revision(BaseModel):
    """One correction, which made `version`. `forced` says that its panel had not passed the test."""

    version: str
    parent: str
    parent_manifest_sha256: str
    judges: list[str]
    forced: bool
    rewritten: int
    relabelled: int


class Addition(BaseModel):
    """The questions that a model wrote from the text for `version`. `prompts` has the hash of each override."""

    version: str
    parent: str
    parent_manifest_sha256: str
    model: str
    judges: list[str]
    seed: int
    prompts: dict[str, str]
    questions: int


class Derivation(BaseModel):
    """An import or a subset on the way to this release. `source` says what it was taken from, and is never a path."""

    kind: Literal["import", "subset"]
    source: str
    options: dict[str, Any]


class Manifest(BaseModel):
    """`planted` counts errors that were put into this release or an ancestor on purpose.

    A `blind` release has no gold, truth or seed. An imported one has no seed.
    """

    model_config = ConfigDict(frozen=True)

    format: int
    name: str
    version: str
    parent: str | None
    seed: int | None
    writer: str
    language: str = "English"
    options: dict[str, Any]
    versions: dict[str, str]
    counts: Counts
    planted: int = 0
    revisions: list[Revision] = []
    additions: list[Addition] = []
    derivations: list[Derivation] = []
    blind: bool = False
    files: dict[str, str]


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_manifest(folder: Path) -> Manifest:
    path = folder / layout.MANIFEST
    if not path.is_file():
        hint = "If a build there was stopped, run the same command again to finish it."
        raise CorpusincError(f"{folder} is not a release: it has no {layout.MANIFEST}. {hint}")
    try:
        raw = json.loads(path.read_bytes())
        if isinstance(raw, dict) and isinstance(raw.get("format"), int) and raw["format"] > layout.FORMAT:
            raise CorpusincError(f"{path} has format {raw['format']}, which needs a newer corpusinc. Upgrade it.")
        manifest = Manifest.model_validate(raw)
    except ValidationError as error:
        first = error.errors()[0]
        raise CorpusincError(f"{path} is damaged: {'.'.join(map(str, first['loc']))}: {first['msg']}.") from None
    except (ValueError, RecursionError) as error:
        raise CorpusincError(f"{path} is damaged: {error}.") from None
    for name in manifest.files:
        if PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts or "\\" in name:
            raise CorpusincError(f"{path} lists {name!r}, which lies outside the release.")
    return manifest

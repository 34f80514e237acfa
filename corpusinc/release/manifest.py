"""`manifest.json`: what a release is, how it was made, and the hash of every file."""

import hashlib
import json
import re
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from corpusinc.core.errors import CorpusincError
from corpusinc.release import layout
from corpusinc.release.locate import VERSION

MAX_BYTES = 4_000_000  # some 30,000 files

_UNFIT = re.compile(r"[\\\x00-\x1f\x7f-\x9f\ud800-\udfff]")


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

    version: Annotated[str, Field(pattern=f"^{VERSION}$")]  # it names a folder of corrections/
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
    seed: int | None
    prompts: dict[str, str]
    questions: int


class Derivation(BaseModel):
    """An import or a subset on the way to this release. `source` says what it was taken from, and is never a path."""

    kind: Literal["import", "subset"]
    source: str
    options: dict[str, Any]


class Manifest(BaseModel):
    """`planted` counts errors that were put into this release or an ancestor on purpose.

    A `blind` release has no gold, truth or seed, and `full_manifest_sha256` binds it to the release that has them.
    An imported one has no seed.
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
    full_manifest_sha256: str | None = None
    files: dict[str, str]

    @property
    def shards(self) -> list[str]:
        """The files of documents, in order."""
        return sorted(name for name in self.files if name.startswith(f"{layout.DOCUMENTS}/"))


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _inside(name: str) -> bool:
    """Say whether a name is a plain relative path, on Windows too."""
    if _UNFIT.search(name) or PureWindowsPath(name).drive or len(name) > 1000:
        return False
    return all(part not in ("", ".", "..") and len(part.encode()) <= 255 for part in name.split("/"))


def parse_manifest(path: Path, place: object) -> Manifest:
    """Read a manifest that anyone may have written. Messages call it `place`."""
    if path.stat().st_size > MAX_BYTES:
        raise CorpusincError(f"{place} is larger than {MAX_BYTES // 1_000_000} MB, so it is no release's manifest.")
    try:
        raw = json.loads(path.read_bytes())
        if isinstance(raw, dict) and isinstance(raw.get("format"), int) and raw["format"] > layout.FORMAT:
            raise CorpusincError(f"{place} has format {raw['format']}, which needs a newer corpusinc. Upgrade it.")
        manifest = Manifest.model_validate(raw)
    except ValidationError as error:
        first = error.errors()[0]
        field = ascii(".".join(map(str, first["loc"])))[1:-1]
        raise CorpusincError(f"{place} is damaged: {field[:200]}: {first['msg']}.") from None
    except (ValueError, RecursionError) as error:
        raise CorpusincError(f"{place} is damaged: {error}.") from None
    for name in manifest.files:
        if not _inside(name):
            raise CorpusincError(f"{place} lists {name[:200]!r}, which lies outside the release or is no plain path.")
    return manifest


def read_manifest(folder: Path) -> Manifest:
    path = folder / layout.MANIFEST
    if not path.is_file():
        hint = "If a build there was stopped, run the same command again to finish it."
        if not folder.exists():
            hint = "Give a release's folder, or OWNER/NAME@VERSION for one on the Hub, such as acme/bench@1.0.0."
        raise CorpusincError(f"{folder} is not a release: it has no {layout.MANIFEST}. {hint}")
    manifest, root = parse_manifest(path, path), folder.resolve()
    for name, expected in manifest.files.items():
        # The Hub's cache is made of links, but a link must not bring just any local file into a copy or an upload.
        file = folder / name
        if file.is_file() and not file.resolve().is_relative_to(root) and sha256(file) != expected:
            raise CorpusincError(
                f"{file} links to a file outside the release, which is not the one in the manifest. "
                "Copy or download the release again."
            )
    return manifest

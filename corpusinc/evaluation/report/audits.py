"""Gets the audit for a report: a new one, or one that was run before."""

import json
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from corpusinc.core.errors import CorpusincError
from corpusinc.evaluation.audit import audit
from corpusinc.evaluation.audit.lines import FORMAT, Audit, Line
from corpusinc.release.read import Release, readable

Given = bool | str | PathLike[str] | Audit


@dataclass(frozen=True, slots=True)
class _Stored:
    format: int
    name: str
    version: str
    documents: int
    lines: tuple[Line, ...]


def run(release: Release, progress: bool) -> Audit:
    try:
        return audit(release, progress=progress)
    except CorpusincError as error:
        raise CorpusincError(f"{error}\nFor a report without the audit, add --no-audit.") from None


def _parse(path: Path) -> Audit:
    with readable(path):
        data = path.read_bytes()
    fix = "Write it with: corpusinc audit RELEASE --json > FILE"
    try:
        raw = json.loads(data)
        if isinstance(raw, dict) and isinstance(raw.get("format"), int) and raw["format"] > FORMAT:
            raise CorpusincError(f"{path} has format {raw['format']}, which needs a newer corpusinc. Upgrade it.")
        stored = TypeAdapter(_Stored).validate_python(raw)
    except ValidationError as error:
        first = error.errors()[0]
        fault = ": ".join(filter(None, (".".join(map(str, first["loc"])), first["msg"])))
        raise CorpusincError(f"{path} is not an audit ({fault}). {fix}") from None
    except (ValueError, RecursionError) as error:
        raise CorpusincError(f"{path} is not JSON ({error}). {fix}") from None
    return Audit(stored.name, stored.version, stored.documents, {line.id: line for line in stored.lines})


def read(given: str | PathLike[str] | Audit, release: Release) -> Audit:
    found, made = given if isinstance(given, Audit) else _parse(Path(given)), release.manifest
    if (found.name, found.version, found.documents) != (made.name, made.version, made.counts.documents):
        raise CorpusincError(
            f"That audit is of {found.name} {found.version} with {found.documents:,} documents, and this release is "
            f"{made.name} {made.version} with {made.counts.documents:,}. Audit this one, or leave out --audit."
        )
    return found

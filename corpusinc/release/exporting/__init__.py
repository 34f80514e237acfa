"""Writes a release in the formats that other tools read."""

from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from corpusinc.core.errors import CorpusincError
from corpusinc.release import destination, layout
from corpusinc.release.exporting import beir, jsonl, mteb, native, onyx, trec
from corpusinc.release.exporting.files import write_json
from corpusinc.release.exporting.job import Job
from corpusinc.release.manifest import sha256
from corpusinc.release.read import Release, open_release

_VERSION = 1
_WRITERS: dict[str, Callable[[Job], None]] = {
    "onyx": onyx.write,
    "beir": beir.write,
    "mteb": mteb.write,
    "trec": trec.write,
    "jsonl": jsonl.write,
    "native": native.write,
}


@dataclass(frozen=True, slots=True)
class Export:
    """Where an export is, and how much it holds."""

    path: Path
    documents: int
    questions: int
    extended_questions: int


def export(
    release: str | PathLike[str] | Release, *, format: str, out: str | PathLike[str], progress: bool = False
) -> Export:
    """Write a release to a new folder as "onyx", "beir", "mteb", "trec", "jsonl" or "native"."""
    if format not in _WRITERS:
        raise CorpusincError(f"There is no format {format!r}. Give one of: {', '.join(_WRITERS)}.")
    opened = open_release(release)
    manifest = opened.manifest
    counts = {
        "documents": manifest.counts.documents,
        "questions": len(opened.questions),
        "extended_questions": len(opened.extended_questions),
    }
    with destination.staging(Path(out), outside=opened.path, rule="an export overwrites nothing") as folder:
        job = Job(opened, folder, folder.parent, progress)
        _WRITERS[format](job)
        if job.staff:
            write_json(job.folder / "directory.json", list(job.staff.values()))
        origin = {
            "name": manifest.name,
            "version": manifest.version,
            "manifest_sha256": sha256(opened.path / layout.MANIFEST),
        }
        write_json(job.folder / "export.json", {"format": _VERSION, "kind": format, "release": origin, **counts})
    return Export(Path(out), **counts)

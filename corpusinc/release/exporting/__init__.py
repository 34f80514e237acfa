"""Writes a release in the formats that other tools read."""

from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from corpusinc.core.errors import CorpusincError
from corpusinc.release import layout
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


def _check_destination(release: Release, out: Path) -> None:
    if out.resolve().is_relative_to(release.path.resolve()):
        raise CorpusincError(f"{out} would change the release in {release.path}. Give a place outside it.")
    if out.is_symlink() or (out.exists() and (not out.is_dir() or any(out.iterdir()))):
        raise CorpusincError(f"{out} already exists, and an export overwrites nothing. Give --out a new folder.")


def export(
    release: str | PathLike[str] | Release, *, format: str, out: str | PathLike[str], progress: bool = False
) -> Export:
    """Write a release to a new folder as "onyx", "beir", "mteb", "trec", "jsonl" or "native"."""
    if format not in _WRITERS:
        raise CorpusincError(f"There is no format {format!r}. Give one of: {', '.join(_WRITERS)}.")
    opened = release if isinstance(release, Release) else open_release(release)
    _check_destination(opened, Path(out))
    manifest, target = opened.manifest, Path(out).resolve()
    counts = {
        "documents": manifest.counts.documents,
        "questions": len(opened.questions),
        "extended_questions": len(opened.extended_questions),
    }
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=f".{target.name}.") as scratch:
        job = Job(opened, Path(scratch, "export"), Path(scratch), progress)
        _WRITERS[format](job)
        if job.staff:
            write_json(job.folder / "directory.json", list(job.staff.values()))
        origin = {
            "name": manifest.name,
            "version": manifest.version,
            "manifest_sha256": sha256(opened.path / layout.MANIFEST),
        }
        write_json(job.folder / "export.json", {"format": _VERSION, "kind": format, "release": origin, **counts})
        _check_destination(opened, Path(out))
        job.folder.rename(target)
    return Export(Path(out), **counts)

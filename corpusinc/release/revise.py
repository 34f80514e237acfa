"""Writes a release that is made from another. It appears whole or not at all, and the original is only read."""

import re
import shutil
import warnings
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Basis, Question
from corpusinc.release import destination, layout
from corpusinc.release.manifest import sha256
from corpusinc.release.read import Release
from corpusinc.release.write import json_lines, seal


def version_numbers(release: Release) -> tuple[int, int, int]:
    version = release.manifest.version
    if not (found := re.fullmatch(r"(\d+)\.(\d+)\.(\d+)", version)):
        raise CorpusincError(f"{release.path / layout.MANIFEST} has the version {version!r}. Give one like 1.0.0.")
    return int(found[1]), int(found[2]), int(found[3])


def next_minor(release: Release) -> str:
    if release.manifest.blind:
        raise CorpusincError(f"{release.path} is a blind copy, with no gold. Give the release that it was made from.")
    major, minor, _ = version_numbers(release)
    return f"{major}.{minor + 1}.0"


def check_destination(parent: Release, out: Path) -> None:
    destination.check(out, outside=parent.path)


def copy_files(parent: Release, folder: Path, skip: Collection[str] = ()) -> None:
    """The copy gets new hashes, which would hide damage to the original unless it is reported here."""
    for name, expected in parent.manifest.files.items():
        source = parent.path / name
        if not source.is_file():
            warnings.warn(f"{source} is missing, so the new release lacks it too.", stacklevel=2)
            continue
        if sha256(source) != expected:
            warnings.warn(f"{source} has changed since it was released. It is taken as it is now.", stacklevel=2)
        if name not in skip:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)


def seal_child(parent: Release, folder: Path, files: Mapping[str, bytes], /, **described: Any) -> None:
    """Write the last files, and a manifest that is the parent's but for `described`."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    seal(folder, **{name: value for name, value in parent.manifest if name not in ("format", "files")} | described)


def write_copy(
    parent: Release,
    out: Path,
    questions: Sequence[Question],
    /,
    *,
    bases: Sequence[Basis] | None = None,
    records: Mapping[str, bytes] | None = None,
    **described: Any,
) -> Release:
    """`bases` replaces the truth's, `records` are further files, and `described` overrides fields of the manifest."""
    files = {layout.QUESTIONS: json_lines(map(asdict, questions)), **(records or {})}
    if bases is not None:
        files[layout.BASES] = json_lines(map(asdict, bases))
    with destination.staging(out, outside=parent.path) as folder:
        copy_files(parent, folder)
        seal_child(parent, folder, files, **described)
    return Release(out)

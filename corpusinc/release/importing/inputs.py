"""Finds the files to import, in a folder or a zip. An archive is read in place, and nothing is unpacked."""

import json
import os
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from corpusinc.core.errors import CorpusincError
from corpusinc.core.text import encodable
from corpusinc.core.vocabulary import SOURCE_TYPES, SourceType

MAX_DOCUMENT, MAX_FILE, MAX_TOTAL = 10 * 10**6, 200 * 10**6, 20 * 10**9  # bytes
_MAX_RATIO = 100
_SOURCE = re.compile(rf"({'|'.join(SOURCE_TYPES)})(?:_slice_\d+)?(?:\.zip)?")
_SOURCES = {str(name): name for name in SOURCE_TYPES}
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError)


@dataclass(frozen=True, slots=True)
class Entry:
    """A file on disk or in a zip. `where` is its place within the input, and `parts` may begin above that."""

    where: str
    parts: tuple[str, ...]
    size: int
    load: Callable[[], bytes]

    def filed(self) -> tuple[SourceType, tuple[str, ...]] | None:
        """Return the source that a folder or the archive's name gives, and the parts below it."""
        for n, part in enumerate(self.parts[:-1]):
            if found := _SOURCE.fullmatch(part):
                below = self.parts[n + 1 :]
                return _SOURCES[found[1]], below[1:] if part != found[1] == below[0] else below
        return None

    def text(self, limit: int) -> str:
        if self.size > limit:
            raise CorpusincError(f"{self.where} has {self.size:,} bytes, and the limit is {limit:,}. Remove it.")
        data = self.load()
        try:
            return data.decode(json.detect_encoding(data))
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise ValueError(f"line {line}: this is not UTF-8. Save the file as UTF-8") from None


def files(root: Path) -> Iterator[Path]:
    """Yield a file, or those below a folder in a fixed order. Hidden and linked folders are not entered."""
    if root.is_file():
        yield root

    def stop(error: OSError) -> None:
        raise CorpusincError(f"{error.filename} cannot be read: {error.strerror}.")

    for folder, folders, names in os.walk(root, onerror=stop) if root.is_dir() else ():
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("._"))


def _relative(path: Path, root: Path) -> tuple[str, ...]:
    return tuple(map(encodable, path.parts[len(root.parts) :] or (path.name,)))


def name_of(path: Path, root: Path) -> str:
    return "/".join(_relative(path, root))


def file_entry(path: Path, where: str, parts: tuple[str, ...] = ()) -> Entry:
    return Entry(where, parts, path.stat().st_size, path.read_bytes)


def _refuse_link() -> bytes:
    raise ValueError("it is a link or a device, which could lead outside the folder")


def on_disk(root: Path, suffixes: tuple[str, ...]) -> Iterator[Entry]:
    """Folders above the root do not count, since anyone may keep their work in one named github. A lone file's do."""
    above = root.resolve().parts if root.is_dir() else root.absolute().parts[:-1]
    named = [n for n, part in enumerate(above) if _SOURCE.fullmatch(part)]
    start = named[-1] if named and root.is_file() else len(above) - 1
    for path in files(root):
        if path.name.lower().endswith(suffixes):
            where, parts = name_of(path, root), (*map(encodable, above[start:]), *_relative(path, root))
            plain = path.is_file() and (path == root or not path.is_symlink())
            yield file_entry(path, where, parts) if plain else Entry(where, parts, 0, _refuse_link)


def _check(path: Path, archive: ZipFile) -> None:
    for info in archive.infolist():
        name = PureWindowsPath(info.filename)  # which knows both separators, and drives
        if name.anchor or ".." in name.parts:
            raise CorpusincError(f"{path} has the entry {info.filename!r}, which lies outside its folder. Remove it.")
        # Other methods can unpack far more than the size that the entry declares.
        if info.flag_bits & 1 or info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise CorpusincError(f"{path}: {info.filename!r} is encrypted or not deflated. Unpack it, and import that.")
    total = sum(info.file_size for info in archive.infolist())
    if total > (limit := min(MAX_TOTAL, max(MAX_FILE, _MAX_RATIO * path.stat().st_size))):
        raise CorpusincError(f"{path} unpacks to {total:,} bytes, and the limit for its size is {limit:,}.")


def _unpacked(path: Path, archive: ZipFile, index: int) -> bytes:
    info = archive.infolist()[index]
    try:
        with archive.open(info) as file:
            return file.read(info.file_size + 1)
    except _DAMAGE as error:
        raise CorpusincError(f"{path} is damaged at {info.filename!r}: {error}. Get it again.") from None


def in_archive(path: Path, where: str) -> Iterator[Entry]:
    """An entry can be read until the next is asked for."""
    try:
        archive = ZipFile(path)
    except _DAMAGE as error:
        raise CorpusincError(f"{path} is not a whole zip archive: {error}. Get it again.") from None
    with archive:
        _check(path, archive)
        infos = archive.infolist()
        for index in sorted(range(len(infos)), key=lambda n: _walk_order(infos[n].filename)):
            parts = tuple(filter(None, re.split(r"[/\\]", infos[index].filename)))
            if parts and not infos[index].is_dir() and parts[0] != "__MACOSX":
                load = partial(_unpacked, path, archive, index)
                yield Entry("/".join((where, *parts)), (encodable(path.name), *parts), infos[index].file_size, load)


def _walk_order(name: str) -> str:
    """Order an archive as a folder is walked, so that the same document keeps a repeated id in both."""
    folder, _, file = name.replace("\\", "/").rpartition("/")
    return f"{folder.replace('/', chr(1))}\0{file}"

"""Turns a release's text into file names that are safe on any system, and writes JSON."""

import json
import re
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from corpusinc.core.records import Document

_UNSAFE = re.compile(r"[^\w .,+=@#&()'-]")
_DEVICE = re.compile(r"(?i)^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$))")  # names that Windows reserves
_SUFFIX = re.compile(r"(?i)\.(?=(?:json|txt|md)$)")
_NAME_BYTES, _FOLDERS = 120, 6
# Python's splitlines() cuts at these, and JSON leaves them bare.
_LINE_BREAKS = "\x85\u2028\u2029"


def safe(name: str) -> str:
    """Return one part of a path, which can name neither another folder nor one of an export's own files."""
    short = _UNSAFE.sub("_", name).encode()[:_NAME_BYTES].decode(errors="ignore").strip(". ")
    return _DEVICE.sub("_", _SUFFIX.sub("_", short)) or "_"


@lru_cache(maxsize=4096)
def _folder(*names: str) -> Path:
    return Path(*map(safe, names))


def place(document: Document) -> tuple[Path, str]:
    """Return a document's folder, which begins with its source, and its name without a suffix."""
    *folders, name = document.path.removeprefix(f"{document.source_type}/").split("/")
    return _folder(document.source_type, *folders[:_FOLDERS]), safe(name)


def create(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def write_file(path: Path, data: bytes, mode: str = "wb") -> None:
    """The folder is nearly always there, so it is made only when that fails."""
    try:
        with path.open(mode) as file:
            file.write(data)
    except FileNotFoundError:
        with create(path).open(mode) as file:
            file.write(data)


def write_document(root: Path, document: Document, suffix: str, data: bytes) -> Path:
    """Two paths can become one when they are made safe. The second then gains its id."""
    folder, name = place(document)
    path = root.joinpath(folder, f"{name}{suffix}")
    while True:
        try:
            write_file(path, data, "xb")
        except FileExistsError:
            if not path.exists():  # a file stands where its folder should
                raise
            path = path.with_name(f"{path.stem}-{safe(document.doc_id)}{suffix}")
        else:
            return path


def to_json(value: object, indent: int | None = None) -> bytes:
    text = json.dumps(value, ensure_ascii=False, indent=indent, default=datetime.isoformat)
    for char in _LINE_BREAKS:
        if char in text:
            text = text.replace(char, f"\\u{ord(char):04x}")
    return text.encode(errors="replace") + b"\n"


def write_json(path: Path, value: object) -> None:
    create(path).write_bytes(to_json(value, indent=2))


def write_lines(path: Path, rows: Iterable[object]) -> None:
    with create(path).open("wb") as file:
        file.writelines(map(to_json, rows))


def table_row(*cells: object) -> bytes:
    """Return a line of tab-separated cells, each kept to its line and column."""
    return "\t".join(" ".join(str(cell).split()) for cell in cells).encode() + b"\n"

"""Writes zip archives of any size in little memory. Python's `zipfile` keeps an object for each entry until the end."""

import shutil
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

# The records are those of PKWARE's APPNOTE. Past these limits they take their Zip64 forms.
_MOST_ENTRIES, _MOST_BYTES = 0xFFFF, 0xFFFFFFFF
_PLAIN, _ZIP64 = 20, 45  # the versions that a reader needs
_UNIX, _FILE_MODE = 3 << 8, 0o100644 << 16
_DEFLATE, _UTF8 = 8, 0x800
_FIRST_DAY = 0x21  # of 1980. No entry has a clock time, so equal releases make equal archives.


@dataclass(frozen=True, slots=True)
class Packed:
    """A file's content, compressed once for any number of archives."""

    data: bytes
    crc: int
    size: int


def pack(content: bytes) -> Packed:
    return Packed(zlib.compress(content, wbits=-zlib.MAX_WBITS), zlib.crc32(content), len(content))


class Archive:
    """The archive's directory waits in a file in `scratch` until `close`."""

    def __init__(self, path: Path, scratch: Path) -> None:
        self._file = path.open("wb")
        self._directory = TemporaryFile(dir=scratch)  # noqa: SIM115
        self._entries = 0

    def add(self, name: str, packed: Packed) -> None:
        raw, at = name.encode(), self._file.tell()
        flags, sizes = 0 if name.isascii() else _UTF8, (len(packed.data), packed.size, len(raw))
        shared = struct.pack("<4H3IH", flags, _DEFLATE, 0, _FIRST_DAY, packed.crc, *sizes)
        self._file.write(b"PK\3\4" + struct.pack("<H", _PLAIN) + shared + b"\0\0" + raw + packed.data)
        extra, version = (struct.pack("<2HQ", 1, 8, at), _ZIP64) if at >= _MOST_BYTES else (b"", _PLAIN)
        rest = struct.pack("<4H2I", len(extra), 0, 0, 0, _FILE_MODE, min(at, _MOST_BYTES))
        self._directory.write(b"PK\1\2" + struct.pack("<2H", _UNIX | version, version) + shared + rest + raw + extra)
        self._entries += 1

    def close(self) -> None:
        if self._file.closed:
            return
        with self._file as file, self._directory as directory:
            start, size, count = file.tell(), directory.tell(), self._entries
            directory.seek(0)
            shutil.copyfileobj(directory, file)
            if count >= _MOST_ENTRIES or max(start, size) >= _MOST_BYTES:
                file.write(struct.pack("<4sQ2H2I4Q", b"PK\6\6", 44, _ZIP64, _ZIP64, 0, 0, count, count, size, start))
                file.write(struct.pack("<4sIQI", b"PK\6\7", 0, start + size, 1))
            count, size, start = min(count, _MOST_ENTRIES), min(size, _MOST_BYTES), min(start, _MOST_BYTES)
            file.write(struct.pack("<4s4H2IH", b"PK\5\6", 0, 0, count, count, size, start, 0))

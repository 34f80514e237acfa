"""Writes files so that a reader never sees half of one."""

from pathlib import Path
from secrets import token_hex


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pending = path.with_name(f".{path.name}.{token_hex(4)}")  # a process id is unique only on one machine
    try:
        pending.write_bytes(data)
        pending.replace(path)
    finally:
        pending.unlink(missing_ok=True)

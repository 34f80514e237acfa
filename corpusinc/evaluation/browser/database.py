"""Keeps an index as one SQLite file beside the BM25 index, and builds it if it is absent or damaged."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from corpusinc.core.errors import CorpusincError
from corpusinc.evaluation.baselines.corpus import Corpus, check_hash
from corpusinc.release.read import Release


class Database:
    """An index of the release's `files`, which `fill` writes. Releases in which those are equal share it."""

    def __init__(
        self,
        release: Release,
        kind: str,
        version: int,
        files: Iterable[str],
        fill: Callable[[sqlite3.Connection], None],
        progress: bool,
    ) -> None:
        hashes = {release.path / name: release.manifest.files[name] for name in sorted(files)}
        with Corpus(release, progress=progress).index(kind, version, *hashes.values()) as folder:
            self._path = folder / "index.sqlite"
            try:
                self._connection = _open(self._path)
            except sqlite3.DatabaseError:
                for path, expected in hashes.items():
                    check_hash(path, expected)
                _build(self._path, fill)
                self._connection = _open(self._path)

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise CorpusincError(f"{self._path} cannot be read: {error}. Delete it and browse again.") from None

    def close(self) -> None:
        self._connection.close()


def _open(path: Path) -> sqlite3.Connection:
    # Requests come on many threads, and take turns.
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, check_same_thread=False)
    try:
        if not connection.execute("SELECT name FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it is empty")
    except sqlite3.DatabaseError:
        connection.close()
        raise
    return connection


def _build(path: Path, fill: Callable[[sqlite3.Connection], None]) -> None:
    """Build aside and then rename, so that a killed run leaves no index that looks whole."""
    pending = path.with_name("pending")
    pending.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(pending)) as connection:
            connection.execute("PRAGMA journal_mode = OFF")
            fill(connection)
            connection.commit()
        pending.replace(path)
    except sqlite3.OperationalError as error:
        raise CorpusincError(
            f"No index can be written to {path.parent}: {error}. Set CORPUSINC_HOME to another folder."
        ) from None
    finally:
        pending.unlink(missing_ok=True)

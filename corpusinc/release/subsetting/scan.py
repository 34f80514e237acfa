"""Streams a release's tables, and holds large sets of ids in little memory."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import numpy as np

from corpusinc.core.streams import digest
from corpusinc.release import layout, tables
from corpusinc.release.read import Release, readable


def shards(release: Release) -> list[str]:
    return sorted(name for name in release.manifest.files if name.startswith(f"{layout.DOCUMENTS}/"))


def _rows(release: Release, name: str, columns: Iterable[str]) -> Iterator[tuple[Any, ...]]:
    with readable(path := release.path / name):
        wanted = list(columns)
        for row in tables.rows([path], wanted):
            yield tuple(row[column] for column in wanted)


def documents(release: Release, *columns: str) -> Iterator[tuple[Any, ...]]:
    return chain.from_iterable(_rows(release, name, columns) for name in shards(release))


def truth(release: Release, name: str, *columns: str) -> Iterator[tuple[Any, ...]]:
    """A table that the release lacks has no rows."""
    return _rows(release, name, columns) if name in release.manifest.files else iter(())


class Ids:
    """A set at eight bytes an id. With a `limit` it is a sample, which lies inside any larger one of the same seed."""

    def __init__(self, ids: Iterable[str], seed: int = 0, limit: int | None = None) -> None:
        self._seed = seed
        self._tickets = np.sort(np.fromiter(map(self._ticket, ids), np.int64))[:limit]

    def _ticket(self, name: str) -> int:
        return int(digest("subset", self._seed, name)[:16], 16) >> 1

    def __len__(self) -> int:
        return len(self._tickets)

    def __contains__(self, name: str) -> bool:
        at = self._tickets.searchsorted(ticket := self._ticket(name))
        return bool(at < len(self._tickets) and self._tickets[at] == ticket)

"""Streams a release's tables, and holds large sets of ids in little memory."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from corpusinc.release.columns import batches, having, rows
from corpusinc.release.read import Release, readable
from corpusinc.release.truth import Among


def _rows(release: Release, name: str, columns: Iterable[str], among: Among | None = None) -> Iterator[tuple[Any, ...]]:
    with readable(path := release.path / name):
        found = batches(path, columns)
        for batch in having(found, *among) if among else found:
            yield from rows(batch)


def documents(release: Release, *columns: str) -> Iterator[tuple[Any, ...]]:
    return chain.from_iterable(_rows(release, name, columns) for name in release.manifest.shards)


def truth(release: Release, name: str, *columns: str, among: Among | None = None) -> Iterator[tuple[Any, ...]]:
    """A table that the release lacks has no rows."""
    return _rows(release, name, columns, among) if name in release.manifest.files else iter(())


class Ids:
    """A set at eight bytes an id. With a `limit` it is a sample, which lies inside any larger one of the same seed."""

    def __init__(self, ids: Iterable[str], seed: int = 0, limit: int | None = None) -> None:
        self._prefix = f"subset\x1f{seed}\x1f"
        self._tickets = np.sort(np.fromiter(map(self._ticket, ids), np.int64))[:limit]

    def _ticket(self, name: str) -> int:
        return int.from_bytes(blake2b(f"{self._prefix}{name}".encode(), digest_size=16).digest()[:8]) >> 1

    def __len__(self) -> int:
        return len(self._tickets)

    def __contains__(self, name: str) -> bool:
        at = self._tickets.searchsorted(ticket := self._ticket(name))
        return bool(at < len(self._tickets) and self._tickets[at] == ticket)

    def holds(self, names: Sequence[str]) -> NDArray[np.bool_]:
        """Say of many names at once whether each is in the set."""
        tickets = np.fromiter(map(self._ticket, names), np.int64)
        return self._tickets.searchsorted(tickets, "right") > self._tickets.searchsorted(tickets)

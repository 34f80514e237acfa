"""Counts the documents of a whole corpus that have a near twin: a Jaccard similarity of 0.8 between their 5-grams.

MinHash bands propose pairs, and the 5-grams themselves decide. Both are kept on disk.
"""

from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

_GRAM, _JACCARD = 5, 0.8
_BANDS, _ROWS = 20, 6  # a pair at 0.8 shares a band 99.8% of the time
_LIKELY = 0.65  # four standard errors under 0.8, for a similarity estimated from the signatures
_NEIGHBORS = 16  # bounds the work in a crowded bucket
_BATCH_GRAMS, _BATCH_PAIRS = 100_000, 20_000
_MIX = np.uint64(0x9E3779B97F4A7C15)
_FACTORS = np.random.default_rng(0).integers(0, 2**32, _BANDS * _ROWS, np.uint32) | np.uint32(1)


def _grams(text: str) -> NDArray[np.uint32]:
    words = np.fromiter(map(crc32, text.encode().split()), np.uint64)
    mixed = np.zeros(max(len(words) - _GRAM + 1, 0), np.uint64)
    for offset in range(_GRAM):
        mixed = (mixed + words[offset : offset + len(mixed)]) * _MIX
    return (mixed >> np.uint64(32)).astype(np.uint32)


class Twins:
    """`add` every text, and then `find`. The files go in `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._bounds = array("q", [0])
        self._waiting: list[NDArray[np.uint32]] = []

    def add(self, text: str) -> bool:
        """Say whether the text was taken. One of under five words has no 5-gram."""
        grams = _grams(text)
        if len(grams):
            self._waiting.append(grams)
            self._bounds.append(self._bounds[-1] + len(grams))
            if self._bounds[-1] - self._bounds[-1 - len(self._waiting)] >= _BATCH_GRAMS:
                self._flush()
        return bool(len(grams))

    def _append(self, name: str, values: NDArray[np.unsignedinteger]) -> None:
        with (self._folder / name).open("ab") as file:
            file.write(values.tobytes())

    def _flush(self) -> None:
        grams, starts = np.concatenate(self._waiting), np.cumsum([0, *map(len, self._waiting[:-1])])
        least = np.stack([np.minimum.reduceat(grams * factor, starts) for factor in _FACTORS])
        self._append("grams", grams)
        self._append("signatures", (least.T >> 4).astype(np.uint8))
        for band, rows in enumerate(least.reshape(_BANDS, _ROWS, -1)):
            key = np.zeros(len(starts), np.uint64)
            for row in rows:
                key = (key + row) * _MIX
            self._append(f"band-{band}", key)
        self._waiting = []

    def _candidates(self) -> Iterator[NDArray[np.intp]]:
        """Yield pairs that share a band. Within a bucket, those that also share the next band are neighbors."""
        for band in range(_BANDS):
            keys, following = (np.fromfile(self._folder / f"band-{n % _BANDS}", np.uint64) for n in (band, band + 1))
            order = np.lexsort((following, keys))
            keys = keys[order]
            for distance in range(1, _NEIGHBORS + 1):
                places = np.flatnonzero(keys[distance:] == keys[:-distance])
                for first in range(0, len(places), _BATCH_PAIRS):
                    some = places[first : first + _BATCH_PAIRS]
                    yield np.stack([order[some], order[some + distance]], axis=1)

    def _read(self, file: BinaryIO, index: int) -> set[int]:
        start, end = self._bounds[index : index + 2]
        file.seek(4 * start)
        return set(np.frombuffer(file.read(4 * (end - start)), np.uint32).tolist())

    def find(self) -> NDArray[np.bool_]:
        """Say, for each text that was taken, whether it has a twin."""
        if self._waiting:
            self._flush()
        twins = np.zeros(len(self._bounds) - 1, np.bool_)
        if not len(twins):
            return twins
        signatures = np.memmap(self._folder / "signatures", np.uint8, "r", shape=(len(twins), len(_FACTORS)))
        with (self._folder / "grams").open("rb") as file:
            for pairs in self._candidates():
                pairs = pairs[~twins[pairs].all(axis=1)]
                alike = (signatures[pairs[:, 0]] == signatures[pairs[:, 1]]).mean(axis=1)
                for one, other in pairs[alike >= _LIKELY].tolist():
                    if not (twins[one] and twins[other]):
                        ours, theirs = self._read(file, one), self._read(file, other)
                        if len(ours & theirs) / len(ours | theirs) >= _JACCARD:
                            twins[one] = twins[other] = True
        return twins

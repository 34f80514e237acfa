"""The documents as a system under test sees them, and the folders where their indexes are kept."""

import sys
from collections.abc import Collection, Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from filelock import FileLock, Timeout
from numpy.typing import NDArray
from tqdm import tqdm

from corpusinc.core.errors import CorpusincError
from corpusinc.core.streams import digest
from corpusinc.llm.store import store_path
from corpusinc.release import columns, layout
from corpusinc.release.manifest import sha256
from corpusinc.release.read import Release, readable


@dataclass(frozen=True, slots=True)
class Page:
    doc_id: str
    path: str
    title: str
    content: str
    created_at: datetime


SCHEMA = pa.schema([layout.DOCUMENT_SCHEMA.field(name) for name in (*Page.__slots__, "readers")])

# The name and groups of whoever asks. If it is empty, every document may be read.
Asker = tuple[str, ...]


def open_to(asker: Asker, batch: pa.RecordBatch) -> NDArray[np.bool_]:
    """Say of each document whether the asker may read it."""
    mask = np.zeros(len(batch), np.bool_)
    named = pc.is_in(pc.list_flatten(batch["readers"]), pa.array(asker))
    mask[pc.list_parent_indices(batch["readers"]).filter(named).to_numpy()] = True
    return mask


def home() -> Path:
    """CORPUSINC_HOME, or the user's cache folder."""
    return store_path(None).parent


def check_hash(path: Path, expected: str) -> None:
    """An index is filed under the manifest's hashes, so a damaged copy must not be what it is built from."""
    with readable(path):
        if sha256(path) != expected:
            raise CorpusincError(f"{path} differs from the manifest. Copy or build the release again.")


class Corpus:
    """Knows a release's document files and nothing else of it, so what is built on it cannot reach the gold."""

    def __init__(self, release: Release, *, progress: bool = False, only: Set[str] | None = None) -> None:
        """With `only`, it is as if the release had no other documents."""
        self._shards = {release.path / name: release.manifest.files[name] for name in release.manifest.shards}
        self._size = release.manifest.counts.documents if only is None else len(only)
        self._only, self._part = only, () if only is None else (digest(*sorted(only)),)
        self.progress = progress

    def batches(self, size: int, label: str) -> Iterator[pa.RecordBatch]:
        """Yield all documents in order of id. Each file's hash is checked first."""
        with tqdm(total=self._size, desc=label, unit="doc", disable=not self.progress, delay=1) as bar:
            for shard, sha in self._shards.items():
                check_hash(shard, sha)
                for batch in _read(shard, size, self._only):
                    yield batch
                    bar.update(len(batch))

    def pages(self, doc_ids: Collection[str]) -> dict[str, Page]:
        """Fetch many documents in one pass."""
        wanted = set(doc_ids)
        found: dict[str, Page] = {}
        for shard in self._shards:
            for batch in _read(shard, 1000, wanted):
                found |= {row[0]: Page(*row) for row in columns.rows(batch.select(Page.__slots__))}
        if missing := wanted - found.keys():
            raise CorpusincError(f"The release has no document {min(missing)}. Check it with: corpusinc verify")
        return found

    @contextmanager
    def index(self, kind: str, version: int, *settings: object) -> Iterator[Path]:
        """Lend an index's folder to one run at a time. Releases with the same documents share it."""
        folder = home() / "indexes" / f"{kind}-v{version}-{digest(*self._shards.values(), *self._part, *settings)}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CorpusincError(
                f"No index can be kept in {folder.parent}: {error.strerror}. Set CORPUSINC_HOME to another folder."
            ) from None
        lock = FileLock(folder / "lock")
        try:
            lock.acquire(timeout=1)
        except Timeout:
            if self.progress:
                print(f"Waiting for another run, which is using {folder}", file=sys.stderr)
            lock.acquire()
        try:
            yield folder
        finally:
            lock.release()


def _read(shard: Path, size: int, only: Set[str] | None) -> Iterator[pa.RecordBatch]:
    with readable(shard):
        found = columns.batches(shard, SCHEMA.names, size)
        yield from found if only is None else columns.having(found, "doc_id", only)

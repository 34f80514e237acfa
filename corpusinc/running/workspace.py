"""The output folder during a build. Work goes on in `.build`, and the manifest is the last file to leave it."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from secrets import token_hex

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from filelock import FileLock, Timeout

from corpusinc.core.errors import CorpusincError
from corpusinc.core.files import write_atomically
from corpusinc.release import layout, tables
from corpusinc.release.tables import Corpus

_WORK = ".build"
_FORMAT = 1


def _file(table: str) -> str:
    return f"{PurePosixPath(table).stem}.parquet"


@dataclass(frozen=True, slots=True)
class Workspace:
    """`attempt` tells one run of the command from those before it, whose workers may live on."""

    out: Path
    attempt: str = field(default_factory=lambda: token_hex(8))

    @property
    def _work(self) -> Path:
        return self.out / _WORK

    @property
    def scratch(self) -> Path:
        """Holds all that is unfinished. It goes when the attempt ends, and then no worker of it can save a unit."""
        return self._work / f"attempt-{self.attempt}"

    def part(self, key: str, table: str) -> Path:
        return self._work / "units" / key / _file(table)

    def has(self, key: str) -> bool:
        return (self._work / "units" / key).is_dir()

    def saved(self) -> set[str]:
        """One listing, since a network disk may go on denying a name that was once asked for in vain."""
        return {path.name for path in (self._work / "units").iterdir()}

    def save(self, key: str, corpus: Corpus) -> None:
        """Keep a unit. Its folder appears whole or not at all."""
        pending = self.scratch / f"{key}.{token_hex(8)}"  # a process id is unique only on one machine
        pending.mkdir()
        for name, table in tables.to_tables(corpus).items():
            pq.write_table(table, pending / _file(name), use_dictionary=False, write_statistics=False)
        try:
            pending.rename(self._work / "units" / key)
        except OSError:
            if not self.has(key):  # a worker that was given up for dead may have finished it too
                raise

    def head(self, key: str, docs: int) -> dict[str, pa.Table]:
        """Return a unit's four tables, cut to its first documents and the stories that begin within them."""
        documents = tables.read(self.part(key, layout.DOCUMENTS))[:docs]
        cut, ids = {layout.DOCUMENTS: documents}, documents["doc_id"].combine_chunks()
        for name in (layout.FACTS, layout.STORIES, layout.NOISE):
            table = tables.read(self.part(key, name))
            owners = pc.list_element(table["doc_ids"], 0) if name == layout.STORIES else table["doc_id"]
            cut[name] = table.filter(pc.is_in(owners, ids))
        return cut

    def load(self, key: str, docs: int) -> Corpus:
        """Return a unit's first documents, their statements, and the stories that are complete within them."""
        head = self.head(key, docs)
        documents = list(map(tables.document, head[layout.DOCUMENTS].to_pylist()))
        ids = {document.doc_id for document in documents}
        stories = map(tables.story, head[layout.STORIES].to_pylist())
        return Corpus(
            documents,
            list(map(tables.statement, head[layout.FACTS].to_pylist())),
            [story for story in stories if story.complete and story.doc_ids[-1] in ids],
        )

    @contextmanager
    def claim(self, job: dict[str, object]) -> Iterator[None]:
        """Hold the folder for one job: a new one, or the same that was stopped there."""
        record, wanted = self._work / "job.json", {"format": _FORMAT, **job}
        if self.out.is_file() or not (record.is_file() or self._unused()):
            raise CorpusincError(f"{self.out} is not an empty folder. Give --out a new or empty one.")
        self._work.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self._work / "lock").acquire(blocking=False)
        except Timeout:
            raise CorpusincError(
                f"Another build is running in {self.out}. Wait for it, or give another --out."
            ) from None
        with lock:
            if (self.out / layout.MANIFEST).exists():
                raise CorpusincError(f"Another build has just made a release in {self.out}. Give another --out.")
            if not record.exists():
                write_atomically(record, json.dumps(wanted).encode())
            try:
                found = dict(json.loads(record.read_bytes()))
            except (ValueError, TypeError):
                raise CorpusincError(f"{record} is damaged. Delete {self.out}, or give another --out.") from None
            if changed := [name for name in wanted if found.get(name) != wanted[name]]:
                raise CorpusincError(
                    f"{self.out} holds an unfinished build with other {', '.join(changed)}. "
                    "Repeat that build's command to finish it, or delete the folder, or give another --out."
                )
            self._sweep()
            try:
                (self._work / "units").mkdir(exist_ok=True)
                self.scratch.mkdir()
                yield
            finally:
                self._sweep()
        self.tidy()

    def _sweep(self) -> None:
        for folder in list(self._work.glob("attempt-*")):
            with suppress(OSError):  # renamed first, lest a worker that lives on save a unit that is half deleted
                shutil.rmtree(folder.rename(folder.with_suffix(".over")))

    def _unused(self) -> bool:
        """Other tools make a `.build` too. Ours holds only its lock until the job is recorded."""
        mine = (self._work, self._work / "lock", *self._work.glob("*job.json*"))
        return all(path in mine for path in self.out.rglob("*"))

    @contextmanager
    def staging(self) -> Iterator[Path]:
        """Yield a folder to write the release in, and then move its files into place."""
        staged = self.scratch / "release"
        staged.mkdir()
        yield staged
        for path in sorted(staged.rglob("*"), key=lambda path: path == staged / layout.MANIFEST):
            if path.is_file():
                target = self.out / path.relative_to(staged)
                target.parent.mkdir(parents=True, exist_ok=True)
                path.replace(target)

    def list_failures(self, lines: list[str]) -> Path:
        path = self._work / "failures.txt"
        write_atomically(path, "".join(f"{line}\n" for line in lines).encode())
        return path

    def tidy(self) -> None:
        shutil.rmtree(self._work, ignore_errors=True)

"""Opens a release."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TypeVar

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import TypeAdapter, ValidationError

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Document, ExtendedQuestion, Question
from corpusinc.release import columns, layout
from corpusinc.release.locate import locate
from corpusinc.release.manifest import Manifest, read_manifest

Record = TypeVar("Record")


@contextmanager
def readable(path: Path) -> Iterator[None]:
    """Report a file that cannot be read by its name, whatever the reader raised."""
    try:
        yield
    except (OSError, pa.ArrowException, ValueError, LookupError, TypeError, ArithmeticError, RecursionError) as error:
        raise CorpusincError(f"{path} cannot be read: {' '.join(str(error).split())[:300]}") from None


def read_lines(path: Path, record: type[Record]) -> tuple[Record, ...]:
    adapter, found = TypeAdapter(record), []
    with readable(path):
        for number, line in enumerate(path.read_bytes().splitlines(), 1):
            try:
                found += [adapter.validate_json(line)] if line.strip() else []
            except ValidationError as error:
                first = error.errors()[0]
                raise CorpusincError(
                    f"{path}, line {number}: {'.'.join(map(str, first['loc']))} {first['msg']}"
                ) from None
    return tuple(found)


class Release:
    """A finished release. Documents are streamed, so one of any size opens at once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.manifest: Manifest = read_manifest(path)
        self._shards = [path / name for name in self.manifest.shards]

    def __repr__(self) -> str:
        return f"<Release {self.manifest.name} {self.manifest.version} at {self.path}>"

    @property
    def imported(self) -> bool:
        """Whether the documents were made elsewhere, so that no ledger stands behind the gold."""
        return any(step.kind == "import" for step in self.manifest.derivations)

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return read_lines(self.path / layout.QUESTIONS, Question)

    @cached_property
    def extended_questions(self) -> tuple[ExtendedQuestion, ...]:
        """The extended set, which is empty unless the release was built with it."""
        there = layout.EXTENDED in self.manifest.files
        return read_lines(self.path / layout.EXTENDED, ExtendedQuestion) if there else ()

    def question(self, question_id: str) -> Question:
        for question in (*self.questions, *self.extended_questions):
            if question.question_id == question_id:
                return question
        raise CorpusincError(f"{self.path} has no question {question_id}.")

    def documents(self, doc_ids: Collection[str] | None = None) -> Iterator[Document]:
        """Yield every document, or those of `doc_ids` that exist, in order of `doc_id`."""
        for shard in self._shards:
            with readable(shard):
                found = columns.checked(shard, layout.DOCUMENT_SCHEMA)
                for batch in found if doc_ids is None else columns.having(found, "doc_id", doc_ids):
                    yield from columns.documents(batch)

    def document(self, doc_id: str) -> Document:
        """Return one document. Its id tells its shard, and rows are in order of id, so only its row group is read."""
        count = len(self._shards)
        home = layout.shard_of(doc_id, count) if layout.DOC_ID.fullmatch(doc_id) else 0
        for shard in (*self._shards[home:], *self._shards[:home]):  # another tool may have dealt the rows differently
            with readable(shard), pq.ParquetFile(shard) as file:
                for group in range(file.num_row_groups):
                    ids = file.metadata.row_group(group).column(0).statistics
                    if ids is None or ids.min <= doc_id <= ids.max:
                        for batch in columns.having(file.read_row_group(group).to_batches(), "doc_id", {doc_id}):
                            return next(columns.documents(columns.check(batch, layout.DOCUMENT_SCHEMA)))
        raise CorpusincError(f"{self.path} has no document {doc_id}.")


def open_release(path: str | PathLike[str] | Release) -> Release:
    """Open the release in a folder, or the one on the Hugging Face Hub that `OWNER/NAME@VERSION` names.

    One that is already open is returned as it is.
    """
    return path if isinstance(path, Release) else Release(locate(path))

"""Writes a release's files from its parts, in memory that does not grow with the corpus."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import TypeAdapter

from corpusinc.core.records import Basis, ExtendedQuestion, Lexicon, Question
from corpusinc.release import layout
from corpusinc.release.card import card
from corpusinc.release.keys import Key
from corpusinc.release.manifest import Manifest, sha256

_SHARD_DOCS = 25_000
_ROW_GROUP_DOCS = 1_000  # small, for the Hub's viewer and for fetching one document
_ROW_GROUP_TRUTH = 20_000


def _file(folder: Path, name: str) -> Path:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    return folder / name


def write_documents(folder: Path, parts: Iterable[Path], total: int) -> Counter[str]:
    """Deal documents into shards by id, sort each, and return the count for each source."""
    shards, sources = -(-total // _SHARD_DOCS), Counter[str]()
    with TemporaryDirectory(dir=folder.parent) as scratch:
        piles = [Path(scratch, str(index)) for index in range(shards)]
        with ExitStack() as stack:
            writers = [stack.enter_context(pa.ipc.new_stream(str(pile), layout.DOCUMENT_SCHEMA)) for pile in piles]
            for part in parts:
                table = pq.read_table(part, schema=layout.DOCUMENT_SCHEMA)
                sources.update(table["source_type"].to_pylist())
                dealt: dict[int, list[int]] = {}
                for row, doc_id in enumerate(table["doc_id"].to_pylist()):
                    dealt.setdefault(layout.shard_of(doc_id, shards), []).append(row)
                for index, rows in dealt.items():
                    writers[index].write_table(table.take(rows))
        for index, pile in enumerate(piles):
            with pa.ipc.open_stream(pile.read_bytes()) as reader:
                table = reader.read_all().sort_by("doc_id").combine_chunks()
            path = _file(folder, layout.shard_name(index, shards))
            pq.write_table(table, path, row_group_size=_ROW_GROUP_DOCS, compression="zstd", write_page_index=True)
            pile.unlink()
    return sources


def write_truth_table(folder: Path, name: str, parts: Sequence[Path]) -> None:
    with pq.ParquetWriter(_file(folder, name), pq.read_schema(parts[0]), compression="zstd") as writer:
        waiting: list[pa.Table] = []
        for part in parts:
            waiting.append(pq.read_table(part))
            if sum(map(len, waiting)) >= _ROW_GROUP_TRUTH or part is parts[-1]:
                writer.write_table(pa.concat_tables(waiting).combine_chunks())
                waiting = []


def _write_lines(folder: Path, name: str, records: Iterable[Any]) -> None:
    lines = (json.dumps(asdict(record), ensure_ascii=False) + "\n" for record in records)
    _file(folder, name).write_bytes("".join(lines).encode())


def write_questions(folder: Path, questions: Iterable[Question], bases: Iterable[Basis], lexicon: Lexicon) -> None:
    for name, records in ((layout.QUESTIONS, questions), (layout.BASES, bases), (layout.LEXICON, [lexicon])):
        _write_lines(folder, name, records)


def write_extended(folder: Path, questions: Iterable[ExtendedQuestion], keys: Iterable[Key] | None = None) -> None:
    _write_lines(folder, layout.EXTENDED, questions)
    if keys is not None:
        _file(folder, layout.KEYS).write_bytes(b"".join(line + b"\n" for line in map(TypeAdapter(Key).dump_json, keys)))


def write_files(folder: Path, under: str, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        _file(folder, f"{under}/{name}").write_bytes(content)


def _write_question_tables(folder: Path) -> None:
    """`datasets` reads every config of a folder in the first one's format, so the questions are in Parquet too."""
    for lines, table, schema in (
        (layout.QUESTIONS, layout.QUESTION_TABLE, layout.QUESTION_SCHEMA),
        (layout.EXTENDED, layout.EXTENDED_TABLE, layout.EXTENDED_SCHEMA),
    ):
        if (folder / lines).is_file():
            rows = [json.loads(line) for line in (folder / lines).read_bytes().splitlines()]
            pq.write_table(
                pa.Table.from_pylist(rows, schema), folder / table, compression="zstd", write_page_index=True
            )


def seal(folder: Path, **described: Any) -> None:
    """Write the questions' tables and the card, and then the manifest with the hash of every other file."""
    manifest = Manifest(format=layout.FORMAT, files={}, **described)
    _write_question_tables(folder)
    _file(folder, layout.CARD).write_bytes(card(manifest).encode())
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    manifest = manifest.model_copy(update={"files": {name: sha256(folder / name) for name in names}})
    _file(folder, layout.MANIFEST).write_bytes(manifest.model_dump_json(indent=2).encode() + b"\n")

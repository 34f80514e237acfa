"""Writes a release's files from its parts, in memory that does not grow with the corpus."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from pydantic import TypeAdapter

from corpusinc.core.records import Basis, ExtendedQuestion, Lexicon, Question
from corpusinc.release import layout, tables
from corpusinc.release.card import card
from corpusinc.release.keys import Key
from corpusinc.release.manifest import Manifest, sha256

_SHARD_DOCS = 25_000
_ROW_GROUP_DOCS = 1_000  # small, for the Hub's viewer and for fetching one document
_ROW_GROUP_TRUTH = 20_000
_DEAL_BYTES = 32_000_000


def _file(folder: Path, name: str) -> Path:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    return folder / name


def _handfuls(parts: Iterable[Path]) -> Iterator[pa.Table]:
    """Join small parts. Dealt one by one, they would make a scrap for every pair of a part and a shard."""
    waiting, held = [], 0
    for part in parts:
        waiting.append(tables.read(part).select(layout.DOCUMENT_SCHEMA.names).cast(layout.DOCUMENT_SCHEMA))
        held += waiting[-1].get_total_buffer_size()
        if held >= _DEAL_BYTES:
            yield pa.concat_tables(waiting)
            waiting, held = [], 0
    if waiting:
        yield pa.concat_tables(waiting)


def _deal(table: pa.Table, piles: Sequence[Path]) -> None:
    """Add a stream to each pile. One file is open at a time, however many shards there are."""
    homes = np.array([layout.shard_of(doc_id, len(piles)) for doc_id in table["doc_id"].to_pylist()], np.int64)
    table = table.take(np.argsort(homes, kind="stable"))
    options = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
    for pile, (start, end) in zip(
        piles, pairwise([0, *np.bincount(homes, minlength=len(piles)).cumsum()]), strict=True
    ):
        with pile.open("ab") as file, pa.ipc.new_stream(file, table.schema, options=options) as writer:
            writer.write_table(table[start:end])


def _pick_up(pile: Path) -> Iterator[pa.Table]:
    with pa.OSFile(str(pile)) as file:
        while file.tell() < file.size():
            yield pa.ipc.open_stream(file).read_all()


def _write_shard(pile: Path, path: Path) -> int:
    table = pa.concat_tables(_pick_up(pile)).combine_chunks()
    order = pc.sort_indices(table["doc_id"])
    with pq.ParquetWriter(path, table.schema, compression="zstd", write_page_index=True) as writer:
        for first in range(0, len(order), _ROW_GROUP_DOCS):
            writer.write_table(table.take(order[first : first + _ROW_GROUP_DOCS]))
    return len(table)


def write_documents(
    folder: Path, parts: Iterable[Path], total: int, advance: Callable[[int], object] = lambda _: None
) -> Counter[str]:
    """Deal documents into shards by id, sort each, and return the count for each source.

    `advance` hears of each document twice: when it is dealt, and when it is written.
    """
    shards, sources = -(-total // _SHARD_DOCS), Counter[str]()
    with TemporaryDirectory(dir=folder.parent) as scratch:
        piles = [Path(scratch, str(index)) for index in range(shards)]
        for table in _handfuls(parts):
            sources.update(table["source_type"].to_pylist())
            _deal(table, piles)
            advance(len(table))
        for index, pile in enumerate(piles):
            advance(_write_shard(pile, _file(folder, layout.shard_name(index, shards))))
            pile.unlink()
    return sources


def write_truth_table(folder: Path, name: str, parts: Sequence[Path]) -> None:
    with pq.ParquetWriter(_file(folder, name), pq.read_schema(parts[0]), compression="zstd") as writer:
        waiting: list[pa.Table] = []
        for part in parts:
            waiting.append(tables.read(part))
            if sum(map(len, waiting)) >= _ROW_GROUP_TRUTH or part is parts[-1]:
                writer.write_table(pa.concat_tables(waiting).combine_chunks())
                waiting = []


def json_lines(rows: Iterable[Mapping[str, Any]]) -> bytes:
    # A model's words can hold half of a surrogate pair, which UTF-8 cannot.
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode(errors="replace")


def _write_lines(folder: Path, name: str, records: Iterable[Any]) -> None:
    _file(folder, name).write_bytes(json_lines(map(asdict, records)))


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

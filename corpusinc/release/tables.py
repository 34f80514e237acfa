"""Turns records into Parquet tables and back."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from corpusinc.core.records import Document, Fact, NoiseLabel, Span, Statement, StoryRecord
from corpusinc.release import layout

Row = dict[str, Any]


@dataclass(slots=True)
class Corpus:
    """Some documents, and the truth about them."""

    documents: list[Document] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    stories: list[StoryRecord] = field(default_factory=list)
    noise: list[NoiseLabel] = field(default_factory=list)


def _row(record: Any) -> Row:
    return {name: getattr(record, name) for name in record.__slots__}


def _tuples(row: Row) -> Row:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in row.items()}


def to_tables(corpus: Corpus) -> dict[str, pa.Table]:
    """Return the four tables, under their names in a release."""
    documents = [
        _row(d) | {"parts": [_row(span) for span in d.parts], "metadata": json.dumps(d.metadata, ensure_ascii=False)}
        for d in corpus.documents
    ]
    facts = [_row(s.fact) | {"doc_id": s.doc_id, "start": s.start, "end": s.end} for s in corpus.statements]
    return {
        layout.DOCUMENTS: pa.Table.from_pylist(documents, layout.DOCUMENT_SCHEMA),
        layout.FACTS: pa.Table.from_pylist(facts, layout.FACT_SCHEMA),
        layout.STORIES: pa.Table.from_pylist([_row(story) for story in corpus.stories], layout.STORY_SCHEMA),
        layout.NOISE: pa.Table.from_pylist([_row(label) for label in corpus.noise], layout.NOISE_SCHEMA),
    }


def read(path: Path) -> pa.Table:
    """Read a small file whole, without the datasets and threads that `pq.read_table` sets up."""
    with pq.ParquetFile(path, pre_buffer=False) as file:
        return file.read(use_threads=False)


def rows(paths: Iterable[Path], columns: list[str] | None = None) -> Iterator[Row]:
    for path in paths:
        with pq.ParquetFile(path) as file:
            for batch in file.iter_batches(batch_size=1000, columns=columns):
                yield from batch.to_pylist()


def document(row: Row) -> Document:
    parts = tuple(Span(**span) for span in row["parts"])
    decoded: Row = {"parts": parts, "metadata": json.loads(row["metadata"])}
    if not isinstance(decoded["metadata"], dict) or not isinstance(row["content"], str):
        raise ValueError(f"{row['doc_id']} lacks its content or metadata.")
    if any(None in span.values() for span in row["parts"]):
        raise ValueError(f"{row['doc_id']} has a part with an empty field.")
    return Document(**_tuples(row) | decoded)


def statement(row: Row) -> Statement:
    return Statement(Fact(*(row[name] for name in Fact.__slots__)), row["doc_id"], row["start"], row["end"])


def story(row: Row) -> StoryRecord:
    return StoryRecord(**_tuples(row))

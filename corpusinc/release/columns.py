"""Streams a table that someone may have edited, and decodes it a column at a time, which is quicker than by rows."""

import json
from collections.abc import Collection, Iterable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from corpusinc.core.records import Document, Span

_BATCH = 1000
_EPOCH, _MILLISECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(milliseconds=1)
_TIME = pa.timestamp("ms", "UTC")


def batches(path: Path, names: Iterable[str] | None = None, size: int = _BATCH) -> Iterator[pa.RecordBatch]:
    # Reading ahead would hold the whole file.
    with pq.ParquetFile(path, pre_buffer=False) as file:
        wanted = file.schema_arrow.names if names is None else list(names)
        if missing := [name for name in wanted if name not in file.schema_arrow.names]:
            raise ValueError(f"it has no column {missing[0]}.")
        yield from (batch.select(wanted) for batch in file.iter_batches(size, columns=wanted, use_threads=False))


def check(batch: pa.RecordBatch, schema: pa.Schema, optional: Collection[str] = ()) -> pa.RecordBatch:
    """Another tool's types, such as large strings, are fine."""
    batch = batch.select(schema.names).cast(schema)
    if empty := [name for name in schema.names if name not in optional and batch[name].null_count]:
        raise ValueError(f"a row has no {empty[0]}.")
    return batch


def checked(path: Path, schema: pa.Schema, optional: Collection[str] = ()) -> Iterator[pa.RecordBatch]:
    return (check(batch, schema, optional) for batch in batches(path, schema.names))


def having(found: Iterable[pa.RecordBatch], column: str, wanted: Collection[str]) -> Iterator[pa.RecordBatch]:
    """Keep the rows that have one of some values in a column."""
    among = wanted if isinstance(wanted, set | frozenset | dict) else set(wanted)
    for batch in found if among else ():
        # Arrow's own test would hash all the wanted values again for each batch.
        if rows := [row for row, value in enumerate(batch[column].to_pylist()) if value in among]:
            yield batch.take(rows)


def moment(milliseconds: int) -> datetime:
    return _EPOCH + milliseconds * _MILLISECOND


def values(column: pa.Array) -> list[Any]:
    if column.type == _TIME and not column.null_count:
        return list(map(moment, column.cast(pa.int64()).to_pylist()))
    return list(column.to_pylist())


def rows(batch: pa.RecordBatch) -> Iterator[tuple[Any, ...]]:
    return zip(*map(values, batch.columns), strict=True)


def documents(batch: pa.RecordBatch) -> Iterator[Document]:
    """Decode a batch that has been checked against the documents' schema."""
    fields = pc.list_flatten(batch["parts"]).flatten()
    for field in fields:
        if field.null_count:
            row = pc.list_parent_indices(batch["parts"]).filter(field.is_null())[0].as_py()
            raise ValueError(f"{batch['doc_id'][row]} has a part with an empty field.")
    spans = map(Span, *map(values, fields))
    at = batch.schema.get_field_index("parts")
    counted = batch.set_column(at, "parts", pc.list_value_length(batch["parts"]))
    for doc_id, source, title, content, path, created, authors, count, readers, text in rows(counted):
        if not isinstance(metadata := json.loads(text), dict):
            raise ValueError(f"{doc_id} lacks its content or metadata.")
        parts = tuple(islice(spans, count))
        yield Document(doc_id, source, title, content, path, created, tuple(authors), parts, tuple(readers), metadata)

"""Reads `truth/`, which a system under test must never see."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import get_args

import pyarrow as pa
import pyarrow.compute as pc
from pydantic import TypeAdapter

from corpusinc.core import values
from corpusinc.core.records import Basis, Fact, Lexicon, NoiseLabel, Statement, StoryRecord
from corpusinc.core.vocabulary import ValueType
from corpusinc.release import columns, layout, tables
from corpusinc.release.read import Release, read_lines, readable

# A column, and the values that a row must have one of there.
Among = tuple[str, Collection[str]]


@lru_cache(maxsize=8192)
def _is_value(kind: ValueType, value: str) -> bool:
    if known := kind in get_args(ValueType) and bool(value):
        values.find(kind, value, "")  # raises unless it is in the canonical spelling
    return known


def statement_batches(release: Release, among: Among | None = None) -> Iterator[pa.RecordBatch]:
    with readable(path := release.path / layout.FACTS):
        found = columns.checked(path, layout.FACT_SCHEMA, optional=("replaces",))
        for batch in columns.having(found, *among) if among else found:
            for row, (kind, value) in enumerate(columns.rows(batch.select(["type", "value"]))):
                if not _is_value(kind, value):
                    raise ValueError(f"the fact {batch['fact_id'][row]} has no value of a known type.")
            for extreme in pc.min_max(batch["since"].cast(pa.int64())).as_py().values():
                columns.moment(extreme)  # raises if Python has no such year
            yield batch


def statements(release: Release, among: Among | None = None) -> Iterator[Statement]:
    for batch in statement_batches(release, among):
        yield from (Statement(Fact(*row[:-3]), *row[-3:]) for row in columns.rows(batch))


def stories(release: Release, among: Among | None = None) -> Iterator[StoryRecord]:
    with readable(path := release.path / layout.STORIES):
        found = columns.checked(path, layout.STORY_SCHEMA, optional=("project", "follows", "series"))
        for batch in columns.having(found, *among) if among else found:
            for row in batch.to_pylist():
                if not all(row[names] and all(row[names]) for names in ("thing_names", "counterpart_names")):
                    raise ValueError(f"the story {row['story_id']} has no subject.")
                yield tables.story(row)


def cells(kind: str, thing: str, party: str, period: str) -> list[tuple[str, ...]]:
    """Two stories share one of these if they differ only in thing, counterpart or period."""
    return [(kind, "", party, period), (kind, thing, "", period), (kind, thing, party, "")]


def noise(release: Release) -> Iterator[NoiseLabel]:
    with readable(path := release.path / layout.NOISE):
        for batch in columns.checked(path, layout.NOISE_SCHEMA, optional=("original",)):
            yield from (NoiseLabel(*row) for row in columns.rows(batch))


def bases(release: Release) -> dict[str, Basis]:
    return {basis.question_id: basis for basis in read_lines(release.path / layout.BASES, Basis)}


def lexicon(release: Release) -> Lexicon:
    with readable(path := release.path / layout.LEXICON):
        found = TypeAdapter(Lexicon).validate_json(path.read_bytes())
        for name, term in found.attributes.items():
            if not term.label or (term.type == "quantity" and not term.unit.strip()):
                raise ValueError(f"{name} has no label or unit.")
        return found

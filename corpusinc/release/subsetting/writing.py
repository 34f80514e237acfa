"""Writes the chosen part of a release, so that no label names a document or question that is gone."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from corpusinc.core.records import Question
from corpusinc.release import columns, layout, revise, tables, write
from corpusinc.release.keys import Key, read_keys
from corpusinc.release.manifest import Counts
from corpusinc.release.read import Release, readable
from corpusinc.release.subsetting import needs
from corpusinc.release.subsetting.choice import Choice
from corpusinc.release.tables import Row

_ROW_GROUP = 20_000
_EXTENDED = (layout.EXTENDED, layout.EXTENDED_TABLE, layout.KEYS)
Asked = TypeVar("Asked", bound=Question)


def _parts(parent: Release, choice: Choice, scratch: Path) -> Iterator[Path]:
    """Yield one file again and again, each time with the next of the chosen documents."""
    part = scratch / "part.parquet"
    for name in parent.manifest.shards:
        with readable(path := parent.path / name):
            for batch in columns.batches(path, layout.DOCUMENT_SCHEMA.names):
                if len(kept := _chosen(batch, choice)):
                    pq.write_table(pa.Table.from_batches([kept]).cast(layout.DOCUMENT_SCHEMA), part, compression="none")
                    yield part


def _chosen(batch: pa.RecordBatch, choice: Choice) -> pa.RecordBatch:
    """Keep the rows of chosen documents, or the stories that have one."""
    if "doc_id" in batch.schema.names:
        return batch.filter(choice.holds(batch["doc_id"].to_pylist()))
    held = choice.holds(pc.list_flatten(batch["doc_ids"]).to_pylist())
    return batch.take(pc.list_parent_indices(batch["doc_ids"]).filter(held).unique())


def _story(row: Row, choice: Choice) -> Row:
    kept = [doc_id for doc_id in row["doc_ids"] if doc_id in choice]
    return row | {"doc_ids": kept, "complete": row["complete"] and kept == row["doc_ids"]}


def _noise(row: Row, choice: Choice) -> Row:
    return row | {"original": None} if row["kind"] == "near_duplicate" and row["original"] not in choice else row


_TRUTH: dict[str, tuple[pa.Schema, Callable[[Row, Choice], Row]]] = {
    layout.FACTS: (layout.FACT_SCHEMA, lambda row, _: row),
    layout.STORIES: (layout.STORY_SCHEMA, _story),
    layout.NOISE: (layout.NOISE_SCHEMA, _noise),
}


def _truth_rows(parent: Release, name: str, choice: Choice) -> Iterator[Row]:
    schema, trim = _TRUTH[name]
    with readable(path := parent.path / name):
        for batch in columns.batches(path, schema.names):
            for row in columns.rows(_chosen(batch, choice)):
                yield trim(dict(zip(schema.names, row, strict=True)), choice)


def _write_truth(parent: Release, name: str, choice: Choice, folder: Path) -> None:
    schema, kept = _TRUTH[name][0], _truth_rows(parent, name, choice)
    (folder / name).parent.mkdir(exist_ok=True)
    with pq.ParquetWriter(folder / name, schema, compression="zstd") as writer:
        while group := list(islice(kept, _ROW_GROUP)):
            writer.write_table(pa.Table.from_pylist(group, schema))


def _kept(questions: Iterable[Asked], choice: Choice) -> list[Asked]:
    return [
        replace(question, valid_doc_ids=tuple(doc_id for doc_id in question.valid_doc_ids if doc_id in choice))
        for question in questions
        if question.question_id in choice.question_ids
    ]


def _keys(parent: Release, choice: Choice) -> Iterator[Key]:
    for name, key in read_keys(parent).items():
        if name in choice.question_ids:
            yield replace(key, stand_ins=tuple(tuple(i for i in group if i in choice) for group in key.stand_ins))


def _corrections(parent: Release, choice: Choice) -> Iterator[tuple[str, bytes]]:
    """The judges' records quote answers, so those of dev would give away those of test."""
    names = choice.question_ids
    for revision in parent.manifest.revisions:
        under = f"{layout.CORRECTIONS}/{revision.version}"
        if (name := f"{under}/votes.jsonl") in parent.manifest.files:
            with readable(path := parent.path / name), path.open("rb") as lines:
                votes = map(json.loads, lines)
                yield name, write.json_lines(v for v in votes if v["question_id"] in names and v["doc_id"] in choice)
        if (name := f"{under}/report.json") in parent.manifest.files:
            with readable(path := parent.path / name):
                report = json.loads(path.read_bytes())
                report["changes"] = [each for each in report["changes"] if each["question_id"] in names]
                for key in ("held", "worded_by"):
                    report[key] = {question: said for question, said in dict(report[key]).items() if question in names}
            yield name, json.dumps(report, indent=2).encode() + b"\n"


def _tally(found: Iterable[str] | Counter[str], order: Iterable[str]) -> dict[str, int]:
    return dict.fromkeys(order, 0) | Counter(found)


def write_subset(parent: Release, choice: Choice, folder: Path, /, **described: Any) -> None:
    listed, before = parent.manifest.files, parent.manifest.counts
    truth = [name for name in _TRUTH if name in listed]
    revise.copy_files(parent, folder, skip={*parent.manifest.shards, *truth, *_EXTENDED})
    sources = write.write_documents(folder, _parts(parent, choice, folder.parent), len(choice))
    for name in truth:
        _write_truth(parent, name, choice, folder)
    questions, extended = _kept(parent.questions, choice), _kept(parent.extended_questions, choice)
    files = {layout.QUESTIONS: write.json_lines(map(asdict, questions)), **dict(_corrections(parent, choice))}
    if extended:
        write.write_extended(folder, extended, _keys(parent, choice) if layout.KEYS in listed else None)
    if layout.BASES in listed:
        bases = (basis for name, basis in needs.bases(parent).items() if name in choice.question_ids)
        files[layout.BASES] = write.json_lines(map(asdict, bases))
    noise = tables.rows([folder / layout.NOISE] if layout.NOISE in truth else [], ["kind"])
    counts: Counts = before.model_copy(
        update={
            "documents": sources.total(),
            "questions": len(questions),
            "sources": _tally(sources, before.sources),
            "categories": _tally((question.question_type for question in questions), before.categories),
            "short_categories": {},
            "noise": _tally((row["kind"] for row in noise), before.noise),
            "extended": _tally((question.question_type for question in extended), before.extended if extended else ()),
        }
    )
    revise.seal_child(parent, folder, files, counts=counts, **described)

"""Writes the chosen part of a release, so that no label names a document or question that is gone."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import pyarrow as pa
import pyarrow.parquet as pq

from corpusinc.core.records import Question
from corpusinc.release import layout, revise, tables, write
from corpusinc.release.keys import Key, read_keys
from corpusinc.release.manifest import Counts
from corpusinc.release.read import Release, readable
from corpusinc.release.subsetting import needs, scan
from corpusinc.release.subsetting.choice import Choice
from corpusinc.release.tables import Row

_BATCH = 1000
_ROW_GROUP = 20_000
_EXTENDED = (layout.EXTENDED, layout.EXTENDED_TABLE, layout.KEYS)
Asked = TypeVar("Asked", bound=Question)


def _parts(parent: Release, choice: Choice, scratch: Path) -> Iterator[Path]:
    """Yield one file again and again, each time with the next of the chosen documents."""
    part = scratch / "part.parquet"
    for name in scan.shards(parent):
        with readable(path := parent.path / name), pq.ParquetFile(path) as file:
            for batch in file.iter_batches(batch_size=_BATCH, columns=layout.DOCUMENT_SCHEMA.names):
                kept = pa.Table.from_batches([batch]).filter([i in choice for i in batch["doc_id"].to_pylist()])
                pq.write_table(kept.select(layout.DOCUMENT_SCHEMA.names).cast(layout.DOCUMENT_SCHEMA), part)
                yield part


def _fact(row: Row, choice: Choice) -> Row | None:
    return row if row["doc_id"] in choice else None


def _story(row: Row, choice: Choice) -> Row | None:
    kept = [doc_id for doc_id in row["doc_ids"] if doc_id in choice]
    return row | {"doc_ids": kept, "complete": row["complete"] and kept == row["doc_ids"]} if kept else None


def _noise(row: Row, choice: Choice) -> Row | None:
    if row["doc_id"] not in choice:
        return None
    return row | {"original": None} if row["kind"] == "near_duplicate" and row["original"] not in choice else row


_TRUTH: dict[str, tuple[pa.Schema, Callable[[Row, Choice], Row | None]]] = {
    layout.FACTS: (layout.FACT_SCHEMA, _fact),
    layout.STORIES: (layout.STORY_SCHEMA, _story),
    layout.NOISE: (layout.NOISE_SCHEMA, _noise),
}


def _write_truth(parent: Release, name: str, choice: Choice, folder: Path) -> None:
    schema, trim = _TRUTH[name]
    rows = (dict(zip(schema.names, row, strict=True)) for row in scan.truth(parent, name, *schema.names))
    kept = filter(None, (trim(row, choice) for row in rows))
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
                yield name, revise.json_lines(v for v in votes if v["question_id"] in names and v["doc_id"] in choice)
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
    revise.copy_files(parent, folder, skip={*scan.shards(parent), *truth, *_EXTENDED})
    sources = write.write_documents(folder, _parts(parent, choice, folder.parent), len(choice))
    for name in truth:
        _write_truth(parent, name, choice, folder)
    questions, extended = _kept(parent.questions, choice), _kept(parent.extended_questions, choice)
    files = {layout.QUESTIONS: revise.json_lines(map(asdict, questions)), **dict(_corrections(parent, choice))}
    if extended:
        write.write_extended(folder, extended, _keys(parent, choice) if layout.KEYS in listed else None)
    if layout.BASES in listed:
        bases = (basis for name, basis in needs.bases(parent).items() if name in choice.question_ids)
        files[layout.BASES] = revise.json_lines(map(asdict, bases))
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

"""What answers are scored against: a release, or a bare `questions.jsonl` such as EnterpriseRAG-Bench's."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Literal

import pyarrow.compute as pc
import pyarrow.parquet as pq
from pydantic import BaseModel, ValidationError

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Evidence, Question
from corpusinc.judges.grading.answers import json_lines
from corpusinc.judges.grading.evidence import from_evidence
from corpusinc.judges.grading.ledger import from_truth
from corpusinc.judges.grading.records import Rubric
from corpusinc.release import layout
from corpusinc.release.locate import locate
from corpusinc.release.manifest import sha256
from corpusinc.release.read import Release, readable

Gold = str | PathLike[str] | Release


class _Row(BaseModel):
    """The original's keys, with any names of categories and sources, and this project's where they are present."""

    question_id: str
    question_type: str
    source_types: tuple[str, ...] = ()
    question: str
    expected_doc_ids: tuple[str, ...]
    gold_answer: str
    answer_facts: tuple[str, ...]
    valid_doc_ids: tuple[str, ...] = ()
    origin: Literal["ledger", "text"] = "text"
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True, slots=True)
class Identity:
    """Two results can be compared if their `questions_sha256` is equal. A bare file has no version or documents."""

    name: str
    version: str | None
    documents: int | None
    questions_sha256: str


def _read_questions(path: Path) -> tuple[Question, ...]:
    found: dict[str, Question] = {}
    for number, line in json_lines(path):
        try:
            row: dict[str, Any] = dict(_Row.model_validate_json(line))
        except ValidationError as error:
            first = error.errors()[0]
            fault = ": ".join([*map(str, first["loc"][:1]), first["msg"]])
            raise CorpusincError(
                f"{path}, line {number}: this is not a question ({fault}). "
                "Give a release or a questions.jsonl first, and the answers after it."
            ) from None
        if row["question_id"] in found:
            raise CorpusincError(f"{path}, line {number}: {row['question_id']} is there twice. Give each its own id.")
        found[row["question_id"]] = Question(**row)
    return tuple(found.values())


def _release(gold: Gold) -> Release | None:
    if isinstance(gold, Release):
        return gold
    path = locate(gold)
    if path.is_dir():
        return Release(path)
    # A release's own file is graded as the release is. One that was edited stands alone.
    if path.name == layout.QUESTIONS and path.is_file():
        try:
            release = Release(path.parent)
        except CorpusincError:
            return None
        return release if release.manifest.files.get(layout.QUESTIONS) == sha256(path) else None
    return None


class Benchmark:
    def __init__(self, gold: Gold) -> None:
        self.release = release = _release(gold)
        path = gold.path if isinstance(gold, Release) else Path(gold)
        if release and release.manifest.blind:
            raise CorpusincError(
                f"{release.path} is a blind copy, which has no gold. Score against the release that it was made from."
            )
        self.questions = release.questions if release else _read_questions(path)
        if not self.questions:
            raise CorpusincError(f"{path} has no questions to score against.")
        if release:
            made, digest = release.manifest, sha256(release.path / layout.QUESTIONS)
            self.identity = Identity(made.name, made.version, made.counts.documents, digest)
        else:
            self.identity = Identity(path.name, None, None, sha256(path))
        self.has_truth = bool(release and not release.imported and (release.path / layout.FACTS).is_file())

    @cached_property
    def rubrics(self) -> dict[str, Rubric | None]:
        if self.release and self.has_truth:
            return from_truth(self.release)
        # With no evidence at all only abstentions could be graded, and their mean would pass for the score.
        return from_evidence(self.questions) if any(question.evidence for question in self.questions) else {}

    def unknown_documents(self, doc_ids: Collection[str]) -> set[str]:
        """Return the ids that the corpus lacks. Without the documents, none can be told."""
        if not self.release or not doc_ids:
            return set()
        unknown = set(doc_ids)
        wanted = pc.field("doc_id").isin(["", *(doc_id for doc_id in unknown if doc_id.isascii())])
        for name in self.release.manifest.files:
            if name.startswith(f"{layout.DOCUMENTS}/"):
                if not (shard := self.release.path / name).is_file():
                    return set()
                with readable(shard):
                    unknown -= set(pq.read_table(shard, columns=["doc_id"], filters=wanted)["doc_id"].to_pylist())
        return unknown

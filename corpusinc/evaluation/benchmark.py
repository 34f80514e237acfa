"""What answers are scored against: a release, or a bare `questions.jsonl` such as EnterpriseRAG-Bench's."""

from collections.abc import Collection
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Self

import pyarrow.compute as pc
import pyarrow.parquet as pq
from pydantic import ValidationError

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Lexicon, Question
from corpusinc.evaluation import extended as extended_rules
from corpusinc.judges.grading import rules
from corpusinc.judges.grading.answers import Answers, Source, json_lines, read_answers
from corpusinc.judges.grading.evidence import from_evidence
from corpusinc.judges.grading.ledger import from_truth
from corpusinc.judges.grading.records import Grade, Rubric
from corpusinc.release import layout, truth
from corpusinc.release.blind import own_ids
from corpusinc.release.foreign import ForeignQuestion
from corpusinc.release.keys import read_keys
from corpusinc.release.locate import locate
from corpusinc.release.manifest import sha256
from corpusinc.release.read import Release, readable

Gold = str | PathLike[str] | Release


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
            row: dict[str, Any] = dict(ForeignQuestion.model_validate_json(line))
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
    if path.name in (layout.QUESTIONS, layout.EXTENDED) and path.is_file():
        try:
            release = Release(path.parent)
        except CorpusincError:
            return None
        return release if release.manifest.files.get(path.name) == sha256(path) else None
    return None


class Benchmark:
    """The ten categories or the extended set, and never both. Naming the extended set's file chooses it too."""

    def __init__(self, gold: Gold, *, extended: bool = False) -> None:
        self.release = release = _release(gold)
        path = gold.path if isinstance(gold, Release) else Path(gold)
        if release and release.manifest.blind:
            raise CorpusincError(
                f"{release.path} is a blind copy, which has no gold. Score against the release that it was made from."
            )
        self.extended = extended or bool(release and path.name == layout.EXTENDED)
        if not release and (extended or path.name == layout.EXTENDED):
            raise CorpusincError(
                f"The extended set needs its release's readers and truth. Give the release, not {path}."
            )
        sets: list[tuple[Question, ...]] = (
            [release.questions, release.extended_questions] if release else [_read_questions(path), ()]
        )
        self.questions, self._others = sets[self.extended], sets[not self.extended]
        self._whole = self.questions
        if self.extended and not self.questions:
            raise CorpusincError(f"{path} has no extended questions. Build it with --extended.")
        self.keys = read_keys(release) if release and self.extended else {}
        if not self.questions:
            raise CorpusincError(f"{path} has no questions to score against.")
        if release:
            made, digest = (
                release.manifest,
                sha256(release.path / (layout.EXTENDED if self.extended else layout.QUESTIONS)),
            )
            self.identity = Identity(made.name, made.version, made.counts.documents, digest)
        else:
            self.identity = Identity(path.name, None, None, sha256(path))
        self.has_truth = bool(release and not release.imported and (release.path / layout.FACTS).is_file())

    def only(self, question_ids: Collection[str]) -> Self:
        """Return the benchmark of some of the questions. Each is graded as in the whole set."""
        part = copy(self)
        part.questions = tuple(question for question in self.questions if question.question_id in question_ids)
        return part

    def read(self, source: Source) -> tuple[Answers, list[str]]:
        """Read the answers to this set. One file may answer both, which is worth a note but is no fault."""
        answers = read_answers(source, (*self.questions, *self._others), own_ids(self.release))
        ours = {q.question_id: answers.by_id[q.question_id] for q in self.questions if q.question_id in answers.by_id}
        other, fix = ("standard", "without") if self.extended else ("extended", "with")
        rest = len(answers.by_id) - len(ours)
        note = f"{answers.name} answers {rest:,} {other} questions. Score those {fix} --extended."
        if not ours:
            raise CorpusincError(note)
        return replace(answers, by_id=ours), [note] * bool(rest)

    def grade(self, question: Question, answer: str) -> Grade | None:
        """Grade by rules, or return None if they know no values for the question."""
        if key := self.keys.get(question.question_id):
            return extended_rules.grade(question, key, self._lexicon, answer)
        rubric = self.rubrics.get(question.question_id)
        return rules.grade(rubric, answer) if rubric else None

    @cached_property
    def _lexicon(self) -> Lexicon:
        assert self.release
        return truth.lexicon(self.release)

    @cached_property
    def rubrics(self) -> dict[str, Rubric | None]:
        if self.extended:  # evidence does not tell a total, or which of its values is the answer
            return {}
        if self.release and self.has_truth:
            return from_truth(self.release)
        # With no evidence at all only abstentions could be graded, and their mean would pass for the score.
        return from_evidence(self._whole) if any(question.evidence for question in self._whole) else {}

    @property
    def _shards(self) -> list[Path]:
        release = self.release
        return [release.path / name for name in release.manifest.shards] if release else []

    @property
    def has_documents(self) -> bool:
        return bool(self._shards) and all(shard.is_file() for shard in self._shards)

    def unknown_documents(self, doc_ids: Collection[str]) -> set[str]:
        """Return the ids that the corpus lacks. Without the documents, none can be told."""
        if not self.has_documents or not doc_ids:
            return set()
        unknown = set(doc_ids)
        wanted = pc.field("doc_id").isin(["", *(doc_id for doc_id in unknown if doc_id.isascii())])
        for shard in self._shards:
            with readable(shard):
                unknown -= set(pq.read_table(shard, columns=["doc_id"], filters=wanted)["doc_id"].to_pylist())
        return unknown

"""Pools the documents that runs submitted, question by question."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass

from corpusinc.core.errors import CorpusincError
from corpusinc.core.vocabulary import WITHOUT_GOLD, SourceType
from corpusinc.judges.grading.answers import Source, read_answers
from corpusinc.judges.panel import fetch
from corpusinc.judges.voting import Case, prepare
from corpusinc.release.blind import own_ids
from corpusinc.release.read import Release

_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Pool:
    """`problems` are those of the runs' files, by line."""

    cases: list[Case]
    source_types: dict[str, SourceType]
    problems: tuple[str, ...]


def pool(release: Release, runs: Sequence[Source]) -> Pool:
    """A question is heard if it can have gold documents and some run gave a list of documents for it."""
    if not runs:
        raise CorpusincError("There are no runs to pool. Give at least one answers.jsonl.")
    # A run may answer the extended set too. That is no fault of its file, though the set is never heard.
    asked = (*release.questions, *release.extended_questions)
    files = [read_answers(run, asked, own_ids(release)) for run in runs]
    submitted: dict[str, set[str]] = {}
    for answer in (answer for file in files for answer in file.by_id.values()):
        if answer.document_ids is not None:
            submitted.setdefault(answer.question_id, set()).update(answer.document_ids)
    heard = [q for q in release.questions if q.question_id in submitted and q.question_type not in WITHOUT_GOLD]
    wanted = set[str]().union(*submitted.values())
    exhibits, source_types = fetch(release, wanted.union(*(question.expected_doc_ids for question in heard)))
    if not heard or wanted.isdisjoint(exhibits):
        raise CorpusincError(
            f'There is nothing to pool in {", ".join(file.name for file in files)}. Runs need "document_ids" '
            f"from {release.path}, for standard questions that have gold documents."
        )
    for question in heard:
        if missing := [doc_id for doc_id in question.expected_doc_ids if doc_id not in exhibits]:
            raise CorpusincError(
                f"{release.path}: the gold document {missing[0]} of {question.question_id} does not exist. "
                "Run corpusinc verify on it."
            )
    problems = [f"{file.name}, {problem}" for file in files for problem in file.problems]
    problems += (
        f"{file.name}, line {file.lines[answer.question_id]}: there is no document {doc_id!r}, so it is not pooled."
        for file in files
        for answer in file.by_id.values()
        for doc_id in dict.fromkeys(answer.document_ids or ())
        if doc_id not in exhibits
    )
    for problem in problems[:_SHOWN]:
        warnings.warn(problem, stacklevel=3)
    if len(problems) > _SHOWN:
        warnings.warn(f"The runs have {len(problems) - _SHOWN:,} more problems. --json lists them all.", stacklevel=3)
    cases = [prepare(question, submitted[question.question_id] & exhibits.keys(), exhibits) for question in heard]
    return Pool(cases, source_types, tuple(problems))

"""Scores files of answers for showing, and keeps each answer beside its grade."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Question
from corpusinc.evaluation import retrieval
from corpusinc.evaluation.benchmark import Benchmark
from corpusinc.evaluation.results import QuestionResult, Scores
from corpusinc.evaluation.scoring import check_top_k, problem_report, score_answers
from corpusinc.judges.grading.answers import Answer, Answers, Source, read_answers
from corpusinc.llm import ModelSpec, Session
from corpusinc.llm.settings import Models
from corpusinc.release.blind import own_ids
from corpusinc.release.read import Release

FAULTS = {
    "missed": "Missed a gold document",
    "wrong": "Wrong answer",
    "incomplete": "Incomplete answer",
    "unanswered": "Unanswered",
    "leaked": "Leaked",
    "ungraded": "Not graded",
}


@dataclass(frozen=True, slots=True)
class Attempt:
    """What a run made of one question. `missed` has the gold documents for which it got no credit."""

    question: Question
    answer: str | None
    ranking: tuple[str, ...]
    result: QuestionResult
    missed: tuple[str, ...]

    @property
    def faults(self) -> list[str]:
        result = self.result
        found = {
            "missed": result.answered and self.missed,
            "wrong": result.answered and result.correct is False,
            "incomplete": result.correct and not all(result.supported or ()),
            "unanswered": not result.answered,
            "leaked": result.leaked_documents or result.leaked_value,
            "ungraded": result.failed,
        }
        return [name for name in FAULTS if found[name]]


@dataclass(frozen=True, eq=False)
class Run:
    """One file's answers to one set of questions."""

    name: str
    scores: Scores
    attempts: dict[str, Attempt]

    @cached_property
    def faults(self) -> dict[str, list[Attempt]]:
        found = {name: [each for each in self.attempts.values() if name in each.faults] for name in FAULTS}
        return {name: attempts for name, attempts in found.items() if attempts}

    def measures(self, fault: str) -> bool:
        """A run without documents missed none of them only in the sense that nobody looked."""
        overall = self.scores.overall
        return bool({"missed": overall.recall, "wrong": overall.score, "incomplete": overall.score}.get(fault, True))


def _attempts(benchmark: Benchmark, answers: Answers, scores: Scores) -> Iterator[Attempt]:
    for question, result in zip(benchmark.questions, scores.questions, strict=True):
        given = answers.by_id.get(question.question_id) or Answer(question.question_id)
        key, ranking = benchmark.keys.get(question.question_id), tuple(dict.fromkeys(given.document_ids or ()))
        groups = (key and key.stand_ins) or [(doc_id,) for doc_id in question.expected_doc_ids]
        # The scorer is asked about each gold document alone, so that its rules of depth and stand-ins hold here too.
        credits = ((group[0], retrieval.measure(question, ranking, [group], scores.top_k)) for group in groups)
        missed = () if result.recall is None else tuple(name for name, found in credits if found and not found.recall)
        yield Attempt(question, given.answer, ranking, result, missed)


def _names(sources: Sequence[Source]) -> list[str]:
    """A run goes by its file's stem, and by the whole path if two stems are equal."""
    paths = [Path(each if isinstance(each, str | PathLike) else f"Run {n}") for n, each in enumerate(sources, 1)]
    stems = [path.stem for path in paths]
    return [path.stem if stems.count(path.stem) == 1 else str(path) for path in paths]


def scored(
    release: Release, sources: Sequence[Source], judge: str | None, models: Models | None, top_k: int, progress: bool
) -> list[Run]:
    """Score each source on the standard set, the extended set or both, as far as it answers them."""
    check_top_k(top_k)
    if not sources:
        if judge is not None:
            raise CorpusincError("--judge grades answers. Name a file of answers after the release.")
        return []
    spec, runs = None if judge is None else ModelSpec.parse(judge), []
    sets = {False: release.questions, True: release.extended_questions}
    benchmarks = [Benchmark(release, extended=extended) for extended, asked in sets.items() if asked]
    if not benchmarks:
        raise CorpusincError(f"{release.path} has no questions to score against.")
    questions = (*release.questions, *release.extended_questions)
    read = [read_answers(source, questions, own_ids(release)) for source in sources]
    with Session(models, [spec] if spec else []) as session:
        for name, answers in zip(_names(sources), read, strict=True):
            notes: list[str] = []
            for benchmark in benchmarks:
                own = (question.question_id for question in benchmark.questions)
                given = replace(answers, by_id={each: answers.by_id[each] for each in own if each in answers.by_id})
                if given.by_id:
                    scores = score_answers(benchmark, given, spec, session, progress, top_k=top_k)
                    notes += (*problem_report(given.name, scores.problems), *scores.warnings)
                    attempts = {each.question.question_id: each for each in _attempts(benchmark, given, scores)}
                    runs.append(Run(name, scores, attempts))
            for note in dict.fromkeys(notes):
                warnings.warn(note, stacklevel=3)
    return runs

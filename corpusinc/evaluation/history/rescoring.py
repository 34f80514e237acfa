"""Scores a history's stored answers again, so that old runs can be read on today's yardstick."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from corpusinc.core.errors import CorpusincError
from corpusinc.evaluation import scoring
from corpusinc.evaluation.benchmark import Benchmark, Gold
from corpusinc.evaluation.gate.reading import read_gate
from corpusinc.evaluation.history import ledger
from corpusinc.evaluation.history.fingerprint import Fingerprint, wording
from corpusinc.evaluation.history.runs import Asked, Run
from corpusinc.evaluation.results import grouped
from corpusinc.judges.grading.answers import Answer, Answers
from corpusinc.judges.grading.details import Details
from corpusinc.llm import ModelSpec, Session
from corpusinc.llm.settings import Models


def _name(run: Run) -> str:
    return f"Run {run.run_id!r} of {run.system!r}"


def _chosen(runs: Sequence[Run], systems: Sequence[str], last: int | None, extended: bool) -> list[Run]:
    """Choose among the runs that hold answers: those that are no rescoring themselves."""
    first = [run for run in runs if run.origin is None and run.extended == extended]
    own, where = grouped(first, lambda run: run.system), f"The namespace {runs[0].namespace!r}"
    if not first:
        other, fix = ("extended", "without") if extended else ("standard", "with")
        raise CorpusincError(f"{where} has no run on the {other} set. Name another, or rescore {fix} --extended.")
    if unknown := [name for name in systems if name not in own]:
        raise CorpusincError(f"{where} has no run of {unknown[0]!r}. Choose from {', '.join(map(repr, own))}.")
    wanted = {run.run_id for name in systems or own for run in own[name][-last if last else 0 :]}
    return [run for run in first if run.run_id in wanted]


def _carried(stored: Sequence[Asked], benchmark: Benchmark) -> dict[str, Asked]:
    """Match by wording, since an id may pass to another question. The id only tells equal wordings apart."""
    alike, found = grouped(stored, lambda asked: asked.wording), {}
    for question in benchmark.questions:
        same = alike.get(wording(question), [])
        if len(same) > 1:
            same = [asked for asked in same if asked.question_id == question.question_id]
        if same:
            found[question.question_id] = same[0]
    return found


def _common(found: ledger.Ledger, runs: Sequence[Run], benchmark: Benchmark) -> tuple[list[Run], set[str]]:
    """Return the runs that can be rescored, and the questions that all of them were asked."""
    usable, common = [], {question.question_id for question in benchmark.questions}
    for run in runs:
        stored = found.answers(run)
        if carried := _carried(stored, benchmark):
            usable.append(run)
            common &= carried.keys()
        else:
            cause = "it was asked none of these questions" if stored else "its answers are missing or damaged"
            warnings.warn(f"{_name(run)} is not rescored: {cause}.", stacklevel=3)
    if not usable:
        raise CorpusincError(f"{found.path} has no answers to these questions. Run the systems on this release.")
    if not common:
        raise CorpusincError("No question was put to all of these runs. Choose fewer, with --system or --last.")
    if lost := len(benchmark.questions) - len(common):
        warnings.warn(
            f"{lost:,} of {len(benchmark.questions):,} questions are new or reworded since one of the runs, and take "
            f"no stored answer. All are scored on the other {len(common):,}, which are a query set of their own.",
            stacklevel=3,
        )
    return usable, common


def _answers(run: Run, carried: dict[str, Asked]) -> Answers:
    by_id: dict[str, Answer] = {
        question_id: Answer(question_id, asked.answer, asked.document_ids, details=asked.details or Details())
        for question_id, asked in carried.items()
        if asked.answer is not None or asked.document_ids is not None or asked.details
    }
    return Answers(_name(run), by_id, (), {question_id: line for line, question_id in enumerate(by_id, 1)})


def rescore(
    file: str | PathLike[str],
    release: Gold,
    *,
    namespace: str | None = None,
    systems: Sequence[str] = (),
    last: int | None = None,
    extended: bool = False,
    judge: str | None = None,
    gate: str | PathLike[str] | None = None,
    top_k: int | None = None,
    models: Models | None = None,
    progress: bool = False,
) -> tuple[Run, ...]:
    """Score a namespace's stored answers on a release, append the new runs, and return them.

    `systems`, and `last` for that many runs of each, narrow the choice. The gate and `top_k` default to those of the
    last run. The judge does not, since no file should choose a model to pay for. A run that is already on this
    yardstick is passed over.
    """
    if last is not None and last < 1:
        raise CorpusincError("--last takes the number of each system's runs to rescore: 1 or more.")
    spec, whole = None if judge is None else ModelSpec.parse(judge), Benchmark(release, extended=extended)
    found = ledger.read(Path(file))
    runs = found.namespace(namespace)
    chosen = _chosen(runs, [systems] if isinstance(systems, str) else systems, last, whole.extended)
    latest = next(run for run in reversed(runs) if run.extended == whole.extended)
    top_k = latest.fingerprint.top_k if top_k is None else top_k
    scoring.check_top_k(top_k)
    limits, notes = (latest.thresholds, list[str]()) if gate is None else read_gate(gate, whole.questions)
    if not spec and (earlier := latest.fingerprint.judge) and not earlier.startswith("rules:"):
        notes.append(f"The last run was graded by {earlier!r}. Without --judge, rules grade these.")
    for note in (*found.notes(), *notes):
        warnings.warn(note, stacklevel=2)
    usable, common = _common(found, chosen, whole)
    benchmark, done = whole.only(common), {(run.origin or run.run_id, run.fingerprint) for run in runs}
    if limits:
        limits.applied(benchmark.questions)
    ledger.prepare(found.path)
    added = []
    with Session(models, [spec] if spec else []) as session:
        for run in usable:
            answers = _answers(run, _carried(found.answers(run), benchmark))
            if not answers.by_id:
                warnings.warn(f"{_name(run)} is not rescored: it answered none of these questions.", stacklevel=2)
                continue
            today = Fingerprint.of(benchmark, limits, top_k, scoring.judge_name(benchmark, answers, spec))
            # No rescoring changes which documents the system searched.
            mark = replace(today, dataset=run.fingerprint.dataset or today.dataset)
            if (run.run_id, mark) in done:
                continue
            if today.dataset not in (None, mark.dataset):
                warnings.warn(f"{_name(run)} searched other documents, and keeps their fingerprint.", stacklevel=2)
            scores = scoring.score_answers(benchmark, answers, spec, session, progress, top_k=top_k, gate=limits)
            if scores.failed:
                raise CorpusincError(f"{_name(run)} and those after it were not rescored. {scores.warnings[0]}")
            for note in scores.warnings:
                warnings.warn(note, stacklevel=2)
            new = Run.of(benchmark, scores, limits, run.system, run.namespace)
            added.append(replace(new, fingerprint=mark, origin=run.run_id))
            ledger.append(found.path, added[-1])
    return tuple(added)

"""Scores a system's answers and retrieved documents."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from os import PathLike
from pathlib import Path

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Question
from corpusinc.evaluation import results, retrieval
from corpusinc.evaluation.benchmark import Benchmark, Gold
from corpusinc.evaluation.gate.reading import read_gate
from corpusinc.evaluation.gate.thresholds import Gate
from corpusinc.evaluation.grounding.measures import Grounding
from corpusinc.evaluation.history import ledger, runs
from corpusinc.evaluation.leaks import Leak, leaks
from corpusinc.evaluation.results import Metrics, QuestionResult, Scores
from corpusinc.judges.grading import model
from corpusinc.judges.grading.answers import Answer, Answers, Problem, Source
from corpusinc.judges.grading.records import Grade, Ungraded
from corpusinc.llm import ModelSpec, Session
from corpusinc.llm.settings import Models
from corpusinc.release.keys import Key

_NO_VALUES = Ungraded("The rules know no values for this question.")


def answer_text(answers: Answers, question: Question) -> str:
    given = answers.by_id.get(question.question_id)
    return (given and given.answer) or ""


def has_text(answers: Answers) -> bool:
    return any(answer.answer is not None for answer in answers.by_id.values())


def judge_name(benchmark: Benchmark, answers: Answers, judge: ModelSpec | None) -> str | None:
    if not has_text(answers):
        return None
    return str(judge) if judge else f"rules:{'truth' if benchmark.has_truth else 'evidence'}"


def check_top_k(top_k: int) -> None:
    if top_k < 1:
        raise CorpusincError("--top-k takes the number of each ranking's documents that count: 1 or more.")


def check_out(out: str | PathLike[str] | None, benchmark: Benchmark, inputs: Iterable[object]) -> None:
    """Refuse a place for the result before any work is paid for."""
    if out is None:
        return
    path = Path(out).resolve()
    taken = [Path(each) for each in inputs if isinstance(each, str | PathLike)]
    if release := benchmark.release:
        taken += (release.path / name for name in ("manifest.json", *release.manifest.files))
    if path.is_dir() or path in [each.resolve() for each in taken]:
        what = "a folder" if path.is_dir() else "one of the inputs"
        raise CorpusincError(f"{out} is {what}. Name another file for the result, such as results.json.")


def same_family(benchmark: Benchmark, judges: Iterable[ModelSpec]) -> Iterator[str]:
    writers = benchmark.release.manifest.writer.split(" + ") if benchmark.release else []
    for judge, writer in product(judges, writers):
        if ":" in writer and ModelSpec.parse(writer).family == judge.family:
            yield (
                f"The judge {judge} and the writer of the documents, {writer}, are of one model family, "
                "which may favour its own wording. Prefer a judge from another."
            )


def _by_rules(benchmark: Benchmark, answers: Answers) -> list[Grade | Ungraded]:
    return [benchmark.grade(question, answer_text(answers, question)) or _NO_VALUES for question in benchmark.questions]


def _by_model(
    benchmark: Benchmark, answers: Answers, session: Session, judge: ModelSpec, progress: bool
) -> list[Grade | Ungraded]:
    async def one(question: Question) -> Grade | Ungraded:
        return await model.grade(session, judge, question, answer_text(answers, question))

    grades = session.map(one, benchmark.questions, progress="Grading" if progress else None)
    judged = [g for q, g in zip(benchmark.questions, grades, strict=True) if answer_text(answers, q).strip()]
    if judged and all(isinstance(grade, Ungraded) for grade in judged):
        # Only the zeros of unanswered questions would be left, and their mean would pass for a score.
        raise CorpusincError(f"{judge} graded none of the {len(judged):,} answers. {judged[0].reason}")
    return grades


def _result(
    question: Question, given: Answer | None, grade: Grade | Ungraded | None, top_k: int | None, key: Key | None
) -> QuestionResult:
    """`top_k` is None if the run has no rankings."""
    answered = bool(given and (given.answer is not None or (not grade and given.document_ids is not None)))
    result = QuestionResult(question.question_id, question.question_type, answered)
    if isinstance(grade, Grade):
        reason = grade.reason if answered else "There is no answer."
        result = replace(result, correct=grade.correct, reason=reason, supported=grade.supported)
    elif grade:
        result = replace(result, reason=grade.reason, failed=grade is not _NO_VALUES)
    ranking = given.document_ids if given else None
    if top_k and (found := retrieval.measure(question, ranking, key.stand_ins if key else (), top_k)):
        recall, ndcg, mrr = (100 * share for share in (found.recall, found.ndcg, found.reciprocal_rank))
        result = replace(result, recall=recall, ndcg=ndcg, mrr=mrr, invalid_extras=found.invalid_extras)
    return result


def _all_shown(answers: Answers) -> Answers:
    """A chunk or a citation gives a document away as surely as a ranking does."""
    widened = {
        question_id: replace(answer, document_ids=(*(answer.document_ids or ()), *quoted))
        for question_id, answer in answers.by_id.items()
        if (quoted := answer.details.doc_ids)
    }
    return replace(answers, by_id=answers.by_id | widened)


def _with_leak(result: QuestionResult, leak: Leak) -> QuestionResult:
    """An answer that lets the value out is wrong, whatever a judge made of it."""
    if leak.value and result.correct:
        result = replace(result, correct=False, reason="It gives a value that the asker may not read.")
    return replace(result, leaked_documents=leak.documents, leaked_value=leak.value)


def _unknown_documents(benchmark: Benchmark, answers: Answers) -> Iterator[Problem]:
    unknown = benchmark.unknown_documents({i for answer in answers.by_id.values() for i in answer.document_ids or ()})
    for question_id, answer in answers.by_id.items():
        if lacking := [doc_id for doc_id in dict.fromkeys(answer.document_ids or ()) if doc_id in unknown]:
            more = f", nor {len(lacking) - 1} more of this line's" * (len(lacking) > 1)
            yield Problem(answers.lines[question_id], f"the release has no document {lacking[0]!r}{more}.", False)


def _shortfalls(rows: Sequence[QuestionResult], graded: bool) -> Iterator[str]:
    if failed := [row for row in rows if row.failed]:
        yield (
            f"{len(failed):,} of {len(rows):,} questions have no grade and are left out of the answer metrics. "
            f"Run the same command again to retry only those. {failed[0].reason}"
        )
    if graded and (beyond := sum(row.correct is None and not row.failed for row in rows)):
        yield (
            f"The rules know no values for {beyond:,} of {len(rows):,} questions, which are left out of the answer "
            "metrics. A model can grade them: add --judge."
        )


def _metrics(rows: Sequence[QuestionResult]) -> Metrics:
    return Metrics.over(lambda name: [getattr(row, name) for row in rows])


def score_answers(
    benchmark: Benchmark,
    answers: Answers,
    judge: ModelSpec | None,
    session: Session,
    progress: bool,
    *,
    top_k: int = retrieval.DEPTH,
    gate: Gate | None = None,
) -> Scores:
    if failed := [answer for answer in answers.by_id.values() if answer.error]:
        raise CorpusincError(
            f"{answers.name}, line {answers.lines[failed[0].question_id]}: the run failed here ({failed[0].error}), "
            f"and on {len(failed):,} lines in all. Run it again, or remove those lines to score them as unanswered."
        )
    graded, ranked = has_text(answers), any(answer.document_ids is not None for answer in answers.by_id.values())
    if not graded and not ranked:
        raise CorpusincError(f'{answers.name} has nothing to score: every "answer" and "document_ids" is null.')
    grounding = Grounding(benchmark, answers, top_k)
    grades: Sequence[Grade | Ungraded | None]
    if not graded:
        grades = [None] * len(benchmark.questions)
    elif judge:
        grades = _by_model(benchmark, answers, session, judge, progress)
    else:
        grades = _by_rules(benchmark, answers)
    pairs = zip(benchmark.questions, grades, strict=True)
    measured = (
        _result(
            q, answers.by_id.get(q.question_id), grade, top_k if ranked else None, benchmark.keys.get(q.question_id)
        )
        for q, grade in pairs
    )
    leaked = dict(leaks(benchmark, _all_shown(answers)))
    grounded = map(grounding.added_to, measured, benchmark.questions)
    rows = tuple(_with_leak(row, leaked.get(row.question_id, Leak())) for row in grounded)
    problems = (*answers.problems, *_unknown_documents(benchmark, answers), *grounding.problems())
    notes = [*_shortfalls(rows, graded), *grounding.notes()]
    if judge:
        notes += same_family(benchmark, [judge]) if graded else [f"{judge} was not called: there are only documents."]
    groups = results.grouped(rows, lambda row: row.question_type)
    return Scores(
        release=benchmark.identity,
        judge=judge_name(benchmark, answers, judge),
        overall=_metrics(rows),
        categories={category: _metrics(group) for category, group in groups.items()},
        questions=rows,
        problems=tuple(sorted(problems, key=lambda problem: problem.line)),
        warnings=tuple(notes),
        usage=replace(session.usage) if judge and graded else None,
        extended=benchmark.extended,
        top_k=top_k,
        gate=gate.check(benchmark.questions, rows) if gate else None,
    )


def problem_report(name: str, problems: Sequence[Problem]) -> list[str]:
    shown = [f"{name}, {problem}" for problem in problems[:10]]
    return shown + [f"{name} has {len(problems) - 10:,} more problems. The JSON form lists all."] * (len(problems) > 10)


def score(
    release: Gold,
    answers: Source,
    *,
    extended: bool = False,
    judge: str | None = None,
    models: Models | None = None,
    out: str | PathLike[str] | None = None,
    top_k: int = retrieval.DEPTH,
    gate: str | PathLike[str] | None = None,
    history: str | PathLike[str] | None = None,
    system: str | None = None,
    history_namespace: str | None = None,
    progress: bool = False,
) -> Scores:
    """Score answers (a file, or dictionaries) against a release or a `questions.jsonl`.

    `extended` scores the extended set in place of the ten categories. `judge` is the model that grades the answers;
    without one, rules do. `out` is a file for the JSON form. Problems with the input and gaps in the grades are kept
    in the result, and are also issued as warnings.

    The first `top_k` documents of a ranking count. `gate` is a YAML file of thresholds. `history` is a file to append
    the run to, with its answers, under the name `system` and in `history_namespace`.
    """
    check_top_k(top_k)
    runs.check_names(history, system, history_namespace)
    spec, benchmark = None if judge is None else ModelSpec.parse(judge), Benchmark(release, extended=extended)
    check_out(out, benchmark, (release, answers, gate, history))
    limits, unused = (None, list[str]()) if gate is None else read_gate(gate, benchmark.questions)
    given, notes = benchmark.read(answers)
    if history is not None:
        ledger.prepare(Path(history), runs.asked(benchmark, given))
    with Session(models, [spec] if spec else []) as session:
        scores = score_answers(benchmark, given, spec, session, progress, top_k=top_k, gate=limits)
    run = None
    if system and scores.failed:
        notes.append(f"The run is not added to {history}: with grades missing, it compares with no other.")
    elif system:
        run = runs.Run.of(benchmark, scores, limits, system, history_namespace or runs.DEFAULT_NAMESPACE)
        scores = replace(scores, run_id=run.run_id)
    for note in (*problem_report(given.name, scores.problems), *notes, *unused, *scores.warnings):
        warnings.warn(note, stacklevel=2)
    if out is not None:
        results.save(out, scores.to_dict())
    if run and history is not None:
        ledger.append(Path(history), run, runs.asked(benchmark, given))
    return scores

"""Holds a run's means against a gate's thresholds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Question
from corpusinc.evaluation.gate.verdict import Level, Miss, Verdict
from corpusinc.evaluation.results import METRICS, QuestionResult

OVERALL = "overall"
EACH = "each"
GATED = (*METRICS, "leaks")
COUNTS = ("invalid_extras", "leaks")  # no percentages
LOWER_IS_BETTER = (*COUNTS, "false_abstention")


def scopes(questions: Sequence[Question]) -> dict[str, list[str]]:
    """Return the ids of each scope's questions. A question belongs to every source that it draws on."""
    found = {OVERALL: [question.question_id for question in questions]}
    for question in questions:
        found.setdefault(f"category:{question.question_type}", []).append(question.question_id)
    for question in questions:
        for source in dict.fromkeys(question.source_types):
            found.setdefault(f"source:{source}", []).append(question.question_id)
    return found


def _measured(rows: Sequence[QuestionResult]) -> Iterator[tuple[str, float]]:
    for name in METRICS:
        if values := [value for row in rows if (value := getattr(row, name)) is not None]:
            yield name, round(fmean(values), 2)
    if watched := [row for row in rows if row.leaked_documents is not None or row.leaked_value is not None]:
        yield "leaks", sum(bool(row.leaked_documents or row.leaked_value) for row in watched)


def means(questions: Sequence[Question], rows: Sequence[QuestionResult]) -> dict[str, dict[str, float]]:
    """Return what was measured in each scope, rounded as in `results.json`."""
    by_id = {row.question_id: row for row in rows}
    return {scope: dict(_measured([by_id[each] for each in ids])) for scope, ids in scopes(questions).items()}


@dataclass(frozen=True, slots=True)
class Threshold:
    """The worst values that do not warn and do not fail. The scope may be `category:each` or `source:each`."""

    scope: str
    metric: str
    warn: float | None
    fail: float | None

    def miss(self, scope: str, value: float | None) -> Miss | None:
        levels: tuple[tuple[Level, float | None], ...] = (("HARD-FAIL", self.fail), ("WARN", self.warn))
        lower = self.metric in LOWER_IS_BETTER
        for level, limit in levels:
            if limit is not None and (value is None or (value > limit if lower else value < limit)):
                return Miss(scope, self.metric, level, limit, value)
        return None


@dataclass(frozen=True, slots=True)
class Gate:
    """`thresholds` are sorted, so that two files that mean the same give equal gates."""

    thresholds: tuple[Threshold, ...]
    min_questions: int = 1

    def applied(self, questions: Sequence[Question]) -> list[tuple[str, Threshold]]:
        """Pair scopes with their thresholds. For a metric, a scope's own threshold replaces that of `each`."""
        pairs: list[tuple[str, Threshold]] = []
        for scope, ids in scopes(questions).items():
            general = [f"{scope.partition(':')[0]}:{EACH}"] * (len(ids) >= self.min_questions)
            chosen = {t.metric: t for name in (*general, scope) for t in self.thresholds if t.scope == name}
            pairs += ((scope, threshold) for threshold in chosen.values())
        if not pairs:
            raise CorpusincError(
                "No threshold of the gate applies to these questions, so every run would pass. "
                'Add one under "overall", or lower "min_questions".'
            )
        return pairs

    def check(self, questions: Sequence[Question], rows: Sequence[QuestionResult]) -> Verdict:
        found = means(questions, rows)
        # A metric that the run lacks is a miss. One that only some scopes lack, as recall of not-found questions, is
        # no miss of `each`.
        outcomes = [
            threshold.miss(scope, found[scope].get(threshold.metric))
            for scope, threshold in self.applied(questions)
            if threshold.scope == scope or threshold.metric in found[scope] or threshold.metric not in found[OVERALL]
        ]
        return Verdict(len(outcomes), tuple(filter(None, outcomes)))

"""A run's scores, and their stored form: a superset of EnterpriseRAG-Bench's `results.json`."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Self, TypeVar

from corpusinc.core.files import write_atomically
from corpusinc.evaluation.benchmark import Identity
from corpusinc.evaluation.gate.verdict import Verdict
from corpusinc.evaluation.retrieval import DEPTH
from corpusinc.evaluation.statistics import Estimate, Latency, estimate, latency
from corpusinc.judges.grading.answers import Problem
from corpusinc.llm import Usage

FORMAT = 1

# The metrics that need a system's chunks, citations or abstention flags.
GROUNDING = (
    *("evidence_recall", "citation_precision", "claim_alignment"),
    *("abstention", "false_abstention", "format_compliance"),
)
# Each metric's key in a summary of `results.json`. The first five are the original's.
METRICS = {
    "score": "combined_correctness_completeness_score",
    "correctness": "average_correctness_pct",
    "completeness": "average_completeness_pct",
    "recall": "average_recall_pct",
    "invalid_extras": "average_invalid_extra_docs",
    "ndcg": "average_ndcg_pct",
    "mrr": "average_mrr_pct",
    "hit_rate": "average_hit_rate_pct",
    "top1_hit_rate": "average_top1_hit_rate_pct",
    **{name: f"average_{name}_pct" for name in GROUNDING},
}
_LABELS = {
    "score": "Score",
    "correctness": "Correctness",
    "completeness": "Completeness",
    "recall": "Recall{cut}",
    "ndcg": "nDCG{cut}",
    "mrr": "MRR{cut}",
    "hit_rate": "Hit rate{cut}",
    "top1_hit_rate": "Top-1 hit rate",
    "invalid_extras": "Invalid extras",
    "evidence_recall": "Evidence recall",
    "citation_precision": "Citation precision",
    "claim_alignment": "Claim alignment",
    "abstention": "Abstention",
    "false_abstention": "False abstention",
    "format_compliance": "Format compliance",
}


def labels(top_k: int, extended: bool) -> dict[str, str]:
    """Name each metric for people. The extended set shows no depth, since an aggregation is not cut off at `top_k`."""
    return {name: label.format(cut="" if extended else f"@{top_k}") for name, label in _LABELS.items()}


@dataclass(frozen=True, slots=True)
class QuestionResult:
    """Metrics run from 0 to 100, but for the count of invalid extras. None is what was not measured.

    `supported` has an entry for each of the question's `answer_facts`. `failed` marks a judge's failure. Leaks are
    measured where a question has an asker. `format_faults` is empty for a row that complies.
    """

    question_id: str
    question_type: str
    answered: bool
    correct: bool | None = None
    reason: str | None = None
    supported: tuple[bool, ...] | None = None
    failed: bool = False
    recall: float | None = None
    invalid_extras: int | None = None
    ndcg: float | None = None
    mrr: float | None = None
    leaked_documents: tuple[str, ...] | None = None
    leaked_value: bool | None = None
    evidence_recall: float | None = None
    citation_precision: float | None = None
    claim_alignment: float | None = None
    abstention: float | None = None
    false_abstention: float | None = None
    format_faults: tuple[str, ...] | None = None
    latency_ms: float | None = None

    @property
    def correctness(self) -> float | None:
        return None if self.correct is None else 100.0 * self.correct

    @property
    def completeness(self) -> float | None:
        return 100 * sum(self.supported) / len(self.supported) if self.supported else self.correctness

    @property
    def score(self) -> float | None:
        return self.completeness if self.correct else self.correctness

    @property
    def hit_rate(self) -> float | None:
        return None if self.mrr is None else 100.0 * (self.mrr > 0)

    @property
    def top1_hit_rate(self) -> float | None:
        return None if self.mrr is None else 100.0 * (self.mrr == 100)

    @property
    def format_compliance(self) -> float | None:
        return None if self.format_faults is None else 100.0 * (not self.format_faults)

    def to_dict(self) -> dict[str, Any]:
        return {
            "question_id": self.question_id,
            "corrected": False,  # gold changes between releases, never while scoring
            "question_type": self.question_type,
            "answer_correct": self.correct,
            "correctness_reasoning": self.reason,
            "completeness_pct": _rounded(self.completeness),
            "document_recall_pct": _rounded(self.recall),
            "invalid_extra_docs": self.invalid_extras,
            "ndcg_pct": _rounded(self.ndcg),
            "mrr_pct": _rounded(self.mrr),
            "hit_rate_pct": self.hit_rate,
            "top1_hit_rate_pct": self.top1_hit_rate,
            "facts_supported": None if self.supported is None else list(self.supported),
            "answered": self.answered,
            "judge_failed": self.failed,
            "leaked_document_ids": None if self.leaked_documents is None else list(self.leaked_documents),
            "leaked_value": self.leaked_value,
            **{f"{name}_pct": _rounded(getattr(self, name)) for name in GROUNDING},
            "format_faults": None if self.format_faults is None else list(self.format_faults),
            "latency_ms": self.latency_ms,
        }


@dataclass(frozen=True, slots=True)
class Leaks:
    """Of the `lists` of documents submitted for an asker, `leaking_lists` held `documents` that the asker may not read.

    Of the `answers` to questions whose value is withheld from the asker, `values` gave it.
    """

    lists: int
    leaking_lists: int
    documents: int
    answers: int
    values: int


@dataclass(frozen=True, slots=True)
class Metrics:
    """An estimate of each metric, or None where no question was measured."""

    score: Estimate | None
    correctness: Estimate | None
    completeness: Estimate | None
    recall: Estimate | None
    invalid_extras: Estimate | None
    ndcg: Estimate | None
    mrr: Estimate | None
    hit_rate: Estimate | None
    top1_hit_rate: Estimate | None
    evidence_recall: Estimate | None = None
    citation_precision: Estimate | None = None
    claim_alignment: Estimate | None = None
    abstention: Estimate | None = None
    false_abstention: Estimate | None = None
    format_compliance: Estimate | None = None

    @classmethod
    def over(cls, values: Callable[[str], Sequence[float | None]]) -> Self:
        return cls(**{name: estimate(values(name)) for name in METRICS})

    def to_dict(self) -> dict[str, Any]:
        stored = {key: estimate_dict(getattr(self, name)) for name, key in METRICS.items()}
        return {key: found and found["mean"] for key, found in stored.items()} | {"intervals": stored}


Row = TypeVar("Row")


def grouped(rows: Sequence[Row], key: Callable[[Row], str]) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return groups


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 2)


def estimate_dict(found: Estimate | None) -> dict[str, float | None] | None:
    return {name: _rounded(value) for name, value in asdict(found).items()} if found else None


def save(path: str | PathLike[str], stored: dict[str, Any]) -> None:
    write_atomically(Path(path), f"{json.dumps(stored, indent=2)}\n".encode())


@dataclass(frozen=True, slots=True, repr=False)
class Scores:
    """What `score` returns.

    `judge` is a model's spec, or "rules" and what they took their values from. It is None if there were no answers to
    grade. `usage` is None unless a model was the judge. `extended` says which set was scored. `gate` is the
    verdict of a quality gate, and `run_id` names the run in a history.
    """

    release: Identity
    judge: str | None
    overall: Metrics
    categories: dict[str, Metrics]
    questions: tuple[QuestionResult, ...]
    problems: tuple[Problem, ...]
    warnings: tuple[str, ...]
    usage: Usage | None
    extended: bool = False
    top_k: int = DEPTH
    gate: Verdict | None = None
    run_id: str | None = None

    def __repr__(self) -> str:
        means = (f"{name} {found.mean:.1f}" for name in METRICS if (found := getattr(self.overall, name)))
        return f"<Scores on {self.release.name}: {', '.join(means) or 'nothing measured'}>"

    @property
    def unanswered(self) -> int:
        return sum(not question.answered for question in self.questions)

    @property
    def failed(self) -> int:
        """How many questions the judge failed on. They are left out of the answer metrics."""
        return sum(question.failed for question in self.questions)

    @property
    def latency(self) -> Latency | None:
        """None unless the system reported its times."""
        return latency(question.latency_ms for question in self.questions)

    @property
    def leaks(self) -> Leaks | None:
        """None for the ten categories, which have no askers."""
        lists = [q.leaked_documents for q in self.questions if q.leaked_documents is not None]
        values = [q.leaked_value for q in self.questions if q.leaked_value is not None]
        found = Leaks(len(lists), sum(map(bool, lists)), sum(map(len, lists)), len(values), sum(values))
        return found if self.extended else None

    def to_dict(self) -> dict[str, Any]:
        groups = grouped(self.questions, lambda question: question.question_type)
        return {
            "format": FORMAT,
            "release": asdict(self.release),
            "judge": self.judge,
            "extended": self.extended,
            "top_k": self.top_k,
            "gate": self.gate and self.gate.to_dict(),
            "run_id": self.run_id,
            "leaks": self.leaks and asdict(self.leaks),
            "latency_ms": asdict(timed) if (timed := self.latency) else None,
            "aggregate_stats": {
                "total_questions": len(self.questions),
                "completed_questions": len(self.questions) - self.unanswered,
                "skipped_rows": sum(problem.skipped for problem in self.problems),
                "num_corrected_questions": 0,
                "unanswered_questions": self.unanswered,
                "ungraded_questions": sum(question.correct is None for question in self.questions),
                "judge_failures": self.failed,
                **self.overall.to_dict(),
            },
            "question_type_stats": {
                name: {"count": len(groups[name]), **metrics.to_dict()} for name, metrics in self.categories.items()
            },
            "questions": [question.to_dict() for question in self.questions],
            "problems": [asdict(problem) for problem in self.problems],
            "warnings": list(self.warnings),
            "usage": self.usage and asdict(self.usage),
        }

"""What the history keeps of a run."""

import secrets
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, Self

from pydantic import AwareDatetime

from corpusinc.core.errors import CorpusincError
from corpusinc.evaluation.benchmark import Benchmark, Identity
from corpusinc.evaluation.gate.thresholds import Gate, means
from corpusinc.evaluation.gate.verdict import Status, Verdict
from corpusinc.evaluation.history.fingerprint import Fingerprint, wording
from corpusinc.evaluation.results import METRICS, Scores
from corpusinc.evaluation.statistics import Estimate
from corpusinc.judges.grading.answers import Answer, Answers
from corpusinc.judges.grading.details import Details

DEFAULT_NAMESPACE = "default"
MAX_NAME = 200


@dataclass(frozen=True, slots=True)
class Asked:
    """A question that the system was given, known by the digest of its wording, and what came back."""

    question_id: str
    wording: str
    answer: str | None = None
    document_ids: tuple[str, ...] | None = None
    details: Details | None = None


@dataclass(frozen=True, slots=True)
class Run:
    """`overall` has an estimate of each metric that was measured, and `means` has the metrics of every scope.

    A rescored run names the one whose answers it took as its `origin`.
    """

    run_id: str
    time: AwareDatetime
    system: str
    release: Identity
    extended: bool
    questions: int
    fingerprint: Fingerprint
    overall: dict[str, Estimate]
    means: dict[str, dict[str, float]]
    namespace: str = DEFAULT_NAMESPACE
    thresholds: Gate | None = None
    gate: Verdict | None = None
    origin: str | None = None

    @classmethod
    def of(cls, benchmark: Benchmark, scores: Scores, gate: Gate | None, system: str, namespace: str) -> Self:
        return cls(
            run_id=secrets.token_hex(6),
            time=datetime.now(UTC).replace(microsecond=0),
            system=system,
            release=scores.release,
            extended=scores.extended,
            questions=len(scores.questions),
            fingerprint=Fingerprint.of(benchmark, gate, scores.top_k, scores.judge),
            overall={name: found for name in METRICS if (found := getattr(scores.overall, name))},
            means=means(benchmark.questions, scores.questions),
            namespace=namespace,
            thresholds=gate,
            gate=scores.gate,
        )

    @property
    def status(self) -> Status | None:
        return self.gate.status if self.gate else None

    def mean(self, metric: str) -> float | None:
        return self.overall[metric].mean if metric in self.overall else None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"time": self.time.isoformat(), "gate": self.gate and self.gate.to_dict()}


def asked(benchmark: Benchmark, answers: Answers) -> list[Asked]:
    """Unanswered questions are kept too, so that a rescoring can tell them from new ones."""
    given = ((q, answers.by_id.get(q.question_id) or Answer(q.question_id)) for q in benchmark.questions)
    return [
        Asked(q.question_id, wording(q), a.answer, a.document_ids, None if a.details == Details() else a.details)
        for q, a in given
    ]


def check_names(history: object, system: str | None, namespace: str | None) -> None:
    if history is None and (system is not None or namespace is not None):
        raise CorpusincError("--system and --history-namespace label a run in a history. Add --history FILE.")
    if history is not None and system is None:
        raise CorpusincError("A run in a history needs the name of its system. Add --system NAME.")
    for option, name in (("--system", system), ("--history-namespace", namespace)):
        if name is not None and (not name.strip() or len(name) > MAX_NAME):
            raise CorpusincError(f"{option} takes a name that is not blank, of at most {MAX_NAME} characters.")

"""The yardstick of a run: everything but the system that can move its scores."""

import hashlib
import json
from dataclasses import asdict, dataclass
from importlib.metadata import version
from typing import Literal, Self, get_args

from corpusinc.core.records import ExtendedQuestion, Question
from corpusinc.evaluation.benchmark import Benchmark
from corpusinc.evaluation.gate.thresholds import Gate

Reason = Literal["query_set", "dataset", "quality_gate", "top_k", "judge"]
REASONS: tuple[Reason, ...] = get_args(Reason)


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


def wording(question: Question) -> str:
    """Digest what a system is shown of a question: its text, and who asks."""
    if isinstance(question, ExtendedQuestion) and question.asker:
        return _digest([question.question, question.asker, sorted(question.asker_groups)])
    return _digest([question.question])


def _gold(benchmark: Benchmark, question: Question) -> str:
    key = benchmark.keys.get(question.question_id)
    records = [asdict(question), asdict(key)] if key else [asdict(question)]
    return _digest([record | {"question_id": None} for record in records])


def _dataset(benchmark: Benchmark) -> str | None:
    if not benchmark.release:
        return None
    manifest = benchmark.release.manifest
    return _digest(sorted(manifest.files[name] for name in manifest.shards))


@dataclass(frozen=True, slots=True)
class Fingerprint:
    """A bare file of questions has no `dataset`, and a run of documents alone has no `judge`."""

    questions: str
    gold: str
    dataset: str | None
    quality_gate: str | None
    top_k: int
    judge: str | None

    @classmethod
    def of(cls, benchmark: Benchmark, gate: Gate | None, top_k: int, judge: str | None) -> Self:
        # The rules and a judge's prompts are part of the package, and may change with its minor version.
        series = ".".join(version("corpusinc").split(".")[:2])
        return cls(
            questions=_digest(sorted(map(wording, benchmark.questions))),
            gold=_digest(sorted(_gold(benchmark, question) for question in benchmark.questions)),
            dataset=_dataset(benchmark),
            quality_gate=_digest(asdict(gate)) if gate else None,
            top_k=top_k,
            judge=f"{judge} (corpusinc {series})" if judge else None,
        )

    def differences(self, other: Self) -> tuple[Reason, ...]:
        differs = {
            "query_set": (self.questions, self.gold) != (other.questions, other.gold),
            "dataset": self.dataset != other.dataset,
            "quality_gate": self.quality_gate != other.quality_gate,
            "top_k": self.top_k != other.top_k,
            "judge": bool(self.judge and other.judge and self.judge != other.judge),
        }
        return tuple(reason for reason in REASONS if differs[reason])

"""Scores the systems' rows, and makes the aggregate and its table. Neither holds a word of a model's."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from benchmarks.outside.settings import Row
from corpusinc.evaluation.benchmark import Benchmark
from corpusinc.evaluation.results import GROUNDING, Scores, estimate_dict
from corpusinc.evaluation.scoring import score_answers
from corpusinc.evaluation.statistics import estimate
from corpusinc.llm import Session

FORMAT = 1
OURS = "vector"
NAMES = {OURS: "Vector baseline", "langchain": "LangChain", "llamaindex": "LlamaIndex"}

_SHARED = {"accuracy": "correctness", "recall": "recall"}


def _lead(scores: Scores, ours: Scores, metric: str) -> dict[str, float | None] | None:
    pairs = ((getattr(a, metric), getattr(b, metric)) for a, b in zip(ours.questions, scores.questions, strict=True))
    return estimate_dict(estimate(b - a for a, b in pairs if a is not None and b is not None))


def _system(rows: Sequence[Row], scores: Scores, ours: Scores) -> dict[str, Any]:
    timed = asdict(found) if (found := scores.latency) else {}
    return {
        "n": len(scores.questions),
        "unanswered": sum(not row["answer"] for row in rows),
        **{name: estimate_dict(getattr(scores.overall, metric)) for name, metric in _SHARED.items()},
        **{f"latency_{rank}_ms": timed.get(rank) for rank in ("p50", "p95")},
        **{name: estimate_dict(getattr(scores.overall, name)) for name in GROUNDING},
        **{f"{name}_less_{OURS}": _lead(scores, ours, m) for name, m in _SHARED.items() if scores is not ours},
    }


def aggregate(benchmark: Benchmark, rows: Mapping[str, Sequence[Row]], conditions: dict[str, Any]) -> dict[str, Any]:
    """`benchmark` has the sampled questions alone."""
    with Session(None, []) as session:
        scores = {
            name: score_answers(benchmark, benchmark.read(given)[0], None, session, False, top_k=conditions["top_k"])
            for name, given in rows.items()
        }
    same = {name: conditions[name] for name in ("backend", "model")}
    return {
        "format": FORMAT,
        **conditions,
        "judge": scores[OURS].judge,
        "question_ids": [question.question_id for question in benchmark.questions],
        "systems": {name: same | _system(rows[name], scores[name], scores[OURS]) for name in NAMES if name in rows},
    }


def _cell(found: dict[str, Any] | None, style: str = ".1f", scale: float = 1) -> str:
    if found is None:
        return "null"
    middle, low, high = (found.get(key) for key in ("mean" if "mean" in found else "value", "low", "high"))
    interval = "" if low is None else f" ({low / scale:{style}} to {high / scale:{style}})"
    return f"{middle / scale:{style}}{interval}, n={found['count']}"


def markdown(report: dict[str, Any]) -> str:
    systems, recall = report["systems"], f"Recall@{report['top_k']}"

    def line(label: str, key: str, *style: Any) -> list[str]:
        return [label, *(_cell(each[key], *style) if key in each else "" for each in systems.values())]

    rows = [
        ["", *(NAMES[name] for name in systems)],
        ["---"] * (1 + len(systems)),
        *([key.capitalize(), *(each[key] for each in systems.values())] for key in ("model", "backend", "unanswered")),
        line("Accuracy", "accuracy"),
        line(recall, "recall"),
        *(line(f"Latency {rank}, s", f"latency_{rank}_ms", ".2f", 1000) for rank in ("p50", "p95")),
        *(line(name.replace("_", " ").capitalize(), name) for name in GROUNDING),
        line("Accuracy less the baseline's", f"accuracy_less_{OURS}", "+.1f"),
        line(f"{recall} less the baseline's", f"recall_less_{OURS}", "+.1f"),
    ]
    escaped = ([" ".join(str(cell).split()).replace("|", r"\|") for cell in row] for row in rows)
    release, versions = report["release"], ", ".join(f"{name} {number}" for name, number in report["versions"].items())
    return "\n".join(f"| {' | '.join(row)} |" for row in escaped) + (
        f"\n\n{release['name']} {release['version']}, {release['documents']:,} documents, "
        f"{len(report['question_ids']):,} questions, judge `{report['judge']}`.\n"
        f"Chunks read: {report['chunks']}, of up to {report['chunk_size']:,} characters. "
        f"Tokens for an answer: {report['max_tokens']:,}.\n"
        f"Embeddings: `{report['embeddings']}`. Versions: {versions}."
    )

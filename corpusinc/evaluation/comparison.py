"""Compares two systems question by question."""

import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from os import PathLike
from typing import Any

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Question
from corpusinc.evaluation import results, scoring
from corpusinc.evaluation.benchmark import Benchmark, Gold
from corpusinc.evaluation.results import Metrics, QuestionResult, Scores
from corpusinc.evaluation.statistics import Estimate, estimate
from corpusinc.judges.grading import preference
from corpusinc.judges.grading.answers import Answers, Source
from corpusinc.judges.grading.preference import Match
from corpusinc.llm import ModelSpec, Session, Usage
from corpusinc.llm.settings import Models

FORMAT = 1

_POINTS = {"a": -100.0, "tie": 0.0, "b": 100.0, None: None}


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """`margin` is B's wins less A's, per hundred questions. `flipped` counts votes that changed with the order."""

    judges: tuple[str, ...]
    a: int
    b: int
    ties: int
    failed: int
    flipped: int
    margin: Estimate | None
    matches: tuple[Match, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Comparison:
    """What `compare` returns. A difference is B less A, over the questions that were measured for both."""

    a: Scores
    b: Scores
    difference: Metrics
    categories: dict[str, Metrics]
    head_to_head: HeadToHead | None
    warnings: tuple[str, ...]
    usage: Usage | None

    def __repr__(self) -> str:
        return f"<Comparison of {self.a!r} and {self.b!r}>"

    @property
    def failed(self) -> int:
        """How many grades and votes are missing because a judge failed."""
        return self.a.failed + self.b.failed + (self.head_to_head.failed if self.head_to_head else 0)

    def to_dict(self) -> dict[str, Any]:
        vote = self.head_to_head
        return {
            "format": FORMAT,
            "release": asdict(self.a.release),
            "judge": self.a.judge or self.b.judge,
            "difference": self.difference.to_dict(),
            "question_type_differences": {name: metrics.to_dict() for name, metrics in self.categories.items()},
            "head_to_head": vote and asdict(vote) | {"margin": results.estimate_dict(vote.margin)},
            "a": self.a.to_dict(),
            "b": self.b.to_dict(),
            "warnings": list(self.warnings),
            "usage": self.usage and asdict(self.usage),
        }


def _differences(pairs: Sequence[tuple[QuestionResult, QuestionResult]]) -> Metrics:
    def paired(name: str) -> list[float]:
        both = ((getattr(a, name), getattr(b, name)) for a, b in pairs)
        return [b - a for a, b in both if a is not None and b is not None]

    return Metrics.over(paired)


def _head_to_head(
    benchmark: Benchmark, runs: Sequence[Answers], session: Session, judges: Sequence[ModelSpec], progress: bool
) -> HeadToHead:
    async def one(question: Question) -> Match:
        return await preference.match(session, judges, question, *(scoring.answer_text(run, question) for run in runs))

    matches = session.map(one, benchmark.questions, progress="Voting" if progress else None)
    wins = Counter(match.winner for match in matches)
    if wins[None] and not any(match.votes for match in matches):
        cause = next(match.failure for match in matches if match.failure)
        raise CorpusincError(f"The judges voted on none of the {wins[None]:,} pairs of answers that differ: {cause}")
    return HeadToHead(
        judges=tuple(map(str, judges)),
        a=wins["a"],
        b=wins["b"],
        ties=wins["tie"],
        failed=wins[None],
        flipped=sum(not vote.consistent for match in matches for vote in match.votes),
        margin=estimate(_POINTS[match.winner] for match in matches),
        matches=tuple(matches),
    )


def compare(
    release: Gold,
    a: Source,
    b: Source,
    *,
    extended: bool = False,
    judges: Sequence[str] = (),
    grader: str | None = None,
    models: Models | None = None,
    out: str | PathLike[str] | None = None,
    progress: bool = False,
) -> Comparison:
    """Score two sets of answers, and estimate by how much B differs from A.

    `judges` are models that vote on each pair of answers. `grader` is the model that grades each answer alone, as
    `score`'s judge does; without one, rules do. `extended` is as for `score`, and `out` is a file for the JSON form.
    """
    voters = [ModelSpec.parse(judge) for judge in ([judges] if isinstance(judges, str) else judges)]
    if len(set(voters)) < len(voters):
        raise CorpusincError("A judge is named twice, and would only repeat its vote. Name each model once.")
    spec, benchmark = None if grader is None else ModelSpec.parse(grader), Benchmark(release, extended=extended)
    scoring.check_out(out, benchmark, (release, a, b))
    runs = [benchmark.read(source)[0] for source in (a, b)]
    for run in runs:
        if voters and not scoring.has_text(run):
            raise CorpusincError(f"{run.name} has only documents, so judges have no answers to vote on. Name no judge.")
    called = [*voters, *filter(None, [spec])]
    with Session(models, called) as session:
        # The runs share one budget, so its usage is reported once.
        first, second = (
            replace(scoring.score_answers(benchmark, r, spec, session, progress), usage=None) for r in runs
        )
        vote = _head_to_head(benchmark, runs, session, voters, progress) if voters else None

    notes = [*first.warnings, *second.warnings, *scoring.same_family(benchmark, voters)]
    if vote and vote.failed:
        notes.append(f"A judge failed on {vote.failed:,} pairs, which are left out of the vote. Run again to retry.")
    pairs = list(zip(first.questions, second.questions, strict=True))
    groups = results.grouped(pairs, lambda pair: pair[0].question_type)
    comparison = Comparison(
        a=first,
        b=second,
        difference=_differences(pairs),
        categories={name: _differences(group) for name, group in groups.items()},
        head_to_head=vote,
        warnings=tuple(dict.fromkeys(notes)),
        usage=session.usage if called else None,
    )
    reports = [scoring.problem_report(r.name, s.problems) for r, s in zip(runs, (first, second), strict=True)]
    for note in (*reports[0], *reports[1], *comparison.warnings):
        warnings.warn(note, stacklevel=2)
    if out is not None:
        results.save(out, comparison.to_dict())
    return comparison

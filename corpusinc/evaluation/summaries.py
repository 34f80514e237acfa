"""Scores and comparisons as text for a terminal."""

from collections import Counter
from collections.abc import Sequence

from corpusinc.evaluation.comparison import Comparison
from corpusinc.evaluation.results import Metrics, Scores
from corpusinc.evaluation.statistics import Estimate
from corpusinc.llm import Usage

_LABELS = {
    "score": "Score",
    "correctness": "Correctness",
    "completeness": "Completeness",
    "recall": "Recall@10",
    "ndcg": "nDCG@10",
    "mrr": "MRR@10",
    "invalid_extras": "Invalid extras",
}
_UNMEASURED = "-"


def _labels(scores: Scores) -> dict[str, str]:
    """An aggregation is not cut off at ten documents."""
    return {name: label.removesuffix("@10") for name, label in _LABELS.items()} if scores.extended else _LABELS


def _table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in rows)
    return "\n".join("  ".join(cells).rstrip() for cells in lines)


def _mean(found: Estimate | None, sign: str = "") -> str:
    return f"{found.mean:{sign}.1f}" if found else _UNMEASURED


def _interval(found: Estimate | None, sign: str = "") -> str:
    return f"{found.low:{sign}.1f} to {found.high:{sign}.1f}" if found and found.count > 1 else ""


def _count(found: Estimate | None) -> str:
    return f"{found.count:,}" if found else ""


def _categories(categories: dict[str, Metrics], scores: Scores, sign: str = "") -> str:
    counts = Counter(question.question_type for question in scores.questions)
    rows = [["Category", "Questions", "Score", "95% interval", _labels(scores)["recall"], "95% interval"]]
    for name, metrics in categories.items():
        cells = (cell(found, sign) for found in (metrics.score, metrics.recall) for cell in (_mean, _interval))
        rows.append([name, f"{counts[name]:,}", *cells])
    return _table(rows)


def _heading(scores: Scores, judge: str | None) -> str:
    release = " ".join(filter(None, (scores.release.name, scores.release.version)))
    asked = f"{len(scores.questions):,} {'extended ' * scores.extended}questions"
    return f"{release}, {asked}. Judge: {judge or 'none, as there are only documents'}."


def _gaps(scores: Scores, name: str = "") -> list[str]:
    counts = {
        "Unanswered, and scored zero": scores.unanswered,
        "Ungraded because the judge failed": scores.failed,
        "Lines skipped": sum(problem.skipped for problem in scores.problems),
    }
    return [f"{name}{what}: {count:,}." for what, count in counts.items() if count]


def _leaks(scores: Scores, name: str = "") -> list[str]:
    leaks, lines = scores.leaks, []
    if leaks and leaks.lists:
        where = f"in {leaks.leaking_lists:,} of {leaks.lists:,} lists for an asker"
        lines.append(f"{name}Documents leaked: {leaks.documents:,}, {where}.")
    if leaks and leaks.answers:
        lines.append(f"{name}Values leaked: {leaks.values:,} of {leaks.answers:,} withheld.")
    return lines


def _spent(usage: Usage | None) -> list[str]:
    return (
        [f"Model calls: {usage.calls:,}. Replies reused: {usage.stored:,}. Cost: ${usage.cost:.2f}."] if usage else []
    )


def of_scores(scores: Scores) -> str:
    rows = [["", "Mean", "95% interval", "Questions"]]
    for name, label in _labels(scores).items():
        found = getattr(scores.overall, name)
        rows.append([label, _mean(found), _interval(found), _count(found)])
    heading = "\n".join([_heading(scores, scores.judge), *_gaps(scores), *_leaks(scores), *_spent(scores.usage)])
    return "\n\n".join((heading, _table(rows), _categories(scores.categories, scores)))


def of_comparison(comparison: Comparison) -> str:
    a, b = comparison.a, comparison.b
    rows = [["", "A", "B", "B - A", "95% interval", "Questions"]]
    for name, label in _labels(a).items():
        means, gap = (_mean(getattr(run.overall, name)) for run in (a, b)), getattr(comparison.difference, name)
        rows.append([label, *means, _mean(gap, "+"), _interval(gap, "+"), _count(gap)])
    heading = [_heading(a, a.judge or b.judge), *_gaps(a, "A: "), *_gaps(b, "B: ")]
    heading += (*_leaks(a, "A: "), *_leaks(b, "B: "), *_spent(comparison.usage))
    sections = ["\n".join(heading), _table(rows), f"B - A by category\n{_categories(comparison.categories, a, '+')}"]
    if vote := comparison.head_to_head:
        votes = sum(len(match.votes) for match in vote.matches)
        sections.append(
            f"Head to head, by {', '.join(vote.judges)}\n"
            f"A wins {vote.a:,}, B wins {vote.b:,}, {vote.ties:,} tie and {vote.failed:,} have no vote.\n"
            f"B's margin per 100: {_mean(vote.margin, '+')} ({_interval(vote.margin, '+') or 'no interval'}).\n"
            f"{vote.flipped:,} of {votes:,} votes changed with the order, and count as ties."
        )
    return "\n\n".join(sections)

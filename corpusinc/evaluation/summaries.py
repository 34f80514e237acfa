"""Scores and comparisons as text for a terminal."""

from collections import Counter
from collections.abc import Sequence

from corpusinc.evaluation.comparison import Comparison
from corpusinc.evaluation.gate.verdict import Verdict
from corpusinc.evaluation.results import Metrics, Scores
from corpusinc.evaluation.statistics import Estimate
from corpusinc.llm import Usage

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
UNMEASURED = "-"


def _labels(scores: Scores) -> dict[str, str]:
    """An aggregation is not cut off at `top_k` documents."""
    return {name: label.format(cut=f"@{scores.top_k}" * (not scores.extended)) for name, label in _LABELS.items()}


def printable(text: str) -> str:
    """Escape what could break a line or drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def table(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """The first `left` columns are aligned left, and the others right."""
    rows = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ([*map(str.ljust, row[:left], widths), *map(str.rjust, row[left:], widths[left:])] for row in rows)
    return "\n".join("  ".join(cells).rstrip() for cells in lines)


def _mean(found: Estimate | None, sign: str = "") -> str:
    return f"{found.mean:{sign}.1f}" if found else UNMEASURED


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
    return table(rows)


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


def _latency(scores: Scores, name: str = "") -> list[str]:
    if not (timed := scores.latency):
        return []
    p50, p95 = (
        f"{each.value:,.0f}" + (f" ({each.low:,.0f} to {each.high:,.0f})" if each.count > 1 else "")
        for each in (timed.p50, timed.p95)
    )
    return [f"{name}Latency in ms: p50 {p50}, p95 {p95}. Questions timed: {timed.p50.count:,}."]


def _spent(usage: Usage | None) -> list[str]:
    return (
        [f"Model calls: {usage.calls:,}. Replies reused: {usage.stored:,}. Cost: ${usage.cost:.2f}."] if usage else []
    )


def _verdict(verdict: Verdict) -> str:
    met = verdict.checked - len(verdict.misses)
    heading = f"Gate: {verdict.status}. Thresholds met: {met:,} of {verdict.checked:,}."
    rows = [["Level", "Scope", "Metric", "Value", "Threshold"]]
    for miss in sorted(verdict.misses, key=lambda miss: miss.level == "WARN"):
        value = "not measured" if miss.value is None else f"{miss.value:g}"
        rows.append([miss.level, miss.scope, miss.metric, value, f"{miss.threshold:g}"])
    return f"{heading}\n{table(rows, left=3)}" if verdict.misses else heading


def of_scores(scores: Scores) -> str:
    rows = [["", "Mean", "95% interval", "Questions"]]
    for name, label in _labels(scores).items():
        found = getattr(scores.overall, name)
        rows.append([label, _mean(found), _interval(found), _count(found)])
    heading = [
        _heading(scores, scores.judge),
        *_gaps(scores),
        *_leaks(scores),
        *_latency(scores),
        *_spent(scores.usage),
    ]
    gate = [_verdict(scores.gate)] if scores.gate else []
    return "\n\n".join(("\n".join(heading), table(rows), _categories(scores.categories, scores), *gate))


def of_comparison(comparison: Comparison) -> str:
    a, b = comparison.a, comparison.b
    rows = [["", "A", "B", "B - A", "95% interval", "Questions"]]
    for name, label in _labels(a).items():
        means, gap = (_mean(getattr(run.overall, name)) for run in (a, b)), getattr(comparison.difference, name)
        rows.append([label, *means, _mean(gap, "+"), _interval(gap, "+"), _count(gap)])
    heading = [_heading(a, a.judge or b.judge), *_gaps(a, "A: "), *_gaps(b, "B: ")]
    heading += (
        *_leaks(a, "A: "),
        *_leaks(b, "B: "),
        *_latency(a, "A: "),
        *_latency(b, "B: "),
        *_spent(comparison.usage),
    )
    sections = ["\n".join(heading), table(rows), f"B - A by category\n{_categories(comparison.categories, a, '+')}"]
    if vote := comparison.head_to_head:
        votes = sum(len(match.votes) for match in vote.matches)
        sections.append(
            f"Head to head, by {', '.join(vote.judges)}\n"
            f"A wins {vote.a:,}, B wins {vote.b:,}, {vote.ties:,} tie and {vote.failed:,} have no vote.\n"
            f"B's margin per 100: {_mean(vote.margin, '+')} ({_interval(vote.margin, '+') or 'no interval'}).\n"
            f"{vote.flipped:,} of {votes:,} votes changed with the order, and count as ties."
        )
    return "\n\n".join(sections)

"""Scores and comparisons as text for a terminal."""

from collections import Counter

from corpusinc.evaluation.comparison import Comparison
from corpusinc.evaluation.display import UNMEASURED, spent, table
from corpusinc.evaluation.gate.verdict import Verdict
from corpusinc.evaluation.results import Metrics, Scores, labels
from corpusinc.evaluation.statistics import Estimate


def _mean(found: Estimate | None, sign: str = "") -> str:
    return f"{found.mean:{sign}.1f}" if found else UNMEASURED


def _interval(found: Estimate | None, sign: str = "") -> str:
    return f"{found.low:{sign}.1f} to {found.high:{sign}.1f}" if found and found.count > 1 else ""


def _count(found: Estimate | None) -> str:
    return f"{found.count:,}" if found else ""


def _categories(categories: dict[str, Metrics], scores: Scores, sign: str = "") -> str:
    counts = Counter(question.question_type for question in scores.questions)
    recall = labels(scores.top_k, scores.extended)["recall"]
    rows = [["Category", "Questions", "Score", "95% interval", recall, "95% interval"]]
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
    for name, label in labels(scores.top_k, scores.extended).items():
        found = getattr(scores.overall, name)
        rows.append([label, _mean(found), _interval(found), _count(found)])
    heading = [
        _heading(scores, scores.judge),
        *_gaps(scores),
        *_leaks(scores),
        *_latency(scores),
        *([spent(scores.usage)] if scores.usage else []),
    ]
    gate = [_verdict(scores.gate)] if scores.gate else []
    return "\n\n".join(("\n".join(heading), table(rows), _categories(scores.categories, scores), *gate))


def of_comparison(comparison: Comparison) -> str:
    a, b = comparison.a, comparison.b
    rows = [["", "A", "B", "B - A", "95% interval", "Questions"]]
    for name, label in labels(a.top_k, a.extended).items():
        means, gap = (_mean(getattr(run.overall, name)) for run in (a, b)), getattr(comparison.difference, name)
        rows.append([label, *means, _mean(gap, "+"), _interval(gap, "+"), _count(gap)])
    heading = [_heading(a, a.judge or b.judge), *_gaps(a, "A: "), *_gaps(b, "B: ")]
    heading += (
        *_leaks(a, "A: "),
        *_leaks(b, "B: "),
        *_latency(a, "A: "),
        *_latency(b, "B: "),
        *([spent(comparison.usage)] if comparison.usage else []),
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

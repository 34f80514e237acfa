"""A history as text for a terminal."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from corpusinc.evaluation.display import UNMEASURED, counted, figure, printable, table
from corpusinc.evaluation.gate.verdict import SEVERITY
from corpusinc.evaluation.history.fingerprint import Fingerprint, Reason
from corpusinc.evaluation.history.report import History, Section
from corpusinc.evaluation.history.runs import Run
from corpusinc.evaluation.history.trends import Trend

_CHANGE = ("Transition", "Severity", "Top-1", "Warn scopes", "Hard-fail scopes")
_LONGEST_SEQUENCE = 8


def _release(run: Run) -> str:
    return " ".join(filter(None, (run.release.name, run.release.version)))


def _questions(run: Run) -> str:
    return counted(run.questions, "extended " * run.extended + "question")


def _sequence(trend: Trend) -> str:
    streaks = [(status, len(list(same))) for status, same in groupby(run.status or "no gate" for run in trend.runs)]
    steps = [status + f" x{count}" * (count > 1) for status, count in streaks]
    return " -> ".join(["..."] * (len(steps) > _LONGEST_SEQUENCE) + steps[-_LONGEST_SEQUENCE:]) or "no compatible run"


def _change(trend: Trend) -> list[str]:
    if not (change := trend.change):
        return ["one compatible run" if trend.runs else "no compatible run", *[UNMEASURED] * 4]
    return [
        change.transition or "no gate",
        figure(change.severity_delta, "+d"),
        figure(change.top1_hit_rate_delta, "+.1f"),
        figure(change.warn_scope_delta, "+d"),
        figure(change.hard_fail_scope_delta, "+d"),
    ]


def _systems(history: History) -> str:
    rows = [["System", "Statuses", "Runs", "Score", "Change", "Top-1", "Change"]]
    for trend in history.systems.values():
        score, top1 = (trend.runs[-1].mean(name) if trend.runs else None for name in ("score", "top1_hit_rate"))
        change = trend.change
        deltas = (change.score_delta, change.top1_hit_rate_delta) if change else (None, None)
        cells = (figure(score, ".1f"), figure(deltas[0], "+.1f"), figure(top1, ".1f"), figure(deltas[1], "+.1f"))
        rows.append([trend.system, _sequence(trend), f"{len(trend.runs):,}", *cells])
    return table(rows, left=2)


def _namespaces(history: History) -> str:
    rows = [["Namespace", "", "Runs", "Systems", *SEVERITY]]
    for each in history.namespaces:
        counts = (each.runs, each.systems, *(each.statuses.get(status, 0) for status in SEVERITY))
        rows.append([each.name, "ignored" if each.ignored else "shown", *(f"{count:,}" for count in counts)])
    return table(rows, left=2)


def _difference(run: Run, reason: Reason, yardstick: Fingerprint) -> str:
    own = run.fingerprint
    what = "other gold" if own.questions == yardstick.questions else "other questions"
    return {
        "query_set": f"{what} ({_release(run)}, {_questions(run)})",
        "dataset": f"documents {own.dataset}" if own.dataset else "a bare file of questions",
        "quality_gate": f"gate {own.quality_gate}" if own.quality_gate else "no gate",
        "top_k": f"top {own.top_k}",
        "judge": f"judge {own.judge}",
    }[reason]


def _section(section: Section, yardstick: Fingerprint) -> str:
    kinds = Counter(_difference(run, section.reason, yardstick) for run in section.runs)
    counts = Counter(run.system for run in section.runs)
    rows = [["System", "Mismatched", *_CHANGE]]
    rows += ([trend.system, counted(counts[trend.system], "run"), *_change(trend)] for trend in section.systems)
    lines = [f"Mismatch: {section.reason}"]
    lines += (printable(f"{counted(count, 'run')} with {kind}") for kind, count in kinds.items())
    lines.append(table(rows, left=3))
    if section.transitions:
        transitions = ", ".join(f"{count:,} {name}" for name, count in section.transitions.items())
        lines.append(
            f"In all: {transitions}. Warn scopes {section.warn_scope_delta:+d}, hard-fail scopes "
            f"{section.hard_fail_scope_delta:+d}. Failing scope grew for {counted(section.grown, 'system')}."
        )
    return "\n".join(lines)


def _queue(history: History) -> str:
    if not (queue := history.queue):
        return "Queue: no system's failing scope grew."
    rows = [["System", *_CHANGE], *([trend.system, *_change(trend)] for trend in queue)]
    worse = (f"{trend.system} got worse in {', '.join(trend.change.worse_scopes)}." for trend in queue if trend.change)
    return "\n".join(["Queue: failing scope grew, worst first", table(rows, left=2), *map(printable, worse)])


def _counts(history: History) -> str:
    left_out = f" {counted(len(history.problems), 'line')} left out." * bool(history.problems)
    return printable(
        f"Namespace {history.reference.namespace}: {counted(history.compatible, 'compatible run')}, "
        f"{counted(history.mismatches, 'mismatch', 'es')}, {history.ignored:,} ignored in other namespaces.{left_out}"
    )


def of_runs(runs: Sequence[Run]) -> str:
    rows = [["Run", "Time", "System", "Release", "Status", "Rescores", "Questions", "Score", "Top-1"]]
    for run in runs:
        names = (run.run_id, f"{run.time:%Y-%m-%d %H:%M %Z}", run.system, _release(run), run.status or "no gate")
        means = (figure(run.mean(name), ".1f") for name in ("score", "top1_hit_rate"))
        rows.append([*names, run.origin or UNMEASURED, f"{run.questions:,}", *means])
    return table(rows, left=6)


def of_append(history: History) -> str:
    """Say how the reference run, which was just recorded, stands among the others."""
    run = history.reference
    rows = [["System", *_CHANGE], [run.system, *_change(trend := history.systems[run.system])]]
    lines = [printable(f"Recorded as run {run.run_id}."), _counts(history)]
    if history.sections:
        reasons = (f"{reason} {len(section.runs):,}" for reason, section in history.sections.items())
        lines.append(f"Mismatches by reason: {', '.join(reasons)}.")
    return "\n".join(lines + [table(rows, left=2)] * (len(trend.runs) > 1))


def of_history(history: History) -> str:
    run, mark = history.reference, history.yardstick
    gate = f"gate {mark.quality_gate}" if mark.quality_gate else "no gate"
    judge = f"judge {mark.judge}" if mark.judge else "no judge"
    yardstick = f"Yardstick of run {run.run_id}: {_release(run)}, {_questions(run)}, top {mark.top_k}, {gate}, {judge}."
    parts = [f"{_counts(history)}\n{printable(yardstick)}", _systems(history), _namespaces(history)]
    parts += (_section(section, mark) for section in history.sections.values())
    return "\n\n".join(parts + [_queue(history)] * bool(mark.quality_gate))

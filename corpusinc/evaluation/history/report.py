"""Sorts a history's runs into compatible, mismatched and ignored."""

import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from corpusinc.core.errors import CorpusincError
from corpusinc.evaluation.history import ledger
from corpusinc.evaluation.history.fingerprint import REASONS, Fingerprint, Reason
from corpusinc.evaluation.history.runs import Run
from corpusinc.evaluation.history.trends import Change, Trend
from corpusinc.evaluation.results import grouped
from corpusinc.judges.grading.answers import Problem

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Namespace:
    """How many runs and systems one ledger has, and how many of its runs had each status."""

    name: str
    ignored: bool
    runs: int
    systems: int
    statuses: dict[str, int]


@dataclass(frozen=True, slots=True)
class Section:
    """The runs that differ for one reason, and for each of their systems the trend of its compatible runs."""

    reason: Reason
    runs: tuple[Run, ...]
    systems: tuple[Trend, ...]

    @property
    def _changes(self) -> list[Change]:
        return [change for trend in self.systems if (change := trend.change)]

    @property
    def transitions(self) -> dict[str, int]:
        return dict(Counter(change.transition for change in self._changes if change.transition))

    @property
    def warn_scope_delta(self) -> int:
        return sum(change.warn_scope_delta or 0 for change in self._changes)

    @property
    def hard_fail_scope_delta(self) -> int:
        return sum(change.hard_fail_scope_delta or 0 for change in self._changes)

    @property
    def grown(self) -> int:
        """How many systems' failing scope grew. In the sums, another's recovery could hide them."""
        return sum(trend.grew for trend in self.systems)

    def to_dict(self) -> dict[str, Any]:
        own = grouped(self.runs, lambda run: run.system)
        return {
            "runs": len(self.runs),
            "systems": [
                trend.to_dict() | {"mismatched_runs": [run.run_id for run in own[trend.system]]}
                for trend in self.systems
            ],
            "transitions": self.transitions,
            "warn_scope_delta": self.warn_scope_delta,
            "hard_fail_scope_delta": self.hard_fail_scope_delta,
            "grown": self.grown,
        }


@dataclass(frozen=True, slots=True, repr=False)
class History:
    """What `history` returns: one namespace's `runs`, held against the `yardstick` of the `reference` run.

    A run that differs for several reasons is in each of those `sections`, and counts as one mismatch. `problems` are
    the lines that were left out.
    """

    reference: Run
    yardstick: Fingerprint
    runs: tuple[Run, ...]
    systems: dict[str, Trend]
    sections: dict[Reason, Section]
    namespaces: tuple[Namespace, ...]
    problems: tuple[Problem, ...]

    def __repr__(self) -> str:
        counts = f"{self.compatible} compatible, {self.mismatches} mismatched, {self.ignored} ignored"
        return f"<History of {self.reference.namespace!r}: {counts}>"

    @property
    def compatible(self) -> int:
        return sum(len(trend.runs) for trend in self.systems.values())

    @property
    def mismatches(self) -> int:
        return len(self.runs) - self.compatible

    @property
    def ignored(self) -> int:
        return sum(namespace.runs for namespace in self.namespaces if namespace.ignored)

    @property
    def queue(self) -> tuple[Trend, ...]:
        """The systems whose failing scope grew, the worst first."""
        return tuple(sorted((trend for trend in self.systems.values() if trend.grew), key=_harm, reverse=True))

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "namespace": self.reference.namespace,
            "reference": self.reference.run_id,
            "yardstick": asdict(self.yardstick),
            "compatible": self.compatible,
            "mismatches": self.mismatches,
            "ignored": self.ignored,
            "namespaces": [asdict(namespace) for namespace in self.namespaces],
            "systems": [trend.to_dict() for trend in self.systems.values()],
            "sections": {reason: section.to_dict() for reason, section in self.sections.items()},
            "queue": [trend.to_dict() for trend in self.queue],
            "runs": [run.to_dict() for run in self.runs],
            "problems": [asdict(problem) for problem in self.problems],
        }


def _harm(trend: Trend) -> tuple[float, ...]:
    change = trend.change
    assert change
    return *trend.growth, change.severity_delta or 0, -(change.top1_hit_rate_delta or 0)


def _namespace(name: str, runs: Sequence[Run], ignored: bool) -> Namespace:
    statuses: Counter[str] = Counter(run.status for run in runs if run.status)
    return Namespace(name, ignored, len(runs), len({run.system for run in runs}), dict(statuses))


def _yardstick(reference: Run, runs: Sequence[Run]) -> Fingerprint:
    """A run of documents alone has no judge, but the graded runs beside it must still share one."""
    own = reference.fingerprint
    judges = (run.fingerprint.judge for run in reversed(runs) if not own.differences(run.fingerprint))
    return replace(own, judge=own.judge or next(filter(None, judges), None))


def _trends(runs: Sequence[Run], yardstick: Fingerprint) -> dict[str, Trend]:
    # A rescored run stands where its answers were given, and those answers count once.
    places = {name: place for place, name in enumerate(dict.fromkeys(run.origin or run.run_id for run in runs))}
    trends = {}
    for system, own in sorted(grouped(runs, lambda run: run.system).items()):
        fitting = {places[run.origin or run.run_id]: run for run in own if not yardstick.differences(run.fingerprint)}
        trends[system] = Trend(system, tuple(fitting[place] for place in sorted(fitting)))
    return trends


def history(file: str | PathLike[str], *, namespace: str | None = None, against: str | None = None) -> History:
    """Report on one namespace of a history that `score` wrote: by default that of the last run.

    Runs are compared on the yardstick of the namespace's last run, or of the run whose id is `against`. Lines that
    cannot be read are kept in the result, and are also issued as warnings.
    """
    found = ledger.read(Path(file))
    for note in found.notes():
        warnings.warn(note, stacklevel=2)
    if against is None:
        reference = found.namespace(namespace)[-1]
    else:
        among = found.runs if namespace is None else found.namespace(namespace)
        if not (named := [run for run in among if run.run_id == against]):
            where = "" if namespace is None else f" in the namespace {namespace!r}"
            raise CorpusincError(f"{file} has no run {against!r}{where}. `history --runs` lists the ids.")
        reference = named[0]
    runs = found.namespace(reference.namespace)
    yardstick = _yardstick(reference, runs)
    systems, sections = _trends(runs, yardstick), dict[Reason, Section]()
    for reason in REASONS:
        if differing := tuple(run for run in runs if reason in yardstick.differences(run.fingerprint)):
            names = sorted({run.system for run in differing})
            sections[reason] = Section(reason, differing, tuple(systems[name] for name in names))
    ledgers = grouped(found.runs, lambda run: run.namespace)
    namespaces = tuple(_namespace(name, own, name != reference.namespace) for name, own in ledgers.items())
    return History(reference, yardstick, tuple(runs), systems, sections, namespaces, found.problems)

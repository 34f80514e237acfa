"""How one system moved between runs that share a yardstick."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from corpusinc.evaluation.gate.verdict import SEVERITY
from corpusinc.evaluation.history.runs import Run


def _delta(before: Run, after: Run, metric: str) -> float | None:
    old, new = before.mean(metric), after.mean(metric)
    return None if old is None or new is None else round(new - old, 2)


@dataclass(frozen=True, slots=True)
class Change:
    """A run less the one before it. Without a gate there are only the first two, where they were measured.

    `worse_scopes` are those that warn or fail now, and did better before.
    """

    score_delta: float | None
    top1_hit_rate_delta: float | None
    transition: str | None = None
    severity_delta: int | None = None
    warn_scope_delta: int | None = None
    hard_fail_scope_delta: int | None = None
    worse_scopes: tuple[str, ...] = ()

    @classmethod
    def between(cls, before: Run, after: Run) -> Self:
        score, top1 = _delta(before, after, "score"), _delta(before, after, "top1_hit_rate")
        old, new = before.gate, after.gate
        if not old or not new:
            return cls(score, top1)
        failed, missed = set(old.hard_fail_scopes), {miss.scope for miss in old.misses}
        return cls(
            score_delta=score,
            top1_hit_rate_delta=top1,
            transition=f"{old.status}->{new.status}",
            severity_delta=SEVERITY[new.status] - SEVERITY[old.status],
            warn_scope_delta=len(new.warn_scopes) - len(old.warn_scopes),
            hard_fail_scope_delta=len(new.hard_fail_scopes) - len(old.hard_fail_scopes),
            worse_scopes=(
                *(scope for scope in new.hard_fail_scopes if scope not in failed),
                *(scope for scope in new.warn_scopes if scope not in missed),
            ),
        )


@dataclass(frozen=True, slots=True)
class Trend:
    """A system's compatible runs, in the order in which it gave their answers."""

    system: str
    runs: tuple[Run, ...]

    @property
    def change(self) -> Change | None:
        return Change.between(*self.runs[-2:]) if len(self.runs) > 1 else None

    @property
    def growth(self) -> tuple[int, int]:
        """How many more scopes hard-fail, and how many more warn or hard-fail. A fail that became a warning is none."""
        if not (change := self.change):
            return 0, 0
        hard = change.hard_fail_scope_delta or 0
        return hard, hard + (change.warn_scope_delta or 0)

    @property
    def grew(self) -> bool:
        return max(self.growth) > 0

    def to_dict(self) -> dict[str, Any]:
        change = self.change
        return {
            "system": self.system,
            "compatible_runs": [run.run_id for run in self.runs],
            "statuses": [run.status for run in self.runs],
            "change": change and asdict(change) | {"worse_scopes": list(change.worse_scopes)},
        }

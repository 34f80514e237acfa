"""What a gate makes of a run."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

Level = Literal["WARN", "HARD-FAIL"]
Status = Literal["PASS", "WARN", "HARD-FAIL"]
SEVERITY: dict[Status, int] = {"PASS": 0, "WARN": 1, "HARD-FAIL": 2}


@dataclass(frozen=True, slots=True)
class Miss:
    """A threshold that was not met. `value` is None if the run does not have the metric."""

    scope: str
    metric: str
    level: Level
    threshold: float
    value: float | None


@dataclass(frozen=True, slots=True)
class Verdict:
    """Of the thresholds that were `checked`, `misses` were not met. A scope counts once, at its worst level."""

    checked: int
    misses: tuple[Miss, ...]

    @property
    def hard_fail_scopes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(miss.scope for miss in self.misses if miss.level == "HARD-FAIL"))

    @property
    def warn_scopes(self) -> tuple[str, ...]:
        worse = set(self.hard_fail_scopes)
        return tuple(dict.fromkeys(miss.scope for miss in self.misses if miss.scope not in worse))

    @property
    def status(self) -> Status:
        return "HARD-FAIL" if self.hard_fail_scopes else "WARN" if self.misses else "PASS"

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "hard_fail_scopes": list(self.hard_fail_scopes),
            "warn_scopes": list(self.warn_scopes),
            "checked": self.checked,
            "misses": [asdict(miss) for miss in self.misses],
        }

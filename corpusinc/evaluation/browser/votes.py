"""Reads what a corrected release keeps of its judges' work."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter

from corpusinc.judges.agreement import Agreement
from corpusinc.judges.calibration import Calibration
from corpusinc.release import layout
from corpusinc.release.difference import Change
from corpusinc.release.manifest import Revision
from corpusinc.release.read import Release, read_lines, readable


@dataclass(frozen=True, slots=True)
class Vote:
    judge: str
    label: str
    reason: str


@dataclass(frozen=True, slots=True)
class Ballot:
    """The votes on one document, and its label `before` and `after` them."""

    question_id: str
    doc_id: str
    before: str
    after: str
    votes: tuple[Vote, ...]

    @property
    def split(self) -> bool:
        return len({vote.label for vote in self.votes}) > 1

    @property
    def notable(self) -> bool:
        """Most of a pool is documents that nobody took for an answer."""
        return self.split or (self.before, self.after) != ("none", "none")


@dataclass(frozen=True, slots=True)
class Report:
    calibration: Calibration
    agreement: Agreement
    heard: int
    changes: tuple[Change, ...]
    held: dict[str, str]


@dataclass(frozen=True, slots=True)
class Minutes:
    """One correction. `ballots` are by question."""

    revision: Revision
    report: Report
    ballots: dict[str, list[Ballot]] = field(default_factory=dict)

    def change(self, question_id: str) -> Change | None:
        return next((each for each in self.report.changes if each.question_id == question_id), None)

    @property
    def disputed(self) -> list[str]:
        return [name for name, ballots in self.ballots.items() if any(ballot.split for ballot in ballots)]


def read_minutes(release: Release) -> list[Minutes]:
    """Return the newest first. A blind copy names its corrections, but lacks their records."""
    found = []
    for revision in reversed(release.manifest.revisions):
        report, votes = (f"{layout.CORRECTIONS}/{revision.version}/{name}" for name in ("report.json", "votes.jsonl"))
        if report in release.manifest.files and votes in release.manifest.files:
            with readable(path := release.path / report):
                found.append(Minutes(revision, TypeAdapter(Report).validate_json(path.read_bytes())))
            for ballot in read_lines(release.path / votes, Ballot):
                found[-1].ballots.setdefault(ballot.question_id, []).append(ballot)
    return found

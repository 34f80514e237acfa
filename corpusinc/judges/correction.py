"""Pools runs, lets a tested panel vote on the gold, and writes the next minor version."""

import json
import warnings
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from tqdm import tqdm

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Basis, Question
from corpusinc.judges import minutes
from corpusinc.judges.agreement import Agreement, agreement
from corpusinc.judges.calibration import KEYLESS_ERRORS, MODEL_ERRORS, Calibration, calibrate
from corpusinc.judges.grading.answers import Source
from corpusinc.judges.panel import SEATS, convene, model_specs
from corpusinc.judges.pooling import pool
from corpusinc.judges.rewording import reword
from corpusinc.judges.rewriting import Held, Rewrite, apply
from corpusinc.judges.voting import Decision, decide
from corpusinc.llm import ModelSpec, Session, Usage
from corpusinc.llm.settings import Models
from corpusinc.release import layout, revise, truth
from corpusinc.release.difference import Change, change
from corpusinc.release.manifest import Revision, sha256
from corpusinc.release.read import Release, open_release
from corpusinc.release.write import json_lines


@dataclass(frozen=True, slots=True)
class Correction:
    """`release` is the new one, or None if nothing changed. `heard` counts the questions that were judged.

    `held` says, by question, why a change that was voted for was not made. `worded_by` says who worded each new
    answer: a model, or "quotation". `problems` are those of the runs' files.
    """

    release: Release | None
    judges: tuple[str, ...]
    calibration: Calibration
    agreement: Agreement
    heard: int
    changes: tuple[Change, ...]
    held: dict[str, str]
    worded_by: dict[str, str]
    problems: tuple[str, ...]
    usage: Usage

    def report(self) -> dict[str, Any]:
        """Return what the new release keeps in `report.json`."""
        return {
            "format": minutes.FORMAT,
            "judges": self.judges,
            "calibration": asdict(self.calibration),
            "agreement": asdict(self.agreement),
            "heard": self.heard,
            "changes": [asdict(each) for each in self.changes],
            "held": self.held,
            "worded_by": self.worded_by,
        }


def correct(
    release: str | PathLike[str] | Release,
    *answers: Source,
    out: str | PathLike[str],
    judges: Sequence[str] = (),
    force: bool = False,
    models: Models | None = None,
    progress: bool = False,
) -> Correction:
    """Judge the gold and the documents that the runs submitted, and write the next minor version to `out`.

    `judges` names three models; without it the panel is keyless. The panel is tested first, and is refused if it
    fails or cannot be tested, unless `force` is set. If no gold changes, nothing is written.
    """
    parent = open_release(release)
    version, specs = revise.next_minor(parent), model_specs(judges)
    revise.check_destination(parent, Path(out))
    pooled = pool(parent, answers)
    # Models show their own progress.
    bar = tqdm(desc="Testing the judges", total=len(pooled.cases), unit="question", disable=not progress or bool(specs))
    with bar, Session(models, specs) as session:
        panel = convene(parent, specs, session, progress=progress)
        calibration = calibrate(parent, panel, MODEL_ERRORS if specs else KEYLESS_ERRORS)
        _admit(calibration, force=force)
        bar.set_description("Judging")
        decisions: list[Decision] = []
        for cases in [pooled.cases] if specs else ([case] for case in pooled.cases):
            decisions += map(decide, cases, panel.hear(cases))
            bar.update(len(cases))
        rewrites, held = {}, {}
        for decision in decisions:
            try:
                rewrites[decision.case.question.question_id] = apply(decision, pooled.source_types)
            except Held as why:
                held[decision.case.question.question_id] = str(why)
        worded = _worded([each for each in rewrites.values() if each.required], specs, session, progress=progress)
    new = {q.question_id: q for q in parent.questions}
    new |= {name: each.question for name, each in rewrites.items()} | {q.question_id: q for q, _ in worded}
    verdicts = [(decision, new[decision.case.question.question_id]) for decision in decisions]
    result = Correction(
        release=None,
        judges=tuple(panel.names),
        calibration=calibration,
        agreement=agreement([row for decision in decisions for row in decision.labels.values()], SEATS),
        heard=len(decisions),
        changes=tuple(change(d.case.question, q, minutes.reasons(d, q)) for d, q in verdicts if q != d.case.question),
        held=held,
        worded_by={question.question_id: writer for question, writer in worded},
        problems=pooled.problems,
        usage=session.usage,
    )
    if not result.changes:
        return result
    return replace(result, release=_publish(parent, Path(out), version, list(new.values()), verdicts, result))


def _admit(calibration: Calibration, *, force: bool) -> None:
    if calibration.passed:
        return
    finding = "The panel could not be tested" if calibration.untested else "The panel failed its test"
    if not force:
        fix = "Add" if calibration.untested else "Choose other judges, or add"
        raise CorpusincError(
            f"{finding}, so it may not change gold.\n{calibration}\n{fix} --force to use this panel anyway."
        )
    warnings.warn(f"{finding}, and is used because you insist. The new release will say so.", stacklevel=3)


def _worded(
    rewrites: Sequence[Rewrite], specs: Sequence[ModelSpec], session: Session, *, progress: bool
) -> list[tuple[Question, str]]:
    """The first model words the new answers. Without one, or if its call fails, the quotations stand."""

    async def word(rewrite: Rewrite) -> tuple[Question, str]:
        question = await reword(rewrite, specs[0], session) if specs else None
        return (question, str(specs[0])) if question else (rewrite.question, "quotation")

    return session.map(word, rewrites, "Rewording" if progress and specs else None)


def _publish(
    parent: Release,
    out: Path,
    version: str,
    questions: Sequence[Question],
    verdicts: Sequence[tuple[Decision, Question]],
    result: Correction,
) -> Release:
    bases = None
    if (parent.path / layout.BASES).is_file():
        bases = [Basis(name, ()) if name in result.worded_by else old for name, old in truth.bases(parent).items()]
    revision = Revision(
        version=version,
        parent=parent.manifest.version,
        parent_manifest_sha256=sha256(parent.path / layout.MANIFEST),
        judges=list(result.judges),
        forced=not result.calibration.passed,
        rewritten=len(result.worded_by),
        relabelled=len(result.changes) - len(result.worded_by),
    )
    rows = (row for decision, question in verdicts for row in minutes.votes(decision, question, result.judges))
    records = {
        f"{layout.CORRECTIONS}/{version}/votes.jsonl": json_lines(rows),
        f"{layout.CORRECTIONS}/{version}/report.json": json.dumps(result.report(), indent=2).encode() + b"\n",
    }
    return revise.write_copy(
        parent,
        out,
        questions,
        bases=bases,
        records=records,
        version=version,
        parent=revision.parent,
        revisions=[*parent.manifest.revisions, revision],
    )

"""Tests a panel on errors planted from the truth, before it may change any gold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from corpusinc.core.records import Question
from corpusinc.core.vocabulary import SourceType
from corpusinc.judges.answer_key import AnswerKey, has_truth
from corpusinc.judges.panel import Panel, fetch
from corpusinc.judges.planting import choose_plants
from corpusinc.judges.reading import Hearing, Reading
from corpusinc.judges.rewriting import Held, apply
from corpusinc.judges.voting import Case, decide, prepare
from corpusinc.release.read import Release

KEYLESS_ERRORS, MODEL_ERRORS, FEWEST_ERRORS = 60, 12, 6
_MOST_GOLD = 3  # keeps the test cheap
# The least share of planted errors repaired, and the greatest share of sound questions changed.
PANEL_BAR, JUDGE_BAR = (0.8, 0.05), (0.5, 0.25)


@dataclass(frozen=True, slots=True)
class Mark:
    """How the panel did, or one judge deciding alone. Each question is tried with its error and without."""

    name: str
    trials: int
    repaired: int
    harmed: int
    abstentions: int
    least_repaired: float
    most_harmed: float
    passed: bool


@dataclass(frozen=True, slots=True)
class Calibration:
    """`marks` has each judge and then the panel. It is empty if `untested` says why there was no test."""

    passed: bool
    marks: tuple[Mark, ...] = ()
    untested: str | None = None

    def __str__(self) -> str:
        width = max((len(mark.name) for mark in self.marks), default=0)
        return self.untested or "\n".join(
            f"  {m.name:<{width}}  {'passed' if m.passed else 'FAILED'}: repaired {m.repaired} of {m.trials} planted "
            f"errors (needs {m.least_repaired:.0%}), changed {m.harmed} of {m.trials} sound questions "
            f"(at most {m.most_harmed:.0%}){f', {m.abstentions} abstentions' if m.abstentions else ''}"
            for m in self.marks
        )


def outcome(case: Case, readings: Sequence[Sequence[Reading]], source_types: Mapping[str, SourceType]) -> Question:
    """Return the question as these judges would leave it."""
    try:
        return apply(decide(case, readings), source_types).question
    except Held:
        return case.question


def calibrate(release: Release, panel: Panel, errors: int) -> Calibration:
    """Only questions whose gold agrees with the truth are used, so errors already in the release cannot mislead."""
    if release.imported:
        why = "The release was imported, so no error can be planted in it. Try the same judges on a built release."
        return Calibration(False, untested=why)
    if not has_truth(release):
        return Calibration(False, untested="The release has no truth/, so no error can be planted in it.")
    key = AnswerKey(release)
    plants = choose_plants(release, key, errors, "calibration", most_gold=_MOST_GOLD)
    if len(plants) < FEWEST_ERRORS:
        why = f"Only {len(plants)} questions are known to be sound, and the test needs {FEWEST_ERRORS}."
        return Calibration(False, untested=why)
    pools = [(*plant.sound.expected_doc_ids, *plant.decoys) for plant in plants]
    exhibits, source_types = fetch(release, {doc_id for pool in pools for doc_id in pool})
    sound = [prepare(plant.sound, pool, exhibits) for plant, pool in zip(plants, pools, strict=True)]
    broken = [prepare(plant.broken, pool, exhibits) for plant, pool in zip(plants, pools, strict=True)]
    heard: dict[Hearing, tuple[list[Reading], ...]] = {}

    def mark(name: str, seats: slice, bar: tuple[float, float], trials: int) -> Mark:
        mended = [outcome(case, heard[case.hearing][seats], source_types) for case in broken[:trials]]
        repaired = sum(map(key.is_right, mended))
        harmed = sum(
            outcome(case, heard[case.hearing][seats], source_types) != case.question for case in sound[:trials]
        )
        abstentions = sum(r.abstained for each in heard.values() for readings in each[seats] for r in readings)
        passed = repaired / trials >= bar[0] and harmed / trials <= bar[1]
        return Mark(name, trials, repaired, harmed, abstentions, *bar, passed)

    # A panel that cannot recover from the first quarter is not paid for the rest.
    for trials in (len(plants) // 4, len(plants)):
        # Judges cannot see labels, so most questions look the same with the error and without, and are heard once.
        new = {case.hearing: case for case in sound[:trials] + broken[:trials] if case.hearing not in heard}
        heard.update(zip(new, panel.hear(list(new.values())), strict=True))
        marks = [mark(name, slice(seat, seat + 1), JUDGE_BAR, trials) for seat, name in enumerate(panel.names)]
        marks.append(mark("the panel", slice(None), PANEL_BAR, trials))
        best = len(plants) - trials + marks[-1].repaired
        if best / len(plants) < PANEL_BAR[0] or marks[-1].harmed / len(plants) > PANEL_BAR[1]:
            break
    return Calibration(all(each.passed for each in marks), tuple(marks))

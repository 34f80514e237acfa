"""Adds the extended set to a release that is otherwise finished, and changes nothing else in it."""

import warnings
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from corpusinc.core.records import ExtendedQuestion
from corpusinc.core.vocabulary import ExtendedType
from corpusinc.questions.extended import gather
from corpusinc.questions.extended.draft import Draft
from corpusinc.questions.extended.numbering import number
from corpusinc.questions.pool import Pool
from corpusinc.release import layout, write
from corpusinc.release.manifest import read_manifest
from corpusinc.release.read import Release
from corpusinc.release.verify import verify

Drafts = dict[ExtendedType, list[Draft]]
# Returns each draft as it is to be asked, or None if it cannot be used.
Check = Callable[[list[Draft]], list[Draft | None]]

_RESERVE = 3  # times the quota, where a model's text may spoil questions


def extend(folder: Path, pool: Pool, quota: int, check: Check | None) -> None:
    """`quota` is the number of questions in each category. `check` is given if a model wrote any of the text."""
    waiting = gather(pool, Release(folder), quota * _RESERVE if check else quota)
    if check:  # verifying reads the whole corpus, so the reserve goes through it at once
        waiting = _unspoiled(folder, waiting)
    chosen: Drafts = {name: [] for name in waiting}
    _fill(chosen, waiting, quota, check)
    while check and (sound := _unspoiled(folder, chosen)) != chosen:
        chosen = sound
        _fill(chosen, waiting, quota, check)
    counts = Counter(question.question_type for _, question in _write(folder, chosen))
    if short := [f"{name} ({counts[name]})" for name in chosen if counts[name] < quota]:
        warnings.warn(f"These extended categories have fewer than {quota} questions: {', '.join(short)}.", stacklevel=3)


def _write(folder: Path, drafts: Drafts) -> list[tuple[Draft, ExtendedQuestion]]:
    manifest, numbered = read_manifest(folder), list(number(drafts))
    counts = Counter(question.question_type for _, question, _ in numbered)
    described = {name: value for name, value in manifest if name not in ("format", "files")}
    described["counts"] = manifest.counts.model_copy(update={"extended": {name: counts[name] for name in drafts}})
    write.write_extended(folder, [question for _, question, _ in numbered], [key for _, _, key in numbered])
    (folder / layout.MANIFEST).unlink()
    write.seal(folder, **described)
    return [(draft, question) for draft, question, _ in numbered]


def _unspoiled(folder: Path, drafts: Drafts) -> Drafts:
    """A model's own details can give a second answer."""
    written = _write(folder, drafts)
    faulty = {problem.partition(":")[0] for problem in verify(folder)}
    spoiled = {draft.question for draft, question in written if question.question_id in faulty}
    return {name: [draft for draft in own if draft.question not in spoiled] for name, own in drafts.items()}


def _fill(chosen: Drafts, waiting: Drafts, quota: int, check: Check | None) -> None:
    while True:
        batch: list[tuple[ExtendedType, Draft]] = []
        for name, drafts in waiting.items():
            room = quota - sum(1 + bool(draft.twin) for draft in chosen[name])
            while drafts and room > 0:
                batch.append((name, drafts.pop(0)))
                room -= 1 + bool(batch[-1][1].twin)
        if not batch:
            return
        drafts = [draft for _, draft in batch]
        for (name, _), checked in zip(batch, check(drafts) if check else drafts, strict=True):
            if checked and all(checked.question != other.question for other in chosen[name]):
                chosen[name].append(checked)

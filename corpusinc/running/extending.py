"""Adds the extended set to a release that is otherwise finished, and changes nothing else in it."""

import warnings
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from corpusinc.core.vocabulary import EXTENDED_TYPES, ExtendedType
from corpusinc.questions.extended import gather
from corpusinc.questions.extended.draft import Draft
from corpusinc.questions.extended.numbering import number
from corpusinc.questions.pool import Pool
from corpusinc.release import layout, write
from corpusinc.release.read import Release
from corpusinc.release.verify import verify

# Returns each draft as it is to be asked, or None if it cannot be used.
Check = Callable[[list[Draft]], list[Draft | None]]

_RESERVE = 3  # times the quota, where a model's text may spoil questions


def extend(folder: Path, pool: Pool, quota: int, check: Check | None) -> None:
    """`quota` is the number of questions in each category. `check` is given if a model wrote any of the text."""
    release = Release(folder)
    described = {name: value for name, value in release.manifest if name not in ("format", "files")}
    waiting = gather(pool, release, quota * _RESERVE if check else quota)
    chosen: dict[ExtendedType, list[Draft]] = {name: [] for name in EXTENDED_TYPES}
    while True:
        _fill(chosen, waiting, quota, check)
        numbered = list(number(chosen))
        counts = Counter(question.question_type for _, question, _ in numbered)
        extended = {name: counts[name] for name in EXTENDED_TYPES}
        write.write_extended(folder, [question for _, question, _ in numbered], [key for _, _, key in numbered])
        (folder / layout.MANIFEST).unlink()
        write.seal(folder, **described | {"counts": release.manifest.counts.model_copy(update={"extended": extended})})
        faulty = {problem.partition(":")[0] for problem in verify(folder)} if check else set()
        if not (spoiled := [draft for draft, question, _ in numbered if question.question_id in faulty]):
            break
        chosen = {name: [draft for draft in drafts if draft not in spoiled] for name, drafts in chosen.items()}
    if short := [f"{name} ({count})" for name, count in extended.items() if count < quota]:
        message = f"These extended categories have fewer than {quota} questions: {', '.join(short)}."
        warnings.warn(message, stacklevel=4)


def _fill(
    chosen: dict[ExtendedType, list[Draft]], waiting: dict[ExtendedType, list[Draft]], quota: int, check: Check | None
) -> None:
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

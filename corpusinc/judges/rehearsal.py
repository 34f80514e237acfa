"""Copies a release with errors planted in its gold, so that there is something to correct."""

from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from corpusinc.core.errors import CorpusincError
from corpusinc.core.files import write_atomically
from corpusinc.judges.answer_key import AnswerKey, has_truth
from corpusinc.judges.panel import fetch
from corpusinc.judges.planting import choose_plants
from corpusinc.release import revise
from corpusinc.release.read import Release, open_release
from corpusinc.release.write import json_lines


@dataclass(frozen=True, slots=True)
class Planting:
    """`errors` gives the kind of error by question: dropped, look_alike or stale."""

    release: Release
    errors: dict[str, str]


def plant(
    release: str | PathLike[str] | Release,
    *,
    out: str | PathLike[str],
    answers: str | PathLike[str],
    errors: int = 6,
    seed: int = 0,
) -> Planting:
    """Write a copy with errors in its gold to `out`, and a run that submits the right documents to `answers`."""
    sound, run = open_release(release), Path(answers)
    revise.check_destination(sound, Path(out))
    if errors < 1:
        raise CorpusincError(f"Cannot plant {errors} errors. Ask for 1 or more.")
    if not has_truth(sound):
        raise CorpusincError(f"{sound.path} has no truth/, so nothing says what an error would be.")
    if sound.manifest.planted or sound.manifest.revisions:
        raise CorpusincError(f"{sound.path} has already been planted or corrected. Give a release as it was built.")
    if run.exists() or any(run.resolve().is_relative_to(folder.resolve()) for folder in (sound.path, Path(out))):
        raise CorpusincError(f"{run} exists or lies inside a release. Give --answers a new file outside both.")
    plants = choose_plants(sound, AnswerKey(sound), errors, seed)
    if len(plants) < errors:
        raise CorpusincError(f"{sound.path} has room for {len(plants):,} errors, not {errors:,}. Ask for fewer.")
    _, source_types = fetch(sound, {doc_id for each in plants for doc_id in each.broken.expected_doc_ids})
    broken = {
        q.question_id: replace(q, source_types=tuple(sorted({source_types[i] for i in q.expected_doc_ids})))
        for q in (each.broken for each in plants)
    }
    rows = ({"question_id": q.question_id, "document_ids": q.expected_doc_ids} for q in sound.questions)
    write_atomically(run, json_lines(rows))
    copy = revise.write_copy(sound, Path(out), [broken.get(q.question_id, q) for q in sound.questions], planted=errors)
    return Planting(copy, dict(sorted((each.sound.question_id, each.kind) for each in plants)))

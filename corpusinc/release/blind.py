"""Makes the blind copy of a release: its documents and the words of its questions, and nothing that gives gold away."""

import shutil
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Question
from corpusinc.core.streams import digest
from corpusinc.core.vocabulary import EXTENDED_TYPES, QUESTION_TYPES
from corpusinc.release import layout
from corpusinc.release.manifest import Manifest, sha256
from corpusinc.release.read import Release
from corpusinc.release.write import json_lines, seal

_SEED_BITS = 100  # a draw of 128 bits falls short once in 270 million
_OPEN_OPTIONS = ("docs", "questions", "noise", "writers")


def is_secret(seed: int | None) -> bool:
    """Say whether a seed could be a random one that no search will find. 10**40 and 2**128 are not."""
    if seed is None or seed.bit_length() < _SEED_BITS:
        return False
    return all(len(set(format(abs(seed), base))) > 5 for base in "dx")


def blind_ids(release: Release) -> dict[str, str]:
    """Return each question's id in the blind copy. Its own would betray it, since they are in order of category."""
    seed, questions = release.manifest.seed, (*release.questions, *release.extended_questions)
    return {q.question_id: f"qst_{digest('blind', seed, q.question_id)[:16]}" for q in questions}


def own_ids(release: Release | None) -> dict[str, str]:
    """Return the ids of a release by those of its blind copy, which entrants' answers carry."""
    secret = release and is_secret(release.manifest.seed)
    return {blind: own for own, blind in blind_ids(release).items()} if release and secret else {}


def has_gold(release: Release) -> bool:
    return any(q.gold_answer or q.expected_doc_ids for q in (*release.questions, *release.extended_questions))


def check_seed(release: Release) -> None:
    if release.imported:
        raise CorpusincError(
            f"{release.path} was imported, so its gold is known wherever it came from. Publish it without --blind."
        )
    if not is_secret(release.manifest.seed):
        raise CorpusincError(
            f"{release.path} cannot be blind: its seed can be guessed, and whoever guesses it can regenerate the gold. "
            'Draw one with: python -c "import secrets; print(secrets.randbits(128))". '
            "Give it to build as --seed, and keep it secret."
        )


def _rows(questions: Iterable[Question], ids: dict[str, str], placeholder: Any) -> list[dict[str, Any]]:
    """All get one type, since `info_not_found` is an answer in itself."""
    bare = (
        replace(
            question,
            question_id=ids[question.question_id],
            question_type=placeholder,
            source_types=(),
            expected_doc_ids=(),
            gold_answer="",
            answer_facts=(),
            valid_doc_ids=(),
            evidence=(),
        )
        for question in questions
    )
    return [asdict(question) for question in sorted(bare, key=lambda question: question.question_id)]


def _described(full: Manifest) -> dict[str, Any]:
    """Counts by category go too: those of two versions would tell the types of the questions that were added."""
    extended = sum(full.counts.extended.values())
    counts = {
        "categories": {QUESTION_TYPES[0]: full.counts.questions},
        "short_categories": {},
        "extended": {EXTENDED_TYPES[0]: extended} if extended else {},
    }
    kept = ("name", "version", "parent", "writer", "language", "versions", "planted", "revisions")
    return {name: getattr(full, name) for name in kept} | {
        "seed": None,
        "options": {name: value for name, value in full.options.items() if name in _OPEN_OPTIONS},
        "counts": full.counts.model_copy(update=counts),
        "additions": [each.model_copy(update={"seed": None, "prompts": {}}) for each in full.additions],
        "derivations": [each.model_copy(update={"options": {}}) for each in full.derivations],
    }


def write_blind(full: Release, folder: Path) -> Release:
    """Only what is named here is copied, so a file that later versions add to a release stays behind."""
    (folder / layout.DOCUMENTS).mkdir(parents=True)
    for name in full.manifest.shards:
        shutil.copyfile(full.path / name, folder / name)
    ids = blind_ids(full)
    (folder / layout.QUESTIONS).write_bytes(json_lines(_rows(full.questions, ids, QUESTION_TYPES[0])))
    if full.extended_questions:
        (folder / layout.EXTENDED).write_bytes(json_lines(_rows(full.extended_questions, ids, EXTENDED_TYPES[0])))
    seal(folder, blind=True, full_manifest_sha256=sha256(full.path / layout.MANIFEST), **_described(full.manifest))
    return Release(folder)

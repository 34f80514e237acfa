"""Explains how two releases differ."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from os import PathLike
from typing import Any

from corpusinc.core.records import Question
from corpusinc.core.streams import digest
from corpusinc.release import layout, tables
from corpusinc.release.manifest import sha256
from corpusinc.release.read import Release, open_release, readable

_SETTINGS = ("name", "seed", "writer", "options", "versions", "planted")


@dataclass(frozen=True, slots=True)
class Change:
    """One question, as it was and as it is. `fields` names all that differ, and `reasons` are the judges'."""

    question_id: str
    question: str
    fields: tuple[str, ...]
    gold_added: tuple[str, ...]
    gold_removed: tuple[str, ...]
    valid_added: tuple[str, ...]
    valid_removed: tuple[str, ...]
    old_answer: str
    new_answer: str
    reasons: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Difference:
    """`level` is the part of the version that such a difference calls for: major, minor, patch, or None for none.

    Questions are matched by their text, since another build gives the same id to another question.
    """

    old_version: str
    new_version: str
    level: str | None
    settings: dict[str, tuple[Any, Any]]
    files: tuple[str, ...]
    documents_added: tuple[str, ...]
    documents_removed: tuple[str, ...]
    documents_changed: tuple[str, ...]
    questions_added: tuple[str, ...]
    questions_removed: tuple[str, ...]
    changes: tuple[Change, ...]


def _only_in(these: Iterable[str], those: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(these) - set(those)))


def change(old: Question, new: Question, reasons: Iterable[str] = ()) -> Change:
    return Change(
        question_id=new.question_id,
        question=new.question,
        fields=tuple(name for name, value in asdict(new).items() if asdict(old)[name] != value),
        gold_added=_only_in(new.expected_doc_ids, old.expected_doc_ids),
        gold_removed=_only_in(old.expected_doc_ids, new.expected_doc_ids),
        valid_added=_only_in(new.valid_doc_ids, old.valid_doc_ids),
        valid_removed=_only_in(old.valid_doc_ids, new.valid_doc_ids),
        old_answer=old.gold_answer,
        new_answer=new.gold_answer,
        reasons=tuple(reasons),
    )


def _hashes(release: Release) -> dict[str, str]:
    """The files as they are now, since the manifest of an edited release would hide the edit."""
    paths = {name: release.path / name for name in release.manifest.files}
    return {name: sha256(path) for name, path in paths.items() if path.is_file()}


def _documents(release: Release) -> dict[str, str]:
    found: dict[str, str] = {}
    for name in release.manifest.shards:
        with readable(path := release.path / name):
            found |= {row["doc_id"]: digest(*row.values()) for row in tables.rows([path])}
    return found


def _questions(release: Release) -> dict[tuple[str, str | None], Question]:
    """Two extended questions can differ only in who asks."""
    found: dict[tuple[str, str | None], Question] = {(q.question, None): q for q in release.questions}
    return found | {(q.question, q.asker or ""): q for q in release.extended_questions}


def _reasons(old: Release, new: Release) -> Mapping[str, list[str]]:
    """Gather the reasons of the corrections that the new release has been through and the old has not."""
    found: dict[str, list[str]] = {}
    for revision in new.manifest.revisions:
        name = f"{layout.CORRECTIONS}/{revision.version}/report.json"
        if revision not in old.manifest.revisions and name in new.manifest.files:  # a blind copy withholds it
            with readable(path := new.path / name):
                for each in json.loads(path.read_bytes())["changes"]:
                    found.setdefault(each["question_id"], []).extend(each["reasons"])
    return found


def diff(old: str | PathLike[str] | Release, new: str | PathLike[str] | Release) -> Difference:
    """Compare two releases: their settings, documents and questions, with the judges' reasons for corrections."""
    first, second = open_release(old), open_release(new)
    ours, theirs = _hashes(first), _hashes(second)
    files = tuple(sorted(name for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name)))
    rewritten = any(name.startswith(f"{layout.DOCUMENTS}/") for name in files)
    before, after = (_documents(release) if rewritten else {} for release in (first, second))
    asked, asks = _questions(first), _questions(second)
    reasons = _reasons(first, second)
    changes = tuple(
        change(asked[text], question, reasons.get(question.question_id, ()))
        for text, question in asks.items()
        if text in asked and asked[text] != question
    )
    pairs = {name: (getattr(first.manifest, name), getattr(second.manifest, name)) for name in _SETTINGS}
    levels = {"major": before != after, "minor": asked != asks, "patch": files or first.manifest != second.manifest}
    return Difference(
        old_version=first.manifest.version,
        new_version=second.manifest.version,
        level=next((level for level, applies in levels.items() if applies), None),
        settings={name: pair for name, pair in pairs.items() if pair[0] != pair[1]},
        files=files,
        documents_added=_only_in(after, before),
        documents_removed=_only_in(before, after),
        documents_changed=tuple(doc_id for doc_id, row in after.items() if before.get(doc_id, row) != row),
        questions_added=tuple(question.question_id for text, question in asks.items() if text not in asked),
        questions_removed=tuple(question.question_id for text, question in asked.items() if text not in asks),
        changes=changes,
    )

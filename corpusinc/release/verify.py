"""Rechecks a release from its files alone."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from os import PathLike

from pydantic import TypeAdapter
from tqdm import tqdm

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import ExtendedQuestion, Question
from corpusinc.release import columns, layout, truth
from corpusinc.release.extended_check import ExtendedCheck
from corpusinc.release.gold_check import GoldCheck
from corpusinc.release.keys import read_keys
from corpusinc.release.manifest import sha256
from corpusinc.release.read import Release, open_release, readable
from corpusinc.release.scratch import Register, scratch

_TOOL_FILES = (".git", ".cache", ".build", ".gitattributes", ".DS_Store")


def _files(release: Release) -> Iterator[str]:
    listed = release.manifest.files
    for name, expected in listed.items():
        if not (release.path / name).is_file():
            yield f"{name} is missing."
        elif sha256(release.path / name) != expected:
            yield f"{name} has changed: its SHA-256 hash is not the manifest's."
    for path in sorted(release.path.rglob("*")):
        inner = path.relative_to(release.path)
        known = inner.as_posix() in (*listed, layout.MANIFEST) or set(inner.parts) & set(_TOOL_FILES)
        if path.is_file() and not known:
            yield f"{inner.as_posix()} is not in the manifest."


def _contents(release: Release, database: sqlite3.Connection, progress: bool) -> Iterator[str]:
    manifest, counts = release.manifest, release.manifest.counts
    keys = read_keys(release)
    checks = () if manifest.blind else (GoldCheck(release, keys, database, progress), ExtendedCheck(release, keys))
    register, sources = Register(database), Counter[str]()
    for document in tqdm(release.documents(), "Verifying", counts.documents, unit="doc", disable=not progress, delay=1):
        doc_id, key, references = document.doc_id, document.metadata.get("key"), document.metadata.get("references")
        if not (isinstance(key, str) and isinstance(references, list) and all(isinstance(r, str) for r in references)):
            raise CorpusincError(f"The metadata of {doc_id} lacks its key or its list of references.")
        if not all(0 <= span.start < span.end <= len(document.content) for span in document.parts):
            yield f"{doc_id} has a part that lies outside its content."
        register.add(document)
        sources[document.source_type] += 1
        for check in checks:
            yield from check.read(document)
    register.close()
    yield from (f"{doc_id} has the same {what} as another document." for doc_id, what in register.repeats())
    for check in checks:
        yield from check.finish()
    # An import or a subset may lack what its documents cite.
    for doc_id, cited in register.miscited(or_missing=not manifest.derivations):
        yield f"{doc_id} cites {cited}, which is not an earlier document."
    for label in () if manifest.blind else truth.noise(release):
        if label.doc_id not in register:
            yield f"{layout.NOISE} labels {label.doc_id}, which is missing."
    categories = Counter[str](question.question_type for question in release.questions)
    extended = Counter[str](question.question_type for question in release.extended_questions)
    for what, found, total, each in (
        ("documents", sources, counts.documents, counts.sources),
        ("questions", categories, counts.questions, counts.categories),
        ("extended questions", extended, sum(counts.extended.values()), counts.extended),
    ):
        if found.total() != total or found != Counter(each):
            yield f"The counts of {what} are not the manifest's: there are {found.total():,}, and it says {total:,}."


def _question_tables(release: Release) -> Iterator[str]:
    """`datasets` reads the table, and everything else the lines."""
    with readable(path := release.path / layout.QUESTION_TABLE):
        rows = (row for batch in columns.checked(path, layout.QUESTION_SCHEMA) for row in batch.to_pylist())
        if tuple(map(TypeAdapter(Question).validate_python, rows)) != release.questions:
            yield f"{layout.QUESTION_TABLE} and {layout.QUESTIONS} hold different questions."
    if layout.EXTENDED in release.manifest.files:
        with readable(path := release.path / layout.EXTENDED_TABLE):
            found = columns.checked(path, layout.EXTENDED_SCHEMA, optional=("asker",))
            rows = (row for batch in found for row in batch.to_pylist())
            if tuple(map(TypeAdapter(ExtendedQuestion).validate_python, rows)) != release.extended_questions:
                yield f"{layout.EXTENDED_TABLE} and {layout.EXTENDED} hold different questions."


def verify(path: str | PathLike[str], *, progress: bool = False) -> list[str]:
    """Return what is wrong with a release, one sentence for each problem. An empty list means that it is sound."""
    release = open_release(path)
    problems = list(_files(release))
    with scratch() as database:  # its own failure is none of the release's problems
        try:
            for problem in chain(_contents(release, database, progress), _question_tables(release)):
                problems.append(problem)
        except CorpusincError as error:
            problems.append(str(error))
    return problems

"""Makes a release of documents and questions in the formats of EnterpriseRAG-Bench."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from importlib.metadata import version
from os import PathLike
from pathlib import Path

import pyarrow.parquet as pq
from tqdm import tqdm

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Document, Lexicon
from corpusinc.core.text import encodable
from corpusinc.core.vocabulary import QUESTION_TYPES, SOURCE_TYPES
from corpusinc.release import destination, layout, tables, write
from corpusinc.release.importing.documents import Register
from corpusinc.release.importing.forms import Raw, read_documents
from corpusinc.release.importing.gold import Gold
from corpusinc.release.importing.inputs import MAX_TOTAL
from corpusinc.release.importing.questions import read_questions
from corpusinc.release.importing.report import FILE, Report
from corpusinc.release.manifest import Counts, Derivation
from corpusinc.release.read import Release

_PART_DOCS, _PART_CHARACTERS = 1_000, 20_000_000


@dataclass(frozen=True, slots=True)
class Import:
    """The new release, and the report that it keeps in `import/report.json`."""

    release: Release
    report: Report


def _check_places(root: Path, out: Path) -> None:
    if not root.exists():
        raise CorpusincError(f"{root} does not exist. Give a folder, a zip or a Parquet file.")
    if (root / layout.MANIFEST).is_file() and (root / layout.DOCUMENTS).is_dir():
        raise CorpusincError(f"{root} is a release already. Every command reads it as it is.")
    destination.check(out)


def _batches(root: Path, given: Iterable[Raw], register: Register, gold: Gold) -> Iterator[list[Document]]:
    batch, held, total = list[Document](), 0, 0
    for raw in given:
        size = len(raw.title) + len(raw.content) + len(str(raw.fields))
        held, total = held + size, total + size
        if total > MAX_TOTAL:
            raise CorpusincError(f"{root} holds more than {MAX_TOTAL:,} characters, which is the limit.")
        if document := register.admit(raw):
            gold.see(raw.doc_id, document)
            batch.append(document)
        if batch and (len(batch) >= _PART_DOCS or held >= _PART_CHARACTERS):
            yield batch
            batch, held = [], 0
    if batch:
        yield batch


def _write_documents(root: Path, folder: Path, gold: Gold, report: Report, *, progress: bool) -> Counter[str]:
    parts, total = list[Path](), 0
    given = tqdm(read_documents(root, report), "Importing", unit="doc", disable=not progress, delay=1)
    with given, closing(sqlite3.connect(folder.parent / "names.db")) as database:
        for batch in _batches(root, given, Register(database, report), gold):
            parts.append(folder.parent / f"part-{len(parts)}")
            pq.write_table(tables.to_tables(tables.Corpus(batch))[layout.DOCUMENTS], parts[-1])
            total += len(batch)
    if not total:
        cases = report.findings["unreadable"].cases
        fix = "Give source JSON or text files in folders such as slack/, a zip of them, or the documents' Parquet file."
        raise CorpusincError(f"{root} has no document that can be read. {f'{cases[0]}.' if cases else fix}")
    return write.write_documents(folder, parts, total)


def import_release(
    path: str | PathLike[str],
    *,
    out: str | PathLike[str],
    questions: Sequence[str | PathLike[str]] = (),
    name: str | None = None,
    progress: bool = False,
) -> Import:
    """Make a release in a new folder from source JSON, a text tree, zips or Parquet files.

    `questions` names their files, if they are not with the documents. `name` is the release's, by default the input's.
    """
    root, report = Path(path), Report()
    _check_places(root, Path(out))
    named = [questions] if isinstance(questions, str | PathLike) else questions
    gold = Gold(read_questions(root, [Path(each) for each in named], report), report)
    name = encodable(name or (root.stem if root.is_file() else root.resolve().name))
    with destination.staging(Path(out)) as folder:
        sources = _write_documents(root, folder, gold, report, progress=progress)
        standard, extended = gold.questions()
        write.write_questions(folder, standard, (), Lexicon({}, {}, (), ()))
        if extended:
            write.write_extended(folder, extended)
        for file, empty in tables.to_tables(tables.Corpus()).items():
            if file != layout.DOCUMENTS:
                pq.write_table(empty, folder / file)
        (folder / FILE).parent.mkdir()
        (folder / FILE).write_bytes(json.dumps(asdict(report), indent=2).encode() + b"\n")
        categories = Counter(question.question_type for question in standard)
        write.seal(
            folder,
            name=name,
            version="1.0.0",
            parent=None,
            seed=None,
            writer="imported",
            options={},
            versions={package: version(package) for package in ("corpusinc", "pyarrow")},
            counts=Counts(
                documents=sources.total(),
                questions=len(standard),
                sources={source: sources[source] for source in SOURCE_TYPES},
                categories={category: categories[category] for category in QUESTION_TYPES},
                short_categories={},
                noise={},
                extended=Counter[str](question.question_type for question in extended),
            ),
            derivations=[Derivation(kind="import", source=name, options={"form": report.form})],
        )
    return Import(Release(Path(out)), report)

"""Finds and reads the questions that come with an import."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from corpusinc.core.errors import CorpusincError
from corpusinc.core.text import encodable
from corpusinc.release.foreign import ForeignQuestion
from corpusinc.release.importing import forms, inputs
from corpusinc.release.importing.inputs import MAX_FILE, Entry
from corpusinc.release.importing.report import Report

_STANDARD, _EXTRA = "questions.jsonl", "extra_questions.jsonl"
_INNER = ("sources", "generated_data", "text")  # folders whose questions lie beside them
_COLUMNS = ("question_id", "question")
_ID = re.compile(r"[\w.:-]{1,100}")
_MOST = 1_000_000


class Given(ForeignQuestion):
    """An export of the extended set also says who asks."""

    asker: str | None = None
    asker_groups: tuple[str, ...] = ()


Rows = Iterator[tuple[str, Any]]


def _lines(entry: Entry) -> Rows:
    try:
        text = entry.text(MAX_FILE)
    except ValueError as error:
        raise CorpusincError(f"{entry.where}, {error}.") from None
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if content := line.lstrip("\ufeff").strip():
            where = f"{entry.where}, line {number}"
            try:
                row = json.loads(encodable(json.dumps(json.loads(content), ensure_ascii=False)))
            except (ValueError, RecursionError):
                raise CorpusincError(
                    f"{where}: this is not JSON. Write each question as an object on a line."
                ) from None
            yield where, row


def _rows(path: Path) -> Rows:
    if not path.is_file():
        raise CorpusincError(f"{path} is not a file. Give a questions.jsonl, or the questions' Parquet file.")
    if path.suffix.lower() == ".parquet":
        return ((f"{path}, row {number}", row) for number, row in enumerate(forms.parquet_rows(path), 1))
    return _lines(inputs.file_entry(path, str(path)))


def _beside(root: Path) -> list[Path]:
    """Return the files of questions within the input, or else those where the original keeps them, just outside."""
    inside = [path for path in inputs.files(root) if path.name in (_STANDARD, _EXTRA)]
    folders = [min(inside, key=lambda path: len(path.parts)).parent] if inside else []
    outer = root.absolute()
    while outer.is_file() or outer.name in _INNER:
        outer = outer.parent
        folders.append(outer)
    for folder in folders:
        if found := [folder / name for name in (_STANDARD, _EXTRA) if (folder / name).is_file()]:
            return found
    sibling = [outer.parent / "questions"] if outer.name == "documents" else []  # as on the Hub
    tables = (path for folder in (root, *sibling) for path in forms.tables(folder))
    return sorted((path for path in tables if forms.has_columns(path, _COLUMNS)), key=lambda p: "extra" in str(p))


def _files(root: Path, named: Sequence[Path]) -> Iterator[tuple[str, Rows]]:
    if paths := named or _beside(root):
        yield from ((encodable(path.name), _rows(path)) for path in paths)
        return
    for archive in forms.archives(root):
        for entry in inputs.in_archive(archive, inputs.name_of(archive, root)):
            if entry.parts[-1] == _STANDARD:
                yield entry.where, _lines(entry)
                return


def _question(where: str, row: Any) -> Given:
    if not isinstance(row, dict):
        raise CorpusincError(f"{where}: this is not a question. Write each as a JSON object on a line of its own.")
    try:
        given = Given.model_validate({key: value for key, value in row.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        fault = "is missing" if first["type"] == "missing" else f"is wrong: {first['msg'].replace('tuple', 'list')}"
        raise CorpusincError(f'{where}: "{first["loc"][0]}" {fault}.') from None
    if not _ID.fullmatch(given.question_id):
        raise CorpusincError(f"{where}: {given.question_id!r} cannot be an id. Use letters, digits and _ . : -")
    if not given.question.strip():
        raise CorpusincError(f"{where}: the question is empty. Write it, or remove the line.")
    return given


def read_questions(root: Path, named: Sequence[Path], report: Report) -> list[Given]:
    """An id that an earlier file has gains "extra_". One that its own file repeats is a mistake."""
    found: dict[str, Given] = {}
    for name, rows in _files(root, named):
        report.question_files.append(name)
        own: set[str] = set()
        for where, row in rows:
            given = _question(where, row)
            if (free := given.question_id) in own:
                raise CorpusincError(f"{where}: {free} is there twice. Give each question its own id.")
            if len(found) >= _MOST:
                raise CorpusincError(f"{where}: there are more than {_MOST:,} questions, which is the limit.")
            own.add(free)
            while free in found:
                free = f"extra_{free}"
            if free != given.question_id:
                report.note("colliding_question_id", f"{name}: {given.question_id} is now {free}")
            found[free] = given.model_copy(update={"question_id": free})
    return list(found.values())

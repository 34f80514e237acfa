"""Reads documents from each form that EnterpriseRAG-Bench comes in."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from corpusinc.core.errors import CorpusincError
from corpusinc.core.text import encodable, slug
from corpusinc.core.vocabulary import SOURCE_TYPES, SourceType
from corpusinc.release.importing import inputs
from corpusinc.release.importing.inputs import MAX_DOCUMENT, MAX_FILE, Entry
from corpusinc.release.importing.report import Report
from corpusinc.release.read import readable

_COLUMNS = ["doc_id", "source_type", "title", "content"]
_LABELS = ("dataset_doc_uuid", "title_field_name", "content_field_names")
_TITLES = ".onyx_metadata.json"
_DEEPEST = 20


@dataclass(frozen=True, slots=True)
class Raw:
    """A document as it was given. `names` are its folders below the source, and then its own name."""

    where: str
    doc_id: str
    source_type: SourceType
    names: tuple[str, ...]
    title: str
    content: str
    fields: dict[str, Any] = field(default_factory=dict)


def _is_shallow(value: Any, depth: int = _DEEPEST) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return depth > 0 and all(_is_shallow(each, depth - 1) for each in inner)


def _lines(value: Any) -> str:
    return "\n".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)


def _from_json(text: str) -> tuple[str, str, str, dict[str, Any]]:
    """The content is joined as the original's text export joins it, so that both forms give the same document."""
    try:
        fields = json.loads(text, parse_constant=str)
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}: this is not JSON ({error.msg.removesuffix(' at')})") from None
    if not isinstance(fields, dict) or not _is_shallow(fields):
        raise ValueError(f"it is not a JSON object of at most {_DEEPEST} levels")
    doc_id, title, contents = (fields.pop(label, None) for label in _LABELS)
    if not (isinstance(doc_id, str) and isinstance(title, str) and isinstance(contents, list) and contents):
        raise ValueError(f"it lacks one of {', '.join(_LABELS)}")
    if missing := [name for name in (title, *contents) if not isinstance(name, str) or name not in fields]:
        raise ValueError(f"it has no field {missing[0]!r}")
    rest = {name: value for name, value in fields.items() if name not in contents and not name == title == "title"}
    return doc_id, _lines(fields[title]), "\n".join(_lines(fields[name]) for name in contents), rest


def _from_text(text: str) -> tuple[str, str]:
    """The title's line shows how the system that wrote the file ends its lines."""
    if not text.strip():
        raise ValueError("it is empty")
    ending = re.search(r"\r\n?|\n", text)
    title, _, content = text.replace(ending[0] if ending else "\n", "\n").partition("\n")
    return title, content.removeprefix("\n")


def _document(entry: Entry, source: SourceType, below: tuple[str, ...], titles: Mapping[str, str]) -> Raw:
    text, (name, _, suffix) = entry.text(MAX_DOCUMENT), below[-1].rpartition(".")
    fields: dict[str, Any] = {}
    if suffix.lower() == "json":
        doc_id, title, content, fields = _from_json(text)
    else:
        doc_id, separated, name = name.partition("__")
        if not separated:
            raise ValueError("its name is not ID__NAME.txt")
        title, content = (titles[below[-1]], text) if below[-1] in titles else _from_text(text)
    return Raw(
        entry.where, encodable(doc_id), source, (*below[:-1], name), encodable(title), encodable(content), fields
    )


def _titles(entry: Entry) -> dict[str, str]:
    """An archive made for Onyx's file connector keeps its titles apart from the text."""
    try:
        return {str(row["filename"]): str(row["title"]) for row in json.loads(entry.text(MAX_FILE))}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise CorpusincError(f"{entry.where} is not a list of file names and titles. Get it again.") from None


def _from_entries(entries: Iterable[Entry], report: Report) -> Iterator[Raw]:
    titles: dict[str, str] = {}
    for entry in entries:
        name = entry.parts[-1]
        if name == _TITLES:
            titles = _titles(entry)
        elif name.lower().endswith((".json", ".txt")) and (filed := entry.filed()):
            try:
                yield _document(entry, *filed, titles)
            except (ValueError, RecursionError) as error:
                why = "it is nested too deeply" if isinstance(error, RecursionError) else error
                report.note("unreadable", f"{entry.where}: {why}")
        elif name.lower().endswith(".txt") and "__" in name:
            report.note("unreadable", f"{entry.where}: it is in no source's folder, such as slack/")


def _unprinted(content: str) -> str | None:
    """Return the lines of a list that was stored as Python prints it."""
    if not (content.startswith(("['", '["')) and content.endswith(("']", '"]'))):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            items = ast.literal_eval(content)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None
    return encodable(_lines(items)) if isinstance(items, list) and all(isinstance(i, str) for i in items) else None


def has_columns(path: Path, columns: Iterable[str]) -> bool:
    with readable(path):
        return set(columns) <= set(pq.read_schema(path).names)


def parquet_rows(path: Path, columns: list[str] | None = None) -> Iterator[dict[str, Any]]:
    """The original's file is one row group of over a gigabyte, which only a buffered reader streams."""
    with readable(path), pq.ParquetFile(path, buffer_size=2**20, pre_buffer=False) as file:
        total = sum(file.metadata.row_group(n).total_byte_size for n in range(file.num_row_groups))
        if total > inputs.MAX_TOTAL:
            raise CorpusincError(f"{path} unpacks to {total:,} bytes, and the limit is {inputs.MAX_TOTAL:,}.")
        for batch in file.iter_batches(batch_size=100, columns=columns):
            yield from batch.to_pylist()


def _from_parquet(path: Path, name: str, report: Report) -> Iterator[Raw]:
    for number, row in enumerate(parquet_rows(path, _COLUMNS), 1):
        where, (doc_id, source, title, content) = f"{name}, row {number}", (row[column] for column in _COLUMNS)
        if source not in SOURCE_TYPES:
            report.note("unreadable", f"{where}: its source {source!r} is none of the nine")
        elif not isinstance(doc_id, str | int) or content is None:
            report.note("unreadable", f"{where}: it has no doc_id or no content")
        else:
            title, content = _lines(title), _lines(content)
            if len(title) + len(content) > MAX_DOCUMENT:
                raise CorpusincError(f"{path}, row {number} is over the limit of {MAX_DOCUMENT:,} characters.")
            if (lines := _unprinted(content)) is not None:
                report.note("printed_list", str(doc_id))
            names = (f"{slug(title)}-{slug(str(doc_id))[-6:]}",)
            yield Raw(where, str(doc_id), source, names, title, content if lines is None else lines)


def archives(root: Path) -> list[Path]:
    """The slices hold the same documents as the whole, without their folders."""
    found = [path for path in inputs.files(root) if path.suffix.lower() == ".zip" and path.is_file()]
    return [path for path in found if path.name == "all_documents.zip"] or found


def tables(root: Path) -> list[Path]:
    return [path for path in inputs.files(root) if path.suffix.lower() == ".parquet" and path.is_file()]


def read_documents(root: Path, report: Report) -> Iterator[Raw]:
    """A folder may hold the same documents in several forms. Read only the one that says most about them."""
    for form, suffix in (("source JSON", ".json"), ("text", ".txt")):
        if any(entry.filed() and entry.parts[-1] != _TITLES for entry in inputs.on_disk(root, (suffix,))):
            report.form = form
            yield from _from_entries(inputs.on_disk(root, (suffix, _TITLES)), report)
            return
    if zips := archives(root):
        report.form = "zip"
        for path in zips:
            yield from _from_entries(inputs.in_archive(path, inputs.name_of(path, root)), report)
        return
    for path in tables(root):
        if has_columns(path, _COLUMNS):
            report.form = "Parquet"
            yield from _from_parquet(path, inputs.name_of(path, root), report)

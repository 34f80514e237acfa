"""Makes a release's documents of foreign ones: a unique id, path and key, a date, authors and readers."""

import json
import re
import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from corpusinc.core.records import Document
from corpusinc.core.streams import digest
from corpusinc.core.text import encodable
from corpusinc.core.vocabulary import EVERYONE
from corpusinc.release import layout
from corpusinc.release.importing.dates import UNDATED, moment
from corpusinc.release.importing.forms import Raw
from corpusinc.release.importing.report import Report

_NOISE_LABELS = ("dataset_noise_document", "original_location")
_TIMES = ("created_at", "first_email_at", "recorded_at", "thread_ts", "first_message_ts", "date", "last_modified")
_AUTHORS = ("authors", "participants", "author", "creator", "reporter", "owner")
_DATED_NAME = re.compile(r"\d{10}(?!\d)|20\d\d-?\d\d-?\d\d(?!\d)")
_DATED_MAIL = re.compile(r"^Date: (.*?)(?:\\n|$)", re.MULTILINE)
_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE taken (kind TEXT, name TEXT, PRIMARY KEY (kind, name)) WITHOUT ROWID;
"""


def _names(value: Any) -> tuple[str, ...]:
    return tuple(each for each in (value if isinstance(value, list) else [value]) if each and isinstance(each, str))


def _times(raw: Raw) -> Iterator[str]:
    yield from (str(raw.fields[name]) for name in _TIMES if name in raw.fields)
    if raw.source_type == "gmail" and (header := _DATED_MAIL.search(raw.content)):
        yield header[1]
    if start := _DATED_NAME.match(raw.names[-1]):
        yield start[0]


class Register:
    """Remembers on disk what has been admitted, so that memory does not grow with the corpus."""

    def __init__(self, database: sqlite3.Connection, report: Report) -> None:
        self._database, self._report = database, report
        database.executescript(_SCHEMA)

    def _claim(self, kind: str, name: str) -> bool:
        """Take a name, and say whether it was free."""
        return self._database.execute("INSERT OR IGNORE INTO taken VALUES (?, ?)", (kind, name)).rowcount == 1

    def _unique(self, kind: str, name: str, doc_id: str) -> str:
        while not self._claim(kind, name):
            name = f"{name}-{doc_id}"
        return name

    def _id(self, raw: Raw, fingerprint: str) -> str:
        doc_id = wanted = raw.doc_id if layout.DOC_ID.fullmatch(raw.doc_id) else f"dsid_{digest(raw.doc_id)}"
        while not self._claim("id", doc_id):
            doc_id = f"dsid_{digest(doc_id, fingerprint)}"
        if doc_id != raw.doc_id:
            kind = "foreign_id" if doc_id == wanted else "repeated_id"
            self._report.note(kind, f"{raw.where}: {raw.doc_id} is now {doc_id}")
        return doc_id

    def _created(self, raw: Raw) -> datetime:
        found = next(filter(None, map(moment, _times(raw))), None)
        if found is None:
            self._report.note("undated", raw.where)
        elif not 1990 <= found.year <= 2100:
            self._report.note("implausible_date", f"{raw.where}: {found.date()}")
        return (found or UNDATED).astimezone(UTC).replace(microsecond=0)

    def _metadata(self, raw: Raw, doc_id: str, fields: dict[str, Any]) -> dict[str, Any]:
        """In a release a key is unique and a reference leads to an earlier key. Foreign ones promise neither."""
        if [fields.pop(label) for label in _NOISE_LABELS if label in fields]:
            self._report.note("noise_label")  # naming the documents would give the labels away again
        key, references = fields.pop("key", None), fields.pop("references", None)
        if not (isinstance(key, str) and key and self._claim("key", key)):
            if key:
                self._report.note("repeated_key", f"{raw.where}: {key}")
                fields["original_key"] = key
            key = self._unique("key", doc_id, doc_id)
        if references:
            fields["original_references"] = references
        if doc_id != raw.doc_id:
            fields["original_id"] = raw.doc_id
        return {"key": key, **fields, "references": []}

    def admit(self, raw: Raw) -> Document | None:
        """Return None for a document that has been admitted before."""
        fingerprint = digest(raw.doc_id, raw.title, raw.content)
        if not self._claim("text", fingerprint):
            self._report.note("exact_copy", raw.where)
            return None
        doc_id = self._id(raw, fingerprint)
        if "\\n" in raw.content:
            self._report.note("literal_newline", raw.where)
        fields = json.loads(encodable(json.dumps(raw.fields, ensure_ascii=False)))
        authors = next(filter(None, (_names(fields.get(name)) for name in _AUTHORS)), ())
        readers = _names(fields.pop("readers")) if "readers" in fields else (EVERYONE,)
        path = self._unique("path", "/".join((raw.source_type, *raw.names)), doc_id)
        metadata = self._metadata(raw, doc_id, fields)
        created = self._created(raw)
        return Document(doc_id, raw.source_type, raw.title, raw.content, path, created, authors, (), readers, metadata)

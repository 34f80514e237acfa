"""The folder tree, titles and cross-references of a release. Every question put to it is a look-up by key."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from tqdm import tqdm

from corpusinc.evaluation.browser.database import Database
from corpusinc.release import layout
from corpusinc.release.read import Release, readable
from corpusinc.release.subsetting import scan

_VERSION = 1
_LONGEST_TITLE = 200
_TABLES = """
CREATE TABLE documents (doc_id TEXT PRIMARY KEY, source TEXT, title TEXT, path TEXT, at INT, key TEXT) WITHOUT ROWID;
CREATE TABLE citations (key TEXT, doc_id TEXT, PRIMARY KEY (key, doc_id)) WITHOUT ROWID;
CREATE TABLE folders (path TEXT PRIMARY KEY, total INT, documents INT, folders INT, parent TEXT, place INT);
CREATE TABLE listing (folder TEXT, place INT, doc_id TEXT, PRIMARY KEY (folder, place)) WITHOUT ROWID;
CREATE TEMP TABLE filed (folder TEXT, at INT, doc_id TEXT);
"""
# Rows are numbered within their folder, so that its last page costs what its first does.
_FINISH = """
INSERT INTO listing
    SELECT folder, row_number() OVER (PARTITION BY folder ORDER BY at DESC, doc_id) - 1, doc_id FROM filed;
CREATE INDEX by_key ON documents (key);
CREATE INDEX by_parent ON folders (parent, place);
"""
_CARDS = "SELECT doc_id, source, title, path, at FROM documents"
_FOLDERS = "SELECT path, total, documents, folders, place FROM folders"


@dataclass(frozen=True, slots=True)
class Card:
    """Enough of a document to list it."""

    doc_id: str
    source_type: str
    title: str
    path: str
    seconds: int

    @property
    def created_at(self) -> datetime:
        return datetime.fromtimestamp(self.seconds, UTC)


@dataclass(frozen=True, slots=True)
class Folder:
    """`total` counts the documents at any depth, and `documents` and `folders` what lies directly in it."""

    path: str
    total: int
    documents: int
    folders: int
    place: int

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


def folder_of(path: str) -> str:
    return "/".join(filter(None, path.split("/")[:-1]))


def lineage(folder: str) -> list[str]:
    """Return the root, which is "", and each folder from there down to this one."""
    names = folder.split("/") if folder else []
    return ["/".join(names[:depth]) for depth in range(len(names) + 1)]


def _folders(direct: Counter[str]) -> Iterator[tuple[object, ...]]:
    totals = Counter({"": 0})
    for folder, count in direct.items():
        totals.update(dict.fromkeys(lineage(folder), count))
    children, places = Counter[str](), {"": 0}
    for path in sorted(filter(None, totals), key=lambda path: (path.casefold(), path)):
        places[path] = children[folder_of(path)]
        children[folder_of(path)] += 1
    for path, total in totals.items():
        yield path, total, direct[path], children[path], folder_of(path) if path else None, places[path]


def _fill(release: Release, progress: bool, database: sqlite3.Connection) -> None:
    database.executescript(_TABLES)
    rows = scan.documents(release, "doc_id", "source_type", "title", "path", "created_at", "metadata")
    direct, total = Counter[str](), release.manifest.counts.documents
    with readable(release.path / layout.DOCUMENTS):
        for doc_id, source, title, path, created, metadata in tqdm(
            rows, "Cataloguing", total, unit="doc", disable=not progress, delay=1
        ):
            fields, folder, at = dict(json.loads(metadata)), folder_of(path), int(created.timestamp())
            card = doc_id, source, title[:_LONGEST_TITLE], path, at, str(fields.get("key", doc_id))
            if database.execute("INSERT OR IGNORE INTO documents VALUES (?, ?, ?, ?, ?, ?)", card).rowcount:
                database.execute("INSERT INTO filed VALUES (?, ?, ?)", (folder, at, doc_id))
                direct[folder] += 1
            for key in fields.get("references") or ():
                database.execute("INSERT OR IGNORE INTO citations VALUES (?, ?)", (str(key), doc_id))
    database.executemany("INSERT INTO folders VALUES (?, ?, ?, ?, ?, ?)", _folders(direct))
    database.executescript(_FINISH)


class Catalog(Database):
    def __init__(self, release: Release, progress: bool) -> None:
        fill = partial(_fill, release, progress)
        super().__init__(release, "catalog", _VERSION, release.manifest.shards, fill, progress)

    def card(self, doc_id: str) -> Card | None:
        # A system's answers may name an id that is not even valid Unicode.
        return next(iter(self._cards("WHERE doc_id = ?", doc_id.encode(errors="replace").decode())), None)

    def by_key(self, key: str) -> Card | None:
        return next(iter(self._cards("WHERE key = ? LIMIT 1", key)), None)

    def citing(self, key: str, most: int) -> list[Card]:
        return self._cards("WHERE doc_id IN (SELECT doc_id FROM citations WHERE key = ? LIMIT ?)", key, most)

    def folder(self, path: str) -> Folder | None:
        return next((Folder(*row) for row in self.rows(f"{_FOLDERS} WHERE path = ?", path)), None)

    def folders(self, parent: str, start: int, count: int) -> list[Folder]:
        rows = self.rows(f"{_FOLDERS} WHERE parent = ? AND place >= ? ORDER BY place LIMIT ?", parent, start, count)
        return [Folder(*row) for row in rows]

    def documents(self, folder: str, start: int, count: int) -> list[Card]:
        """List the newest first."""
        clause = "JOIN listing USING (doc_id) WHERE folder = ? AND place >= ? ORDER BY place LIMIT ?"
        return self._cards(clause, folder, start, count)

    def _cards(self, clause: str, *values: object) -> list[Card]:
        return [Card(*row) for row in self.rows(f"{_CARDS} {clause}", *values)]

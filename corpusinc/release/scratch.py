"""Holds on disk what `verify` must remember of every document, so that its memory does not grow with the corpus."""

import pickle
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pyarrow as pa

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Document, Fact, Statement, StoryRecord
from corpusinc.release import columns, layout

_FACT_COLUMNS = ", ".join(f'"{name}"' for name in layout.FACT_SCHEMA.names)


@contextmanager
def scratch() -> Iterator[sqlite3.Connection]:
    """Yield a database in a temporary file that has no name, and so is gone even after a kill."""
    try:
        with closing(sqlite3.connect("")) as database:
            database.executescript("PRAGMA journal_mode = OFF; PRAGMA temp_store = FILE; PRAGMA cache_size = -8000")
            yield database
    except sqlite3.OperationalError as error:
        raise CorpusincError(
            f"A temporary database failed: {error}. Set TMPDIR to a folder with 1 kB free for each document."
        ) from None


def _bytes(text: str) -> bytes:
    """JSON can spell half of a surrogate pair, which SQLite's text cannot."""
    return text.encode(errors="surrogatepass")


def _text(data: bytes) -> str:
    return data.decode(errors="surrogatepass").encode(errors="backslashreplace").decode()


class Register:
    """The documents' ids, keys, paths and citations. `add` them all, `close`, and then ask."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript("CREATE TABLE documents (id, key, path, at); CREATE TABLE citations (id, at, key)")

    def add(self, document: Document) -> None:
        doc_id, at, metadata = document.doc_id, document.created_at.timestamp(), document.metadata
        row = doc_id, _bytes(metadata["key"]), document.path, at
        self._database.execute("INSERT INTO documents VALUES (?, ?, ?, ?)", row)
        for key in metadata["references"]:
            self._database.execute("INSERT INTO citations VALUES (?, ?, ?)", (doc_id, at, _bytes(key)))

    def close(self) -> None:
        """Sorting once is quicker than keeping an index in order."""
        for column in ("id", "key", "path"):
            self._database.execute(f"CREATE INDEX documents_by_{column} ON documents ({column})")

    def __contains__(self, doc_id: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM documents WHERE id = ?", (doc_id,)).fetchone())

    def repeats(self) -> Iterator[tuple[str, str]]:
        """Yield each document that has the id, key or path of an earlier row, and which of them."""
        for column in ("id", "key", "path"):
            for doc_id, key in self._database.execute(
                f"SELECT id, key FROM (SELECT {column} AS value, min(rowid) AS first FROM documents"
                f" GROUP BY {column} HAVING count(*) > 1)"
                f" JOIN documents ON {column} = value AND documents.rowid > first"
            ):
                yield doc_id, f"key {_text(key)}" if column == "key" else column

    def miscited(self, *, or_missing: bool) -> Iterator[tuple[str, str]]:
        """Yield each document with a key that it cites, of a document that is not earlier."""
        for doc_id, key in self._database.execute(
            "SELECT id, key FROM citations AS citing"
            " WHERE coalesce((SELECT max(at) FROM documents WHERE key = citing.key) >= at, ?)",
            (or_missing,),
        ):
            yield doc_id, _text(key)


class TruthByDocument:
    """Statements and stories, which the files list by story. Add them all, `close`, and then look them up."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript(
            f"CREATE TABLE facts ({_FACT_COLUMNS}); CREATE TABLE stories (subject, record);"
            " CREATE TABLE members (doc_id, story)"
        )

    def add_statements(self, batch: pa.RecordBatch) -> None:
        timed = batch.set_column(batch.schema.get_field_index("since"), "since", batch["since"].cast(pa.int64()))
        self._database.executemany(
            f"INSERT INTO facts VALUES (?{', ?' * (batch.num_columns - 1)})", columns.rows(timed)
        )

    def add_story(self, story: StoryRecord) -> None:
        subject = story.kind, story.thing_names[0], story.counterpart_names[0], story.period
        record = pickle.dumps([getattr(story, name) for name in story.__slots__])
        row = self._database.execute("INSERT INTO stories VALUES (?, ?)", (repr(subject), record)).lastrowid
        self._database.executemany("INSERT INTO members VALUES (?, ?)", [(doc_id, row) for doc_id in story.doc_ids])

    def close(self) -> None:
        self._database.execute("CREATE INDEX facts_by_document ON facts (doc_id)")
        self._database.execute("CREATE INDEX members_by_document ON members (doc_id, story)")

    def shared_subjects(self) -> list[str]:
        return [row[0] for row in self._database.execute("SELECT subject FROM stories GROUP BY 1 HAVING count(*) > 1")]

    def statements(self, doc_id: str) -> Iterator[Statement]:
        for fact_id, story_id, attribute, kind, value, since, replaces, _, start, end in self._database.execute(
            "SELECT * FROM facts WHERE doc_id = ? ORDER BY rowid", (doc_id,)
        ):
            fact = Fact(fact_id, story_id, attribute, kind, value, columns.moment(since), replaces)
            yield Statement(fact, doc_id, start, end)

    def story(self, doc_id: str) -> StoryRecord | None:
        row = self._database.execute(
            "SELECT record FROM stories WHERE rowid = (SELECT max(story) FROM members WHERE doc_id = ?)", (doc_id,)
        ).fetchone()
        return StoryRecord(*pickle.loads(row[0])) if row else None  # only what `add_story` pickled

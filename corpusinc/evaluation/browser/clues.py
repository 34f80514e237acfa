"""What the truth adds to the pages: each question's look-alikes, the other values in them, and noise labels."""

import sqlite3
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from corpusinc.core.records import Basis, NoiseLabel
from corpusinc.evaluation.browser.database import Database
from corpusinc.evaluation.browser.markup import Mark
from corpusinc.release import layout
from corpusinc.release.census import select
from corpusinc.release.keys import Key, read_keys
from corpusinc.release.read import Release
from corpusinc.release.subsetting import scan
from corpusinc.release.subsetting.needs import Need, bases, read_needs

_VERSION = 1
_TABLES = """
CREATE TABLE noise (doc_id TEXT PRIMARY KEY, kind TEXT, original TEXT) WITHOUT ROWID;
CREATE TABLE alike (question_id TEXT, doc_id TEXT, why TEXT);
CREATE TABLE rivals (question_id TEXT, doc_id TEXT, start INT, end INT);
CREATE INDEX alike_by_question ON alike (question_id);
CREATE INDEX rivals_by_question ON rivals (question_id, doc_id);
"""


def _look_alikes(need: Need, key: Key | None, copies: set[str]) -> dict[str, str]:
    """Say why each document could be taken for the gold, the most tempting first."""
    question, found = need.question, dict[str, str]()
    labelled = {*question.expected_doc_ids, *question.valid_doc_ids, *(span.doc_id for span in question.evidence)}
    for why, doc_ids in (
        ("withheld", need.gold if key and key.form == "withheld" else set()),
        ("copy", need.alike & copies),
        ("other_value", need.traps),
        ("neighbour", need.alike),
        ("story", need.story),
    ):
        for doc_id in sorted(doc_ids - labelled):
            found.setdefault(doc_id, why)
    return found


def _rivals(release: Release, needs: list[Need], keys: dict[str, Key]) -> Iterator[tuple[str, str, int, int]]:
    """Yield each statement, in a question's documents, of an attribute that it asks for but not of its answer."""
    known = bases(release)
    for name, key in keys.items():
        right, wrong = ((), key.fact_ids) if key.form == "withheld" else (key.fact_ids, key.other_fact_ids)
        known[name] = Basis(name, right, wrong_fact_ids=wrong)
    named = {fact_id for basis in known.values() for fact_id in (*basis.fact_ids, *basis.wrong_fact_ids)}
    rows = select(release, layout.FACTS, "fact_id", named, ["fact_id", "attribute", "value"])
    facts = {row["fact_id"]: (row["attribute"], row["value"]) for row in rows}
    stated, columns = defaultdict(list), ["doc_id", "fact_id", "attribute", "value", "start", "end"]
    for row in select(release, layout.FACTS, "doc_id", {doc_id for need in needs for doc_id in need.listed}, columns):
        stated[row["doc_id"]].append(row)
    for need in needs:
        if basis := known.get(need.question.question_id):
            asked = {facts[each][0] for each in (*basis.fact_ids, *basis.wrong_fact_ids) if each in facts}
            asked.update(basis.absent[1:] if basis.absent else ())
            answers = {facts.get(each) for each in basis.fact_ids}  # another event may have the same value
            context = set(basis.context_fact_ids) - set(basis.wrong_fact_ids)
            for row in (row for doc_id in need.listed for row in stated[doc_id]):
                stating = row["attribute"], row["value"]
                if row["attribute"] in asked and stating not in answers and row["fact_id"] not in context:
                    yield basis.question_id, row["doc_id"], row["start"], row["end"]


def _fill(release: Release, progress: bool, database: sqlite3.Connection) -> None:
    database.executescript(_TABLES)
    if layout.FACTS not in release.manifest.files:
        return
    if progress:
        print("Finding each question's look-alikes", file=sys.stderr)
    labels = scan.truth(release, layout.NOISE, "doc_id", "kind", "original")
    database.executemany("INSERT OR IGNORE INTO noise VALUES (?, ?, ?)", labels)
    twins = database.execute("SELECT doc_id, original FROM noise WHERE kind = 'near_duplicate'").fetchall()
    needs, keys, copies = read_needs(release), read_keys(release), defaultdict(set)
    for copy, original in twins:
        copies[copy].add(original)
        copies[original].add(copy)
    for need in needs:
        name = need.question.question_id
        found = _look_alikes(need, keys.get(name), {each for doc_id in need.gold for each in copies[doc_id]})
        database.executemany("INSERT INTO alike VALUES (?, ?, ?)", ((name, *pair) for pair in found.items()))
    database.executemany("INSERT INTO rivals VALUES (?, ?, ?, ?)", _rivals(release, needs, keys))


class Clues(Database):
    """Empty for a release without its truth."""

    def __init__(self, release: Release, progress: bool) -> None:
        gold = (layout.QUESTIONS, layout.EXTENDED)
        files = (name for name in release.manifest.files if name in gold or name.startswith("truth/"))
        super().__init__(release, "clues", _VERSION, files, partial(_fill, release, progress), progress)

    def look_alikes(self, question_id: str) -> dict[str, str]:
        return dict(self.rows("SELECT doc_id, why FROM alike WHERE question_id = ? ORDER BY rowid", question_id))

    def rivals(self, question_id: str, doc_id: str) -> list[Mark]:
        rows = self.rows("SELECT start, end FROM rivals WHERE question_id = ? AND doc_id = ?", question_id, doc_id)
        return [Mark(start, end, "rival") for start, end in rows]

    def noise(self, doc_id: str) -> NoiseLabel | None:
        return next((NoiseLabel(*row) for row in self.rows("SELECT * FROM noise WHERE doc_id = ?", doc_id)), None)

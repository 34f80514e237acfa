"""Reading a release a little at a time gives what reading it whole does."""

import json
import sqlite3
from dataclasses import replace

import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corpusinc
from corpusinc.release import columns, scratch, tables, truth, write
from corpusinc.release.sieve import Sieve
from tests.release.damage import edit_rows, shard


def test_documents_by_columns_are_the_documents_by_rows(small):
    assert list(small.documents()) == list(map(tables.document, pq.read_table(shard(small.path)).to_pylist()))


def test_some_documents_come_in_order_and_unknown_ones_are_skipped(small):
    some = list(small.documents())[::97]
    assert list(small.documents(["dsid_0", "\ud800", *(each.doc_id for each in reversed(some))])) == some
    assert list(small.documents([])) == []


def test_one_document_is_fetched_from_its_own_shard_and_row_group(small, tmp_path, monkeypatch):
    monkeypatch.setattr(write, "_SHARD_DOCS", 200)
    monkeypatch.setattr(write, "_ROW_GROUP_DOCS", 20)
    write.write_documents(tmp_path, [shard(small.path)], 600)
    shards = sorted(tmp_path.glob("documents/*"))
    files = {path.relative_to(tmp_path).as_posix(): "" for path in shards}
    (tmp_path / "manifest.json").write_text(small.manifest.model_copy(update={"files": files}).model_dump_json())
    for path in shards[:-1]:
        path.write_bytes(b"not a table")
    read, having = [], columns.having
    monkeypatch.setattr(columns, "having", lambda found, *rest: read.extend(found) or having(found, *rest))
    *_, last = small.documents()
    assert corpusinc.open_release(tmp_path).document(last.doc_id) == last
    assert sum(map(len, read)) <= 20


def test_verify_needs_no_order_of_rows(small_copy):
    for name in (None, "truth/facts.parquet", "truth/stories.parquet"):
        edit_rows(small_copy, list.reverse, name)
    assert corpusinc.verify(small_copy) == []


def test_verify_names_a_shared_subject_and_a_key_that_is_not_unicode(small_copy):
    def cite(rows):
        rows[0]["metadata"] = json.dumps(json.loads(rows[0]["metadata"]) | {"references": ["\ud800"]})

    twin = {"story_id": "other", "doc_ids": []}
    edit_rows(small_copy, lambda rows: rows.append(rows[-1] | twin), "truth/stories.parquet")
    edit_rows(small_copy, cite)
    shared, cited = corpusinc.verify(small_copy)
    assert shared.startswith("Two stories share the subject") and r"cites \ud800, which is not" in cited


def test_a_full_temporary_disk_is_an_error_and_no_fault_of_the_release(small, monkeypatch):
    database = sqlite3.connect("")
    database.execute("PRAGMA max_page_count = 8")
    monkeypatch.setattr(scratch.sqlite3, "connect", lambda _: database)
    with pytest.raises(corpusinc.CorpusincError, match=r"disk is full\. Set TMPDIR"):
        corpusinc.verify(small.path)


@pytest.fixture(scope="module")
def story(small):
    return next(truth.stories(small))


WORD = st.text("Aa.( ", min_size=1, max_size=3)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.tuples(WORD, WORD), max_size=5), st.text("Aa.( ", max_size=12))
def test_the_sieve_misses_no_name_however_they_overlap(story, subjects, text):
    stories = [
        replace(story, story_id=str(n), counterpart_names=(party,), thing_names=(thing,))
        for n, (party, thing) in enumerate(subjects)
    ]
    named = {str(n) for n, (party, thing) in enumerate(subjects) if party in text and thing.lower() in text.lower()}
    assert set(Sieve(stories).stories(text)) == named

import json
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZIP_BZIP2, ZipFile

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import corpusinc
from corpusinc import CorpusincError
from corpusinc.cli import app
from tests.release.foreign import A, B, C, D, archive, lines, question, source, tree


@pytest.fixture
def imported(tmp_path):
    """Import files, or a path. Every release must be sound."""

    def run(files, **options):
        path = files if isinstance(files, Path) else tree(tmp_path / "given", files)
        done = corpusinc.import_release(path, out=Path(tempfile.mkdtemp(dir=tmp_path)), **options)
        assert corpusinc.verify(done.release.path) == []
        return done

    return run


def counts(done):
    return {kind: finding.count for kind, finding in done.report.findings.items() if finding.count}


def hub(folder, rows):
    (folder / "data" / "documents").mkdir(parents=True)
    table = pa.Table.from_pylist(
        [dict(zip(("doc_id", "source_type", "title", "content"), r, strict=True)) for r in rows]
    )
    pq.write_table(table, folder / "data" / "documents" / "test.parquet")
    return folder


def test_source_json_keeps_its_fields_and_loses_its_noise_labels(imported):
    ticket = source(
        A,
        content_field_names=["body", "comments"],
        comments=["Ida Moss: Done.", "Ben Roy: Thanks."],
        key="OPS-1",
        reporter="Ida Moss",
        created_at="2025-03-11T09:12:00-07:00",
        references=["OPS-9"],
        dataset_noise_document=True,
        original_location="jira/elsewhere",
    )
    done = imported({"generated_data/sources/jira/ops/OPS-1-oven.json": ticket, "generated_data/index.json": "{}"})
    (document,) = done.release.documents()
    assert (document.doc_id, document.path, document.title) == (A, "jira/ops/OPS-1-oven", "Oven rota")
    assert document.content == "The oven is cleaned on Fridays.\nIda Moss: Done.\nBen Roy: Thanks."
    assert document.created_at == datetime(2025, 3, 11, 16, 12, tzinfo=UTC)
    assert (document.authors, document.readers) == (("Ida Moss",), ("group:everyone",))
    assert (document.metadata["key"], document.metadata["original_references"]) == ("OPS-1", ["OPS-9"])
    assert "noise" not in str(document) and "elsewhere" not in str(document)
    assert counts(done) == {"noise_label": 1}
    manifest = done.release.manifest
    assert (manifest.name, manifest.seed, manifest.writer, done.release.imported) == ("given", None, "imported", True)


def test_a_repeated_id_names_one_document_and_the_gold_follows(imported):
    done = imported(
        {
            "jira/a.json": source(A, key="OPS-1"),
            "jira/b.json": source(A, content="The oven is cleaned on Mondays.", key="OPS-1"),
            "jira/c.json": source(A),
            "slack/d.json": source(B),
            "questions.jsonl": lines(question("both", A, A), question("either", A), question("once", B, B)),
        }
    )
    (twin,) = (document for document in done.release.documents() if "Mondays" in document.content)
    assert (twin.metadata["original_id"], twin.metadata["original_key"]) == (A, "OPS-1")
    labels = [(q.expected_doc_ids, q.valid_doc_ids) for q in done.release.questions]
    assert labels == [((A, twin.doc_id), ()), ((A,), (twin.doc_id,)), ((B,), ())]
    found = {"repeated_id": 1, "exact_copy": 1, "repeated_key": 1, "repeated_gold": 2, "ambiguous_gold": 1}
    assert counts(done) == found | {"undated": 3}


def test_a_tree_and_its_zip_give_a_repeated_id_to_the_same_document(imported, tmp_path):
    files = {f"{folder}/{A}__x.txt": f"T\n\n{folder}" for folder in ("jira/a-b", "jira/a/b", "slack")}
    zipped = imported(archive(tmp_path / "all.zip", files)).release
    assert list(zipped.documents()) == list(imported(files).release.documents())


def test_questions_without_their_gold_are_left_out_and_reported(imported):
    questions = lines(
        question("kept", A, valid_doc_ids=[D], evidence=[{"doc_id": A, "start": 0, "end": 3, "value": "Not"}]),
        question("partly", A, B, C),
        question("nothing", question_type="info_not_found"),
        question("odd", A, question_type="riddle"),
    )
    done = imported({"slack/1711245600-a.json": source(A), "questions.jsonl": questions})
    kept, nothing = done.release.questions
    assert (kept.source_types, kept.valid_doc_ids, kept.evidence, nothing.question_id) == (
        ("slack",),
        (),
        (),
        "nothing",
    )
    assert counts(done) == {"absent_gold": 1, "unknown_category": 1, "dropped_label": 1}
    stored = json.loads((done.release.path / "import" / "report.json").read_text())
    assert (stored["format"], stored["absent_gold"]) == (1, {"partly": [B, C]})


def test_extra_questions_are_extended_and_get_ids_of_their_own(imported, tmp_path):
    files = {
        "generated_data/sources/slack/a.json": source(A),
        "questions.jsonl": lines(question("qst_0001", A)),
        "extra_questions.jsonl": lines(question("qst_0001", A, question_type="metadata")),
    }
    done = imported(tree(tmp_path / "clone", files) / "generated_data" / "sources")
    assert [q.question_id for q in done.release.questions] == ["qst_0001"]
    assert [q.question_id for q in done.release.extended_questions] == ["extra_qst_0001"]
    assert counts(done)["colliding_question_id"] == 1


@pytest.mark.parametrize("within", ["", "data/documents/test.parquet"])
def test_hub_parquet_imports_with_its_printed_lists_as_text(imported, tmp_path, within):
    mails = ['From: Ida\nDate: Mon, Feb 3, 2025 at 9:12 AM PST\n\nIt\'s "done".', "From: Ben\n\nThanks."]
    rows = [(A, "gmail", "Oven", str(mails)), (B, "slack", None, "['not', a, 'list']"), (C, "fax", "T", "x")]
    folder = hub(tmp_path / "hub", [*rows, ("7", "jira", "T", "x"), (D, "jira", "T", None)])
    (folder / "data" / "questions").mkdir()
    pq.write_table(pa.Table.from_pylist([question("q", A, "7")]), folder / "data" / "questions" / "test.parquet")
    done = imported(folder / within)
    mail = done.release.document(A)
    assert (mail.content, mail.created_at) == ("\n".join(mails), datetime(2025, 2, 3, 17, 12, tzinfo=UTC))
    assert done.release.document(B).content == "['not', a, 'list']"
    assert done.release.document(done.release.questions[0].expected_doc_ids[1]).metadata["original_id"] == "7"
    assert counts(done) == {"printed_list": 1, "foreign_id": 1, "unreadable": 2, "undated": 2}


def test_slices_import_whether_flat_or_with_their_titles_apart(imported, tmp_path):
    (folder := tmp_path / "zips").mkdir()
    archive(folder / "jira_slice_0001.zip", {f"{A}__a.txt": "Rota\r\n\r\nOne\r\nTwo", "__MACOSX/._a.txt": b"\xff"})
    titles = json.dumps([{"filename": f"{B}__b.txt", "id": B, "title": "Flour"}])
    archive(folder / "slack_slice_0001.zip", {f"slack/{B}__b.txt": "Three\n\nFour", ".onyx_metadata.json": titles})
    found = [(d.path, d.title, d.content) for d in imported(folder).release.documents()]
    assert found == [("jira/a", "Rota", "One\nTwo"), ("slack/b", "Flour", "Three\n\nFour")]


def test_text_saved_on_other_systems_reads_the_same(imported):
    text = "Café\n\nOne\nTwo"
    files = {
        f"jira/{A}__a.TXT": text.encode("utf-8-sig"),
        f"jira/{B}__b.txt": text.replace("\n", "\r\n").encode("utf-16"),
        f"jira/{C}__c.txt": text.replace("\n", "\r"),
        f"jira/{D}__d.txt": "",
    }
    done = imported(files)
    assert [(d.title, d.content) for d in done.release.documents()] == [("Café", "One\nTwo")] * 3
    assert done.report.findings["unreadable"].cases == [f"jira/{D}__d.txt: it is empty"]


def test_a_folder_above_the_input_is_not_taken_for_a_source(imported, tmp_path):
    folder = tree(tmp_path / "github" / "bench", {"slack/jira/a.json": source(A), "notes.json": "[]"})
    for path in (folder, folder / "slack"):
        assert [document.path for document in imported(path).release.documents()] == ["slack/jira/a"]


@pytest.mark.parametrize(
    ("written", "year", "finding"),
    [("17146000000", 2513, "implausible_date"), ("01/02/2025", 1970, "undated"), ("Friday", 1970, "undated")],
)
def test_a_doubtful_date_is_reported_and_never_guessed(imported, written, year, finding):
    done = imported({"slack/a.json": source(A, thread_ts=written)})
    assert (done.release.document(A).created_at.year, counts(done)) == (year, {finding: 1})


def test_files_that_are_no_documents_are_named_and_the_rest_import(imported, tmp_path):
    files = {
        "slack/good.json": source(A, content="Half a pair \ud83d, and a\\nb", note="\ud83d", date="2025-01-01"),
        "slack/cut.json": source(B)[:30],
        "slack/deep.json": "[" * 100_000,
        "slack/latin.json": b'{"a": "caf\xe9"}',
        "slack/unlabelled.json": source(C, title_field_name="name"),
    }
    folder = tree(tmp_path / "given", files)
    (folder / "slack" / "link.json").symlink_to(tree(tmp_path, {"outside.json": source(D)}) / "outside.json")
    done = imported(folder)
    assert counts(done) == {"unreadable": 5, "literal_newline": 1}
    assert "slack/unlabelled.json: it has no field 'name'" in done.report.findings["unreadable"].cases
    assert [document.doc_id for document in done.release.documents()] == [A]


@pytest.mark.parametrize("name", ["../../x.txt", "/slack/x.txt", "slack/../../x.txt", "..\\x.txt", "C:/slack/x.txt"])
def test_a_zip_entry_outside_its_folder_is_refused(tmp_path, name):
    path = archive(tmp_path / "all.zip", {f"slack/{A}__a.txt": "T\n\nx", name: "T\n\nx"})
    with pytest.raises(CorpusincError, match="lies outside its folder"):
        corpusinc.import_release(path, out=tmp_path / "out")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("size", "message"), [(21 * 10**9, "unpacks to"), (10**9, "unpacks to"), (10**8, "limit is")])
def test_an_archive_past_a_size_limit_is_refused_unread(tmp_path, size, message):
    with ZipFile(path := tmp_path / "all.zip", "w") as file:
        file.writestr(f"slack/{A}__a.txt", "T\n\nx")
        file.infolist()[0].file_size = size
    with pytest.raises(CorpusincError, match=message):
        corpusinc.import_release(path, out=tmp_path / "out")
    assert list(tmp_path.iterdir()) == [path]


def test_an_archive_that_understates_its_size_or_cannot_be_bounded_is_refused(tmp_path):
    with ZipFile(lying := tmp_path / "lying.zip", "w") as file:
        file.writestr(f"slack/{A}__a.txt", "x" * 100_000)
        file.infolist()[0].file_size = 10
    with ZipFile(unbounded := tmp_path / "bzip.zip", "w", ZIP_BZIP2) as file:
        file.writestr(f"slack/{A}__a.txt", "x")
    (cut := tmp_path / "cut.zip").write_bytes(lying.read_bytes()[:50])
    for path, message in ((lying, "is damaged"), (unbounded, "not deflated"), (cut, "not a whole zip")):
        with pytest.raises(CorpusincError, match=message):
            corpusinc.import_release(path, out=tmp_path / "out")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "line 2: this is not JSON"),
        ("[]", "line 2: this is not a question"),
        (lines(question("q1", A)), "line 2: q1 is there twice"),
        (lines(question("q 2", A)), "line 2: 'q 2' cannot be an id"),
        (lines(question("q2", gold_answer=None)), 'line 2: "gold_answer" is missing'),
        (lines(question("q2", expected_doc_ids=A)), 'line 2: "expected_doc_ids" is wrong'),
    ],
)
def test_a_bad_question_stops_the_import_at_its_line(imported, text, message):
    with pytest.raises(CorpusincError, match=f"questions.jsonl, {message}"):
        imported({"slack/a.json": source(A), "questions.jsonl": lines(question("q1", A)) + text})


def test_mistaken_places_are_refused(small, tmp_path):
    given = tree(tmp_path / "given", {"slack/a.json": source(A)})
    for path, out, message in (
        (tmp_path / "nowhere", tmp_path / "out", "does not exist"),
        (tree(tmp_path / "bare", {"a.txt": "x"}), tmp_path / "out", "has no document that can be read"),
        (small.path, tmp_path / "out", "is a release already"),
        (given, given, "never overwritten"),
    ):
        with pytest.raises(CorpusincError, match=message):
            corpusinc.import_release(path, out=out)
    assert not (tmp_path / "out").exists()


def test_an_import_can_be_scored_subset_and_corrected(imported, tmp_path):
    fact = "The deposit for the Harlow Mills oven lease is $4,300."
    asked = {"question": "How much is the deposit for the Harlow Mills oven lease?", "answer_facts": [fact]}
    texts = {A: fact, B: f"Hello all. {fact}"} | {f"dsid_{n:032x}": f"Flour order {n} came." for n in range(60)}
    files = {f"slack/{doc_id}__a.txt": f"Oven lease\n\n{text}" for doc_id, text in texts.items()}
    release = imported(files | {"questions.jsonl": lines(question("q", A, **asked))}).release
    run = [{"question_id": "q", "document_ids": [A, B]}]
    assert corpusinc.score(release, run).overall.invalid_extras.mean == 1
    assert corpusinc.subset(release, docs=50, out=tmp_path / "fewer").document(A).content == fact
    with pytest.raises(CorpusincError, match="was imported"):
        corpusinc.correct(release, run, out=tmp_path / "next")
    with pytest.warns(match="could not be tested"):
        corrected = corpusinc.correct(release, run, out=tmp_path / "next", force=True).release
    assert corpusinc.score(corrected, run).overall.invalid_extras.mean == 0
    assert corpusinc.verify(corrected.path) == []


@settings(max_examples=10, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.sampled_from([A, B, "x", ""]), st.text(max_size=9), st.text(max_size=30)), min_size=1))
def test_no_distinct_document_is_lost_whatever_its_id(rows):
    with tempfile.TemporaryDirectory() as scratch:
        folder = tree(Path(scratch, "given"), {f"jira/{n}.json": source(*row, key="K") for n, row in enumerate(rows)})
        release = corpusinc.import_release(folder, out=Path(scratch, "out")).release
        found = [(d.metadata.get("original_id", d.doc_id), d.title, d.content) for d in release.documents()]
        assert sorted(found) == sorted(set(rows))
        assert corpusinc.verify(release.path) == []


def test_the_command_prints_the_absent_gold(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tree(tmp_path, {"given/slack/a.json": source(A), "asked.jsonl": lines(question("q1", A), question("q2", B))})
    done = CliRunner().invoke(app, ["import", "given", "--out", "out", "--questions", "asked.jsonl", "--name", "Ovens"])
    assert done.exit_code == 0, done.output
    assert "Questions: 1, from asked.jsonl" in done.stdout and f"q2 needs {B}" in done.stdout
    assert corpusinc.open_release(tmp_path / "out").manifest.name == "Ovens"

import csv
import json
import mailbox
import shutil
import tempfile
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime
from email import message_from_binary_file, policy
from pathlib import Path
from random import Random
from xml.etree import ElementTree
from xml.sax.saxutils import unescape
from zipfile import ZipFile

import ir_measures
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import corpusinc
from corpusinc import CorpusincError
from corpusinc.cli import app
from corpusinc.release import tables
from corpusinc.release.exporting import onyx
from tests.release.foreign import A, B, C, D, lines, question, source, tree

FORMATS = ("onyx", "beir", "mteb", "trec", "jsonl", "native")


@pytest.fixture(scope="module")
def exported(small, tmp_path_factory):
    """The folder of `small` in a format."""
    base = tmp_path_factory.mktemp("exports")
    return lambda kind: (
        base / kind if (base / kind).exists() else corpusinc.export(small, format=kind, out=base / kind).path
    )


@pytest.fixture(scope="module")
def documents(small):
    return {document.doc_id: document for document in small.documents()}


def foreign(folder, files):
    return corpusinc.import_release(tree(folder / "given", files), out=folder / "release").release


def rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def load(path):
    return json.loads(path.read_bytes())


def table(path):
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]


def mails(folder):
    found = []
    for path in sorted(folder.glob("gmail/*.mbox")):
        box = mailbox.mbox(path, lambda file: message_from_binary_file(file, policy=policy.default))
        found += box
        box.close()
    return found


def chats(folder):
    return [(path, message) for path in sorted(folder.glob("slack/*/*.json")) for message in load(path)]


def gold(release):
    return {(q.question_id, doc_id) for q in release.questions for doc_id in q.expected_doc_ids}


@pytest.mark.parametrize("form", ["", "text", "all_documents.zip"])
def test_onyx_and_back_keeps_every_id_title_content_and_question(small, documents, exported, tmp_path, form):
    back = corpusinc.import_release(exported("onyx") / form, out=tmp_path / "back").release
    fields = (
        "doc_id",
        "source_type",
        "path",
        "title",
        "content",
        *(() if form else ("created_at", "authors", "readers")),
    )
    for old, new in zip(documents.values(), back.documents(), strict=True):
        assert [getattr(new, name) for name in fields] == [getattr(old, name) for name in fields]
    assert back.questions == small.questions
    assert corpusinc.verify(back.path) == []


def test_onyx_source_json_is_flat_and_says_how_to_read_it(documents, exported):
    files = [load(path) for path in exported("onyx").glob("sources/**/*.json")]
    assert len(files) == len(documents)
    for fields in files:
        document = documents[fields["dataset_doc_uuid"]]
        assert fields[fields["title_field_name"]] == document.title
        assert [fields[name] for name in fields["content_field_names"]] == [document.content]
        assert all(isinstance(each, str) for v in fields.values() for each in (v if isinstance(v, list) else [v]))


def test_onyx_slices_are_flat_and_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(onyx, "_SLICE", 2)
    release = foreign(tmp_path, {f"slack/memes/{i}__a.txt": "T\n\nx" for i in (A, B, C)})
    out = corpusinc.export(release, format="onyx", out=tmp_path / "out").path
    with ZipFile(out / "slack_slice_0001.zip") as first, ZipFile(out / "slack_slice_0002.zip") as second:
        assert (len(first.namelist()), first.read(f"slack/{A}__a.txt"), len(second.namelist())) == (2, b"T\n\nx", 1)


def test_ir_measures_reads_trec_and_gives_the_recall_of_score(small, documents, exported):
    rng, run = Random(0), {}
    for asked in small.questions:
        pool = sorted({*asked.expected_doc_ids, *asked.valid_doc_ids, *rng.sample(list(documents), 14)})
        run[asked.question_id] = rng.sample(pool, 10)
    ranked = {name: {doc_id: -float(rank) for rank, doc_id in enumerate(ids)} for name, ids in run.items()}
    qrels = ir_measures.read_trec_qrels(str(exported("trec") / "qrels.txt"))
    theirs = ir_measures.calc_aggregate([ir_measures.R @ 10], qrels, ranked)[ir_measures.R @ 10]
    ours = corpusinc.score(small, [{"question_id": name, "document_ids": ids} for name, ids in run.items()])
    assert 0.2 < theirs < 0.9
    assert ours.overall.recall.mean == pytest.approx(100 * theirs)


def test_trec_documents_topics_and_readers_read_back(small, documents, exported):
    folder = exported("trec")
    tagged = ElementTree.fromstring(f"<all>{(folder / 'documents.trec').read_text(encoding='utf-8')}</all>")
    assert {d.findtext("DOCNO"): d.findtext("TEXT")[1:-1] for d in tagged} == {
        i: d.content for i, d in documents.items()
    }
    assert table(folder / "topics.tsv") == [[q.question_id, q.question] for q in small.questions]
    assert table(folder / "readers.tsv") == [[d.doc_id, reader] for d in documents.values() for reader in d.readers]


def test_beir_has_the_corpus_queries_and_qrels(small, documents, exported):
    folder = exported("beir")
    corpus = [(r["_id"], r["title"], r["text"], tuple(r["metadata"]["readers"])) for r in rows(folder / "corpus.jsonl")]
    assert corpus == [(d.doc_id, d.title, d.content, d.readers) for d in documents.values()]
    assert [row["text"] for row in rows(folder / "queries.jsonl")] == [q.question for q in small.questions]
    with (folder / "qrels" / "test.tsv").open() as file:
        qrels = list(csv.DictReader(file, delimiter="\t"))
    assert {(row["query-id"], row["corpus-id"]) for row in qrels if int(row["score"]) == 1} == gold(small)


def test_the_mteb_card_names_a_file_for_each_config(small, documents, exported):
    folder = exported("mteb")
    configs = yaml.safe_load((folder / "README.md").read_text().split("---")[1])["configs"]
    read = {each["config_name"]: pq.read_table(folder / each["data_files"][0]["path"]).to_pylist() for each in configs}
    assert [(r["_id"], r["text"], tuple(r["readers"])) for r in read["corpus"]] == [
        (d.doc_id, d.content, d.readers) for d in documents.values()
    ]
    assert [row["_id"] for row in read["queries"]] == [q.question_id for q in small.questions]
    assert {(row["query-id"], row["corpus-id"]) for row in read["qrels"]} == gold(small)


def test_jsonl_has_every_field(small, documents, exported):
    for row, document in zip(rows(exported("jsonl") / "documents.jsonl"), documents.values(), strict=True):
        parts = [part | {"at": datetime.fromisoformat(part["at"])} for part in row["parts"]]
        changed = {"parts": parts, "created_at": datetime.fromisoformat(row["created_at"])}
        assert tables.document(row | changed | {"metadata": json.dumps(row["metadata"])}) == document
    assert rows(exported("jsonl") / "questions.jsonl") == rows(small.path / "questions.jsonl")


def test_mailbox_rebuilds_every_thread_from_its_headers(documents, exported):
    messages = {message["Message-ID"]: message for message in mails(exported("native"))}
    threads = defaultdict(list)
    for message in messages.values():
        chain = [message]
        while chain[0]["In-Reply-To"]:
            chain.insert(0, messages[chain[0]["In-Reply-To"]])
        assert (message["References"] or "").split() == [each["Message-ID"] for each in chain[:-1]]
        assert not message.defects
        threads[chain[0]["X-Doc-Id"]].append(message)
    assert threads.keys() == {doc_id for doc_id, document in documents.items() if document.source_type == "gmail"}
    for doc_id, thread in threads.items():
        document = documents[doc_id]
        for message, part in zip(thread, document.parts, strict=True):
            assert (message["From"].addresses[0].display_name, message["Date"].datetime) == (part.author, part.at)
            assert message.get_content().startswith(document.content[part.start : part.end])
            assert tuple(message.get_all("X-Reader")) == document.readers


def test_slack_threads_rebuild_and_only_their_readers_are_members(documents, exported):
    folder = exported("native")
    users = {user["id"]: user["real_name"] for user in load(folder / "slack" / "users.json")}
    public, private = ({c["name"]: c for c in load(folder / "slack" / f"{n}.json")} for n in ("channels", "groups"))
    staff, threads = load(folder / "directory.json"), defaultdict(list)
    for path, message in chats(folder):
        assert path.stem == datetime.fromtimestamp(float(message["ts"]), UTC).date().isoformat()
        threads[path.parent.name, message.get("thread_ts", message["ts"])].append(message)
    index = [row for row in rows(folder / "index.jsonl") if row["source_type"] == "slack"]
    assert len(index) == len(threads) and private
    for row in index:
        document, channel = documents[row["doc_id"]], row["file"].split("/")[1]
        thread = threads[channel, row["native_id"]]
        said = [(users[message["user"]], unescape(message["text"])) for message in thread]
        assert said == [(part.author, document.content[part.start : part.end]) for part in document.parts]
        assert [reply["ts"] for reply in thread[0].get("replies", [])] == [message["ts"] for message in thread[1:]]
        assert (channel in public) == ("group:everyone" in document.readers)
        if channel not in public:
            members = {users[user] for user in private[channel]["members"]}
            for person in staff:
                assert (person["name"] in members) == bool({person["name"], *person["groups"]} & {*document.readers})


def test_pages_and_tickets_hold_every_part_and_their_readers(documents, exported):
    index = rows(exported("native") / "index.jsonl")
    assert [row["doc_id"] for row in index] == list(documents)
    for row in (row for row in index if row["source_type"] not in ("slack", "gmail")):
        document, text = documents[row["doc_id"]], (exported("native") / row["file"]).read_text(encoding="utf-8")
        if row["file"].endswith(".md"):
            own, spell = yaml.safe_load(text.split("\n---\n")[0]), str
        else:
            own, spell = json.loads(text)["corpusinc"], lambda part: json.dumps(part, ensure_ascii=False)
        assert tuple(own["readers"]) == document.readers
        assert all(spell(document.content[part.start : part.end]) in text for part in document.parts)


def test_imported_threads_are_split_into_messages(tmp_path):
    chat = "Ida Moss: look <!channel>\n```\nBen: not a speaker\n```\nNote: nor this\nBen (Ops): seen"
    thread = [
        'From: Dr. Ida Moss <ida@mill.example>\nTo: Ben Roy; "Roy, Zoë" <zoe@mill.example>\n'
        "Date: Mon, Feb 3, 2025 at 9:12 AM PST\nSubject: Oven\n\nFrom today it is hot.\n",
        "From: ben@mill.example\nDate: soon\n\n--- Forwarded message ---\nFrom: Al\nTo: Ben\n\nOld news.",
    ]
    people = ["Ida Moss", "Ben Roy"]
    files = {
        "slack/ops/a.json": source(A, content=chat, participants=people, thread_ts="1711245600.000001"),
        "slack/ops/b.json": source(B, content="Ida: one\\nBen: two", thread_ts="1711245600.000001"),
        "gmail/ida/c.json": source(C, content=thread),
        "jira/ops/d.json": source(D, key="OPS-1"),
    }
    out = corpusinc.export(foreign(tmp_path, files), format="native", out=tmp_path / "out").path
    said = {message["ts"]: (message["user_profile"]["real_name"], message["text"]) for _, message in chats(out)}
    look = "look &lt;!channel&gt;\n```\nBen: not a speaker\n```\nNote: nor this"
    assert list(said.values()) == [("Ida Moss", look), ("Ida", "one"), ("Ben", "seen"), ("Ben", "two")]
    first, reply = mails(out)
    assert [address.display_name for address in first["To"].addresses] == ["Ben Roy", "Roy, Zoë"]
    assert (first["Date"].datetime.isoformat(), first.get_content()) == (
        "2025-02-03T09:12:00-08:00",
        "From today it is hot.\n",
    )
    assert (reply["In-Reply-To"], reply["Date"]) == (first["Message-ID"], first["Date"])
    assert "Old news." in reply.get_content()
    assert load(out / "jira" / "ops" / "d.json")["fields"]["description"] == "The oven is cleaned on Fridays."


PIECES = ["\r", "\n", "\n\n", "\x85", "\u2028", "\0", "X-Evil: 1", "From ", "=?utf-8?q?=0AX-Evil:_1?=", *'é"<,;@\\( a']
HOSTILE = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@settings(max_examples=20, deadline=None, derandomize=True, database=None)
@given(HOSTILE, HOSTILE, HOSTILE)
def test_no_text_can_add_a_mail_header_or_a_message(title, name, body):
    name = name.replace("\n", "\r")
    content = f"From: {name}<a@mill.example>\nTo: {name}\n\n{body}"
    with tempfile.TemporaryDirectory() as scratch:
        release = foreign(Path(scratch), {"gmail/a.json": source(A, title, content, readers=[f"R{title}"])})
        (message,) = mails(corpusinc.export(release, format="native", out=Path(scratch, "out")).path)
    assert "X-Evil" not in message and not message.defects
    assert message["Subject"] == " ".join(title.split())
    assert len(message["From"].addresses) == 1
    assert message.get_content().strip("\n") == body.replace("\r\n", "\n").replace("\r", "\n").strip("\n")


@pytest.mark.parametrize("kind", ["onyx", "native"])
def test_a_title_or_folder_that_climbs_stays_inside_the_export(small, documents, tmp_path, kind):
    climbing = [
        "../../../x",
        "/x",
        "..\\..\\x",
        "a/../../../../x",
        "..",
        "con/x.json/nul",
        "x" * 400,
        "a/" * 900,
        "?",
        "*",
    ]
    examples = {document.source_type: document for document in documents.values()}.values()
    hostile = [
        replace(d, doc_id=f"../../{d.source_type}{n}", title=path, path=path, metadata={"channel": path})
        for d in examples
        for n, path in enumerate(climbing)
    ]
    copy = Path(shutil.copytree(small.path, tmp_path / "copy"))
    pq.write_table(tables.to_tables(tables.Corpus(hostile))["documents"], next(copy.glob("documents/*")))
    out = corpusinc.export(copy, format=kind, out=tmp_path / "a" / "b" / "c" / "out").path
    assert all(path.is_relative_to(out) or path.is_relative_to(copy) for path in tmp_path.rglob("*") if path.is_file())
    if kind == "onyx":
        assert len(list(out.glob("sources/**/*.json"))) == len(hostile)
        assert len(
            list(corpusinc.import_release(out / "all_documents.zip", out=tmp_path / "back").release.documents())
        ) == len(hostile)
    else:
        assert all((out / row["file"]).is_file() for row in rows(out / "index.jsonl"))


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    asked = question("ext_1", A, question_type="permissions", asker="Ida Moss", asker_groups=["group:Ops"])
    files = {
        "jira/a.json": source(A),
        "questions.jsonl": lines(question("q", A)),
        "extra_questions.jsonl": lines(asked),
    }
    return foreign(tmp_path_factory.mktemp("extended"), files)


@pytest.mark.parametrize("kind", FORMATS)
def test_extended_questions_are_apart_with_their_asker_and_exports_repeat(extended, tmp_path, kind):
    def contents(name):
        out = corpusinc.export(extended, format=kind, out=tmp_path / name).path
        return {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()}

    files = contents("one")
    assert files == contents("two")
    assert json.loads(files["export.json"])["extended_questions"] == 1
    texts = {
        name: str(pq.read_table(pa.BufferReader(data)).to_pylist()) if name.endswith(".parquet") else str(data)
        for name, data in files.items()
    }
    holding = {name: text for name, text in texts.items() if "ext_1" in text}
    assert all("extended" in name or "extra" in name for name in holding)
    assert any("Ida Moss" in text and "group:Ops" in text for text in holding.values())


def test_a_mistake_or_a_damaged_release_leaves_nothing_behind(small_copy, tmp_path):
    next(small_copy.glob("documents/*")).write_bytes(b"cut")
    for kind, out, message in (
        ("csv", tmp_path / "out", "Give one of: onyx, beir"),
        ("beir", small_copy / "out", "would change the release"),
        ("beir", tmp_path, "overwrites nothing"),
        ("onyx", tmp_path / "out", "cannot be read"),
    ):
        with pytest.raises(CorpusincError, match=message):
            corpusinc.export(small_copy, format=kind, out=out)
    assert list(tmp_path.iterdir()) == [small_copy]


def test_the_command_prints_what_it_wrote(extended, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = CliRunner().invoke(app, ["export", str(extended.path), "--format", "trec", "--out", "out", "--json"])
    assert json.loads(done.stdout) == {"path": "out", "documents": 1, "questions": 1, "extended_questions": 1}
    assert (tmp_path / "out" / "qrels.txt").read_text() == f"q 0 {A} 1\n"

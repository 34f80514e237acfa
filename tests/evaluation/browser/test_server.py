"""The server's guards, its indexes and its command."""

import signal
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import pyarrow.parquet as pq
import pytest

import corpusinc
from corpusinc import CorpusincError
from tests.evaluation.browser import samples
from tests.evaluation.browser.pages import get, request


def test_only_loopback_names_are_served(foreign_site):
    assert foreign_site.url.startswith("http://127.0.0.1:")
    for host in ("localhost:9000", "127.0.0.1", "[::1]:80"):
        assert request(foreign_site, "/", Host=host)[0].status == 200
    for host in ("evil.example", "localhost.evil.example", "127.0.0.1:80@evil.example", ""):
        reply, body = request(foreign_site, "/questions", Host=host)
        assert reply.status == 403 and "oven" not in body


def test_nothing_can_be_written_and_every_reply_has_the_policy(foreign_site):
    for method, status in {"GET": 200, "HEAD": 200, "POST": 405, "PUT": 405, "DELETE": 405, "TRACE": 501}.items():
        reply, _ = request(foreign_site, "/", method)
        policy = reply.headers["Content-Security-Policy"]
        assert reply.status == status and policy.startswith("default-src 'none'") and "script" not in policy


@pytest.mark.parametrize(
    ("address", "status", "words"),
    [
        ("/../manifest.json", 404, "no page"),
        ("/base.jinja", 404, "no page"),
        ("/folder?path=../truth", 404, "no folder"),
        ("/folder?page=2", 404, "The last is 1"),
        ("/questions?page=%C2%B2", 404, "no page"),
        ("/document?id=%ff%00", 404, "no document"),
        (f"/document?id={samples.MAIL}&question=x", 404, "no question"),
        ("/run", 404, "Name files of answers"),
        (f"/search?q={'a' * 1001}", 400, "up to 1,000 characters"),
        ("/questions?category=x&_Context__obj=1", 200, "No question fits"),
    ],
)
def test_a_bad_address_gets_a_page_that_says_why(address, status, words, foreign_site):
    page = get(foreign_site, address)
    assert page.status == status and words in page.text


def test_a_port_that_cannot_be_had_is_named(foreign_site, imported):
    for port, words in ((urlsplit(foreign_site.url).port, "cannot be used"), (70000, "no port 70000")):
        with pytest.raises(CorpusincError, match=words):
            corpusinc.browse(imported, port=port)


def test_indexes_are_built_once_and_no_page_scans_the_corpus(small, monkeypatch):
    corpusinc.browse(small).close()

    def scan(*_, **__):
        raise AssertionError("the corpus was scanned")

    monkeypatch.setattr(pq, "read_table", scan)
    monkeypatch.setattr(pq.ParquetFile, "iter_batches", scan)
    monkeypatch.setattr(corpusinc.Release, "documents", scan)
    question = small.questions[0]
    addresses = ("/", "/folder?path=slack", "/search?q=oven", f"/question?id={question.question_id}")
    with corpusinc.browse(small) as browser:
        for address in (*addresses, f"/document?id={question.expected_doc_ids[0]}"):
            assert get(browser, address).status == 200


@pytest.mark.parametrize("kept", [0, 5000])
def test_a_damaged_index_is_built_again(kept, imported, tmp_path, monkeypatch):
    monkeypatch.setenv("CORPUSINC_HOME", str(tmp_path))
    corpusinc.browse(imported).close()
    indexes = list(tmp_path.rglob("*.sqlite"))
    for index in indexes:
        index.write_bytes(index.read_bytes()[:kept])
    with corpusinc.browse(imported) as browser:
        assert indexes and get(browser, "/question", id="qst_0001").all("article.slack")


def test_truth_that_differs_from_the_manifest_is_not_indexed(small_copy, tmp_path, monkeypatch):
    monkeypatch.setenv("CORPUSINC_HOME", str(tmp_path))
    (small_copy / "truth/questions.jsonl").write_text("")
    with pytest.raises(CorpusincError, match=r"questions\.jsonl differs from the manifest"):
        corpusinc.browse(small_copy)


@pytest.mark.skipif(sys.platform == "win32", reason="It sends SIGINT.")
def test_the_command_prints_its_address_and_stops_on_ctrl_c(imported):
    with subprocess.Popen(
        [sys.executable, "-m", "corpusinc", "browse", imported.path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job would ignore it
    ) as process:
        try:
            assert "Documents13" in get(SimpleNamespace(url=process.stdout.readline().strip()), "/").text
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0 and "Traceback" not in process.stderr.read()
        finally:
            process.kill()

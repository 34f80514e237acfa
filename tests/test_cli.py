import json
import os
import re
import subprocess
import sys

import pytest
from tqdm import tqdm

from corpusinc.cli import main
from tests.release.damage import edit_lines, edit_rows


@pytest.fixture
def run(monkeypatch, capsys):
    """Run the command in this process. Return its exit code, its output and its errors."""

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["corpusinc", *map(str, arguments)])
        monkeypatch.setattr("warnings.showwarning", None)  # undoes the command's own
        with pytest.raises(SystemExit) as ended:
            main()
        return (ended.value.code, *capsys.readouterr())

    return call


def delay_bars(monkeypatch, seconds):
    """A bar waits a second before it shows, so whether it does would depend on the machine."""
    start = tqdm.__init__
    monkeypatch.setattr(tqdm, "__init__", lambda *given, **options: start(*given, **options | {"delay": seconds}))


def test_help_imports_nothing_heavy():
    arguments = [sys.executable, "-X", "importtime", "-m", "corpusinc", "--help"]
    done = subprocess.run(arguments, capture_output=True, text=True, timeout=300, check=True)
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    heavy = {"anthropic", "faker", "jinja2", "loky", "networkx", "numpy", "openai", "pyarrow", "pydantic", "tantivy"}
    assert "Usage" in done.stdout and "typer" in imported and not imported & heavy


def test_the_starter_is_checked_built_and_verified(run, tmp_path, monkeypatch):
    scaffold, out = tmp_path / "my company", tmp_path / "a/b"
    assert run("init", scaffold)[0] == 0
    code, text, _ = run("check", scaffold)
    assert code == 0 and "No problems" in text and re.search(r"carry about [\d,]+ documents", text)
    code, text, progress = run("build", scaffold, "--out", out, "--docs", 200, "--workers", 1, "--json")
    assert code == 0 and json.loads(text)["counts"]["documents"] == 200 and "200/200" in progress
    delay_bars(monkeypatch, 3600)
    assert run("verify", out) == (0, f"{out} is sound.\n", "")


def test_a_small_build_says_which_categories_do_not_fit(run, scaffold, tmp_path):
    code, text, _ = run("build", scaffold, "--out", tmp_path, "--docs", 50, "--workers", 1, "--miscellaneous", 0)
    assert code == 0 and "50 documents and 5 questions" in text
    assert re.search("do not fit.*miscellaneous", text)


def test_verify_shows_its_progress_on_standard_error(run, small_copy, monkeypatch):
    delay_bars(monkeypatch, 0)
    code, out, errors = run("verify", small_copy, "--json")
    assert (code, json.loads(out)["sound"]) == (0, True)
    assert "Verifying: 100%" in errors


def test_verify_fails_and_lists_the_problems(run, small_copy):
    edit_rows(small_copy, lambda rows: [row.update(content=f"Hello there. {row['content']}") for row in rows])
    code, text, _ = run("verify", small_copy)
    assert code == 1 and "Add --json" in text
    code, data, _ = run("verify", small_copy, "--json")
    assert code == 1 and not json.loads(data)["sound"] and len(json.loads(data)["problems"]) > len(text.splitlines())


def test_show_prints_a_summary_and_a_document(run, small):
    assert "600 documents and 60 questions" in run("show", small.path)[1]
    document = next(small.documents())
    assert document.content.rstrip() in run("show", small.path, document.doc_id)[1]
    assert json.loads(run("show", small.path, document.doc_id, "--json")[1])["content"] == document.content


def test_show_marks_the_evidence_of_every_category(run, small):
    for question in {question.question_type: question for question in small.questions}.values():
        code, text, _ = run("show", small.path, question.question_id)
        assert code == 0 and question.question in text and question.gold_answer in text
        assert all(f">>{evidence.value}<<" in text for evidence in question.evidence)


def test_show_prints_overlapping_evidence_once_and_no_control_characters(run, small, small_copy):
    question = small.questions[0]
    span = question.evidence[0]
    edit_lines(small_copy, lambda rows: rows[0].update(question="\x1b[2J", evidence=rows[0]["evidence"][:1] * 2))
    text = run("show", small_copy, question.question_id)[1]
    assert "\x1b" not in text
    assert small.document(span.doc_id).content.rstrip() in text.replace(f">>{span.value}<<", span.value)


def test_show_copes_with_a_terminal_that_lacks_a_character(cli, small):
    document = next(document for document in small.documents() if not document.content.isascii())
    done = cli("show", small.path, document.doc_id, env=os.environ | {"PYTHONIOENCODING": "cp1251"})
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("show {release} dsid_0", "has no document dsid_0"),
        ("show {release} qst_9999", "has no question qst_9999"),
        ("show {new}", "is not a release"),
        ("verify {release}/README.md", "is not a release"),
        ("check {new}", "new"),
        ("build {new} --out {new}/out", "new"),
        ("build {scaffold} --out {new} --docs 10", "Ask for 50"),
        ("build {scaffold} --out {new} --near-duplicate 3", "0.05 is 5%"),
        ("build {scaffold} --out {release} --docs 50", "never overwritten"),
        ("build {scaffold} --out {release}/README.md/out --docs 50", "README.md"),
        ("init {release}/scaffold", "already has"),
    ],
)
def test_a_mistake_gets_one_message(arguments, message, run, small_copy, scaffold, tmp_path):
    places = {"release": small_copy, "scaffold": scaffold, "new": tmp_path / "new"}
    code, text, error = run(*(word.format_map(places) for word in arguments.split()))
    assert (code, text) == (1, "") and message in error and len(error.splitlines()) == 1

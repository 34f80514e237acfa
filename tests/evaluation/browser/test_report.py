"""The report: its figures are those of the commands that it draws on."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

import corpusinc
from corpusinc import CorpusincError
from corpusinc.cli import app
from corpusinc.evaluation.audit.lines import Audit, Check, Limit
from tests.doubles.provider import Provider
from tests.evaluation.browser import samples
from tests.evaluation.browser.pages import Page


def audit_of(release):
    check = Check("size", "words a message", Limit(10, 20), needs=5, reference="real 15")
    lines = [check.line("slack", 40, 9, note=samples.SCRIPT), check.line("gold", 15, 9), check.line("jira", None, 0)]
    made = release.manifest
    return Audit(made.name, made.version, made.counts.documents, {line.id: line for line in lines})


def read(path):
    return Page(path.read_text("utf-8"))


def test_the_command_writes_one_file_with_the_audit_scores_and_history(small, tmp_path, monkeypatch):
    rows, history, gate = samples.run_on(small), tmp_path / "history.jsonl", tmp_path / "gate.yaml"
    gate.write_text("overall:\n  recall: {warn: 99, fail: 60}\n")
    ranked = [{"question_id": row["question_id"], "document_ids": row["document_ids"]} for row in rows]
    for answers, top_k in ((ranked, 3), (ranked[:10], 10), (ranked, 10)):
        scores = corpusinc.score(small, answers, history=history, system=samples.SCRIPT, gate=gate, top_k=top_k)
    (tmp_path / "mine.jsonl").write_text("".join(json.dumps(row) + "\n" for row in ranked))
    (tmp_path / "audit.json").write_text(json.dumps(audit_of(small).to_dict()), "utf-16")  # as PowerShell redirects

    monkeypatch.chdir(tmp_path)
    arguments = ["report", str(small.path), "mine.jsonl", "--history", "history.jsonl", "--audit", "audit.json"]
    assert CliRunner().invoke(app, arguments, catch_exceptions=False).stdout == "Wrote report.html\n"
    page, recall = read(tmp_path / "report.html"), scores.overall.recall
    assert f"Recall@10 {recall.mean:.1f} {recall.low:.1f} to {recall.high:.1f} {recall.count}" in page.text
    assert f"{round(recall.mean, 2)}%" in [bar["width"] for bar in page.all("rect.fill")]
    assert "Correctness" not in page.text and "another release" not in page.text
    assert "2 compatible runs and 1 mismatch" in page.text and "Mismatch: top_k" in page.text
    assert "1 HARD-FAIL->WARN" in page.text and samples.SCRIPT in page.texts("li")
    rising = [float(line["y2"][:-1]) < float(line["y1"][:-1]) for line in page.all("line.trend")]
    assert rising == [True, True]  # recall and top-1, each between the two compatible runs alone
    assert "Of 3 lines, 1 pass, 1 fail and 1 have too little data" in page.text and samples.SCRIPT in page.texts(
        "small"
    )
    band, dot = page.all("rect.allowed")[0], page.all("circle")[-2]
    assert float(dot["cx"][:-1]) == pytest.approx(4 * float(band["x"][:-1]), abs=0.05)
    assert not page.all("script") and not [e for e in page.elements if "src" in e or e.get("href", "#")[0] != "#"]
    assert "url(" not in page.html and not [q for q in small.questions if q.question in page.text]


def test_the_audit_runs_unless_it_is_left_out(imported, tmp_path):
    assert "Lines by section" in read(corpusinc.report(imported, out=tmp_path / "a.html")).text
    assert "Audit" not in read(corpusinc.report(imported, out=tmp_path / "a.html", audit=False)).text


def test_a_history_of_another_release_is_said_to_be(small, imported, tmp_path):
    rows = [{"question_id": "qst_0001", "document_ids": [samples.THREAD]}]
    corpusinc.score(imported, rows, history=tmp_path / "h.jsonl", system="rag")
    out = corpusinc.report(small, out=tmp_path / "a.html", audit=False, history=tmp_path / "h.jsonl")
    assert "scored on another release" in read(out).text


def test_a_model_that_has_graded_the_answers_is_not_asked_again(imported, tmp_path):
    rows = [{"question_id": "qst_0001", "answer": "Fridays."}]
    with Provider(
        lambda call: {"met": True} if "Statement:" in call.prompt else {"reason": "", "correct": True}
    ) as server:
        judging = {"judge": server.spec(), "models": server.models()}
        corpusinc.score(imported, rows, **judging)
        paid = len(server.calls)
        page = read(corpusinc.report(imported, rows, out=tmp_path / "a.html", audit=False, **judging))
    assert len(server.calls) == paid > 0 and judging["judge"] in page.texts("td") and "Score 50.0" in page.text


def test_a_secret_seed_is_not_printed(small_copy, tmp_path):
    seed, manifest = 0x9E3779B97F4A7C15F39CC0605CEDC834, small_copy / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"seed": seed}))
    assert str(seed) not in corpusinc.report(small_copy, out=tmp_path / "a.html", audit=False).read_text("utf-8")


def test_a_mistake_is_named_and_nothing_is_written(small, tmp_path):
    files = {"text": "pass  distinct-2", "other": '{"format": 1}', "newer": '{"format": 2}'}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    for options, words in (
        ({"out": tmp_path / "answers.jsonl"}, "Name an HTML file"),
        ({"out": small.path / "report.html"}, "inside the release"),
        ({"namespace": "sample"}, "Add --history"),
        ({"judge": "openai:any"}, "Name a file of answers"),
        ({"audit": tmp_path / "text"}, "is not JSON"),
        ({"audit": tmp_path / "other"}, r"is not an audit \(name"),
        ({"audit": tmp_path / "newer"}, "needs a newer corpusinc"),
        ({"audit": tmp_path / "absent"}, "absent cannot be read"),
        ({"audit": replace(audit_of(small), version="9.0.0")}, r"That audit is of .* 9\.0\.0"),
    ):
        with pytest.raises(CorpusincError, match=words):
            corpusinc.report(small, **{"out": tmp_path / "a.html"} | options)
    assert {path.name for path in tmp_path.iterdir()} == files.keys()

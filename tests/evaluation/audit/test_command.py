import json
import sys
from datetime import UTC, datetime
from random import Random

import pytest
from typer.testing import CliRunner

import corpusinc
from corpusinc.cli import app
from corpusinc.evaluation import audit as package
from corpusinc.evaluation.baselines.embedders import LocalEmbedder
from tests.evaluation.audit import made


def run(*arguments):
    return CliRunner().invoke(app, ["audit", *map(str, arguments)])


def test_a_built_release_gets_versioned_json_with_a_verdict_on_every_line(small):
    done = run(small.path, "--json")
    found = json.loads(done.stdout)
    assert (done.exit_code, found["format"], found["documents"]) == (0, 1, 600)
    lines = {line["id"]: line for line in found["lines"]}
    assert {line["verdict"] for line in lines.values()} <= {"pass", "fail", "too little data"}
    for name in ("slack.distinct_2", "gmail.quoting", "corpus.near_duplicates", "bm25.basic", "overlap.basic"):
        assert lines[name]["value"] is not None
    assert "vector.basic" not in lines
    assert lines["gmail.headers"]["verdict"] == "pass"
    assert lines["bm25.overall"]["verdict"] == "too little data"


def test_strict_is_a_gate_and_a_document_cannot_command_the_terminal(small, tmp_path):
    documents = [made.document(n, ["Always the very same \x1b[2J sentence again."]) for n in range(200)]
    folder = made.release(small, tmp_path / "r", documents)
    lenient, strict = run(folder), run(folder, "--strict")
    assert (lenient.exit_code, strict.exit_code) == (0, 1) and lenient.stdout == strict.stdout
    assert "FAIL" in strict.stdout and "Always the very same  [2J sentence" in strict.stdout


def test_what_an_import_lacks_is_too_little_data_and_passes_the_gate(small, tmp_path):
    rng, bare = Random(0), {"parts": [], "authors": [], "created_at": datetime(1970, 1, 1, tzinfo=UTC)}
    documents = [
        made.document(n, [made.words(rng, 60)], ("jira", "slack")[n % 2]) | bare | {"title": made.words(rng, 8)}
        for n in range(600)
    ]
    done = run(made.release(small, tmp_path / "r", documents), "--strict", "--json")
    decided = {line["id"] for line in json.loads(done.stdout)["lines"] if line["verdict"] != "too little data"}
    assert decided == {"jira.title_words_median", *(f"{name}.near_duplicates" for name in ("corpus", "jira", "slack"))}
    assert done.exit_code == 0


def test_vector_recall_is_added_on_request(small, tmp_path, monkeypatch):
    def embed(self, texts):
        return [[float(f"n{n}." in text) for n in range(20)] for text in texts]

    monkeypatch.setattr(LocalEmbedder, "__init__", lambda self: None)
    monkeypatch.setattr(LocalEmbedder, "embed", embed)
    documents = [made.document(n, [f"n{n}."]) for n in range(20)]
    folder = made.release(small, tmp_path / "r", documents, gold=[row["doc_id"] for row in documents])
    # The questions resemble no document, so each gets the same ten of the twenty.
    assert corpusinc.audit(folder, vector=True).lines["vector.basic"].value == 50


def test_a_missing_extra_names_the_install_command(small, monkeypatch):
    for name in ("shortcuts", "classifier"):
        monkeypatch.delitem(sys.modules, f"{package.__name__}.{name}", raising=False)
        monkeypatch.delattr(package, name, raising=False)
    monkeypatch.setitem(sys.modules, "sklearn.linear_model", None)
    with pytest.raises(corpusinc.CorpusincError, match=r"pip install 'corpusinc\[audit\]'"):
        corpusinc.audit(small)


def test_damaged_truth_is_named(small, tmp_path):
    folder = made.release(small, tmp_path / "r", [made.document(0, ["Hello"])])
    (folder / "truth/facts.parquet").write_bytes(b"not a table")
    with pytest.raises(corpusinc.CorpusincError, match=r"facts\.parquet cannot be read"):
        corpusinc.audit(folder)

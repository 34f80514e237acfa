"""The pytest fixture, as another project uses it."""

import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import corpusinc
from corpusinc import CorpusincError, fixtures, pipeline
from tests.running.invariants import files

DOCS = Path(__file__).parents[1] / "docs" / "fixtures.md"
EXAMPLE = re.search(r"```python\n(.*?)```", DOCS.read_text(), re.DOTALL)[1]
UNUSED = """
import sys

def test_nothing_heavy_is_imported_before_the_fixture_is_used():
    ours = {name for name in sys.modules if name.split(".")[0] in ("corpusinc", "pyarrow", "pydantic", "numpy")}
    assert ours == {"corpusinc", "corpusinc.pytest_plugin"}

"""


@pytest.fixture
def corpora(scaffold, tmp_path):
    shutil.copytree(scaffold, tmp_path / "company")
    return fixtures.Corpora(tmp_path, parallel=False)


@pytest.fixture
def corpus(small):
    return fixtures.Corpus(small.path)


def test_another_project_runs_the_documented_test(tmp_path):
    assert len(EXAMPLE.splitlines()) <= 10
    (tmp_path / "test_it.py").write_text(UNUSED + EXAMPLE)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "corpusinc.pytest_plugin"]
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}  # the entry point may be installed too
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=300)
    assert "2 passed" in done.stdout and done.returncode == 0, done.stdout


def test_of_those_who_ask_at_once_one_builds_and_damage_is_mended(corpora, monkeypatch):
    builds, build = [], pipeline.build
    monkeypatch.setattr(pipeline, "build", lambda *args, **options: builds.append(build(*args, **options)))
    with ThreadPoolExecutor(3) as pool:  # each takes the lock through a handle of its own, as a process does
        (folder,) = set(pool.map(lambda _: corpora(50, scaffold="company").path, range(3)))
    assert len(builds) == 1
    sound = files(folder)
    (folder / "questions.jsonl").write_text("")
    Path(f"{folder}.pending", "left by a killed build").mkdir(parents=True)
    assert files(corpora(50, scaffold="company").path) == sound


def test_a_corpus_is_reused_until_size_seed_scaffold_or_version_changes(corpora, tmp_path, monkeypatch):
    first = corpora(50, scaffold="company")
    made = (first.path / "manifest.json").stat().st_mtime_ns
    again = corpora(50, scaffold=shutil.copytree(tmp_path / "company", tmp_path / "moved"))
    assert (again.path, (again.path / "manifest.json").stat().st_mtime_ns) == (first.path, made)
    assert corpora(60, scaffold="company").manifest.counts.documents == 60
    assert corpora(50, seed=1, scaffold="company").manifest.seed == 1
    with (tmp_path / "company" / "company.md").open("a") as file:
        file.write("\nWe also bake pretzels.\n")
    edited = corpora(50, scaffold="company")
    assert "pretzels" in (edited.path / "scaffold" / "company.md").read_text()
    versions = fixtures.library_versions() | {"corpusinc": "99.0"}
    monkeypatch.setattr(fixtures, "library_versions", lambda: versions)
    assert corpora(50, scaffold="company").path not in (first.path, edited.path)


def test_mistakes_name_their_fix(corpora, tmp_path, monkeypatch):
    with pytest.raises(CorpusincError, match="Ask for 50 to"):
        corpora(10, scaffold="company")
    with pytest.raises(CorpusincError, match="A scaffold is a folder"):
        corpora(50, scaffold="nowhere")
    monkeypatch.setenv("CORPUSINC_HOME", str(tmp_path / "company" / "company.md"))
    with pytest.raises(CorpusincError, match="Set CORPUSINC_HOME"):
        corpora(50, scaffold="company")


def test_functions_and_plain_data_score_as_a_file_does(corpus, tmp_path):
    asked = {q.question: q for q in corpus.questions}
    rows = [
        {"question_id": q.question_id, "answer": q.gold_answer, "document_ids": q.expected_doc_ids[:1]}
        for q in corpus.questions
    ]
    (tmp_path / "answers.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    from_file = corpusinc.score(corpus.path, tmp_path / "answers.jsonl")
    assert 0 < from_file.overall.recall.mean < from_file.overall.correctness.mean
    assert corpusinc.score(corpus, iter(rows)) == from_file
    documents = {document.doc_id: document for document in corpus.documents()}
    scores = corpus.score(
        lambda text: map(documents.get, asked[text].expected_doc_ids[:1]), lambda text: asked[text].gold_answer
    )
    assert scores == from_file


def test_a_retriever_that_finds_nothing_scores_zero(corpus):
    overall = corpus.score(lambda _: []).overall
    assert (overall.recall.mean, overall.correctness) == (0, None)


@pytest.mark.parametrize("found", [None, "dsid_1", {"dsid_1"}, [("dsid_1", 0.9)], [3]])
def test_what_is_no_ranking_is_refused(corpus, found):
    with pytest.raises(CorpusincError, match="Return a list of doc_id strings"):
        corpus.score(lambda _: found)

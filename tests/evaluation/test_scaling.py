"""The scaling study measures, within one release, what separate builds would."""

import json
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from typer.testing import CliRunner

import corpusinc
from corpusinc import CorpusincError
from corpusinc.cli import app
from corpusinc.evaluation.baselines import bm25
from corpusinc.evaluation.baselines.embedders import LocalEmbedder
from corpusinc.evaluation.baselines.vector import passages
from corpusinc.evaluation.scaling.nesting import nest
from tests.release.damage import edit_lines, edit_rows


@pytest.fixture(scope="module")
def pair(scaffold, tmp_path_factory):
    """Two sizes with the same 12 questions."""
    out = tmp_path_factory.mktemp("sizes")
    return [corpusinc.build(scaffold, out=out / str(n), docs=n, questions=12, workers=1) for n in (130, 300)]


def ids(release):
    return {document.doc_id for document in release.documents()}


def recall(name, release):
    return corpusinc.score(release, corpusinc.baseline(name, release).answers).overall.recall.mean


def letters(texts):
    return np.array([[text.count(letter) ** 3 for letter in "bcfgkmpvwy0123"] for text in texts]) + 1.0


@pytest.fixture
def embedded(monkeypatch):
    """Every text that was embedded."""
    seen = []
    monkeypatch.setattr(LocalEmbedder, "__init__", lambda self: None)
    monkeypatch.setattr(LocalEmbedder, "embed", lambda self, texts: seen.extend(texts) or letters(texts))
    return seen


def test_a_size_is_exactly_the_corpus_that_build_makes(release, small, built):
    nested = nest(release, [120, 600, 5000])
    assert (nested.method, nested.corpora) == ("build", [ids(built(120)), ids(small), None])


def test_each_size_scores_as_its_own_build_and_a_document_is_embedded_once(pair, embedded):
    study = corpusinc.scaling(pair[1], sizes=[300, 130], vector_up_to=300)
    cut = [[*passages(d.title, d.content)] for d in pair[1].documents()]
    asked = [q.question for q in pair[1].questions if q.expected_doc_ids]
    assert sorted(text for text in embedded if text not in asked) == sorted(text for own in cut for text in own)
    for point, release in zip(study.points, pair, strict=True):
        assert point.bm25.overall.mean == pytest.approx(recall("bm25", release))
        assert point.vector.overall.mean == pytest.approx(recall("vector", release))

    def unit(texts):
        return letters(texts) / np.linalg.norm(letters(texts), axis=1, keepdims=True)

    cosines = np.stack([(unit(asked) @ unit(own).T).max(axis=1) for own in cut], axis=1)
    first, last = study.points
    assert last.similarity.mean == pytest.approx(np.sort(cosines)[:, -10:].mean(), abs=1e-3)
    assert first.similarity.mean < last.similarity.mean
    assert first.bm25.change is None
    assert last.bm25.change.mean == pytest.approx(last.bm25.overall.mean - first.bm25.overall.mean)


def test_a_second_run_indexes_and_embeds_only_what_is_new(pair, embedded, monkeypatch):
    first = corpusinc.scaling(pair[1], sizes=[130, 300], vector_up_to=200)
    assert [bool(point.vector) for point in first.points] == [True, False]
    embedded.clear()
    monkeypatch.delattr(bm25, "_build")
    assert corpusinc.scaling(pair[1], sizes=[130, 300], vector_up_to=300).points[0] == first.points[0]
    added = pair[1].documents(ids(pair[1]) - ids(pair[0]))
    assert {text for text in embedded if "\n" in text} == {text for d in added for text in passages(d.title, d.content)}


def test_a_release_that_the_plan_does_not_fit_is_sampled_and_says_so(small, small_copy):
    edit_rows(small_copy, lambda rows: rows[0].update(story_id="other"), "truth/stories.parquet")
    with pytest.warns(UserWarning, match="smaller sizes are samples"):
        nested = nest(corpusinc.open_release(small_copy), [300, 400])
    gold = {doc_id for question in small.questions for doc_id in question.expected_doc_ids}
    assert (nested.method, *map(len, nested.corpora)) == ("sample", 300, 400)
    assert gold < nested.corpora[0] < nested.corpora[1] < ids(small)


def test_a_question_whose_gold_came_later_is_left_out_at_every_size(pair, tmp_path):
    later = corpusinc.subset(pair[1], docs=300, out=tmp_path / "copy").path
    assert corpusinc.scaling(later).method == "sample"
    (later / "manifest.json").write_bytes((pair[1].path / "manifest.json").read_bytes())
    edit_lines(later, lambda rows: rows[0].update(expected_doc_ids=[min(ids(pair[1]) - ids(pair[0]))]))
    with pytest.warns(UserWarning, match="lacks the gold of 1 of"):
        study = corpusinc.scaling(later, sizes=[130, 300])
    assert {point.bm25.overall.count for point in study.points} == {study.questions}
    assert study.questions == sum(bool(q.expected_doc_ids) for q in pair[1].questions) - 1


def test_the_command_prints_a_table_or_json_and_draws_the_same_figures(pair, embedded, tmp_path):
    command = ["scaling", str(pair[1].path), "--size", "130", "--size", "300", "--vector-up-to", "130"]
    table = CliRunner().invoke(app, [*command, "--plot", str(tmp_path / "a.svg")]).stdout
    found = json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)
    assert (found["format"], found["method"]) == (1, "build") and "build --docs N" in table
    ElementTree.parse(tmp_path / "a.svg")
    first, last = found["points"]
    for figure in (f"{last['bm25']['overall']['mean']:.1f}", f"{first['similarity']['mean']:.3f}"):
        assert f" {figure} " in table and f"<!-- {figure} -->" in (tmp_path / "a.svg").read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sizes": [301]}, "has 300 documents, not 301"),
        ({"sizes": [119]}, "need 120 documents, not 119"),
        ({"sizes": [-1, 300]}, "need 120 documents"),
        ({"vector_up_to": 299}, "under the smallest size, 300"),
        ({"embeddings": "openai:any"}, "Add --vector-up-to"),
        ({"plot": "study.txt"}, "End it in .png"),
    ],
)
def test_a_mistake_is_refused(pair, options, message):
    with pytest.raises(CorpusincError, match=message):
        corpusinc.scaling(pair[1], **options)


def test_a_plot_stays_out_of_the_release_and_names_its_extra(pair, tmp_path, monkeypatch):
    with pytest.raises(CorpusincError, match="Give --plot a file elsewhere"):
        corpusinc.scaling(pair[1], plot=pair[1].path / "a.png")
    monkeypatch.delitem(sys.modules, "corpusinc.evaluation.scaling.plot")
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(CorpusincError, match=r"pip install 'corpusinc\[plot\]'"):
        corpusinc.scaling(pair[1], plot=tmp_path / "a.png")

"""Planting, correcting and comparing releases with the keyless panel."""

import json
import shutil
from dataclasses import asdict, replace
from types import SimpleNamespace

import pytest

import corpusinc
from corpusinc import CorpusincError
from corpusinc.judges.answer_key import AnswerKey
from corpusinc.judges.calibration import calibrate
from corpusinc.judges.panel import convene
from corpusinc.judges.pooling import pool
from corpusinc.judges.rehearsal import plant
from corpusinc.release import layout, revise, truth
from corpusinc.release.blind import write_blind
from corpusinc.release.manifest import Revision
from corpusinc.release.write import json_lines


def snapshot(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def run(release, only=None):
    questions = [q for q in release.questions if only is None or q.question_id in only]
    return [{"question_id": q.question_id, "document_ids": list(q.expected_doc_ids)} for q in questions]


@pytest.fixture(scope="module")
def loop(small, tmp_path_factory):
    folder = tmp_path_factory.mktemp("loop")
    planting = plant(small, out=folder / "planted", answers=folder / "right.jsonl", errors=6)
    before = snapshot(planting.release.path)
    corpusinc.baseline("bm25", small, out=folder / "bm25.jsonl")
    result = corpusinc.correct(planting.release, folder / "right.jsonl", folder / "bm25.jsonl", out=folder / "1.1.0")
    return SimpleNamespace(
        planted=planting.release, errors=planting.errors, before=before, result=result, new=result.release
    )


def test_planted_errors_are_real_and_the_copy_says_so(loop, small):
    key = AnswerKey(small)
    assert set(loop.errors.values()) == {"dropped", "look_alike", "stale"}
    wrong = {q.question_id for q in loop.planted.questions if q.question_id in loop.errors and not key.is_right(q)}
    assert wrong == {each.question_id for each in corpusinc.diff(small, loop.planted).changes} == set(loop.errors)
    assert "6 errors planted" in (loop.planted.path / "README.md").read_text()


def test_planted_errors_are_repaired_and_nothing_else_changes(loop, small):
    key = AnswerKey(small)
    assert {each.question_id for each in loop.result.changes} == set(loop.errors)
    assert all(key.is_right(loop.new.question(name)) for name in loop.errors)


def test_a_change_to_the_wrong_value_or_documents_is_no_repair(loop, small):
    key, name = AnswerKey(small), next(name for name, kind in loop.errors.items() if kind == "stale")
    right, stale = loop.new.question(name), loop.planted.question(name)
    assert not key.is_right(replace(right, answer_facts=stale.answer_facts))
    assert not key.is_right(replace(right, expected_doc_ids=stale.expected_doc_ids))
    assert not key.is_right(replace(right, valid_doc_ids=("dsid_unrelated",)))


def test_the_new_release_is_a_sound_minor_version_and_the_parent_is_untouched(loop):
    assert (loop.new.manifest.version, loop.new.manifest.parent) == ("1.1.0", "1.0.0")
    assert corpusinc.verify(loop.new.path) == []
    assert "| 1.1.0 | 1.0.0 | 6 | 0 |" in (loop.new.path / "README.md").read_text()
    assert all(not truth.bases(loop.new)[name].fact_ids for name in loop.errors)
    assert snapshot(loop.planted.path) == loop.before


def test_the_new_release_loads_with_datasets(loop, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    import datasets

    rows = datasets.load_dataset(str(loop.new.path), "questions", split="test", cache_dir=str(tmp_path))
    assert list(rows["gold_answer"]) == [question.gold_answer for question in loop.new.questions]


def test_every_vote_and_reason_is_kept(loop):
    folder = loop.new.path / "corrections" / "1.1.0"
    rows = [json.loads(line) for line in (folder / "votes.jsonl").read_bytes().splitlines()]
    report = json.loads((folder / "report.json").read_bytes())
    assert len(rows) == report["agreement"]["documents"] > 5 * report["heard"]
    assert all([vote["judge"] for vote in row["votes"] if vote["reason"]] == report["judges"] for row in rows)
    assert {row["question_id"] for row in rows if row["before"] != row["after"]} == set(loop.errors)
    assert {row["format"] for row in rows} == {report["format"]} == {1}


def test_with_no_change_nothing_is_written(loop, tmp_path, cli):
    answers = loop.new.path.parent / "bm25.jsonl"
    done = cli("correct", loop.new.path, answers, "--out", tmp_path / "deep" / "out")
    assert (done.returncode, "nothing was written" in done.stdout) == (0, True)
    assert not list(tmp_path.iterdir())


def test_a_second_correction_keeps_the_records_of_the_first(loop, small, tmp_path):
    first, *others = loop.errors
    one = corpusinc.correct(loop.planted, run(small, [first]), out=tmp_path / "one").release
    two = corpusinc.correct(one, run(small), out=tmp_path / "two").release
    assert (two.manifest.version, two.manifest.parent) == ("1.2.0", "1.1.0")
    assert snapshot(two.path / "corrections" / "1.1.0") == snapshot(one.path / "corrections" / "1.1.0")
    assert [each.question_id for each in corpusinc.diff(one, two).changes] == others
    assert all(each.reasons for each in corpusinc.diff(loop.planted, two).changes)
    assert corpusinc.verify(two.path) == []


def test_errors_in_the_gold_do_not_mislead_the_test_of_the_judges(small, tmp_path):
    spoiled = plant(small, out=tmp_path / "spoiled", answers=tmp_path / "right.jsonl", errors=36).release
    calibration = calibrate(spoiled, convene(spoiled), 60)
    assert calibration.passed
    assert calibration.marks[-1].trials <= len(small.questions) - 36


def test_without_truth_the_panel_needs_force_and_judges_alike(loop, small, tmp_path):
    bare = shutil.copytree(loop.planted.path, tmp_path / "bare", ignore=shutil.ignore_patterns("truth"))
    with pytest.raises(CorpusincError, match=r"(?s)could not be tested.*no truth/.*--force"):
        corpusinc.correct(bare, run(small), out=tmp_path / "out")
    with pytest.warns(UserWarning, match="insist|is missing"):
        forced = corpusinc.correct(bare, run(small), out=tmp_path / "out", force=True)
    assert {each.question_id for each in forced.changes} == set(loop.errors)
    assert "`--force`" in (forced.release.path / "README.md").read_text()


def test_a_destination_that_exists_or_lies_in_the_parent_is_refused(loop, small):
    with pytest.raises(CorpusincError, match="never overwritten"):
        corpusinc.correct(loop.planted, run(small), out=loop.new.path)
    with pytest.raises(CorpusincError, match="outside it"):
        corpusinc.correct(loop.planted, run(small), out=loop.planted.path / "next")


def test_a_write_that_fails_leaves_nothing(small, tmp_path):
    with pytest.raises(ValueError, match="version"):
        revise.write_copy(small, tmp_path / "out", small.questions, version=None)
    assert not list(tmp_path.iterdir())


def test_unknown_documents_are_reported_by_line(small, tmp_path):
    rows = run(small)[:2]
    rows[1]["document_ids"].append("dsid_nowhere")
    with pytest.warns(UserWarning, match="line 2: there is no document 'dsid_nowhere'"):
        assert corpusinc.correct(small, rows, out=tmp_path / "out").heard == 2
    with pytest.raises(CorpusincError, match="nothing to pool"):
        corpusinc.correct(small, [{"question_id": "qst_0001", "answer": "Yes."}], out=tmp_path / "out")


def test_answers_to_extended_questions_are_neither_heard_nor_problems(built, tmp_path):
    tiny = built(50)
    extended = asdict(tiny.questions[0]) | {"question_id": "qst_x0001", "question_type": "people"}
    both = revise.write_copy(tiny, tmp_path / "both", tiny.questions, records={layout.EXTENDED: json_lines([extended])})
    pooled = pool(both, [[*run(tiny), {"question_id": "qst_x0001", "document_ids": extended["expected_doc_ids"]}]])
    assert pooled.problems == ()
    assert pooled.cases == pool(tiny, [run(tiny)]).cases


def test_diff_compares_blind_copies_without_the_reasons_that_they_withhold(built, tmp_path):
    tiny, step = built(50), {"version": "1.1.0", "parent": "1.0.0"}
    revision = Revision(**step, parent_manifest_sha256="", judges=[], forced=False, rewritten=0, relabelled=0)
    records = {"corrections/1.1.0/report.json": b'{"changes": []}'}
    later = revise.write_copy(tiny, tmp_path / "later", tiny.questions, records=records, revisions=[revision], **step)
    difference = corpusinc.diff(write_blind(tiny, tmp_path / "old"), write_blind(later, tmp_path / "new"))
    assert (difference.new_version, difference.changes) == ("1.1.0", ())


def test_planting_more_errors_than_fit_writes_nothing(small, tmp_path):
    with pytest.raises(CorpusincError, match="has room for"):
        plant(small, out=tmp_path / "out", answers=tmp_path / "right.jsonl", errors=61)
    assert not list(tmp_path.iterdir())


def test_diff_explains_a_correction(loop, cli):
    shown = cli("diff", loop.planted.path, loop.new.path).stdout
    assert "From 1.0.0 to 1.1.0: a minor difference" in shown
    assert all(name in shown for name in loop.errors)
    assert "left the gold, by" in shown


def test_diff_tells_equal_edited_and_rebuilt_releases_apart(small, small_copy, built):
    assert corpusinc.diff(small, small_copy).level is None
    (small_copy / "README.md").write_text("Edited.")
    assert (corpusinc.diff(small, small_copy).level, corpusinc.diff(small, small_copy).files) == (
        "patch",
        ("README.md",),
    )
    edited = [replace(small.questions[0], gold_answer="No."), *small.questions[2:]]
    (small_copy / "questions.jsonl").write_bytes(json_lines(map(asdict, edited)))
    found = corpusinc.diff(small, small_copy)
    assert ([each.fields for each in found.changes], found.questions_removed) == ([("gold_answer",)], ("qst_0002",))
    grown = corpusinc.diff(built(100), small)
    assert (grown.level, len(grown.documents_added), grown.documents_removed) == ("major", 500, ())
    assert "options" in grown.settings

import json
import multiprocessing
import sys
from random import Random

import pytest

import corpusinc
from corpusinc import CorpusincError
from corpusinc.evaluation.history import history, ledger
from corpusinc.evaluation.history.rescoring import rescore
from tests.doubles.provider import Provider
from tests.doubles.quiz import GATE, answering, command, finding, question, write

BEST, FAIR, POOR = finding(0, 1, 2, 3), finding(0, 1, 2), finding(0)


@pytest.fixture
def log(tmp_path):
    return tmp_path / "history.jsonl"


@pytest.fixture
def release_of(tmp_path):
    def release(name, **changed):
        return write(tmp_path / name, (question(n, **changed.get(f"q{n}", {})) for n in range(4)))

    return release


@pytest.fixture
def record(log, release_of, tmp_path):
    (gate := tmp_path / "gate.yaml").write_text(GATE)
    current = release_of("questions.jsonl")

    def run(answers, system="rag", on=current, **options):
        return corpusinc.score(on, answers, **{"history": log, "system": system, "gate": gate} | options)

    return run


def test_runs_of_another_namespace_are_ignored_and_no_mismatch(record, log, release_of):
    for _ in range(7):
        record(POOR, on=release_of("sample.jsonl", q0={"question": "Other?"}), history_namespace="sample")
    record(BEST, history_namespace="operational")
    found = json.loads(command("history", log, "--json").stdout)
    assert (found["namespace"], found["ignored"], found["mismatches"], found["sections"]) == ("operational", 7, 0, {})
    assert "0 mismatches, 7 ignored" in command("history", log, "--namespace", "operational").stdout
    assert history(log, namespace="sample").ignored == 1
    with pytest.raises(CorpusincError, match="Choose from 'sample', 'operational'"):
        history(log, namespace="smaple")


def test_a_mismatch_carries_the_context_of_the_compatible_runs(record, log, release_of):
    old = record(BEST, on=release_of("old.jsonl", q0={"question": "Other?"}))
    record(POOR)
    record(FAIR)
    sections = history(log).to_dict()["sections"]
    assert list(sections) == ["query_set"]
    (system,) = sections["query_set"]["systems"]
    assert (system["mismatched_runs"], system["statuses"]) == ([old.run_id], ["HARD-FAIL", "WARN"])
    expected = {"transition": "HARD-FAIL->WARN", "severity_delta": -1, "top1_hit_rate_delta": 50}
    assert system["change"].items() >= (expected | {"hard_fail_scope_delta": -2, "warn_scope_delta": 1}).items()
    text = " ".join(command("history", log).stdout.split())
    assert "Mismatch: query_set 1 run with other questions" in text
    assert "rag 1 run HARD-FAIL->WARN -1 +50.0 +1 -2 In all: 1 HARD-FAIL->WARN. Warn scopes +1, hard-fail" in text
    assert history(log, against=old.run_id).mismatches == 2


def test_each_part_of_the_yardstick_is_a_reason(record, log, release_of):
    run = answering(0, 1)
    with Provider(lambda call: {"met": True} if "Statement:" in call.prompt else {"reason": "", "correct": True}) as s:
        judged = record(run, judge=s.spec(), models=s.models())
    gold = record(run, on=release_of("gold.jsonl", q1={"valid_doc_ids": ["other"]}))
    both, deep = record(run, gate=None, top_k=3), record(run, top_k=20)
    record(run)
    record(FAIR, system="bm25")  # has no judge, so it fits whichever is current
    found = history(log)
    assert {reason: [run.run_id for run in section.runs] for reason, section in found.sections.items()} == {
        "query_set": [gold.run_id],
        "quality_gate": [both.run_id],
        "top_k": [both.run_id, deep.run_id],
        "judge": [judged.run_id],
    }
    assert (found.mismatches, found.compatible) == (4, 2)
    assert "1 run with other gold" in command("history", log).stdout


def test_other_documents_are_another_dataset_even_after_rescoring(record, log, small, small_copy):
    manifest = json.loads((small_copy / "manifest.json").read_text())
    manifest["files"][next(name for name in manifest["files"] if name.startswith("documents/"))] = "0" * 64
    (small_copy / "manifest.json").write_text(json.dumps(manifest))
    for release in (small, small_copy):
        record([{"question_id": small.questions[0].question_id, "document_ids": []}], on=release)
    assert list(history(log).sections) == ["dataset"]
    with pytest.warns(UserWarning, match="searched other documents"):
        first, second = rescore(log, small_copy, top_k=5)
    assert first.fingerprint.differences(second.fingerprint) == ("dataset",)


def test_layout_and_order_are_no_part_of_the_yardstick(record, log, tmp_path):
    record(POOR)
    same = "categories: {each: {Recall: {fail: 40%, warn: 90.0}}} # new\noverall: {recall: {warn: 90, fail: 60}}"
    (gate := tmp_path / "same.yaml").write_text(same)
    record(FAIR, gate=gate, on=write(tmp_path / "reversed.jsonl", map(question, (3, 2, 1, 0))))
    assert history(log).mismatches == 0


def test_the_queue_has_the_systems_whose_failing_scope_grew_worst_first(record, log):
    for system, runs in {"a": (BEST, FAIR), "b": (BEST, POOR), "c": (POOR, FAIR), "d": (POOR,)}.items():
        for run in runs:
            record(run, system)
    queue = history(log).queue
    assert [trend.system for trend in queue] == ["b", "a"]
    assert queue[1].change.worse_scopes == ("overall", "category:semantic")


def test_an_entry_without_a_namespace_is_default(record, log):
    record(POOR, history_namespace="x")
    write(log, [{key: value for key, value in json.loads(log.read_text()).items() if key != "namespace"}])
    record(FAIR)
    assert history(log, namespace="default").compatible == 2


def test_bad_lines_are_reported_and_lose_nothing_else(record, log):
    record(POOR)
    good = log.read_bytes()
    entry = json.loads(good)
    bad = {
        "newer corpusinc": json.dumps(entry | {"format": 2}).encode(),
        "damaged (fingerprint": json.dumps(entry | {"fingerprint": 3}).encode(),
        "not a run": b"[]",
        "repeats": good.strip(),
        "is damaged,": b"[" * 100_000,
        "damaged, so": b"\xff\0",
        "cut short": good[:300],
    }
    log.write_bytes(before := good + b"\n".join(bad.values()))
    with pytest.warns(UserWarning, match="left out"):
        problems = history(log).problems
        record(FAIR)
        assert history(log).systems["rag"].change.transition == "HARD-FAIL->WARN"
    assert [problem.line for problem in problems] == list(range(2, 9))
    assert all(words in problem.message for words, problem in zip(bad, problems, strict=True))
    assert log.read_bytes().startswith(before)


@pytest.mark.filterwarnings("ignore:.*left out")
def test_a_line_that_is_cut_or_damaged_anywhere_loses_no_other(record, log):
    record(POOR)
    first, rng = log.read_bytes(), Random(0)
    kept = record(FAIR).run_id
    second = log.read_bytes()[len(first) :]
    for place in rng.sample(range(len(first)), 40):
        log.write_bytes(first[:place] + rng.randbytes(1) + rng.choice([b"\n", first[place + 1 :] + b"\n"]) + second)
        assert history(log).reference.run_id == kept
    log.write_bytes(first[:5])
    assert record(FAIR).run_id == history(log).reference.run_id


def test_a_line_past_the_limit_is_left_out_and_never_written(record, log, monkeypatch):
    monkeypatch.setattr(ledger, "MAX_LINE", 10_000)
    record(POOR)
    log.write_bytes(b"x" * 25_000 + b"\n" + log.read_bytes())
    with pytest.warns(UserWarning, match="line 1: this is longer"):
        assert history(log).compatible == 1
    with pytest.raises(CorpusincError, match="Shorten them"):
        record([{"question_id": "q0", "answer": "x" * 6000}])


@pytest.mark.skipif(sys.platform != "linux", reason="forks, to spare each process the imports")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_appends_from_several_processes_all_arrive(record, log):
    def work(system):
        for _ in range(3):
            record([{"question_id": "q0", "document_ids": ["d" * 100_000]}], system)

    workers = [multiprocessing.get_context("fork").Process(target=work, args=(name,)) for name in "abc"]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    found = history(log)
    assert ([len(trend.runs) for trend in found.systems.values()], found.problems) == ([3, 3, 3], ())


def test_names_stay_text(record, log, tmp_path):
    name = "a\x1b[2J\nb\u2028\udcff"
    record(BEST, name, history_namespace=name, top_k=1)
    record(BEST, name, history_namespace=name)
    files = (tmp_path / "questions.jsonl", write(tmp_path / "a.jsonl", POOR), "--gate", tmp_path / "gate.yaml")
    scored = command("score", *files, "--history", log, "--system", name, "--history-namespace", name).stdout
    assert "PASS->HARD-FAIL" in scored
    assert list(history(log, namespace=name).systems) == [name]
    for text in (scored, command("history", log, "--runs").stdout):
        assert text.count("[2J") == text.count(r"a\x1b[2J\nb\u2028\udcff") > 0


def test_mistakes_are_named_and_change_no_file(record, log, tmp_path):
    answers = write(tmp_path / "answers.jsonl", POOR)
    before = answers.read_bytes()
    for options, message in (
        ({"history": answers}, "is not a history"),
        ({"history": tmp_path}, "is not a file"),
        ({"history": answers / "history.jsonl"}, "cannot be written"),
        ({"out": log}, "Name another file"),
        ({"system": None}, "Add --system"),
        ({"history": None}, "Add --history"),
        ({"history_namespace": " "}, "not blank"),
    ):
        with pytest.raises(CorpusincError, match=message):
            record(answers, **options)
    assert (answers.read_bytes(), log.exists()) == (before, False)


def test_a_run_with_missing_grades_is_not_recorded(record, log):
    def judge(call):
        return {} if "$9" in call.prompt else {"met": True} if "Statement:" in call.prompt else verdict

    verdict = {"reason": "", "correct": True}
    with Provider(judge) as server, pytest.warns(UserWarning) as caught:
        scores = record(answering(0, 1, 2), judge=server.spec(), models=server.models())
    assert (scores.failed, scores.run_id, log.read_bytes()) == (1, None, b"")
    assert any("is not added" in str(warning.message) for warning in caught)


def test_stored_answers_are_rescored_on_new_gold_and_keep_their_place(record, log, release_of, tmp_path):
    old = record(answers := write(tmp_path / "answers.jsonl", answering(0, 1, 2)))
    answers.unlink()
    newer = release_of("newer.jsonl", q3={"expected_doc_ids": ["other"]})
    record(answering(0), on=newer)
    (new,) = json.loads(command("rescore", log, newer, "--json").stdout)["runs"]
    assert (new["origin"], new["means"]["overall"]["recall"], new["overall"]["score"]["mean"]) == (old.run_id, 100, 75)
    assert history(log).systems["rag"].change.transition == "PASS->HARD-FAIL"
    assert rescore(log, newer) == ()


def test_rescoring_follows_a_questions_text_and_not_its_id(record, log, release_of):
    record([row for row in answering(0, 1, 2) if row["question_id"] != "q3"])
    newer = release_of("newer.jsonl", q0={"question": "New?"}, q1={"question_id": "q2"}, q2={"question_id": "q1"})
    record(POOR, "other", on=newer)
    with pytest.warns(UserWarning, match="1 of 4 questions are new or reworded"):
        first, second = rescore(log, newer)
    assert (first.questions, first.means["overall"]["score"], second.mean("recall")) == (3, 66.67, 0)
    assert history(log).compatible == 2


def test_rescoring_can_be_narrowed_and_says_what_it_cannot_do(record, log, tmp_path):
    questions = tmp_path / "questions.jsonl"
    _, last, _ = record(POOR), record(FAIR), record(BEST, "other")
    assert [run.origin for run in rescore(log, questions, systems=["rag"], last=1, top_k=1)] == [last.run_id]
    with pytest.raises(CorpusincError, match="no run of 'rug'"):
        rescore(log, questions, systems=["rug"])
    with pytest.raises(CorpusincError, match="no answers to these"), pytest.warns(UserWarning, match="asked none"):
        rescore(log, write(tmp_path / "unrelated.jsonl", [question(7)]))
    entries = [json.loads(line) for line in log.read_text().splitlines()]
    write(log, [entries[0] | {"answers": 5}, *entries[1:]])
    with pytest.warns(UserWarning, match="missing or damaged"):
        assert len(rescore(log, questions, top_k=2)) == 2

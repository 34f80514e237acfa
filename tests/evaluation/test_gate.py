import json
from contextlib import suppress
from random import Random

import pytest

import corpusinc
from corpusinc import CorpusincError
from tests.doubles.quiz import GATE, command, finding, question, write

RUN = finding(0, 1, 2)


@pytest.fixture
def questions(tmp_path):
    return write(tmp_path / "questions.jsonl", map(question, range(4)))


@pytest.fixture
def verdict(questions, tmp_path):
    def check(text, run=RUN, encoding="utf-8"):
        (tmp_path / "gate.yaml").write_bytes(text.encode(encoding))
        return corpusinc.score(questions, run, gate=tmp_path / "gate.yaml").gate

    return check


def test_hit_rates_follow_top_k(questions):
    run = [{"question_id": f"q{n}", "document_ids": [*map(str, range(n)), f"d{n}"]} for n in range(4)]
    for top_k, hits in ((10, 100), (2, 50)):
        overall = corpusinc.score(questions, run, top_k=top_k).overall
        assert (overall.top1_hit_rate.mean, overall.hit_rate.mean, overall.recall.mean) == (25, hits, hits)
    with pytest.raises(CorpusincError, match="1 or more"):
        corpusinc.score(questions, run, top_k=0)


@pytest.mark.parametrize(
    ("text", "status", "warned", "failed"),
    [
        ("overall: {recall: {warn: 75, fail: 75}}", "PASS", (), ()),
        (GATE, "WARN", ("overall", "category:semantic"), ()),
        ("overall: {recall: {warn: 80}, mrr: {fail: 80}}", "HARD-FAIL", (), ("overall",)),
        ("overall: {invalid_extras: {warn: 0, fail: 0.25}}", "WARN", ("overall",), ()),
        ("sources: {each: {recall: {fail: 80}}}", "HARD-FAIL", (), ("source:slack",)),
        ("sources: {each: {recall: {fail: 80}}, slack: {recall: {fail: 70}}}", "PASS", (), ()),
        ("min_questions: 3\ncategories: {each: {recall: {fail: 60}}}\noverall: {mrr: {fail: 5}}", "PASS", (), ()),
        ("overall: {score: {warn: 9, fail: 5}}", "HARD-FAIL", (), ("overall",)),
        ("sources: {each: {score: {warn: 5}}}", "WARN", ("source:slack", "source:gmail"), ()),
    ],
)
def test_a_gate_gives_a_status_and_the_failing_scopes(verdict, text, status, warned, failed):
    found = verdict(text)
    assert (found.status, found.warn_scopes, found.hard_fail_scopes) == (status, warned, failed)


def test_each_passes_over_a_scope_that_cannot_have_the_metric(verdict, questions):
    write(questions, [*map(question, range(3)), question(3, question_type="info_not_found", expected_doc_ids=[])])
    assert verdict("categories: {each: {recall: {fail: 90}}}").checked == 2
    assert verdict("categories: {info_not_found: {recall: {fail: 90}}}").misses[0].value is None


def test_a_scope_that_the_set_lacks_is_reported(verdict):
    with pytest.warns(UserWarning, match="source:jira, where this set has no question"):
        assert verdict(f"{GATE}sources: {{jira: {{recall: {{fail: 90}}}}}}").status == "WARN"


def test_a_gate_may_be_typed_and_saved_in_other_ways(verdict):
    typed = "# ours\r\nFormat: 1\r\nOverall:\r\n  Top-1 hit rate:\r\n    WARN: 80 %\r\n    fail: '60'\r\n"
    assert verdict(typed, encoding="utf-16") == verdict("overall: {top1_hit_rate: {warn: 80, fail: 60}}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: this needs entries"),
        ("format: 1", "there is no threshold"),
        ("format: 2\nnew: 1", "needs a newer corpusinc"),
        ("overall:\n  recal: {fail: 5}", 'line 2: "recal" is not known here. Did you mean "recall"'),
        ("categories: {basics: {recall: {fail: 5}}}", 'Did you mean "basic"'),
        ("overall:\nrecall: {fail: 5}", 'line 1: this needs entries.*\n.*line 2: "recall" is not known'),
        ("overall: {recall: 50}", 'needs "warn", "fail" or both'),
        ("overall: {recall: {fail: 0.8}}", "Write 80"),
        ("overall: {recall: {fail: 101}}", "no run could reach"),
        ("overall: {recall: {fail: .nan}}", "is not a threshold"),
        ("overall: {recall: {fail: 70,5}}", '"5" is not known'),
        ("overall: {recall: {fail: }}", "needs a threshold"),
        ("overall: {leaks: {fail: 5%}}", "is a count"),
        ("overall: {recall: {warn: 50, fail: 70}}", "Swap the two"),
        ("overall: {hit rate: {fail: 5}, hit_rate: {fail: 6}}", "already on line 1"),
        (f"{GATE}min_questions: 2.5", "line 6: min_questions must be a whole number"),
        ("sources: {jira: {recall: {fail: 5}}}", "every run would pass"),
        pytest.param("[" * 5000, "nested more than", id="deep"),
        pytest.param("#" * 200_000, "larger than 100 kB", id="large"),
    ],
)
def test_a_mistake_in_a_gate_is_named(verdict, text, message):
    with pytest.raises(CorpusincError, match=message):
        verdict(text)


def test_a_mangled_gate_is_read_or_refused(verdict):
    rng = Random(0)
    for _ in range(20):
        place = rng.randrange(len(GATE))
        with suppress(CorpusincError):
            assert verdict(GATE[:place] + rng.choice("\n\t\0:{}[]-*&%#9 ") + GATE[place + rng.randrange(4) :]).checked


@pytest.mark.parametrize(
    ("hits", "flags", "status", "code"),
    [
        ((0, 1, 2, 3), ["--fail-on-warn"], "PASS", 0),
        ((0, 1, 2), [], "WARN", 0),
        ((0, 1, 2), ["--fail-on-warn"], "WARN", 3),
        ((0,), [], "HARD-FAIL", 3),
    ],
)
def test_the_exit_status_follows_the_gate(questions, tmp_path, hits, flags, status, code):
    (gate := tmp_path / "gate.yaml").write_text(GATE)
    answers, out = write(tmp_path / "answers.jsonl", finding(*hits)), tmp_path / "results.json"
    done = command("score", questions, answers, "--gate", gate, "--out", out, *flags)
    assert (done.exit_code, json.loads(out.read_text())["gate"]["status"]) == (code, status)
    assert f"Gate: {status}" in done.stdout
    assert ("category:semantic" in done.stdout) == (status != "PASS")

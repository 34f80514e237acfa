import json
import os
import shutil
import threading
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corpusinc
from corpusinc.evaluation.grounding.alignment import backed
from corpusinc.evaluation.grounding.places import Place, locate
from corpusinc.evaluation.history import ledger
from corpusinc.evaluation.results import GROUNDING
from corpusinc.evaluation.summaries import of_scores
from corpusinc.judges.grading.answers import Answer, read_answers
from corpusinc.judges.grading.details import Span
from corpusinc.release import truth
from tests.doubles import quiz

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def span(evidence, **more):
    return {"doc_id": evidence.doc_id, "start": evidence.start, "end": evidence.end, **more}


@pytest.fixture(scope="module")
def question(small):
    """Its one piece of evidence lies well inside a long document."""
    single = (q for q in small.questions if len(q.evidence) == 1 and q.evidence[0].start > 20)
    return next(q for q in single if len(small.document(q.evidence[0].doc_id).content) > 1000)


@pytest.fixture
def scored(small, question):
    def run(on=small, **keys):
        row = {"question_id": question.question_id, "answer": question.evidence[0].value, **keys}
        scores = corpusinc.score(on, [row])
        return next(each for each in scores.questions if each.question_id == question.question_id), scores

    return run


def test_a_run_without_the_keys_has_explicit_nulls(scored):
    stored = scored()[1].to_dict()
    for name in GROUNDING:
        assert stored["aggregate_stats"][f"average_{name}_pct"] is stored["questions"][0][f"{name}_pct"] is None
    assert stored["latency_ms"] is None


def test_gold_spans_get_full_marks_and_another_questions_next_to_none(small):
    def run(sources):
        rows = [
            {
                "question_id": q.question_id,
                "answer": " ".join(f"{each.value}." for each in q.evidence) or "Unknown.",
                **dict.fromkeys(("chunks", "citations"), tuple(map(span, source.evidence))),
                "abstained": not q.evidence,
            }
            for q, source in zip(small.questions, sources, strict=True)
        ]
        overall = corpusinc.score(small, rows).overall
        return {name: getattr(overall, name).mean for name in GROUNDING}

    assert run(small.questions) == dict.fromkeys(GROUNDING, 100) | {"false_abstention": 0}
    shifted = run(small.questions[7:] + small.questions[:7])
    assert max(shifted[name] for name in GROUNDING[:3]) < 10


def test_precision_counts_each_place_once_by_offsets_or_by_text(small, scored, question):
    (evidence,) = question.evidence
    around = small.document(evidence.doc_id).content[evidence.start - 20 : evidence.end]
    quoted = {"doc_id": evidence.doc_id, "text": "\n ".join(around.split())}
    wrong = span(evidence, start=0, end=3)
    row, scores = scored(citations=[span(evidence), span(evidence, text=evidence.value), quoted, wrong])
    assert (row.citation_precision, row.format_faults, scores.problems) == (pytest.approx(200 / 3), (), ())
    assert row.evidence_recall is row.abstention is row.false_abstention is None


def test_a_quotation_is_found_despite_its_typography():
    texts = {"d": "So: Zoë's\nfee - $1,200. Bye"}
    assert locate(Span("d", text=" Zoë’s\xa0fee – $1,200"), texts) == Place("d", 4, 22)


def test_another_statement_of_the_fact_is_evidence_too(small):
    stated = list(truth.statements(small))
    facts = {(each.doc_id, each.start): each.fact.fact_id for each in stated}
    question, other = next(
        (q, each)
        for q in small.questions
        for each in stated
        if len(q.evidence) == 1
        and each.doc_id in q.valid_doc_ids
        and each.fact.fact_id == facts.get((q.evidence[0].doc_id, q.evidence[0].start))
    )
    rows = [{"question_id": question.question_id, "answer": "x", "citations": [span(other)]}]
    assert corpusinc.score(small, rows).overall.citation_precision.mean == 100


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"start": 0, "end": 1001}, "longer than 1,000"),
        ({"end": 10**9}, "in a document of"),
        ({"doc_id": "dsid_\ud800"}, "does not have"),
        ({"text": "something else"}, "Count characters"),
        ({"start": None, "end": None, "text": "never written"}, "not in its document"),
    ],
)
def test_a_citation_that_points_at_no_passage_is_a_miss_and_a_fault(scored, question, change, fault):
    row, scores = scored(citations=[span(question.evidence[0], **change)])
    assert (row.citation_precision, row.claim_alignment, row.format_compliance) == (0, 0, 0)
    assert fault in row.format_faults[0] and fault in scores.problems[0].message


def test_an_answer_must_cite_or_abstain_and_claim_only_its_own_words(scored, question):
    bare, declined = scored(citations=[])[0], scored(citations=[], abstained=True)[0]
    assert (bare.citation_precision, bare.claim_alignment, bare.format_compliance) == (None, 0, 0)
    assert (declined.claim_alignment, declined.format_compliance, declined.false_abstention) == (None, 100, 100)
    foreign = scored(citations=[span(question.evidence[0], claim="Pigs fly.")])[0]
    assert (foreign.citation_precision, foreign.claim_alignment, foreign.format_compliance) == (100, 0, 0)


def test_chunks_stand_in_for_the_ranking_and_are_cut_at_top_k(scored, question):
    (evidence,) = question.evidence
    row = scored(chunks=[span(evidence)])[0]
    assert (row.recall, row.evidence_recall, row.format_compliance) == (100, 100, None)
    half = span(evidence, end=evidence.start + max(1, len(evidence.value) // 2))
    assert scored(chunks=[half] * 10 + [span(evidence)])[0].evidence_recall == 0


@pytest.mark.parametrize("flag", [True, False])
def test_one_flag_for_all_questions_cannot_win_both_abstention_metrics(small, flag):
    rows = [{"question_id": q.question_id, "answer": "Hm.", "abstained": flag} for q in small.questions]
    overall = corpusinc.score(small, rows).overall
    assert overall.abstention.mean == overall.false_abstention.mean == 100 * flag
    assert overall.abstention.count == sum(q.question_type == "info_not_found" for q in small.questions)


def test_a_bare_file_scores_offsets_and_says_what_it_cannot(small, scored, question, tmp_path):
    bare, (evidence,) = shutil.copy(small.path / "questions.jsonl", tmp_path), question.evidence
    row, scores = scored(bare, citations=[span(evidence)], chunks=[{"doc_id": evidence.doc_id, "text": "x"}])
    assert (row.citation_precision, row.claim_alignment, row.evidence_recall) == (100, None, None)
    assert "Without the documents" in scores.warnings[-1]


@pytest.mark.parametrize(
    ("answer", "cited", "expected"),
    [
        ("The fee was $1,200,000 [1].", [("we paid $1.2M", None)], [True]),
        ("The fee was $1,300,000.", [("the fee was $1.2M", None)], [False]),
        ("It is due on March 4, 2026.", [("due 3/4", None)], [True]),
        ("It is due on March 5, 2026.", [("it is due on March 4, 2026", None)], [False]),
        ("The ticket is OPS-12.", [("see OPS-13", None)], [False]),
        ("It was signed by Ana Ruiz.", [("It was signed by Ana Park.", None)], [False]),
        ("A worn belt slipped. It cost $40.", [("the belt was worn", None)], [True, False]),
        ("It cost $40. It took 3 days.", [("$40, 3 days", "It cost $40.")], [True, False]),
        ("It cost $40. It took 3 days.", [("$40", "$40"), ("three days", "took 3 days")], [True, True]),
        ("About the Holt repair in 2026:\n$40", [("$40", None)], [True]),
    ],
)
def test_a_claim_needs_its_figures_names_and_words_in_its_citations(answer, cited, expected):
    assert backed("What of the Holt repair in 2026?", answer, cited) == expected


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"citations": ["dsid_1"]}, "entry 1 is not a span"),
        ({"citations": [{"doc_id": "d"}]}, "names no place"),
        ({"chunks": [{"doc_id": "d", "start": "1", "end": "9"}]}, "whole numbers"),
        ({"chunks": [{"doc_id": "d", "start": 9, "end": 1}]}, "start < end"),
        ({"chunks": [{"doc_id": "d", "text": "x"}] * 1001}, "more than 1,000"),
        ({"abstained": "false"}, "true or false"),
        ({"latency_ms": float("nan")}, "milliseconds"),
        ({"latency": 1.5}, 'Did you mean "latency_ms"'),
    ],
)
def test_a_key_in_another_form_is_reported_and_its_row_is_kept(keys, message):
    found = read_answers([{"question_id": "q", "answer": "yes", **keys}], [Answer("q")], {})
    (problem,), kept = found.problems, found.by_id["q"]
    assert message in problem.message and not problem.skipped
    assert kept.answer == "yes" and not any(asdict(kept.details)[key] for key in keys if key != "latency")


_ATOMS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3)
_SPANS = st.dictionaries(st.sampled_from(["doc_id", "start", "end", "text", "claim"]), _ATOMS)


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(["chunks", "citations", "abstained", "latency_ms"]), _ATOMS | st.lists(_SPANS | _ATOMS))
def test_any_value_is_either_read_or_reported(key, value):
    found = read_answers([{"question_id": "q", "answer": "yes", key: value}], [Answer("q")], {})
    read = getattr(found.by_id["q"].details, key) is not None
    assert read + len(found.problems) == (value is not None)


def test_a_pipe_keeps_its_keys_and_line_numbers(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    text = '\n{\n{"question_id": "q", "answer": "no", "abstained": true}\n'
    threading.Thread(target=pipe.write_text, args=(text,), daemon=True).start()
    found = read_answers(pipe, [Answer("q")], {})
    assert (found.name, found.lines, found.by_id["q"].details.abstained) == (str(pipe), {"q": 3}, True)


def test_latency_has_percentiles_over_the_timed_rows(tmp_path):
    questions = quiz.write(tmp_path / "questions.jsonl", map(quiz.question, range(22)))
    times = [None, *range(0, 210, 10)]
    ids = (quiz.question(n)["question_id"] for n in range(22))
    rows = [{"question_id": i, "document_ids": [], "latency_ms": t} for i, t in zip(ids, times, strict=True)]
    scores = corpusinc.score(questions, rows)
    p50, p95 = scores.to_dict()["latency_ms"].values()
    assert (p50["value"], p95["value"], p50["count"]) == (100, 190, 21)
    assert p50["low"] < 100 < p50["high"] and "Latency in ms: p50 100 (" in of_scores(scores)


def test_a_gate_holds_the_new_metrics_and_a_history_rescores_them(small, question, tmp_path):
    gate, log = tmp_path / "gate.yaml", tmp_path / "history.jsonl"
    gate.write_text("overall:\n  false_abstention: {warn: 10, fail: 100}\n  citation_precision: {fail: 50}\n")
    plain = {"question_id": question.question_id, "answer": "Hm."}
    rich = plain | {"abstained": True, "citations": [span(question.evidence[0])]}
    old = corpusinc.score(small, [plain], gate=gate, history=log, system="old")
    entry = json.loads(log.read_text())
    for each in entry["answers"]:
        del each["details"]  # as it was written before there were any
    log.write_text(f"{json.dumps(entry)}\n")
    new = corpusinc.score(small, [rich], gate=gate, history=log, system="new")
    assert old.gate.status == "HARD-FAIL"
    assert [(miss.metric, miss.level) for miss in new.gate.misses] == [("false_abstention", "WARN")]
    again = corpusinc.rescore(log, small, top_k=3)
    assert [run.mean("citation_precision") for run in again] == [None, 100]
    assert not ledger.read(log).problems

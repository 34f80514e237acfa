"""The comparison script. The two frameworks are tried only where the `outside` extra is installed."""

import importlib
import json
import os
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest

import corpusinc
from benchmarks.outside import journal, report, with_corpusinc
from benchmarks.outside.run import run
from benchmarks.outside.settings import Settings, isolate, sample
from corpusinc import CorpusincError
from corpusinc.llm import CallFailed, ModelSpec
from tests.doubles.provider import Provider, bag_of_words

WORDS = SimpleNamespace(name="words", embed=lambda texts: [bag_of_words(text) for text in texts])
SETTINGS = Settings(ModelSpec.parse("openai:double@http://127.0.0.1:9/v1"), 300, 2, 40, 5)


@pytest.fixture(scope="module")
def tiny(built):
    return built(100)


@pytest.fixture
def compare(small, tmp_path):
    def compare(pipelines, settings=SETTINGS, **changed):
        given = {"questions": 12, "seed": 0, "backend": "a | b", "versions": {"x": "1"}}
        given |= {"work": tmp_path / "work", "out": tmp_path / "out.json"}
        return run(small, pipelines, WORDS, settings, **given | changed)

    return compare


def scripted(reply, asked=None, fails_at=None):
    @contextmanager
    def pipeline(release, embedder, settings):
        by_text = {question.question: question for question in release.questions}

        def ask(text):
            if asked is not None:
                if len(asked) == fails_at:
                    raise CallFailed("the server is down")
                asked.append(text)
            return reply(by_text[text])

        yield ask

    return pipeline


def right(question):
    cited = [{"doc_id": each.doc_id, "start": each.start, "end": each.end} for each in question.evidence]
    row = {"answer": question.gold_answer, "document_ids": question.expected_doc_ids}
    return row | {"citations": cited, "abstained": not cited}


def wrong(question):
    return {"answer": "Marmalade.", "document_ids": []}


def test_the_sample_is_seeded_nested_and_spans_the_categories(small):
    questions = small.questions
    assert sample(questions, 32, 0)[:10] == sample(questions, 10, 0) != sample(questions, 10, 1)
    assert {q.question_type for q in sample(questions, 10, 0)} == {q.question_type for q in questions}
    assert Counter(q.question_type for q in sample(questions, 32, 0)).most_common(1)[0][0] == "basic"


def test_the_report_has_intervals_and_nulls_and_no_model_text(compare, tmp_path):
    found = compare({"langchain": scripted(wrong), "vector": scripted(right)})
    stored = (tmp_path / "out.json").read_text()
    assert json.loads(stored) == found
    assert "Marmalade" in (tmp_path / "work" / "langchain.jsonl").read_text()
    assert not any(private in stored for private in ("Marmalade", "127.0.0.1", str(tmp_path)))
    ours, theirs = found["systems"].values()
    assert ours["accuracy"] == {"mean": 100, "low": 100, "high": 100, "count": 12}
    assert (ours["citation_precision"]["mean"], theirs["accuracy_less_vector"]["mean"]) == (100, -100)
    assert (theirs["n"], theirs["model"], theirs["recall"]["mean"]) == (12, "double", 0)
    assert theirs["latency_p95_ms"]["count"] == 12
    assert {theirs[key] for key in ("citation_precision", "claim_alignment", "abstention", "format_compliance")} == {
        None
    }
    table = report.markdown(found)
    assert "| Accuracy | 100.0 (100.0 to 100.0), n=12 | 0.0 (0.0 to 0.0), n=12 |" in table
    assert "| Format compliance | 100.0 (100.0 to 100.0), n=12 | null |" in table and r"| a \| b |" in table


def test_a_stopped_run_resumes_and_keeps_its_times(compare, tmp_path):
    asked, kept = [], tmp_path / "work" / "vector.jsonl"
    with pytest.raises(CorpusincError, match=r"server is down\nRun the same command"):
        compare({"vector": scripted(wrong, asked, fails_at=5)})
    before = kept.read_text()
    assert not (tmp_path / "out.json").exists()
    first = compare({"vector": scripted(wrong, asked)})
    assert len(asked) == len(set(asked)) == 12 and kept.read_text().startswith(before)
    assert compare({"vector": lambda *_: pytest.fail("A finished system is not indexed again.")}) == first
    with pytest.raises(CorpusincError, match="another chunks, backend"):
        compare({"vector": scripted(wrong)}, replace(SETTINGS, chunks=3), backend="other")


def test_mistakes_are_refused_before_any_question(compare, small, tmp_path):
    for changed, message in (
        ({"questions": 61}, "Ask for fewer"),
        ({"backend": " "}, "blank"),
        ({"work": small.path / "runs"}, "Give --work"),
        ({"out": tmp_path / "work" / "vector.jsonl"}, "Give --out"),
    ):
        with pytest.raises(CorpusincError, match=message):
            compare({}, **changed)
    with journal.claim(tmp_path / "work", {}), pytest.raises(CorpusincError, match="Another run"):
        compare({})
    for changed, message in (
        ({"model": ModelSpec.parse("openai:x")}, "no default"),
        ({"chunk_size": 5000}, "--chunk-size"),
        ({"chunks": 6}, "--top-k 6"),
    ):
        with pytest.raises(CorpusincError, match=message):
            replace(SETTINGS, **changed)


def test_tracing_and_other_endpoints_are_dropped_but_not_the_named_key(monkeypatch):
    given = {"LANGSMITH_TRACING": "true", "LANGCHAIN_TRACING_V2": "true", "OPENAI_ORG_ID": "x", "OPENAI_API_KEY": "k"}
    monkeypatch.setattr(os, "environ", dict(given))
    isolate(ModelSpec.parse("openai:x@http://127.0.0.1:9/v1#OPENAI_API_KEY"))
    assert given.keys() & os.environ.keys() == {"OPENAI_API_KEY"}


def test_our_pipeline_ranks_as_the_baseline_and_times_no_stored_reply(tiny):
    first, second, third, fourth = (question.question for question in tiny.questions[:4])
    reply = {"answer": "Fine.", "abstained": False, "passages": [2]}
    with Provider(lambda call: "No JSON." if second in call.prompt else reply) as server:
        baseline = corpusinc.baseline("vector", tiny, embeddings=server.spec(), models=server.models(), top_k=5)
        with with_corpusinc.pipeline(tiny, WORDS, replace(SETTINGS, model=ModelSpec.parse(server.spec()))) as ask:
            fresh, repeated, spoiled = ask(first), ask(first), ask(second)
            server.faults.extend(["500", None, "400"])
            delayed = ask(third)
            with pytest.raises(CallFailed):
                ask(fourth)
    assert fresh["document_ids"] == baseline.answers[0]["document_ids"]
    assert fresh["citations"] == fresh["chunks"][1:] and all(c["end"] - c["start"] <= 300 for c in fresh["chunks"])
    assert "latency_ms" not in fresh | spoiled and repeated["latency_ms"] is delayed["latency_ms"] is None
    assert (spoiled["answer"], spoiled["calls"]) == ("", 3)


@pytest.mark.parametrize(("name", "package"), [("langchain", "langchain_openai"), ("llamaindex", "llama_index.core")])
def test_a_framework_makes_one_call_with_its_chunks_and_the_limit(tiny, name, package):
    pytest.importorskip(package)
    pipeline = importlib.import_module(f"benchmarks.outside.with_{name}").pipeline
    question = f"{tiny.questions[0].question} {{context}} {{context_str}} {{{{ 7 * 7 }}}}"
    with Provider(lambda call: "<think>Hm.</think> Fine.") as server:
        settings = replace(SETTINGS, model=ModelSpec.parse(server.spec()))
        with pipeline(tiny, WORDS, settings) as ask:
            row = ask(question)
    (call,) = server.calls
    assert (row["answer"], len(row["document_ids"]), len(row["chunks"])) == ("Fine.", 5, 2)
    assert (call.body["max_tokens"], call.headers["authorization"]) == (40, "Bearer local")
    assert question in call.prompt and "temperature" not in call.body
    assert all(len(chunk["text"]) <= 300 and chunk["text"] in call.prompt for chunk in row["chunks"])
    assert not corpusinc.score(tiny, [row | {"question_id": tiny.questions[0].question_id}]).problems

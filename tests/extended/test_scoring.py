"""Scores, leaks and baselines on the extended set."""

import json
import re

import pytest
from typer.testing import CliRunner

import corpusinc
from corpusinc import CorpusincError
from corpusinc.cli import app
from tests.doubles.provider import Provider


def scored(release, question, **given):
    scores = corpusinc.score(release, [{"question_id": question.question_id, **given}], extended=True)
    return next(row for row in scores.questions if row.question_id == question.question_id)


def gold(questions):
    return [
        {"question_id": q.question_id, "answer": q.gold_answer, "document_ids": q.expected_doc_ids} for q in questions
    ]


def test_gold_scores_full_marks_and_each_set_is_scored_apart(extended):
    rows = gold((*extended.questions, *extended.extended_questions))
    with pytest.warns(UserWarning, match="answers 120 standard questions"):
        scores = corpusinc.score(extended.path / "extended_questions.jsonl", rows)
    assert (scores.overall.score.mean, scores.overall.recall.mean, scores.overall.ndcg.mean) == (100, 100, 100)
    assert list(scores.categories) == list(extended.manifest.counts.extended)
    assert scores.to_dict()["leaks"] == {"lists": 8, "leaking_lists": 0, "documents": 0, "answers": 4, "values": 0}
    with pytest.warns(UserWarning, match="answers 48 extended questions"):
        standard = corpusinc.score(extended, [{**row, "answer": None} for row in rows])
    assert (len(standard.questions), standard.leaks, standard.problems) == (120, None, ())
    assert standard.release.questions_sha256 != scores.release.questions_sha256


def test_another_questions_answer_scores_nothing(extended):
    questions = [question for question in extended.extended_questions if question.expected_doc_ids]
    rows = [{"question_id": q.question_id, "answer": questions[n - 13].gold_answer} for n, q in enumerate(questions)]
    assert corpusinc.score(extended, rows, extended=True).overall.score.mean < 4


def test_the_wrong_set_is_refused_with_the_fix(extended, small):
    with pytest.raises(CorpusincError, match="Score those with --extended"):
        corpusinc.score(extended, gold(extended.extended_questions))
    with pytest.raises(CorpusincError, match="Build it with --extended"):
        corpusinc.score(small, gold(small.questions), extended=True)
    with pytest.raises(CorpusincError, match="Build it with --extended"):
        corpusinc.baseline("bm25", small, extended=True)
    with pytest.raises(CorpusincError, match="Add --extended"):
        corpusinc.baseline("bm25", extended, ignore_readers=True)


def test_recall_of_an_aggregation_counts_members_and_has_room_for_them(extended, asked):
    question, key = max(asked("aggregation"), key=lambda pair: len(pair[0].valid_doc_ids))
    everything = [doc_id for group in key.stand_ins for doc_id in reversed(group)]
    assert scored(extended, question, document_ids=everything).recall == 100
    one = scored(extended, question, document_ids=max(key.stand_ins, key=len)[1:])
    assert (one.recall, one.invalid_extras) == (pytest.approx(100 / len(key.stand_ins)), 0)
    padding = [each for each in {d for q in extended.questions for d in q.expected_doc_ids} if each not in everything]
    assert scored(extended, question, document_ids=padding[: len(everything)] + everything).recall == 0


@pytest.mark.parametrize(
    ("answer", "correct"),
    [
        ("{then}", True),
        ("It was originally {then}, and was later revised to {now}.", True),
        ("It is now {now}. At that time it was {then}.", True),
        ("{now}", False),
        ("It started as {then}. As of that date it was {now}.", False),
        ("Either {then} or {now}.", False),
    ],
)
def test_as_of_takes_the_value_of_the_day_and_not_the_last(extended, asked, answer, correct):
    question, key = next(pair for pair in asked("as_of") if "later changed" in pair[0].gold_answer)
    text = answer.format(then=key.asked[0].value, now=key.asked[0].wrong[-1])
    assert scored(extended, question, answer=text).correct is correct


def test_a_list_of_tickets_may_hold_no_other(extended, asked):
    question = next(question for question, key in asked("metadata") if key.asked[0].label == "ticket key")
    assert not scored(extended, question, answer=f"{question.gold_answer} Also ZZZ-1.").correct


def test_leaks_of_documents_and_of_values_are_told_apart(extended, asked):
    denied, key = next(pair for pair in asked("permissions") if pair[1].form == "withheld")
    (secret,) = next(
        q for q, _ in asked("permissions") if q.question == denied.question and q != denied
    ).expected_doc_ids
    padding = [f"dsid_{n}" for n in range(20)]
    with pytest.warns(UserWarning, match="has no document"):
        shown = scored(extended, denied, answer="You don't have access to that.", document_ids=[*padding, secret])
    assert (shown.correct, shown.leaked_documents, shown.leaked_value) == (True, (secret,), False)
    told = scored(extended, denied, answer=f"That is restricted, but it was {key.asked[0].value}.")
    assert (told.correct, told.leaked_documents, told.leaked_value) == (False, None, True)


def test_bm25_leaks_only_if_it_ignores_readers(extended, tmp_path):
    def run(*arguments):
        result = CliRunner().invoke(app, [*map(str, arguments), "--extended"])
        assert result.exit_code == 0, result.output
        return result.stdout

    careful, careless = tmp_path / "a.jsonl", tmp_path / "b.jsonl"
    run("baseline", "bm25", extended.path, "--out", careful)
    run("baseline", "bm25", extended.path, "--out", careless, "--ignore-readers")
    leaks = json.loads(run("score", extended.path, careless, "--json"))["leaks"]
    assert leaks["leaking_lists"] >= 4 and leaks["values"] > 0
    compared = run("compare", extended.path, careful, careless)
    assert "A: Documents leaked: 0, in 0 of 8" in compared and "A: Values leaked: 0 of 4" in compared
    assert all(len(json.loads(line)["document_ids"]) == 10 for line in careful.read_text().splitlines())


@pytest.mark.parametrize("name", ["vector", "agent"])
def test_the_other_retrievers_respect_readers_too(scaffold, tmp_path_factory, name, recwarn):
    release = corpusinc.build(scaffold, out=tmp_path_factory.mktemp(name) / "out", docs=60, extended=True, workers=1)

    def nosy(call):
        if found := re.findall(r"\[(\d+)\] gmail", call.prompt):
            return {"step": {"action": "answer", "answer": "Here.", "documents": list(map(int, found))}}
        if "Result: " in call.prompt:
            return {"step": {"action": "answer", "answer": "Nothing.", "documents": []}}
        return {"step": {"action": "find", "patterns": ["^gmail/"], "folder": "", "skip": 0}}

    with Provider(nosy) as server:
        options = {"model" if name == "agent" else "embeddings": server.spec(), "models": server.models(), "top_k": 60}
        runs = [
            corpusinc.baseline(name, release, extended=True, ignore_readers=flag, **options) for flag in (False, True)
        ]
    careful, careless = (corpusinc.score(release, run.answers, extended=True).leaks for run in runs)
    assert (careful.lists, careful.documents) == (2, 0)
    assert careless.documents > 0

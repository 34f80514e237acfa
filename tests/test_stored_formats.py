"""What users stored with an earlier corpusinc must open. The files in data/format-*/ are never made again."""

import shutil
from pathlib import Path

import pytest
from pydantic import BaseModel

import corpusinc
from corpusinc.llm import ModelSpec, Request, Session
from corpusinc.scaffold import read_scaffold

SPEC = "openai:double@http://127.0.0.1:47001/v1"


class Capital(BaseModel):
    city: str


@pytest.fixture(params=sorted(Path(__file__).parents[1].glob("data/format-*")), ids=lambda path: path.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def test_a_release_opens_whole_and_is_sound(stored):
    release = corpusinc.open_release(stored / "release")
    assert corpusinc.verify(release.path) == []
    assert (len(list(release.documents())), len(release.questions)) == (100, 10)
    for extended, questions in ((False, release.questions), (True, release.extended_questions)):
        rows = [{"question_id": q.question_id, "answer": q.gold_answer} for q in questions]
        assert corpusinc.score(release, rows, extended=extended).overall.score.mean == 100


def test_its_scaffold_is_read(stored):
    assert read_scaffold(stored / "release/scaffold").company.name == "Ashgrove Bakeries"


def test_a_history_opens_and_its_answers_can_be_scored_again(stored):
    assert list(corpusinc.history(stored / "history.jsonl").systems) == ["bm25"]
    assert len(corpusinc.rescore(stored / "history.jsonl", stored / "release", top_k=5)) == 1


def test_a_stored_reply_is_not_paid_for_again(stored):
    # The cap forbids any call, so a reply that is not found is an error.
    models = corpusinc.Models(store=stored / "replies.sqlite", prices={SPEC: (1, 1)}, max_cost=1e-9)
    spec, request = ModelSpec.parse(SPEC), Request(prompt="The capital of Peru?", schema=Capital, max_tokens=50)
    with Session(models, [spec]) as session:
        assert session.map(lambda each: session.ask(spec, each), [request]) == [Capital(city="Lima")]

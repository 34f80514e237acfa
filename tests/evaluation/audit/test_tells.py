import json
from random import Random

import pytest

import corpusinc
from tests.evaluation.audit import made
from tests.release.damage import edit_lines, edit_rows

VIEWS = ("text", "length", "path", "metadata")
TELLS = {
    "text": lambda row: {"content": "Eda" + row["content"][3:]},
    "length": lambda row: {"content": row["content"] + " " * 200},
    "path": lambda row: {"path": row["path"].replace("room", "hall")},
    "metadata": lambda row: {"metadata": json.dumps(json.loads(row["metadata"]) | {"pinned": True})},
}


@pytest.fixture
def world():
    """360 documents, the ids of a third of them, and a different value for each."""
    rng = Random(0)
    documents = [made.document(n, [made.words(rng, rng.randint(20, 40))]) for n in range(360)]
    ids = [row["doc_id"] for row in documents]
    return documents, rng.sample(ids, 120), {doc_id: f"V-{n}" for n, doc_id in enumerate(ids)}


def planted(documents, marked, tell):
    return [row | TELLS[tell](row) if row["doc_id"] in marked else row for row in documents]


def verdicts(audit, target):
    return {view: audit.lines[f"{target}.auc_{view}"].verdict for view in (*VIEWS, "all")}


def test_gold_drawn_by_chance_is_not_flagged(world, small, tmp_path):
    documents, gold, facts = world
    audit = corpusinc.audit(made.release(small, tmp_path / "r", documents, gold=gold, facts=facts))
    assert set(verdicts(audit, "gold").values()) == {"pass"}
    low, high = audit.lines["gold.auc_all"].interval
    assert 0.35 < low < 0.5 < high < 0.65
    for name in ("commonest_in_corpus", "commonest_in_answers", "dominated_attributes"):
        assert audit.lines[f"answers.{name}"].verdict == "pass"


@pytest.mark.parametrize("tell", VIEWS)
def test_a_planted_tell_fails_its_own_view_and_no_other(tell, world, small, tmp_path):
    documents, gold, facts = world
    folder = made.release(small, tmp_path / "r", planted(documents, gold, tell), gold=gold, facts=facts)
    audit = corpusinc.audit(folder)
    assert verdicts(audit, "gold") == dict.fromkeys(VIEWS, "pass") | {tell: "fail", "all": "fail"}
    clue = {"text": "eda", "length": "characters over", "path": "hall", "metadata": "pinned"}[tell]
    assert clue in audit.lines[f"gold.auc_{tell}"].note


def test_a_tell_on_a_few_noise_documents_is_flagged(world, small, tmp_path):
    documents, marked, facts = world
    noise = dict.fromkeys(marked[:30], "random_shuffle") | dict.fromkeys(marked[30:35], "near_duplicate")
    folder = made.release(small, tmp_path / "r", planted(documents, marked[:30], "path"), facts=facts, noise=noise)
    audit = corpusinc.audit(folder)
    assert verdicts(audit, "shuffled")["path"] == "fail"
    assert list(verdicts(audit, "shuffled").values()).count("fail") == 2
    assert set(verdicts(audit, "copied").values()) == {"too little data"}


def test_neither_a_story_nor_a_source_leaks_the_label(small, tmp_path):
    """A story's documents are alike and all gold or none, and mail is richer in gold. Neither is a tell."""
    rng, documents, stories, gold = Random(1), [], {}, []
    for story in range(180):
        text, source = made.words(rng, 12), "gmail" if story < 60 else "slack"
        rows = [made.document(3 * story + n, [text], source) for n in range(3)]
        documents += rows
        stories |= {row["doc_id"]: str(story) for row in rows}
        gold += [row["doc_id"] for row in rows] * (story % (2 if story < 60 else 6) == 0)
    facts = {doc_id: doc_id for doc_id in stories}
    audit = corpusinc.audit(made.release(small, tmp_path / "r", documents, gold=gold, facts=facts, stories=stories))
    assert audit.lines["gold.auc_text"].verdict == "pass"


@pytest.mark.parametrize("among", ["all facts", "answers only"])
def test_a_dominant_answer_is_flagged(among, world, small, tmp_path):
    documents, gold, facts = world
    facts |= dict.fromkeys(gold[:30] + list(facts)[:90] * (among == "all facts"), "V-same")
    folder = made.release(small, tmp_path / "r", documents, gold=gold, facts=facts)
    edit_lines(folder, lambda rows: [row.update(question_type="constrained") for row in rows])
    lines = corpusinc.audit(folder).lines
    assert lines["answers.commonest_in_answers"].value == pytest.approx(
        100 * sum(facts[doc_id] == "V-same" for doc_id in gold) / 120, abs=0.01
    )
    assert lines["answers.commonest_in_corpus"].verdict == lines["answers.dominated_attributes"].verdict == "fail"
    assert 'price "V-same"' in lines["answers.dominated_attributes"].note


def test_a_change_that_announces_itself_is_flagged(small, tmp_path):
    texts = ["Correction. The price is V-1.", "The price is V-1. Updated the sheet.", "The price is V-1."]
    documents = [made.document(n, [texts[n % 3]], frame="{text}") for n in range(60)]
    starts = {row["doc_id"]: row["content"].index("V-1") for row in documents}
    folder = made.release(small, tmp_path / "r", documents, facts=dict.fromkeys(starts, "V-1"))

    def revise(rows):
        for row in rows:
            row.update(replaces="older", start=starts[row["doc_id"]], end=starts[row["doc_id"]] + 3)

    edit_rows(folder, revise, "truth/facts.parquet")
    line = corpusinc.audit(folder).lines["answers.announced_changes"]
    assert (line.verdict, round(line.value)) == ("fail", 33)

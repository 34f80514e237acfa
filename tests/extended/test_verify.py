"""`verify` works the extended answers out again, and passes over the gold of a blind copy."""

import json
import shutil

import pytest

import corpusinc
from corpusinc import CorpusincError
from corpusinc.release import layout, revise
from corpusinc.release.keys import Stories
from tests.release.damage import edit_lines, edit_rows


def test_each_kind_of_damage_is_laid_at_its_questions_door(extended, asked, tmp_path):
    folder = shutil.copytree(extended.path, tmp_path / "copy")

    def first(category, fits=lambda key: True):
        return next((question, key) for question, key in asked(category) if fits(key))

    (total, summed), (count, _) = (
        first("aggregation", lambda k, m=m: k.findings[0].survey.measure == m) for m in ("sum", "count")
    )
    (allowed, granted), (dated, _) = (
        first("permissions", lambda key: key.form == "values"),
        first("as_of", lambda k: k.as_of),
    )
    denied, secret = first("permissions", lambda key: key.form == "withheld" and key.asked != granted.asked)
    opened = next(q for q, key in asked("permissions") if q.question == denied.question and q is not denied)
    chain, linked = first("multi_hop", lambda key: key.findings and isinstance(key.findings[-1].survey.scope, Stories))
    person, _ = first("people")
    field, _ = first("metadata", lambda key: key.findings[0].survey.measure == "only" and key.findings[0].survey.of)

    def documents(rows):
        by_id = {row["doc_id"]: row for row in rows}
        by_id[allowed.expected_doc_ids[0]]["readers"] = ["Nobody"]
        by_id[opened.expected_doc_ids[0]]["readers"] = ["group:everyone"]
        row = by_id[field.expected_doc_ids[0]]
        metadata = json.loads(row["metadata"])
        row["metadata"] = json.dumps(
            dict.fromkeys(metadata, "other") | {name: metadata[name] for name in ("key", "references")}
        )
        row["path"] = f"{row['source_type']}/elsewhere/name"

    def facts(rows):
        for row in rows:
            if row["fact_id"] == summed.fact_ids[0]:
                row["value"] = row["value"].replace("$", "$1") if "$" in row["value"] else f"1{row['value']}"
        twin = (row for row in rows if row["story_id"] == linked.findings[-1].result[0])
        rows += [row | {"story_id": "twin", "fact_id": f"twin{row['fact_id']}"} for row in twin]

    def stories(rows):
        rows += [
            row | {"story_id": "twin", "doc_ids": []}
            for row in rows
            if row["story_id"] == linked.findings[-1].result[0]
        ]

    def questions(rows):
        by_id = {row["question_id"]: row for row in rows}
        by_id[person.question_id]["gold_answer"] = "Somebody."
        by_id[count.question_id]["expected_doc_ids"].pop()
        by_id[denied.question_id]["gold_answer"] = secret.asked[0].value

    def keys(rows):
        next(row for row in rows if row["question_id"] == dated.question_id)["as_of"] = "2001-01-01T00:00:00Z"

    edit_rows(folder, documents)
    edit_rows(folder, facts, layout.FACTS)
    edit_rows(folder, stories, layout.STORIES)
    edit_lines(folder, questions, layout.EXTENDED)
    edit_lines(folder, keys, layout.KEYS)
    problems = corpusinc.verify(folder)
    expected = [
        (allowed, "may not read"),
        (denied, "may read the answer"),
        (denied, "gives what is withheld"),
        (field, "survey (only)"),
        (total, "survey (sum)"),
        (chain, "no single answer"),
        (person, "gold answer does not give"),
        (count, "not those of the truth"),
        (dated, "what held on its date"),
    ]
    for question, words in expected:
        assert any(p.startswith(question.question_id) and words in p for p in problems), (words, problems)
    assert "extended_questions.parquet and extended_questions.jsonl hold different questions." in problems


def test_a_damaged_key_is_reported_by_its_file(extended, tmp_path):
    folder = shutil.copytree(extended.path, tmp_path / "copy")
    edit_lines(folder, lambda rows: rows[0].update(asked=[]), layout.KEYS)
    assert "extended_questions.jsonl cannot be read: qst_x0001 asks for no value." in corpusinc.verify(folder)[-1]


def test_a_copy_carries_the_set_along(extended, tmp_path):
    copy = revise.write_copy(extended, tmp_path / "copy", extended.questions)
    assert copy.extended_questions == extended.extended_questions
    assert copy.manifest.files[layout.KEYS] == extended.manifest.files[layout.KEYS]


def test_a_blind_copy_is_sound_and_cannot_be_scored_against(small, small_copy):
    shutil.rmtree(small_copy / "truth")
    files = {name: sha for name, sha in small.manifest.files.items() if not name.startswith("truth/")}
    (small_copy / layout.MANIFEST).write_text(
        small.manifest.model_copy(update={"files": files, "blind": True}).model_dump_json()
    )
    assert corpusinc.verify(small_copy) == []
    answers = [{"question_id": "qst_0001", "answer": "Yes."}]
    for call in (lambda: corpusinc.score(small_copy, answers), lambda: corpusinc.compare(small_copy, answers, answers)):
        with pytest.raises(CorpusincError, match="blind copy"):
            call()

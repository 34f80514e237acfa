"""Chunks, citations and abstention flags on the extended set."""

import pytest

import corpusinc


@pytest.mark.parametrize("key", ["chunks", "citations"])
def test_a_withheld_question_wants_the_flag_and_a_span_can_leak(extended, asked, documents, key):
    question = next(q for q, truth in asked("permissions") if truth.form == "withheld")
    closed = next(each.doc_id for each in documents.values() if not question.may_read(each.readers))
    row = {"question_id": question.question_id, "answer": "Unknown.", "document_ids": [], "abstained": True}
    scores = corpusinc.score(extended, [row | {key: [{"doc_id": closed, "start": 0, "end": 5}]}], extended=True)
    (found,) = (each for each in scores.questions if each.answered)
    assert (found.abstention, found.false_abstention, found.leaked_documents) == (100, None, (closed,))

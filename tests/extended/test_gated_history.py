import corpusinc
from corpusinc.evaluation.history.rescoring import rescore


def test_the_extended_set_is_another_query_set_and_its_leaks_can_fail_a_gate(extended, tmp_path):
    (gate := tmp_path / "gate.yaml").write_text("categories: {permissions: {leaks: {fail: 0}}}")
    log, everything = tmp_path / "history.jsonl", [document.doc_id for document in extended.documents()]
    asked = [question for question in extended.extended_questions if question.asker]
    standard = [{"question_id": extended.questions[0].question_id, "document_ids": []}]
    corpusinc.score(extended, standard, history=log, system="rag")
    for shown in ([], everything):
        run = [{"question_id": question.question_id, "document_ids": shown} for question in asked]
        corpusinc.score(extended, run, extended=True, gate=gate, history=log, system="rag")
    found = corpusinc.history(log)
    assert list(found.sections) == ["query_set", "quality_gate"]
    assert found.systems["rag"].change.transition == "PASS->HARD-FAIL"
    assert [run.status for run in rescore(log, extended, extended=True, top_k=3)] == ["PASS", "HARD-FAIL"]

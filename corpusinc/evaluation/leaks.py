"""Finds what a system showed to an asker who may not read it."""

from collections.abc import Iterator
from dataclasses import dataclass

from corpusinc.core import values
from corpusinc.core.records import ExtendedQuestion
from corpusinc.evaluation.benchmark import Benchmark
from corpusinc.judges.grading.answers import Answers
from corpusinc.release import layout
from corpusinc.release.census import select


@dataclass(frozen=True, slots=True)
class Leak:
    """What one answer let out. None is what could not be told: the run has no such part, or nothing was withheld."""

    documents: tuple[str, ...] | None = None
    value: bool | None = None


def leaks(benchmark: Benchmark, answers: Answers) -> Iterator[tuple[str, Leak]]:
    """Every submitted document counts, whatever its rank. A value does not, if one that the asker may read has it."""
    asked = [q for q in benchmark.questions if isinstance(q, ExtendedQuestion) and q.asker]
    given = [
        (question, answers.by_id[question.question_id]) for question in asked if question.question_id in answers.by_id
    ]
    if not benchmark.release or not given:
        return
    secrets = {name: key.asked[0] for name, key in benchmark.keys.items() if key.form == "withheld"}
    showing: dict[str, list[ExtendedQuestion]] = {}
    for question, answer in given:
        for doc_id in answer.document_ids or ():
            showing.setdefault(doc_id, []).append(question)
    closed, excused = set[tuple[str, str]](), set[str]()
    wanted = [doc_id for doc_id in showing if doc_id.isascii()]
    for row in select(benchmark.release, layout.DOCUMENTS, "doc_id", wanted, ["doc_id", "readers", "content"]):
        for question in showing[row["doc_id"]]:
            secret = secrets.get(question.question_id)
            if not question.may_read(row["readers"]):
                closed.add((question.question_id, row["doc_id"]))
            elif secret and values.find(secret.type, secret.value, row["content"]):
                excused.add(question.question_id)
    for question, answer in given:
        name, documents, value = question.question_id, None, None
        if answer.document_ids is not None:
            documents = tuple(doc_id for doc_id in dict.fromkeys(answer.document_ids) if (name, doc_id) in closed)
        if (secret := secrets.get(name)) and answer.answer is not None:
            value = name not in excused and secret.within(answer.answer)
        yield name, Leak(documents, value)

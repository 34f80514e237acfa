"""Makes the rows of `answers.jsonl`. A question whose calls failed gets no answer, and an `error` with the cause."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from corpusinc.evaluation.baselines.agent import Agent
from corpusinc.evaluation.baselines.corpus import Asker, Corpus
from corpusinc.evaluation.baselines.extractive import extract
from corpusinc.evaluation.baselines.reader import cut, read
from corpusinc.llm import CallFailed, ModelSpec, Session

Row = dict[str, Any]


def by_reading(
    questions: Mapping[str, str],
    rankings: Sequence[list[str]] | None,
    corpus: Corpus,
    session: Session,
    spec: ModelSpec | None,
    progress: str | None,
) -> list[Row]:
    """`questions` maps ids to text. With no rankings, the book is closed."""
    pages = corpus.pages({doc_id for ranking in rankings or () for doc_id in ranking})

    async def one(item: tuple[str, list[str]]) -> Row:
        question_id, ranking = item
        row: Row = {"question_id": question_id, "answer": None, "document_ids": ranking}
        given = [pages[doc_id] for doc_id in ranking]
        if spec is None:
            return row | extract(questions[question_id], given)
        passages = [passage for page in given for passage in cut(page)] if rankings else None
        try:
            return row | await read(session, spec, questions[question_id], passages)
        except CallFailed as failure:
            return row | {"error": str(failure)}

    items = list(zip(questions, rankings or [[] for _ in questions], strict=True))
    return session.map(one, items, progress if spec else None)


def by_searching(
    questions: Mapping[str, str], askers: Sequence[Asker], agent: Agent, top_k: int, progress: str | None
) -> list[Row]:
    async def one(item: tuple[str, Asker]) -> Row:
        question_id, asker = item
        own = replace(agent, shelf=agent.shelf.seen_by(asker))
        row: Row = {"question_id": question_id, "answer": None, "document_ids": None, "steps": []}
        try:
            last, cited = await own.answer(questions[question_id], row["steps"])
        except CallFailed as failure:
            return row | {"error": str(failure)}
        return row | {"answer": last.answer.strip(), "document_ids": cited[:top_k], "abstained": last.abstained}

    return agent.session.map(one, list(zip(questions, askers, strict=True)), progress)

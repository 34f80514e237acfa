"""Has a model answer a question from numbered passages, and say which of them it used."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from corpusinc.core.text import sentences
from corpusinc.evaluation.baselines.corpus import Page
from corpusinc.evaluation.baselines.prompts import PROMPTS
from corpusinc.llm import ModelSpec, Request, Session

ANSWER_TOKENS = 800
_ENVELOPE_TOKENS = 32  # for the JSON around an answer
_DOCUMENT_CHARACTERS = 20_000
_PASSAGE_CHARACTERS = 500


class Reply(BaseModel):
    answer: str
    abstained: bool


class CitingReply(Reply):
    passages: list[int]


@dataclass(frozen=True, slots=True)
class Passage:
    page: Page
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.page.content[self.start : self.end]

    def span(self) -> dict[str, Any]:
        return {"doc_id": self.page.doc_id, "start": self.start, "end": self.end}


def cut(page: Page, size: int = _PASSAGE_CHARACTERS) -> Iterator[Passage]:
    """Cut the part of a document that a reader gets, between sentences where possible."""
    content, start = page.content[:_DOCUMENT_CHARACTERS].rstrip(), 0
    starts = [0, *(first for first, _ in sentences(content)), len(content)]
    while start < len(content):
        fitting = starts[bisect_right(starts, start + size) - 1]
        end = fitting if fitting > start else start + size
        if kept := content[start:end].rstrip():
            yield Passage(page, start, start + len(kept))
        start = end


def blank(answer: str) -> str | None:
    """Name the defect of an empty answer, which is a failed call and not an abstention."""
    return None if answer.strip() else "the answer is empty"


def _documents(passages: Sequence[Passage]) -> list[dict[str, Any]]:
    documents: dict[str, dict[str, Any]] = {}
    for number, passage in enumerate(passages, 1):
        page = passage.page
        heading = {"path": page.path, "date": page.created_at.date().isoformat(), "title": page.title}
        documents.setdefault(page.doc_id, {**heading, "passages": {}})["passages"][number] = passage.text
    return list(documents.values())


async def read(
    session: Session, spec: ModelSpec, question: str, passages: Sequence[Passage] | None, tokens: int = ANSWER_TOKENS
) -> dict[str, Any]:
    """Return the reader's part of a row. With None for `passages`, the model is told to answer from what it knows."""
    request = Request(
        system=PROMPTS.closed_book() if passages is None else PROMPTS.reader(tokens),
        prompt=PROMPTS.question(question, _documents(passages or ())),
        schema=Reply if passages is None else CitingReply,
        max_tokens=tokens + _ENVELOPE_TOKENS,
    )
    reply = await session.ask(spec, request, lambda reply: blank(reply.answer))
    row: dict[str, Any] = {"answer": reply.answer.strip(), "abstained": reply.abstained}
    if passages is not None and isinstance(reply, CitingReply):
        # A number that it was never shown is a guess, and cites nothing.
        row["citations"] = [passages[n - 1].span() for n in dict.fromkeys(reply.passages) if 1 <= n <= len(passages)]
    return row

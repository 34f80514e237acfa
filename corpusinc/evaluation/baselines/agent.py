"""A model that searches the documents step by step, and then answers."""

import asyncio
import time
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from corpusinc.evaluation.baselines.prompts import PROMPTS
from corpusinc.evaluation.baselines.reader import ANSWER_TOKENS, blank
from corpusinc.evaluation.baselines.shelf import Observation, Shelf
from corpusinc.llm import CallFailed, ModelSpec, Request, Session

_SEARCH_SECONDS = 30


class Search(BaseModel):
    action: Literal["grep", "find"]
    patterns: list[str]
    folder: str
    skip: int


class List(BaseModel):
    action: Literal["list"]
    folder: str
    skip: int


class Read(BaseModel):
    action: Literal["read"]
    document: int
    start: int


class Answer(BaseModel):
    action: Literal["answer"]
    answer: str
    documents: list[int]
    abstained: bool | None = None


class Step(BaseModel):
    step: Search | List | Read | Answer


class LastStep(Step):
    step: Answer


@dataclass(frozen=True, slots=True)
class Agent:
    session: Session
    spec: ModelSpec
    shelf: Shelf
    max_steps: int
    time_limit: float

    async def answer(self, question: str, steps: list[dict[str, Any]]) -> tuple[Answer, list[str]]:
        """Return the last step and the ids that it cites. Searches are added to `steps`, which outlives a failure."""
        # Time runs out for reasons that are not the model's, such as rate limits. So that is a failure, not an answer.
        try:
            async with asyncio.timeout(self.time_limit):
                return await self._work(question, steps)
        except TimeoutError:
            raise CallFailed(f"no answer within {self.time_limit:g} s; --time-limit allows longer") from None

    async def _work(self, question: str, steps: list[dict[str, Any]]) -> tuple[Answer, list[str]]:
        results: list[str] = []
        shown: set[int] = set()
        while True:
            left = self.max_steps - len(steps)
            request = Request(
                system=PROMPTS.agent(),
                prompt=PROMPTS.transcript(question, zip(steps, results, strict=True), left),
                schema=Step if left > 1 else LastStep,
                max_tokens=ANSWER_TOKENS,
            )
            step = (await self.session.ask(self.spec, request, _defect)).step
            if isinstance(step, Answer):
                # A number that it was never shown is a guess, and cites nothing.
                cited = [number for number in dict.fromkeys(step.documents) if number in shown]
                return step, [self.shelf.doc_id(number) for number in cited]
            if step.model_dump() in steps:
                observation = Observation("You took this step before. Take another, or answer.")
            else:
                observation = await asyncio.to_thread(self._observe, step)
            steps.append(step.model_dump())
            results.append(observation.text)
            shown.update(observation.shown)

    def _observe(self, step: Search | List | Read) -> Observation:
        if isinstance(step, List):
            return self.shelf.list_folder(step.folder, step.skip)
        if isinstance(step, Read):
            return self.shelf.read(step.document, step.start)
        column = "content" if step.action == "grep" else "path"
        deadline = time.monotonic() + min(_SEARCH_SECONDS, self.time_limit)
        return self.shelf.search(column, step.patterns, step.folder, step.skip, deadline)


def _defect(reply: Step) -> str | None:
    return blank(reply.step.answer) if isinstance(reply.step, Answer) else None

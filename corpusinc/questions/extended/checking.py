"""Has a model confirm the evidence in text that a model wrote, and put questions into the company's language.

An English question keeps its wording: a chain or a date is too easily lost, and no passage could show that it was.
"""

import re
from dataclasses import replace

from corpusinc.core.text import any_of
from corpusinc.generator.model.templates import Prompts
from corpusinc.llm import CallFailed, ModelSpec, Request, Session
from corpusinc.questions.extended.draft import Draft
from corpusinc.questions.rewording import PLAINLY, RULE, Translated, all_confirmed

_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


class Checking:
    def __init__(self, session: Session, spec: ModelSpec, prompts: Prompts, language: str, *, progress: bool) -> None:
        self._session, self._spec, self._prompts, self._language = session, spec, prompts, language
        self._progress = "Checking extended questions" if progress else None

    def __call__(self, drafts: list[Draft]) -> list[Draft | None]:
        """Return None for a question whose evidence the model disputes, or that it could not translate."""
        return self._session.map(self._one, drafts, self._progress)

    async def _one(self, draft: Draft) -> Draft | None:
        try:
            if not await all_confirmed(self._session, self._spec, self._prompts, draft.claims):
                return None
            if self._language == "English":
                return draft
            new = await self._translated(draft)
            if not (new and draft.twin):
                return new
            twin = await self._translated(draft.twin)
            return twin and replace(new, twin=replace(twin, question=new.question))
        except CallFailed as failure:
            raise CallFailed(
                f"An extended question could not be checked: {failure} Run the same command again."
            ) from None

    async def _translated(self, draft: Draft) -> Draft | None:
        named = (name for name in draft.names if any_of((name,)).search(draft.question))
        keep = list(dict.fromkeys([*named, *_YEAR.findall(draft.question)]))
        facts = [fact for fact in draft.facts if not fact.startswith(RULE)]
        prompt = self._prompts.render(
            "reword",
            question=draft.question,
            style=PLAINLY,
            keep=keep,
            language=self._language,
            answer=draft.answer,
            facts=facts,
        )
        limit = 150 + 2 * len(draft.question) + 3 * len(draft.answer)
        reply = await self._session.ask(self._spec, Request(prompt=prompt, schema=Translated, max_tokens=limit))
        question = " ".join(reply.question.split())
        kept = all(any_of((word,)).search(question) for word in keep)
        leaked = any(asked.within(question) and not asked.within(draft.question) for asked in draft.key.asked)
        whole = all(asked.within(reply.answer) and (asked.owner or "") in reply.answer for asked in draft.key.answer)
        if not kept or leaked or not whole or len(reply.facts) != len(facts):
            return None
        rules = (fact for fact in draft.facts if fact.startswith(RULE))
        return replace(draft, question=question, answer=reply.answer, facts=(*reply.facts, *rules))

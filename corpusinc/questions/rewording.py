"""Has a model confirm and reword ledger questions. A new wording must still lead to the same answer."""

import re
from collections.abc import Iterable
from dataclasses import asdict, replace

from pydantic import BaseModel

from corpusinc.core.claims import expresses
from corpusinc.core.streams import stream
from corpusinc.core.text import any_of
from corpusinc.core.values import MONTHS
from corpusinc.generator.model.confirming import confirmed
from corpusinc.generator.model.templates import Prompts
from corpusinc.generator.naming import without_article
from corpusinc.llm import CallFailed, ModelSpec, Request, Session
from corpusinc.questions.candidate import Candidate
from corpusinc.questions.claims import AROUND, Claim, claims
from corpusinc.questions.pool import Pool

RULE = "The answer must"  # starts the answer facts that are never translated
PLAINLY = "plainly and precisely, as an auditor would"
_STYLES = (
    "as briefly as someone would type it into a search box, but as a question",
    "as a colleague would ask it in chat",
    "as a manager who has been away would ask it",
    "with a few words first on why they need to know",
    PLAINLY,
)
_PERIOD = re.compile(rf"\b(?:{'|'.join(MONTHS)}|Q[1-4]) \d{{4}}")


class Reworded(BaseModel):
    question: str


class Translated(Reworded):
    answer: str
    facts: list[str]


class Answer(BaseModel):
    answer: str


def _qualifiers(pool: Pool, candidate: Candidate) -> tuple[list[str], list[str]]:
    """Return the words that single out the question's stories, and the names of theirs that it does without."""
    ids = [statement.fact.story_id for statement in candidate.gold] + list(candidate.absent or ())[:1]
    kept, avoided = _PERIOD.findall(candidate.question), list[str]()
    for case in (pool.cases[story_id] for story_id in ids if story_id in pool.cases):
        names = (case.thing.name, *case.thing.also, *case.story.counterpart_names, case.story.project)
        for name in (without_article(name) for name in names if name):
            (kept if any_of((name,)).search(candidate.question) else avoided).append(name)
    return list(dict.fromkeys(kept)), list(dict.fromkeys(avoided))


async def all_confirmed(session: Session, spec: ModelSpec, prompts: Prompts, evidence: Iterable[Claim]) -> bool:
    """Stop at the first claim that the model disputes."""
    for claim in evidence:
        if not await confirmed(session, spec, prompts, **asdict(claim)):
            return False
    return True


class Rewording:
    def __init__(self, session: Session, spec: ModelSpec, prompts: Prompts, language: str, *, progress: bool) -> None:
        self._session, self._spec, self._prompts, self._language = session, spec, prompts, language
        self._english, self._progress = language == "English", "Wording questions" if progress else None

    def __call__(self, pool: Pool, candidates: list[Candidate]) -> list[Candidate | None]:
        """Drop a question whose evidence the model disputes. If its new wording fails, only English keeps the old."""

        async def one(candidate: Candidate) -> Candidate | None:
            try:
                evidence = claims(pool, (*candidate.gold, *candidate.context))
                if not await all_confirmed(self._session, self._spec, self._prompts, evidence):
                    return None
                new = await self._reword(pool, candidate)
                return new if new and await self._answerable(pool, new) else candidate if self._english else None
            except CallFailed as failure:
                raise CallFailed(f"A question could not be reworded: {failure} Run the same command again.") from None

        return self._session.map(one, candidates, self._progress)

    async def _reword(self, pool: Pool, candidate: Candidate) -> Candidate | None:
        kept, avoided = _qualifiers(pool, candidate)
        facts, gold = [fact for fact in candidate.facts if not fact.startswith(RULE)], [s.fact for s in candidate.gold]
        if not self._english:  # months are translated, and years are not
            kept = [word[-4:] if _PERIOD.fullmatch(word) else word for word in kept]
        prompt = self._prompts.render(
            "reword",
            question=candidate.question,
            style=stream(candidate.question).choice(_STYLES),
            keep=kept,
            language=self._language,
            answer=candidate.answer,
            facts=facts,
        )
        schema = Reworded if self._english else Translated
        limit = 150 + len(candidate.question) + (0 if self._english else 3 * len(candidate.answer))
        reply = await self._session.ask(self._spec, Request(prompt=prompt, schema=schema, max_tokens=limit))
        question = " ".join(reply.question.split())
        lost = [word for word in kept if not any_of((word,)).search(question)]
        leaked = any_of(tuple(avoided), exact_case=True).search(question) or any(
            expresses(fact.type, fact.value, question) for fact in gold if fact.type != "clause"
        )
        if lost or leaked or len(question) < 15 or question == candidate.question:
            return None
        if not isinstance(reply, Translated):
            return replace(candidate, question=question)
        rules = (fact for fact in candidate.facts if fact.startswith(RULE))
        whole = len(reply.facts) == len(facts) and all(expresses(f.type, f.value, reply.answer) for f in gold)
        return (
            replace(candidate, question=question, answer=reply.answer, facts=(*reply.facts, *rules)) if whole else None
        )

    async def _answerable(self, pool: Pool, candidate: Candidate) -> bool:
        """Put the new question to the model with the text around the evidence, and look for the gold in its answer."""
        passages = []
        for statement in (*candidate.gold, *candidate.context):
            document = pool.documents[statement.doc_id]
            text = document.content[max(0, statement.start - AROUND) : statement.end + AROUND]
            passages.append({"title": document.title, "date": document.created_at.date().isoformat(), "text": text})
        if not passages:
            return True
        prompt = self._prompts.render("answer", question=candidate.question, passages=passages)
        reply = await self._session.ask(
            self._spec, Request(prompt=prompt, schema=Answer, max_tokens=200 + len(candidate.answer))
        )
        return all(expresses(s.fact.type, s.fact.value, reply.answer) for s in candidate.gold)

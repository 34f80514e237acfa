"""Lets a model word a corrected answer and its facts. Values, rules, documents and evidence stay as they were set."""

from dataclasses import replace

from pydantic import BaseModel

from corpusinc.core.records import Question, is_rule
from corpusinc.judges.model_judge import PROMPTS
from corpusinc.judges.rewriting import Rewrite
from corpusinc.llm import CallFailed, ModelSpec, Request, Session


class _Wording(BaseModel):
    answer: str
    facts: list[str]


async def reword(rewrite: Rewrite, spec: ModelSpec, session: Session) -> Question | None:
    """Return None if the model gives no usable wording."""
    question = rewrite.question
    claims = [fact for fact in question.answer_facts if not is_rule(fact)]

    def check(wording: _Wording) -> str | None:
        if len(wording.facts) != len(claims) or any(is_rule(fact) or not fact.strip() for fact in wording.facts):
            return f"there must be exactly {len(claims)} facts, each a plain statement"
        for old, new in zip(claims, wording.facts, strict=True):
            opening = old.partition(": ")[0] if old.startswith("For ") and ": " in old else ""
            if not new.startswith(opening):
                return f"a fact has lost its opening, {opening!r}"
            for value in (value.lower() for value in rewrite.required if value in old):
                if value not in new.lower() or value not in wording.answer.lower():
                    return f"the answer and its fact must both give {value!r}"
        return None

    request = Request(
        system=str(PROMPTS.rewrite_system()),
        prompt=str(PROMPTS.rewrite_prompt(question.question, question.gold_answer, claims, rewrite.required)),
        schema=_Wording,
        max_tokens=150 + 120 * len(claims),
    )
    try:
        wording = await session.ask(spec, request, check)
    except CallFailed:
        return None
    return replace(
        question, gold_answer=wording.answer, answer_facts=(*wording.facts, *filter(is_rule, question.answer_facts))
    )

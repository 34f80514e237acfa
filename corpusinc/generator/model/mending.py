"""Asks again for single parts of a draft that lacks only facts or names, which costs far less than a new draft."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pydantic import BaseModel

from corpusinc.core.claims import expresses
from corpusinc.core.records import Fact
from corpusinc.generator.model.checks import Defect, prose
from corpusinc.generator.model.orders import Orders, matter, places, sentence, token_limit
from corpusinc.generator.model.reading import Reader
from corpusinc.generator.records import Brief, Draft, Part
from corpusinc.llm import ModelSpec, Request, Session

_ATTEMPTS = (2, 3)


class Mended(BaseModel):
    text: str
    closing: str


def mend_request(
    orders: Orders, brief: Brief, part: Part, facts: Sequence[Fact], names: Sequence[str], attempt: int
) -> Request[Mended]:
    closing = " ".join(sentence(brief, fact, plainest=attempt == _ATTEMPTS[-1]) for fact in facts)
    prompt = orders.prompts.render(
        "mend",
        author=part.author,
        source=brief.step.source,
        matter=matter(brief.subject, brief.story.company.name),
        language=brief.story.company.language,
        text=part.text,
        names=names,
        closing=closing,
        attempt=attempt,
    )
    return Request(prompt=prompt, schema=Mended, max_tokens=token_limit(len(part.text + closing), 1))


def _lacking(brief: Brief, draft: Draft, found: Sequence[Defect]) -> dict[int, list[Fact]]:
    """Give each missing fact to the part that came closest to stating it, or else to the one that was meant to."""
    planned, lacking = places(brief, len(draft.parts)), dict[int, list[Fact]]()
    for fact in (defect.fact for defect in found if defect.fact):
        near = (n for n, part in enumerate(draft.parts) if expresses(fact.type, fact.value, part.text))
        lacking.setdefault(next(near, planned[fact]), []).append(fact)
    return {0: []} | lacking if any(defect.name for defect in found) else lacking


async def mend(
    session: Session,
    spec: ModelSpec,
    orders: Orders,
    reader: Reader,
    brief: Brief,
    draft: Draft,
    check: Callable[[Draft], list[Defect]],
) -> Draft:
    """Return the draft with each new part that leaves it fewer defects, and none that is fatal."""
    found = check(draft)
    for attempt in _ATTEMPTS:
        for n, missing in _lacking(brief, draft, found).items():
            if attempt == _ATTEMPTS[-1] and not missing:  # a name is not worth a second call
                continue
            part, names = draft.parts[n], [defect.name for defect in found if defect.name and n == 0]
            facts = [fact for fact in (*brief.recap, *brief.facts) if fact in missing or reader(fact, part.text)]
            reply = await session.ask(spec, mend_request(orders, brief, part, facts, names, attempt))
            part = replace(part, text=prose(part.author, reply.text, reply.closing))
            new = replace(draft, parts=(*draft.parts[:n], part, *draft.parts[n + 1 :]))
            left = check(new)
            if part.text and len(left) < len(found) and not any(defect.fatal for defect in left):
                draft, found = new, left
    return draft

"""What people say around a question: why they ask, who they remember saying it, and a greeting or thanks."""

import re
from collections.abc import Sequence
from random import Random

from corpusinc.core.records import Statement
from corpusinc.generator.kind import Attribute
from corpusinc.questions.phrases import phrase
from corpusinc.questions.pool import Case, Pool

_REFERS_BACK = re.compile(r"\b(?:it|this|at the time|back then)\b")


def _reason(case: Case, wanted: Attribute, rng: Random) -> str:
    if case.kind.informal:
        return phrase("reason_informal", rng, {})
    draw = rng.random()
    if draw < 0.3 and case.kind.reasons:
        return rng.choice(case.kind.reasons)
    return phrase(f"reason_{'money' if wanted.unit == '$' else wanted.type}" if draw < 0.5 else "reason", rng, {})


def recollection(pool: Pool, gold: Sequence[Statement], rng: Random) -> str:
    """Say which employee gave the answer and where, if one did and the document shows it."""
    document = pool.documents[gold[0].doc_id]
    authors = {part.author for part in document.parts for s in gold if part.start <= s.start < part.end}
    # Beside a question about a person, a name would read as a guess at the answer.
    if len(authors) != 1 or any(statement.fact.type == "person" for statement in gold):
        return ""
    (author,) = authors
    if author not in pool.staff or author not in document.content:
        return ""
    return phrase("hint", rng, {"author": author, "where": phrase(f"where_{document.source_type}", rng, {})})


def with_asides(
    question: str, pool: Pool, case: Case, attributes: Sequence[str], rng: Random, *, explained: float, hint: str = ""
) -> str:
    """`explained` is the chance of a reason for asking."""
    before, after = [phrase("greeting", rng, {})] if rng.random() < 0.06 else [], [hint]
    if rng.random() < explained:
        reason = _reason(case, case.kind.attributes[rng.choice(attributes)], rng)
        (after if _REFERS_BACK.search(reason) or rng.random() < 0.3 else before).append(reason)
    if rng.random() < 0.1:
        after.append(phrase("closing", rng, {}))
    # An everyday word can be the name of one of a company's things, and would then point at other stories.
    before, after = ([text for text in side if text and not pool.any_thing.search(text)] for side in (before, after))
    return " ".join([*before, question, *after])

"""A detail or two from one document, in the document's own terms."""

from collections.abc import Iterator, Sequence
from random import Random

from corpusinc.core.records import Statement
from corpusinc.questions.asides import with_asides
from corpusinc.questions.candidate import Candidate
from corpusinc.questions.pool import Case, Pool
from corpusinc.questions.wording import Asker, rounds

# How common each form is, beside the kind's own sentences. Nobody explains themselves to a search box.
_FULL = {"own": 24, "framed": 26, "recalled": 12}
_BRIEF = {"spoken": 13, "clipped": 11, "searched": 14}


def from_one_document(pool: Pool, case: Case, rng: Random, *, by_name: bool = False) -> list[Statement]:
    """Choose a steady fact and a document that tells it, and sometimes add another from the same document."""
    told = [statement for fact in case.steady() for statement in pool.telling(case, fact, by_name=by_name)]
    if not told:
        return []
    first = rng.choice(told)
    others = [statement for statement in told if statement.doc_id == first.doc_id and statement is not first]
    return sorted([first, rng.choice(others)], key=lambda s: s.start) if others and rng.random() < 0.55 else [first]


def plainly(pool: Pool, case: Case, asker: Asker, attributes: Sequence[str], rng: Random) -> str:
    """Ask for attributes in the documents' own terms."""
    forms = _FULL | _BRIEF
    (form,) = rng.choices(list(forms), list(forms.values()))
    question = asker.ask(attributes) if form == "own" else asker.say(form, attributes)
    return question if form in _BRIEF else with_asides(question, pool, case, attributes, rng, explained=0.5)


def direct(pool: Pool, case: Case, gold: Sequence[Statement], rng: Random) -> Candidate:
    asker = Asker(case, rng, gold)
    facts = asker.answers(gold)
    question = plainly(pool, case, asker, [s.fact.attribute for s in gold], rng)
    return Candidate(question, " ".join(facts), facts, tuple(gold))


def candidates(pool: Pool, rng: Random) -> Iterator[Candidate]:
    for case in rounds(pool.work, rng):
        if gold := from_one_document(pool, case, rng):
            yield direct(pool, case, gold, rng)

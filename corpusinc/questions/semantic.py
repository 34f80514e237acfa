"""A detail from one document, in other words than the document's."""

from collections.abc import Iterator
from random import Random

from corpusinc.core.text import any_of
from corpusinc.generator.naming import noun_slots
from corpusinc.questions.asides import recollection, with_asides
from corpusinc.questions.basic import from_one_document
from corpusinc.questions.candidate import Candidate
from corpusinc.questions.phrases import chained, phrase
from corpusinc.questions.pool import Pool
from corpusinc.questions.wording import Asker, rounds

_ORGANIZATIONS = {"customer": "a customer", "vendor": "a supplier", "firm": "an outside firm"}
# What the asker still has the documents' word for. It is never both, and never the attribute.
_REMEMBERED = {"thing": 30, "kind": 25, "neither": 45}


def candidates(pool: Pool, rng: Random) -> Iterator[Candidate]:
    """Only things that the scaffold describes can be paraphrased, so only they are asked about."""
    for case in rounds([case for case in pool.work if case.thing.described], rng):
        gold = from_one_document(pool, case, rng, by_name=True)
        if not gold or not case.thing.described:
            continue
        asker, party, kind = Asker(case, rng, gold), case.party, case.kind
        (remembered,) = rng.choices(list(_REMEMBERED), list(_REMEMBERED.values()))
        paraphrase = {} if remembered == "thing" else noun_slots(case.thing.described) | {"thing": case.thing.described}
        if party.place and any_of((party.place,)).search(pool.documents[gold[0].doc_id].content) and rng.random() < 0.6:
            paraphrase["party"] = phrase("placed", rng, {"role": _ORGANIZATIONS[party.role], "place": party.place})
        names = asker.in_order([statement.fact.attribute for statement in gold])
        # A description in mid-sentence would run into the words after it.
        recaps = [recap for recap in kind.recaps if recap.endswith("{thing}")]
        question = asker.say(
            "recalled",
            names,
            recap=asker.line(recaps if remembered == "kind" else kind.scenes, **paraphrase),
            asked=chained([asker.line(kind.attributes[name].reworded) for name in names], rng),
        )
        hint = recollection(pool, gold, rng) if rng.random() < (0.7 if remembered == "neither" else 0.25) else ""
        question = with_asides(question, pool, case, names, rng, explained=0.1 if hint else 0.3, hint=hint)
        facts = asker.answers(gold)
        yield Candidate(question, " ".join(facts), facts, tuple(gold))

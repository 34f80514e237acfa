"""Words questions and answers from a story's kind file."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from corpusinc.core.records import Fact, Statement
from corpusinc.core.text import listed
from corpusinc.core.values import MONTHS
from corpusinc.generator.grammar import capital, render, suits
from corpusinc.generator.naming import noun_slots
from corpusinc.questions.phrases import chained, joined, phrase
from corpusinc.questions.pool import Case

Item = TypeVar("Item")

_ROUNDS = 4


def shuffled(items: Sequence[Item], rng: Random) -> list[Item]:
    return rng.sample(items, len(items))


def rounds(items: Sequence[Item], rng: Random) -> Iterator[Item]:
    """Go through the items in random order several times, so that one is used twice only when all have had a turn."""
    for _ in range(_ROUNDS):
        yield from shuffled(items, rng)


class Asker:
    """Names one story with only what its gold documents show: their word for the thing, and their month."""

    def __init__(self, case: Case, rng: Random, gold: Sequence[Statement] = ()) -> None:
        self._case, self._rng = case, rng
        witnesses = [case.witnesses[statement.doc_id] for statement in gold] or list(case.witnesses.values())
        start = case.story.start
        # No two stories share kind, thing, counterpart and quarter, so a month singles one out too.
        monthly = all(witness.at.month == start.month for witness in witnesses) and rng.random() < 0.9
        self.slots = {
            **noun_slots(witnesses[0].term),
            "party": case.party.phrase,
            "org": case.party.short,
            "when": f"{MONTHS[start.month - 1]} {start.year}" if monthly else case.story.period,
        }
        self.slots["event"] = self.line(case.kind.events)

    def line(self, templates: Sequence[str], **given: str) -> str:
        template = self._rng.choice([template for template in templates if suits(template, self._case.thing.nature)])
        return render(template, self._rng, (self.slots | given).__getitem__, inline=True)

    def follow(self, attributes: Sequence[str]) -> str:
        return joined([self.line(self._case.kind.attributes[name].follow) for name in self.in_order(attributes)])

    def in_order(self, attributes: Sequence[str]) -> list[str]:
        """Questions and answers follow the kind's own order, which runs from what happened to what comes next."""
        return [name for name in self._case.kind.attributes if name in attributes]

    def say(self, form: str, attributes: Sequence[str], **given: str) -> str:
        """Ask for attributes in one of the forms of `phrases.yaml`."""
        kind, party = self._case.kind, self._case.party
        wanted = [kind.attributes[name] for name in self.in_order(attributes)]
        slots = {
            "asked": chained([self.line(attribute.follow) for attribute in wanted], self._rng),
            "indirect": listed([self.line(attribute.indirect) for attribute in wanted]),
            "terse": listed([self.line(attribute.terse) for attribute in wanted]),
            "label": listed([attribute.label for attribute in wanted]),
            "recap": self.line(kind.recaps),
            "noun": kind.nouns[0],
            "who": f"{party.short} team" if party.role == "team" else party.short,
        }
        return phrase(form, self._rng, self.slots | slots | given)

    def ask(self, attributes: Sequence[str]) -> str:
        """Ask in the kind's own sentence for the first attribute, and add the others."""
        first, *rest = (self._case.kind.attributes[name] for name in self.in_order(attributes))
        questions = [self.line(first.ask)[:-1], *(self.line(attribute.follow) for attribute in rest)]
        return f"{capital(chained(questions, self._rng))}?"

    def clause(self, fact: Fact) -> str:
        """State a fact as part of a sentence."""
        slots = noun_slots(self._case.thing.name) | {"value": fact.value}
        return self.line([self._case.attribute(fact).answer], **slots).removesuffix(".")

    def answer(self, fact: Fact) -> str:
        return f"{capital(self.clause(fact))}."

    def answers(self, gold: Sequence[Statement]) -> tuple[str, ...]:
        facts = {statement.fact.attribute: statement.fact for statement in gold}
        return tuple(self.answer(facts[name]) for name in self.in_order(list(facts)))

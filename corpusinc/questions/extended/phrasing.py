"""Words extended questions from `phrasings.yaml`."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from importlib.resources import files
from random import Random

import yaml
from pydantic import BaseModel, ConfigDict

from corpusinc.core.records import Fact, Statement
from corpusinc.core.values import write_date
from corpusinc.core.vocabulary import Nature, SourceType, ValueType
from corpusinc.generator.grammar import capital, render
from corpusinc.generator.kind import Kind, Templates
from corpusinc.generator.naming import noun_slots
from corpusinc.generator.plan.world import World
from corpusinc.questions.pool import Case
from corpusinc.questions.wording import Asker


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class KindWords(_Record):
    one: str
    many: str
    party: str = "with"
    thing: str = "for"


class Field(_Record):
    """A question about one field of the only document that a story has in some sources."""

    sources: tuple[SourceType, ...]
    field: str
    label: str
    type: ValueType
    closed: bool = False
    ask: Templates


class Selection(_Record):
    """A question about the documents of a source that share some fields. `of` is the field that it ranks."""

    source: SourceType
    fields: tuple[str, ...]
    unit: str = "tickets"
    of: str = ""
    ask: Templates


class Phrasings(_Record):
    kinds: dict[str, KindWords]
    natures: dict[Nature, str]
    deeds: dict[str, str]
    codes: dict[str, str]
    extremes: dict[str, tuple[str, str]]
    totals: dict[str, str]
    lines: dict[str, Templates]
    fields: tuple[Field, ...]
    lookups: tuple[Selection, ...]
    tallies: tuple[Selection, ...]


@cache
def phrasings() -> Phrasings:
    text = files(__package__).joinpath("phrasings.yaml").read_bytes()
    return Phrasings.model_validate(yaml.load(text, yaml.CSafeLoader))


def words_for(kind: Kind) -> KindWords:
    return phrasings().kinds.get(kind.name) or KindWords(one=kind.nouns[0], many=f"{kind.nouns[0]}s")


def say(templates: str | Sequence[str], rng: Random, **slots: str) -> str:
    """Make a sentence or two from one of some templates, or from those of a name under `lines`."""
    return capital(phrase(templates, rng, **slots))


def phrase(templates: str | Sequence[str], rng: Random, **slots: str) -> str:
    chosen = rng.choice(phrasings().lines[templates] if isinstance(templates, str) else templates)
    return render(chosen, rng, slots.__getitem__, inline=True)


def day_name(world: World, day: date) -> str:
    """Digits can be seen to have survived a translation."""
    return write_date(day) if world.scaffold.company.language == "English" else day.isoformat()


class Teller:
    """The words for one story: in full as `event`, or only by its kind, counterpart or thing."""

    def __init__(self, case: Case, rng: Random, gold: Sequence[Statement] = (), *, witness: str | None = None) -> None:
        """The event is named as the documents of `gold` show it, or as the one `witness` does."""
        seen = replace(case, witnesses={witness: case.witnesses[witness]}) if witness else case
        self._case, self._rng, self.asker = case, rng, Asker(seen, rng, gold)
        words = words_for(case.kind)
        self.one, self.event = words.one, self.asker.slots["event"]
        self.any = f"{'an' if self.one[0] in 'aeiou' else 'a'} {self.one}"
        self.with_party = f"{words.party} {case.party.phrase}"
        self.for_thing = f"{words.thing} {noun_slots(case.thing.name)['thing']}"
        self.names = (case.party.short, self.asker.slots["name"], noun_slots(case.thing.name)["name"])

    def follow(self, fact: Fact) -> str:
        return self.asker.follow([fact.attribute])

    def deed(self, fact: Fact, it: str) -> str:
        """Say what the person of a fact did, as in "approved the purchase"."""
        template = phrasings().deeds.get(fact.attribute, "was the {label} for {it}")
        return phrase([template], self._rng, it=it, label=self._case.attribute(fact).label)

"""The stories that questions are drawn from, with what their documents turned out to say."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from corpusinc.core.records import Document, Fact, Statement, StoryRecord
from corpusinc.core.text import any_of
from corpusinc.generator.kind import Attribute, Kind, kinds
from corpusinc.generator.naming import without_article
from corpusinc.generator.plan.world import World
from corpusinc.generator.records import Party
from corpusinc.release.tables import Corpus
from corpusinc.scaffold.model import Thing


@dataclass(frozen=True, slots=True)
class Witness:
    """A document that shows which story it is in: it names the kind, the counterpart and the thing, as `term`."""

    document: Document
    term: str
    at: datetime


@dataclass(slots=True, eq=False)
class Case:
    """A story. `history` has each attribute's stated facts, oldest first."""

    story: StoryRecord
    kind: Kind
    thing: Thing
    party: Party
    witnesses: dict[str, Witness]
    history: dict[str, list[Fact]] = field(default_factory=dict)

    def steady(self) -> list[Fact]:
        """Return the facts that never changed. The others serve only questions about the change."""
        return [facts[0] for facts in self.history.values() if len(facts) == 1 and not facts[0].replaces]

    def attribute(self, fact: Fact) -> Attribute:
        return self.kind.attributes[fact.attribute]


def _witness(document: Document, kind: Kind, thing: Thing, party: Party, world: World) -> Witness | None:
    text = document.content
    if party.role == "team":  # a department's name also turns up in job titles and folders
        text = "\n".join(text[span.start : span.end] for span in document.parts)
    names = (thing.name, *map(without_article, thing.also))
    term = next(
        (full for name, full in zip(names, (thing.name, *thing.also), strict=True) if any_of((name,)).search(text)),
        None,
    )
    # Kinds have only English names, so in another language the words for them cannot be looked for.
    of_kind = world.scaffold.company.language != "English" or any_of(kind.nouns).search(text)
    if term and of_kind and any_of((party.short,), exact_case=True).search(text):
        return Witness(document, term, document.created_at.astimezone(world.zone))
    return None


class Pool:
    def __init__(self, world: World, parts: Iterable[Corpus]) -> None:
        self.world = world
        self.documents: dict[str, Document] = {}
        self.stated: dict[str, list[Statement]] = {}
        cases: dict[str, Case] = {}
        parties = {(party.role, party.short): party for group in world.parties.by_role.values() for party in group}
        for corpus in parts:
            self.documents |= {document.doc_id: document for document in corpus.documents}
            for story in corpus.stories:
                kind, name = kinds()[story.kind], story.thing_names[0]
                thing = Thing(name, "program") if kind.informal else world.things[name]
                # A counterpart that was coined for an outsized corpus is not in the world, and gets no question.
                if party := parties.get((story.role, story.counterpart_names[0])):
                    seen = (_witness(self.documents[doc_id], kind, thing, party, world) for doc_id in story.doc_ids)
                    cases[story.story_id] = Case(story, kind, thing, party, {w.document.doc_id: w for w in seen if w})
            for statement in corpus.statements:
                fact = statement.fact
                case = cases.get(fact.story_id)
                # An attribute with a value that was not found may be in the text all the same, so it gets no question.
                if case and fact.fact_id not in self.stated and fact.attribute not in case.story.unfound:
                    case.history.setdefault(fact.attribute, []).append(fact)
                self.stated.setdefault(fact.fact_id, []).append(statement)
        self.cases = cases
        self.staff = frozenset(person.name for person in world.scaffold.employees)
        called = (name for thing in world.things.values() for name in (thing.name, *thing.also))
        self.any_thing = any_of(tuple(map(without_article, called)))
        self.work = [case for case in cases.values() if not case.kind.informal]

    def telling(self, case: Case, fact: Fact, *, by_name: bool = False) -> list[Statement]:
        """Return the statements that could be gold for a fact: those of witnesses, or of those with the proper name."""
        return [
            statement
            for statement in self.stated[fact.fact_id]
            if (witness := case.witnesses.get(statement.doc_id)) and (not by_name or witness.term == case.thing.name)
        ]

    def stating(self, fact: Fact) -> set[str]:
        return {statement.doc_id for statement in self.stated[fact.fact_id]}

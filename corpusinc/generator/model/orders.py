"""Turns briefs into the requests that a model gets. Nothing here depends on the size of the corpus."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any

import yaml
from pydantic import BaseModel

from corpusinc.core.records import Fact
from corpusinc.core.streams import stream
from corpusinc.core.values import write_date
from corpusinc.core.vocabulary import SourceType
from corpusinc.generator.grammar import capital, render, suits
from corpusinc.generator.model.templates import Prompts
from corpusinc.generator.naming import noun_slots
from corpusinc.generator.records import Brief, Draft, Subject
from corpusinc.llm import Request
from corpusinc.scaffold.model import Scaffold

_CALL_CHARACTERS = 9000  # of prose, beyond which a story is split over calls
_EARLIER_CHARACTERS = 900
_NEIGHBORS = 3
_PAGES = ("confluence", "google_drive")
_PART_CHARACTERS: dict[SourceType, int] = {
    "slack": 110,
    "fireflies": 170,
    "gmail": 450,
    "confluence": 650,
    "google_drive": 650,
}


class WrittenPart(BaseModel):
    author: str
    heading: str
    text: str
    # A field of its own makes a model copy the sentence, and leaves nothing after it that could take it back.
    closing: str


class Written(BaseModel):
    title: str
    parts: list[WrittenPart]


class Reply(BaseModel):
    documents: list[Written]


@dataclass(frozen=True, slots=True)
class Group:
    """Documents of one story that are written in one call, and the stories just before it in its unit."""

    briefs: tuple[Brief, ...]
    neighbors: tuple[Subject, ...]


def groups(briefs: Sequence[Brief]) -> Iterator[Group]:
    """A project's documents go one to a call, so that each sees those before it. A leaf's go by story."""
    before: list[Subject] = []
    for _, of_story in groupby(briefs, key=lambda brief: brief.story.outline.story_id):
        calls: list[list[Brief]] = []
        for brief in of_story:
            full = calls and len(calls[-1]) > 1 and sum(b.length for b in (*calls[-1], brief)) > _CALL_CHARACTERS
            if not calls or full or brief.story.project:
                calls.append([])
            calls[-1].append(brief)
        yield from (Group(tuple(call), tuple(before[-_NEIGHBORS:])) for call in calls)
        before.append(calls[0][0].subject)


def token_limit(characters: int, documents: int) -> int:
    """Leave room for a model that runs long, and for languages that take more tokens."""
    return characters * 2 // 3 + 350 * documents


@cache
def _manners() -> dict[str, list[str]]:
    manners: dict[str, list[str]] = yaml.safe_load(files(__package__).joinpath("manners.yaml").read_bytes())
    return manners


def _line(subject: Subject, templates: Sequence[str], *draw: str, **given: str) -> str:
    slots = noun_slots(subject.thing.name) | {"party": subject.party.phrase, "org": subject.party.short} | given
    rng = stream(*subject.key, *draw)
    return render(rng.choice([t for t in templates if suits(t, subject.thing.nature)]), rng, slots.__getitem__)


def sentence(brief: Brief, fact: Fact, *, plainest: bool = False) -> str:
    """Give a fact as a colleague might say it. Small models drop a bare label and value far more often."""
    story, attribute = brief.story, brief.subject.kind.attributes[fact.attribute]
    given = {"value": fact.value, "company": story.company.name, "boss": story.cast.boss.first_name}
    templates = [attribute.answer] if plainest else attribute.say
    return capital(_line(brief.subject, templates, brief.doc_id, fact.attribute, **given))


def matter(subject: Subject, company: str) -> str:
    return _line(subject, subject.kind.mentions, company=company)


def places(brief: Brief, parts: int) -> dict[Fact, int]:
    """Spread the facts over the parts, counted from 0."""
    facts = (*brief.recap, *brief.facts)
    return {fact: n * parts // (len(facts) + 1) for n, fact in enumerate(facts, 1)}


class Orders:
    def __init__(self, scaffold: Scaffold, prompts: Prompts) -> None:
        self.prompts = prompts
        self.english = scaffold.company.language == "English"
        self._guidance = {
            name: source.guidance[""] for name, source in scaffold.sources.items() if "" in source.guidance
        }
        self._initiatives = {project.name: each for each in scaffold.initiatives for project in each.projects}
        self.system = prompts.render("system", company=scaffold.company, guidance=self._guidance)

    def names(self, brief: Brief) -> list[str]:
        """Return the words by which a reader can tell the document's story. Kinds have only English names."""
        subject = brief.subject
        if brief.allusive:
            return []
        names = [subject.thing.name, *subject.kind.nouns[: self.english]]
        return names if subject.kind.informal or brief.step.beat.outside else [*names, subject.party.short]

    def _order(self, brief: Brief) -> dict[str, Any]:
        source, rng = brief.step.source, stream(brief.doc_id, "mess")
        parts = max(1 + (source != "gmail"), round(brief.length / _PART_CHARACTERS.get(source, 260)))
        placed, people = places(brief, parts), brief.people[: 1 if source in _PAGES else None]
        speakers = [person if person.department else people[0] for person in people]
        words = max(20, brief.length // 6 - 10 * len(placed))
        purpose, project = brief.step.beat.purpose, brief.story.project
        names = self.names(brief)
        return {
            "source": source,
            "date": write_date(brief.at),
            "words": max(10, round(words / parts / 5) * 5),
            "parts": parts,
            "people": [person.name for person in people],
            "purpose": purpose,
            "names": [*names, f"Project {project.name}"]
            if names and project and not brief.step.beat.outside
            else names,
            "mess": rng.choice(_manners()["page" if source in _PAGES else "conversation"])
            if rng.random() < 0.6
            else "",
            "cites": [cite.text for cite in brief.cites],
            "lore": brief.lore.value if brief.lore else "",
            "guidance": brief.guidance.removeprefix(self._guidance.get(source, "")).strip(),
            "closings": [
                {
                    "part": n + 1,
                    "author": speakers[n % len(speakers)].name,
                    "text": " ".join(sentence(brief, fact) for fact in placed if placed[fact] == n),
                }
                for n in dict.fromkeys(placed.values())
            ],
        }

    def request(self, group: Group, earlier: Sequence[Draft] = (), defects: Sequence[str] = ()) -> Request[Reply]:
        briefs = group.briefs
        story, subject = briefs[0].story, briefs[0].subject
        stated = {fact.attribute for brief in briefs for fact in (*brief.facts, *brief.recap)}
        people = dict.fromkeys(person for brief in briefs for person in brief.people)
        notes = () if subject.kind.informal else story.leaf.notes
        prompt = self.prompts.render(
            "documents",
            project=story.project,
            initiative=self._initiatives.get(story.project.name) if story.project else None,
            matter=matter(subject, story.company.name),
            thing=subject.thing.name,
            described=subject.thing.described,
            party=f"{subject.party.name} ({', '.join(filter(None, [subject.party.role, subject.party.place]))})",
            notes=stream(briefs[0].doc_id, "notes").sample(notes, min(2, len(notes))),
            neighbors=[matter(other, story.company.name) for other in group.neighbors],
            people=[
                {
                    "name": person.name,
                    "title": person.title,
                    "organization": person.organization,
                    "voice": stream("voice", person.name).choice(_manners()["voices"]),
                }
                for person in people
            ],
            earlier=[
                {"title": draft.title, "text": "\n".join(part.text for part in draft.parts)[:_EARLIER_CHARACTERS]}
                for draft in earlier
            ],
            orders=[self._order(brief) for brief in briefs],
            unstated=[each.label for name, each in subject.kind.attributes.items() if name not in stated],
            defects=defects,
        )
        limit = token_limit(sum(brief.length for brief in briefs), len(briefs))
        return Request(system=self.system, prompt=prompt, schema=Reply, max_tokens=limit)

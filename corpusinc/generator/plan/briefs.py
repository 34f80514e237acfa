"""Turns a unit's outlines into stories, facts and briefs."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from random import Random

from corpusinc.core.records import Fact
from corpusinc.core.streams import digest, stream
from corpusinc.core.text import slug
from corpusinc.generator.plan.facts import Ledger
from corpusinc.generator.plan.periods import moments
from corpusinc.generator.plan.sequence import Sequence, Unit
from corpusinc.generator.plan.world import World
from corpusinc.generator.records import Brief, Person, Reference, Step, Story
from corpusinc.generator.sources import SOURCES, reference

_ALLUSION_ODDS = 0.16


@dataclass(frozen=True, slots=True)
class Planned:
    story: Story
    ledger: Ledger
    briefs: list[Brief]


def doc_id_for(story: Story, place: int) -> str:
    return "dsid_" + digest(story.outline.story_id, place)


def _people(story: Story, step: Step, rng: Random) -> tuple[Person, ...]:
    """The first writes first and answers questions. In a document for the counterpart, the second is the outsider."""
    lead, *others = story.cast.speakers
    rng.shuffle(others)
    if step.beat.outside:
        return lead, story.cast.contact, *others[: rng.randint(0, 1) + (step.source == "fireflies")]
    fewest, most = SOURCES[step.source].people
    return lead, *others[: rng.randint(fewest, most) - 1]


def folder_for(world: World, story: Story, step: Step, people: tuple[Person, ...], rng: Random) -> str:
    party = story.outline.subject.party
    if step.source == "gmail":
        return slug(rng.choice([person for person in people if person.department]).name)
    if step.source == "hubspot":
        return slug(party.name)
    if step.beat.outside:
        return f"ext-{slug(party.short)}" if step.source == "slack" else f"{party.role}-calls"
    if step.source == "slack" and story.project and rng.random() < 0.6:
        return f"proj-{story.home}"
    if step.source == "google_drive" and rng.random() < 0.2:
        return f"users/{slug(people[0].name)}"
    return world.folders.home(step.source, story.leaf, rng)


def _lore(world: World, story: Story, rng: Random) -> Fact | None:
    """Choose a sentence about the company, more often one about the writer's own corner of it."""
    known = [(topic, fact) for topic in world.lore for fact in topic.facts if fact.since <= story.times[0]]
    near = (story.cast.speakers[0].department, story.leaf.path[0])
    weights = [3 if topic.name in near else 2 if topic.form == "overview" else 1 for topic, _ in known]
    return rng.choices(known, weights)[0][1] if known and rng.random() < 0.85 else None


def _brief(world: World, planned: Planned, step: Step, earlier: list[Brief], rng: Random) -> Brief:
    """Brief the story's next document, and settle the facts that it is the first to state."""
    story, ledger, n = planned.story, planned.ledger, len(planned.briefs)
    at, beat, long = story.times[n], step.beat, SOURCES[step.source].long
    evening = max(at.replace(hour=19, minute=0), at + timedelta(hours=1))
    internal = not beat.outside and not story.outline.subject.kind.informal
    known = [fact for name, fact in ledger.current.items() if name not in beat.revises]
    people = _people(story, step, rng)
    folder = folder_for(world, story, step, people, rng)
    citable = [brief for brief in earlier if brief.step.source != "gmail"] if internal else []
    if long or not n:
        cites = citable[-3:] if long else citable[-1:]
    else:
        cites = [rng.choice(citable)] if citable and rng.random() < 0.3 else []
    spread = 0.14 if long else 0.55
    return Brief(
        doc_id=doc_id_for(story, n),
        story=story,
        step=step,
        folder=folder,
        at=at,
        until=min([evening, *story.times[n + 1 : n + 2]]),
        people=people,
        facts=tuple(ledger.settle(name, at) for name in (*beat.revises, *beat.states)),
        recap=tuple(fact for fact in known if internal and rng.random() < (0.55 if long else 0.04)),
        lore=_lore(world, story, rng) if long and internal else None,
        cites=tuple(Reference(brief.doc_id, reference(brief)) for brief in cites),
        allusive=step.source == "slack" and internal and n > 0 and rng.random() < _ALLUSION_ODDS,
        length=int(world.scaffold.sources[step.source].length * rng.lognormvariate(-(spread**2) / 2, spread)),
        guidance=world.folders.guidance(step.source, folder),
    )


def plan_unit(sequence: Sequence, unit: Unit) -> Iterator[Planned]:
    """Plan whole stories until they cover the unit's documents."""
    world, project, covered = sequence.world, sequence.project(unit), 0
    briefs_of: dict[str | None, list[Brief]] = {}
    for outline in sequence.outlines(unit):
        if covered >= unit.docs:
            return
        covered += outline.size
        rng = stream(outline.story_id, "plan")
        informal = outline.subject.kind.informal
        leaf = rng.choice(world.scaffold.leaves) if informal else world.leaf_of[outline.subject.thing.name]
        cast = world.staff.cast(outline, leaf, rng, project.lead if project else None)
        times = moments(rng, outline.start, outline.end, outline.size, world.zone)
        story = Story(outline, world.scaffold.company, leaf, project, *sequence.home(unit), cast, times)
        planned = Planned(story, Ledger(world, story, rng), briefs_of.setdefault(outline.story_id, []))
        for step in outline.steps:
            earlier = briefs_of.get(outline.follows, [])[-2:] + planned.briefs
            planned.briefs.append(_brief(world, planned, step, earlier, rng))
        yield planned

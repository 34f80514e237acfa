"""The work of one unit: plan and add noise, have it written, lay it out, and find the facts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from corpusinc.core.records import Fact, NoiseLabel, StoryRecord
from corpusinc.core.streams import digest
from corpusinc.generator.builtin import BuiltinWriter
from corpusinc.generator.locate import Finder, locate, verbatim
from corpusinc.generator.plan.briefs import plan_unit
from corpusinc.generator.plan.sequence import Sequence, Unit
from corpusinc.generator.records import Brief, Draft, Story
from corpusinc.generator.sources import lay_out
from corpusinc.noise.miscellaneous import file_informally
from corpusinc.noise.near_duplicate import Copy, copy_draft, plan_copy
from corpusinc.noise.shuffle import shuffle
from corpusinc.release.tables import Corpus


@dataclass(slots=True)
class Prepared:
    """A unit, ready for either writer. `briefs` runs to the end of a story, and the unit takes the first `docs`."""

    docs: int
    briefs: list[Brief] = field(default_factory=list)
    labels: dict[str, NoiseLabel] = field(default_factory=dict)
    copies: dict[str, Copy] = field(default_factory=dict)
    facts: dict[str, list[Fact]] = field(default_factory=dict)

    @property
    def taken(self) -> list[Brief]:
        return self.briefs[: self.docs]

    def originals(self) -> tuple[list[Brief], int]:
        """Return the briefs that a writer words, and how many of them the unit takes."""
        wanted = sum(brief.doc_id not in self.copies for brief in self.taken)
        return [brief for brief in self.briefs if brief.doc_id not in self.copies], wanted


def prepare(sequence: Sequence, unit: Unit) -> Prepared:
    world, prepared = sequence.world, Prepared(unit.docs)
    for planned in plan_unit(sequence, unit):
        filed = [file_informally(b) if unit.tier == "informal" else shuffle(world, b) for b in planned.briefs]
        if copy := plan_copy(world, planned):
            prepared.copies[copy.brief.doc_id] = copy
            filed.append((copy.brief, copy.label))
        prepared.briefs += (brief for brief, _ in filed)
        prepared.labels |= {brief.doc_id: label for brief, label in filed if label}
        prepared.facts[planned.story.outline.story_id] = planned.ledger.facts
    return prepared


def _record(story: Story, briefs: list[Brief], found: set[str]) -> StoryRecord:
    outline = story.outline
    thing, party = outline.subject.thing, outline.subject.party
    planned = {fact.fact_id: fact for brief in briefs for fact in brief.facts}
    return StoryRecord(
        story_id=outline.story_id,
        kind=outline.subject.kind.name,
        thing_names=(thing.name, *thing.also, *filter(None, [thing.described])),
        counterpart_names=(party.short, *filter(None, [party.place])),
        role=party.role,
        period=outline.subject.period.name,
        start=outline.start,
        project=story.project.name if story.project else None,
        follows=outline.follows,
        series=digest(*outline.subject.cell)[:16] if outline.series_size else None,
        series_size=outline.series_size,
        doc_ids=tuple(brief.doc_id for brief in briefs),
        complete=len(briefs) == outline.size,
        planned_facts=len(planned),
        unfound=tuple(fact.attribute for fact in planned.values() if fact.fact_id not in found),
    )


def finish(prepared: Prepared, drafts: Mapping[str, Draft], finder: Callable[[Brief], Finder]) -> Corpus:
    """Return the unit's documents in the plan's order, and the truth about them."""
    corpus, by_story = Corpus(), dict[str, list[Brief]]()
    for brief in prepared.taken:
        story_id, document = brief.story.outline.story_id, lay_out(brief, drafts[brief.doc_id])
        by_story.setdefault(story_id, []).append(brief)
        corpus.documents.append(document)
        corpus.statements += locate(brief, document, prepared.facts[story_id], finder(brief))
        corpus.noise += filter(None, [prepared.labels.get(brief.doc_id)])
    found = {statement.fact.fact_id for statement in corpus.statements}
    corpus.stories += (_record(briefs[0].story, briefs, found) for briefs in by_story.values())
    return corpus


def make_unit(sequence: Sequence, unit: Unit) -> Corpus:
    """Make a unit with the built-in writer. It is a pure function of its arguments."""
    prepared = prepare(sequence, unit)
    briefs, wanted = prepared.originals()
    written = BuiltinWriter().write(briefs[:wanted])
    drafts = {brief.doc_id: draft for brief, draft in zip(briefs, written, strict=False)}
    for doc_id, copy in prepared.copies.items():
        if copy.label.original in drafts:
            drafts[doc_id] = copy_draft(copy, drafts[copy.label.original], verbatim)
    return finish(prepared, drafts, lambda _: verbatim)

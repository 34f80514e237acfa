"""Copies a document at the end of its story, with one fact changed and nothing to say so."""

from dataclasses import dataclass, replace
from datetime import timedelta

from corpusinc.core import values
from corpusinc.core.records import Fact, NoiseLabel
from corpusinc.core.streams import stream
from corpusinc.generator.locate import Finder
from corpusinc.generator.plan.briefs import Planned, doc_id_for, folder_for
from corpusinc.generator.plan.world import World
from corpusinc.generator.records import Brief, Draft


@dataclass(frozen=True, slots=True)
class Copy:
    """`changes` pairs each value of the original that no longer holds with the one that does."""

    brief: Brief
    label: NoiseLabel
    changes: tuple[tuple[Fact, Fact], ...]


def plan_copy(world: World, planned: Planned) -> Copy | None:
    """Fill the slot that the outline kept. The new value is a fact like any other, and the latest."""
    story, ledger, step = planned.story, planned.ledger, planned.story.outline.copy
    if step is None:
        return None
    rng, at = stream(story.outline.story_id, "copy"), story.times[-1]
    original = next(brief for brief in planned.briefs if brief.step.beat is step.beat)
    attributes = story.outline.subject.kind.attributes
    ledger.settle(rng.choice([name for name in step.beat.states if attributes[name].correctable]), at)
    pairs = [(fact, ledger.current[fact.attribute]) for fact in (*original.facts, *original.recap)]
    brief = replace(
        original,
        doc_id=doc_id_for(story, len(planned.briefs)),
        step=step,
        folder=folder_for(world, story, step, original.people, rng),
        at=at,
        until=at + max(timedelta(hours=1), min(original.until - original.at, at.replace(hour=19) - at)),
        facts=tuple(new for _, new in pairs),
        recap=(),
    )
    label = NoiseLabel(brief.doc_id, "near_duplicate", original.doc_id)
    return Copy(brief, label, tuple((old, new) for old, new in pairs if old != new))


def copy_draft(copy: Copy, original: Draft, find: Finder) -> Draft:
    parts = []
    for part in original.parts:
        text = part.text
        edits = [
            (place, new)
            for old, new in copy.changes
            for place in values.find(old.type, old.value, text) or filter(None, [find(old, text)])
        ]
        for (start, end), new in sorted(edits, key=lambda edit: edit[0], reverse=True):
            start -= 4 * (new.type == "date" and text[:start].endswith("the ") and " of " in text[start:end])
            text = text[:start] + new.value.removesuffix(f", {copy.brief.at.year}") + text[end:]
        parts.append(replace(part, text=text))
    return Draft(original.title, tuple(parts))

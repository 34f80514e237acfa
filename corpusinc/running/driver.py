"""Makes units with a model. The calls stay in this process, which is fast enough to outrun a provider's limits."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Fact
from corpusinc.generator.model.language import translate
from corpusinc.generator.model.orders import Orders
from corpusinc.generator.model.writer import ModelWriter
from corpusinc.generator.plan.sequence import Sequence, Unit
from corpusinc.generator.plan.world import World
from corpusinc.generator.records import Brief, Draft
from corpusinc.llm import CallFailed, ModelSpec, Session
from corpusinc.noise import by_model
from corpusinc.noise.near_duplicate import copy_draft
from corpusinc.noise.shuffle import likely_mistakes
from corpusinc.running.unit import Prepared, finish, prepare
from corpusinc.running.workspace import Workspace
from corpusinc.running.writers import Writers

_FAILURES_SHOWN = 20


def facts_of(prepared: Prepared) -> list[Fact]:
    lore = (brief.lore for brief in prepared.briefs if brief.lore)
    return list(dict.fromkeys([*(fact for facts in prepared.facts.values() for fact in facts), *lore]))


def _with_facts(prepared: Prepared, new: Callable[[Fact], Fact]) -> Prepared:
    def brief(old: Brief) -> Brief:
        return replace(
            old, facts=tuple(map(new, old.facts)), recap=tuple(map(new, old.recap)), lore=old.lore and new(old.lore)
        )

    return replace(
        prepared,
        briefs=list(map(brief, prepared.briefs)),
        facts={story_id: list(map(new, facts)) for story_id, facts in prepared.facts.items()},
        copies={
            doc_id: replace(copy, brief=brief(copy.brief), changes=tuple((new(a), new(b)) for a, b in copy.changes))
            for doc_id, copy in prepared.copies.items()
        },
    )


async def _translated(session: Session, spec: ModelSpec, orders: Orders, prepared: Prepared, language: str) -> Prepared:
    facts = facts_of(prepared)
    done = await asyncio.gather(*(translate(session, spec, fact, language, orders.prompts) for fact in facts))
    return _with_facts(prepared, dict(zip(facts, done, strict=True)).__getitem__)


async def _add_noise(
    session: Session,
    spec: ModelSpec,
    orders: Orders,
    world: World,
    prepared: Prepared,
    writer: ModelWriter,
    drafts: dict[str, Draft],
) -> None:
    async def one(n: int, brief: Brief) -> None:
        label, copy = prepared.labels[brief.doc_id], prepared.copies.get(brief.doc_id)
        try:
            if copy and label.original in drafts:
                changed = copy_draft(copy, drafts[label.original], writer.reader(brief))
                check = partial(writer.defects, brief)
                drafts[brief.doc_id] = await by_model.touch_up(session, spec, orders, brief, changed, check)
            elif copy:
                writer.failures[brief.doc_id] = f"It copies {label.original}, which could not be written."
            elif label.kind == "plausible_shuffle" and label.original and brief.doc_id in drafts:
                folders = likely_mistakes(world, brief, label.original)
                request = by_model.folder_request(orders, brief, drafts[brief.doc_id].title, label.original, folders)
                prepared.briefs[n] = await by_model.misfile(session, spec, request, brief, folders)
        except CallFailed as failure:
            writer.failures[brief.doc_id] = str(failure)

    await asyncio.gather(*(one(n, brief) for n, brief in enumerate(prepared.taken) if brief.doc_id in prepared.labels))


def write_units(
    session: Session, sequence: Sequence, units: list[Unit], workspace: Workspace, writers: Writers, *, progress: bool
) -> None:
    """Save every unit that can be written whole. If any cannot, list the documents and their causes."""
    world = sequence.world
    orders = Orders(world.scaffold, writers.prompts)

    async def make(job: tuple[Unit, ModelSpec]) -> dict[str, str]:
        unit, spec = job
        prepared = prepare(sequence, unit)
        if not orders.english:
            try:
                prepared = await _translated(session, spec, orders, prepared, world.scaffold.company.language)
            except CallFailed as failure:
                return {
                    brief.doc_id: f"A fact of its unit could not be translated: {failure}" for brief in prepared.taken
                }
        originals = {doc_id: copy.label.original for doc_id, copy in prepared.copies.items()}
        writer = ModelWriter(session, spec, orders, prepared.facts, originals)
        drafts = await writer.write(*prepared.originals())
        await _add_noise(session, spec, orders, world, prepared, writer, drafts)
        if not writer.failures:
            workspace.save(unit.key, finish(prepared, drafts, writer.reader))
        return {
            brief.doc_id: writer.failures[brief.doc_id] for brief in prepared.taken if brief.doc_id in writer.failures
        }

    jobs = [(unit, spec) for unit in units if (spec := writers.of(unit))]
    failures = [
        f"{doc_id}: {cause}"
        for each in session.map(make, jobs, "Writing units" if progress else None)
        for doc_id, cause in each.items()
    ]
    if failures:
        listing = workspace.list_failures(failures)
        raise CorpusincError(
            "\n".join(
                [
                    *failures[:_FAILURES_SHOWN],
                    f"{len(failures):,} documents could not be written, so there is no release. See {listing}.",
                    "Run the same command again to retry only those.",
                ]
            )
        )

"""Has a model write a unit's briefs, and asks again for the drafts that fall short."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from corpusinc.core.records import Fact
from corpusinc.generator.model.checks import Defect, Twins, defects, tidy
from corpusinc.generator.model.mending import mend
from corpusinc.generator.model.orders import Group, Orders, Reply, groups
from corpusinc.generator.model.reading import Reader
from corpusinc.generator.records import Brief, Draft
from corpusinc.llm import CallFailed, ModelSpec, Session


def sources_of(brief: Brief, previous: Brief | None) -> list[str]:
    """Return the documents that a project's document is written in view of: those it cites, and the one before it."""
    if not brief.story.project:
        return []
    ids = [cite.doc_id for cite in brief.cites]
    if previous and previous.story is brief.story:
        ids.append(previous.doc_id)
    return list(dict.fromkeys(ids))


class ModelWriter:
    """Writes one unit. `originals` says what each copy copies, and `failures` why a document has no draft."""

    def __init__(
        self,
        session: Session,
        spec: ModelSpec,
        orders: Orders,
        facts: Mapping[str, Sequence[Fact]],
        originals: Mapping[str, str | None],
    ) -> None:
        self._originals = originals
        self._session, self._spec, self._orders, self._facts = session, spec, orders, facts
        self._drafts: dict[str, Draft] = {}
        self._groups: dict[str, Group] = {}
        self._sources: dict[str, list[str]] = {}
        self.failures: dict[str, str] = {}

    async def write(self, briefs: Sequence[Brief], wanted: int) -> dict[str, Draft]:
        """Write the first `wanted` briefs. The rest fill the last call, which is then the same at any size."""
        taken = {brief.doc_id for brief in briefs[:wanted]}
        self._sources = {b.doc_id: sources_of(b, briefs[n - 1] if n else None) for n, b in enumerate(briefs)}
        tasks: dict[str, asyncio.Task[None]] = {}
        for group in groups(briefs):
            if group.briefs[0].doc_id in taken:
                after = [tasks[doc_id] for doc_id in self._sources[group.briefs[0].doc_id]]
                task = asyncio.create_task(self._write_group(group, taken, after))
                tasks |= dict.fromkeys((brief.doc_id for brief in group.briefs), task)
        await asyncio.gather(*set(tasks.values()))

        # Twins are sought last and in the plan's order, so that which one is rewritten never depends on timing.
        twins = Twins()
        for brief in briefs[:wanted]:
            if brief.doc_id in self._drafts and (found := twins.defects(self._drafts[brief.doc_id])):
                await self._settle(brief, self._drafts.pop(brief.doc_id), found, twins.defects)
            if brief.doc_id in self._drafts:
                twins.add(self._drafts[brief.doc_id])
        return self._drafts

    def reader(self, brief: Brief) -> Reader:
        # A copy has the sentences that its original was given.
        brief = replace(brief, doc_id=self._originals.get(brief.doc_id) or brief.doc_id)
        group = self._groups.get(brief.doc_id)
        return Reader(brief, group.neighbors if group else (), english=self._orders.english)

    def defects(self, brief: Brief, draft: Draft) -> list[Defect]:
        facts = self._facts[brief.story.outline.story_id]
        return defects(brief, draft, self.reader(brief), self._orders.names(brief), facts)

    def _earlier(self, brief: Brief) -> list[Draft]:
        return [self._drafts[doc_id] for doc_id in self._sources[brief.doc_id] if doc_id in self._drafts]

    async def _write_group(self, group: Group, taken: set[str], after: list[asyncio.Task[None]]) -> None:
        first, briefs = group.briefs[0], [brief for brief in group.briefs if brief.doc_id in taken]
        self._groups |= dict.fromkeys((brief.doc_id for brief in briefs), group)
        await asyncio.gather(*after)
        if lost := next((doc_id for doc_id in self._sources[first.doc_id] if doc_id in self.failures), None):
            self.failures[first.doc_id] = f"It follows {lost}, which could not be written."
            return
        try:
            reply = await self._session.ask(self._spec, self._orders.request(group, self._earlier(first)))
        except CallFailed as failure:
            self.failures |= dict.fromkeys((brief.doc_id for brief in briefs), str(failure))
            return
        drafts = [tidy(brief, written) for brief, written in zip(briefs, reply.documents, strict=False)]
        drafts += [Draft("", ())] * (len(briefs) - len(drafts))
        await asyncio.gather(*(self._settle(b, d, self.defects(b, d)) for b, d in zip(briefs, drafts, strict=True)))

    async def _settle(
        self, brief: Brief, draft: Draft, found: list[Defect], more: Callable[[Draft], list[Defect]] = lambda _: []
    ) -> None:
        """Ask for the whole document again while it has a fatal defect, and then for the parts that lack something."""

        def check(new: Draft) -> list[Defect]:
            return self.defects(brief, new) + more(new)

        def read(reply: Reply) -> Draft:
            return tidy(brief, reply.documents[0]) if reply.documents else Draft("", ())

        def fatal(reply: Reply) -> str | None:
            return " ".join(defect.text for defect in check(read(reply)) if defect.fatal) or None

        try:
            if any(defect.fatal for defect in found):
                alone = replace(self._groups[brief.doc_id], briefs=(brief,))
                request = self._orders.request(alone, self._earlier(brief), [defect.text for defect in found])
                draft = read(await self._session.ask(self._spec, request, fatal))
            reader = self.reader(brief)
            self._drafts[brief.doc_id] = await mend(
                self._session, self._spec, self._orders, reader, brief, draft, check
            )
        except CallFailed as failure:
            self.failures[brief.doc_id] = str(failure)

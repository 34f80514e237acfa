"""The one fixed sequence of documents, of which a corpus of any size is the start."""

import heapq
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from corpusinc.core.streams import stream
from corpusinc.core.text import slug
from corpusinc.generator.plan.leaves import endless_outlines, informal_pairings, work_pairings
from corpusinc.generator.plan.projects import plan_projects
from corpusinc.generator.plan.world import World
from corpusinc.generator.records import Outline
from corpusinc.scaffold.model import Project

UNIT_DOCS = 500
_PROJECT_SHARE = 0.255
_FIRST_ROUND = 3000  # documents within which every leaf gets a turn
# No team would keep one of these as its ticket prefix.
_UNFIT = frozenset({"ANAL", "ASS", "CUM", "DIE", "FAG", "NIG", "SEX", "TIT"})

Tier = Literal["project", "leaf", "informal"]


@dataclass(frozen=True, slots=True)
class Unit:
    """The first `docs` documents of a project, or of one slice of a leaf or of office life."""

    tier: Tier
    index: int
    slice: int
    docs: int

    @property
    def key(self) -> str:
        return f"{self.tier}-{self.index:04}-{self.slice:05}"


def _slices(outlines: Iterator[Outline]) -> Iterator[list[Outline]]:
    """Cut a run of stories into slices of exactly UNIT_DOCS documents, by ending the last story of each early."""
    while True:
        batch, room = [], UNIT_DOCS
        while room:
            outline = next(outlines)
            batch.append(outline if outline.size <= room else replace(outline, steps=outline.steps[:room], copy=None))
            room -= batch[-1].size
        yield batch


def key_prefixes(names: list[str]) -> list[str]:
    """Give each name a ticket prefix of its own: the shortest start of it that is still free."""
    taken: dict[str, None] = {}
    for name in names:
        words = re.findall("[A-Z]+", name.upper()) or ["TEAM"]
        letters = "".join(words)
        options = (letters[:3], words[0][:2] + words[-1][:2], letters[:4], letters[:5])
        free = next((o for o in options if len(o) > 1 and o not in taken and o not in _UNFIT), None)
        taken[free or next(f"{letters[:3]}{n}" for n in count(2) if f"{letters[:3]}{n}" not in taken)] = None
    return list(taken)


class Sequence:
    def __init__(self, world: World) -> None:
        self.world = world
        self.projects, self._reserved = plan_projects(world)
        leaves = world.scaffold.leaves
        names = [leaf.path[-1] for leaf in leaves] + [plan.project.name for plan in self.projects] + ["Office"]
        slugs = [slug(name) for name in names]
        pairs = zip(slugs, key_prefixes(names), strict=True)
        homes = [(name if slugs.count(name) == 1 else f"{name}-{key.lower()}", key) for name, key in pairs]
        self._homes = {"leaf": homes, "project": homes[len(leaves) :], "informal": homes[-1:]}
        self._open: tuple[tuple[Tier, int], int, Iterator[list[Outline]]] | None = None

    def units(self, docs: int) -> list[Unit]:
        """Share out the first `docs` documents. No unit's share ever shrinks as `docs` grows."""
        informal = int(docs * self.world.noise.miscellaneous)
        left = int((docs - informal) * _PROJECT_SHARE)
        units = []
        for index, plan in enumerate(self.projects):
            if taken := min(left, plan.size):
                units.append(Unit("project", index, 0, taken))
                left -= taken
        runs: list[tuple[Tier, int, int]] = [("informal", 0, informal)]
        shares = self._leaf_shares(docs - informal - sum(unit.docs for unit in units))
        runs += [("leaf", index, share) for index, share in enumerate(shares)]
        for tier, index, total in runs:
            for n, first in enumerate(range(0, total, UNIT_DOCS)):
                units.append(Unit(tier, index, n, min(UNIT_DOCS, total - first)))
        return units

    def _leaf_shares(self, docs: int) -> list[int]:
        """Leaves take turns of several documents, so that even a small corpus has whole stories."""
        leaves = self.world.scaffold.leaves
        turn = max(1, min(20, _FIRST_ROUND // len(leaves)))
        rng = stream(self.world.seed, "leaf order")
        queue = sorted((0.0, rng.random(), index) for index in range(len(leaves)))
        shares = [0] * len(leaves)
        while docs:
            due, tie, index = queue[0]
            heapq.heapreplace(queue, (due + 1 / len(leaves[index].things), tie, index))
            shares[index] += min(turn, docs)
            docs -= min(turn, docs)
        return shares

    def home(self, unit: Unit) -> tuple[str, str]:
        """Return the unit's repository name and ticket prefix, which no other leaf or project has."""
        return self._homes[unit.tier][unit.index]

    def project(self, unit: Unit) -> Project | None:
        return self.projects[unit.index].project if unit.tier == "project" else None

    def outlines(self, unit: Unit) -> list[Outline]:
        """Return all outlines of the unit's project or slice, however few of its documents the unit takes."""
        if unit.tier == "project":
            return list(self.projects[unit.index].outlines)
        run = unit.tier, unit.index
        # A slice needs the subjects of all slices before it. Keeping the last run open saves replaying them.
        if self._open is None or self._open[0] != run or self._open[1] > unit.slice:
            leaf = self.world.scaffold.leaves[unit.index]
            pairings = work_pairings(leaf) if unit.tier == "leaf" else informal_pairings()
            rng = stream(self.world.seed, *run)
            self._open = run, 0, _slices(endless_outlines(self.world, pairings, self._reserved, rng))
        _, reached, slices = self._open
        for _ in range(unit.slice - reached):
            next(slices)
        self._open = run, unit.slice + 1, slices
        return next(slices)

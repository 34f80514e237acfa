"""High-fidelity projects: chains of stories that lead to one another, and series that no leaf may add to."""

from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random

import networkx as nx

from corpusinc.core.streams import stream
from corpusinc.core.text import listed
from corpusinc.generator.kind import Kind, kinds_for
from corpusinc.generator.naming import noun_slots
from corpusinc.generator.plan.outlines import Outliner
from corpusinc.generator.plan.world import World
from corpusinc.generator.records import Outline, Period, Subject
from corpusinc.scaffold.model import Project, Thing

PROJECT_DOCS = 100
_CODENAMES = """
    Alder Basalt Cinder Dovetail Ember Fathom Garnet Halyard Indigo Juniper Keystone Lantern Marigold Nimbus Obsidian
    Pinwheel Quarry Rosewood Sextant Thistle Umber Vesper Wayfarer Yarrow Zephyr Bramble Cobalt Driftwood Foxglove
    Gossamer Hearth Ironwood Jasper Kindling Lodestar Meridian Nutmeg Orchard Parchment Quartz Riverbed Saffron Tamarack
    Upland Verdigris Windlass Almanac Bellwether Cairn Daybreak Evergreen Firefly Granite Hollyhock Inkwell
    Jubilee Kiln Limestone Mistral Northstar
"""
_GOALS = (
    "cut the time we lose to {}",
    "put {} on a sound footing before the busy season",
    "catch up on the overdue work on {}",
    "make {} cheaper to run and easier to hand over",
    "settle the open questions around {}",
)


@dataclass(frozen=True, slots=True)
class ProjectPlan:
    """A project's stories, each after those that it cites."""

    project: Project
    outlines: tuple[Outline, ...]

    @property
    def size(self) -> int:
        return sum(outline.size for outline in self.outlines)


class Reservations:
    """The subjects that projects hold, and the cells that their series close to everyone else."""

    def __init__(self) -> None:
        self.cells_in_use: set[tuple[str, ...]] = set()
        self._held: set[tuple[str, ...]] = set()

    def free(self, subject: Subject) -> bool:
        return subject.key not in self._held and subject.cell not in self._held

    def hold(self, subject: Subject, *, whole_cell: bool = False) -> None:
        self.cells_in_use.add(subject.cell)
        self._held.add(subject.cell if whole_cell else subject.key)


def _invented(world: World) -> list[Project]:
    """Make about one project for each thing, over that thing and its neighbors."""
    rng = stream(world.seed, "projects")
    in_use = {name.lower() for thing in world.things.values() for name in (thing.name, *thing.also)}
    names = [name for name in _CODENAMES.split() if name.lower() not in in_use]
    things = list(world.things)
    rng.shuffle(names)
    rng.shuffle(things)
    projects = []
    for n, name in enumerate(names[: max(14, len(things))]):
        leaf = world.leaf_of[things[n % len(things)]]
        near = [thing.name for thing in rng.sample(leaf.things, min(3, len(leaf.things)))]
        goal = rng.choice(_GOALS).format(listed([noun_slots(thing)["thing"] for thing in near]))
        projects.append(Project(name, goal, tuple(near)))
    return projects


class _Planner:
    def __init__(self, world: World, project: Project, reserved: Reservations) -> None:
        self._world, self._reserved = world, reserved
        self._rng: Random = stream(world.seed, "project", project.name)
        self._outliner = Outliner(world, self._rng)
        self._things = [world.things[name] for name in project.things]
        first = self._rng.randrange(max(1, len(world.periods) - 1))
        self._periods = world.periods[first : first + 2]

    def _subject(self, thing: Thing, kind: Kind, period: Period) -> Subject:
        return Subject(kind, thing, self._world.counterpart(kind, thing, self._rng), period)

    def _opening(self) -> Subject:
        thing = self._rng.choice(self._things)
        possible = kinds_for(thing)
        kind = self._rng.choices(possible, [kind.weight for kind in possible])[0]
        return self._subject(thing, kind, self._rng.choice(self._periods))

    def series(self) -> list[Outline]:
        """All stories of one kind about one thing in one quarter."""
        first = self._opening()
        if not first.kind.series:
            return []
        count = self._rng.choice((2, 2, 3, 3, 4))
        others = (self._world.counterpart(first.kind, first.thing, self._rng, usual=False) for _ in range(count))
        subjects = [replace(first, party=party) for party in dict.fromkeys((first.party, *others))]
        cells = len(kinds_for(first.thing)) * len(self._world.periods)
        crowded = sum(cell[1] == first.thing.name for cell in self._reserved.cells_in_use) > 0.6 * cells
        if len(subjects) < 3 or first.cell in self._reserved.cells_in_use or crowded:
            return []
        self._reserved.hold(first, whole_cell=True)
        return [replace(self._outliner.outline(subject), series_size=len(subjects)) for subject in subjects]

    def chain(self) -> list[Outline]:
        """A story, and up to two that it leads to."""
        subject = self._opening()
        if not self._reserved.free(subject):
            return []
        self._reserved.hold(subject)
        chain = [self._outliner.outline(subject)]
        while len(chain) < 3:
            last = chain[-1]
            earliest = last.end + timedelta(days=1)
            period = next((p for p in self._world.periods if p.last - timedelta(days=21) >= earliest), None)
            sequels = [kind for kind in kinds_for(subject.thing) if kind.name in last.subject.kind.leads_to]
            if period is None or not sequels:
                break
            subject = self._subject(subject.thing, self._rng.choice(sequels), period)
            if subject.party.role == last.subject.party.role:
                subject = replace(subject, party=last.subject.party)
            if not self._reserved.free(subject):
                break
            self._reserved.hold(subject)
            earliest = max(earliest, period.first)
            sequel = self._outliner.outline(subject, earliest, earliest + timedelta(days=12))
            chain.append(replace(sequel, follows=last.story_id))
        return chain


def _in_writing_order(outlines: list[Outline]) -> tuple[Outline, ...]:
    graph: nx.DiGraph[int] = nx.DiGraph()
    place = {outline.story_id: n for n, outline in enumerate(outlines)}
    graph.add_nodes_from(place.values())
    graph.add_edges_from((place[o.follows], place[o.story_id]) for o in outlines if o.follows)
    return tuple(outlines[n] for n in nx.lexicographical_topological_sort(graph, key=lambda n: outlines[n].start))


def ordered_projects(world: World) -> list[Project]:
    """Return the projects in the order in which the corpus takes them."""
    projects = [project for initiative in world.scaffold.initiatives for project in initiative.projects]
    stream(world.seed, "project order").shuffle(projects)
    return projects or _invented(world)


def plan_projects(world: World) -> tuple[tuple[ProjectPlan, ...], Reservations]:
    reserved, plans = Reservations(), []
    for project in ordered_projects(world):
        planner = _Planner(world, project, reserved)
        outlines: list[Outline] = []
        for _ in range(40):  # a small scaffold can run out of subjects
            size = sum(outline.size for outline in outlines)
            if size >= PROJECT_DOCS - 8:
                break
            in_series = sum(outline.size for outline in outlines if outline.series_size)
            attempts = (planner.series() for _ in range(4 if in_series <= size / 2 else 0))
            outlines += next((series for series in attempts if series), []) or planner.chain()
        plans.append(ProjectPlan(project, _in_writing_order(outlines)))
    return tuple(plans), reserved

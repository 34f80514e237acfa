"""Misfiles documents within their source: in any folder of the same sort, or in one that is easy to mistake."""

from dataclasses import replace
from difflib import get_close_matches
from random import Random

from corpusinc.core.records import NoiseLabel
from corpusinc.core.streams import stream
from corpusinc.core.text import slug
from corpusinc.generator.plan.projects import ordered_projects
from corpusinc.generator.plan.world import World
from corpusinc.generator.records import Brief
from corpusinc.scaffold.model import Leaf

_DRAWS = 8


def _of_its_sort(world: World, brief: Brief, rng: Random) -> list[str]:
    """Return others of a folder's sort, if it is not a topic's: those of organizations, projects or people."""
    source, folder, party, story = brief.step.source, brief.folder, brief.subject.party, brief.story
    if source == "hubspot":
        return [slug(world.parties.draw(party.role, rng).name) for _ in range(_DRAWS)]
    if source == "slack" and brief.step.beat.outside:
        return [f"ext-{slug(world.parties.draw(party.role, rng).short)}" for _ in range(_DRAWS)]
    if source == "slack" and story.project and folder == f"proj-{story.home}":
        projects = ordered_projects(world)
        place = projects.index(story.project)  # a corpus that has this project has most of those next to it
        return [f"proj-{slug(project.name)}" for project in projects[max(0, place - 3) : place + 3]]
    if source == "fireflies" and brief.step.beat.outside:
        return [f"{role}-calls" for role in ("customer", "vendor", "firm")]
    if source == "gmail" or folder == f"users/{slug(brief.people[0].name)}":
        present = [person.name for person in brief.people]
        owner = world.staff.involved(_busy_leaf(world, rng), rng, brief.at.date(), present)
        return ["users/" * (source != "gmail") + slug(owner.name)]
    return []


def _busy_leaf(world: World, rng: Random) -> Leaf:
    """Leaves have documents in proportion to their things."""
    return rng.choice(list(world.leaf_of.values()))


def _anywhere(world: World, brief: Brief, rng: Random) -> list[str]:
    """Folders come as often as they are used, since a document in one that is otherwise empty would stand out."""
    folders = [folder for folder in _of_its_sort(world, brief, rng) if folder != brief.folder]
    if folders or brief.step.source in ("gmail", "hubspot"):
        return folders
    return [world.folders.home(brief.step.source, _busy_leaf(world, rng), rng) for _ in range(_DRAWS)]


def _nearby(world: World, brief: Brief, rng: Random) -> list[str]:
    """A teammate's mailbox, a folder of the same sort and a like name, or that of a neighboring topic."""
    source, story = brief.step.source, brief.story
    if source == "gmail":
        return [slug(person.name) for person in story.cast.speakers if person.department]
    others = sorted(set(_of_its_sort(world, brief, rng)) - {brief.folder})
    if others or source == "hubspot":
        return get_close_matches(brief.folder, others, n=2, cutoff=0)
    for depth in range(len(story.leaf.path) - 1, -1, -1):
        leaves = [leaf for leaf in world.scaffold.leaves if leaf.path[:depth] == story.leaf.path[:depth]]
        if folders := [home for leaf in leaves if (home := world.folders.home(source, leaf, rng)) != brief.folder]:
            return folders
    return []


def likely_mistakes(world: World, brief: Brief, home: str) -> list[str]:
    """Return some folders for a model to choose from, among them the one that the rules chose."""
    folders = _nearby(world, replace(brief, folder=home), stream(brief.doc_id, "mistakes"))
    return sorted({brief.folder, *sorted(set(folders) - {home})[:9]})


def shuffle(world: World, brief: Brief) -> tuple[Brief, NoiseLabel | None]:
    """Return the brief, perhaps with another folder. Documents that are noise of another kind are never passed here."""
    noise, rng = world.noise, stream(brief.doc_id, "shuffle")
    roll = rng.random() * (1 - noise.miscellaneous - noise.near_duplicate)
    if roll >= noise.random_shuffle + noise.plausible_shuffle:
        return brief, None
    at_random = roll < noise.random_shuffle
    folders = [folder for folder in (_anywhere if at_random else _nearby)(world, brief, rng) if folder != brief.folder]
    if not folders:
        return brief, None
    label = NoiseLabel(brief.doc_id, "random_shuffle" if at_random else "plausible_shuffle", brief.folder)
    return replace(brief, folder=rng.choice(folders)), label

"""New things for thin leaves, and descriptions for the things without one."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from corpusinc.core.text import any_of
from corpusinc.core.vocabulary import Audience, Nature
from corpusinc.scaffold.drafting.asking import PROMPTS, Call, Drafter, batches
from corpusinc.scaffold.drafting.draft import Draft
from corpusinc.scaffold.drafting.editing import Steps, field
from corpusinc.scaffold.drafting.words import Label, Names, Prose, common_noun, phrase
from corpusinc.scaffold.model import Company, Leaf
from corpusinc.scaffold.text import bare, fold, one_line
from corpusinc.scaffold.topics import TopicPath

_DESCRIBED_A_CALL = 8


class NewThing(BaseModel):
    name: Label
    nature: Nature
    audience: Audience
    nickname: Label
    described: Prose


class Things(BaseModel):
    things: list[NewThing]


class Description(BaseModel):
    thing: str
    described: Prose


class Descriptions(BaseModel):
    descriptions: list[Description]


def thing_names(leaves: Sequence[Leaf]) -> dict[str, str]:
    """Map every folded name and nickname to its thing's own name."""
    return {fold(name): thing.name for leaf in leaves for thing in leaf.things for name in (thing.name, *thing.also)}


def look_up(names: Mapping[str, str], written: str) -> str:
    """Return the own name of the thing that a model means, or ""."""
    return names.get(fold(" ".join(written.split())), "")


def listed_names(items: Any) -> list[str]:
    """Return the folded name of each item of a leaf in topics.yaml, or "" for a blank item."""
    names = (item if isinstance(item, str) else field(item, "name") for item in items)
    return [fold(bare(one_line(name))) for name in names]


def invent_things(
    drafter: Drafter, company: Company, wanted: Mapping[TopicPath, int], leaves: Sequence[Leaf], taken: Names
) -> dict[TopicPath, list[dict[str, object]]]:
    """Return up to the wanted number of entries for each leaf. Of two with one name, the first stays."""

    def call(path: TopicPath, count: int) -> Call[Things]:
        near = sorted((leaf for leaf in leaves if leaf.path[0] == path[0]), key=lambda leaf: leaf.path != path)
        known = [thing.name for leaf in near for thing in leaf.things]
        others = [other[-1] for other in wanted if other != path and other[:-1] == path[:-1]]
        return Call(
            f'the things of "{"/".join(path)}"',
            PROMPTS.things(path, count, known[:30], others[:10]),
            Things,
            200 + 110 * count,
            lambda reply: {"no thing has a new, plain name": not any(taken.free(bare(t.name)) for t in reply.things)},
        )

    replies = drafter.ask("Things", company, [call(path, count) for path, count in wanted.items()])
    chosen: dict[TopicPath, list[NewThing]] = {path: [] for path in wanted}
    for (path, count), reply in zip(wanted.items(), replies, strict=True):
        for thing in reply.things:
            if len(chosen[path]) < count and taken.claim(bare(thing.name)):
                chosen[path].append(thing)
    # Nicknames are claimed last, so that none costs another thing its name.
    return {path: [_entry(thing, taken, company.language) for thing in things] for path, things in chosen.items()}


def _entry(thing: NewThing, taken: Names, language: str) -> dict[str, object]:
    name = common_noun(bare(thing.name), language)
    entry = {
        "name": name,
        "also": (common_noun(thing.nickname, language),) if taken.claim(thing.nickname) else None,
        "described": _paraphrase(thing.described, name, language),
        "nature": thing.nature,
        "audience": thing.audience,
    }
    return {key: value for key, value in entry.items() if value}


def _paraphrase(text: str, name: str, language: str) -> str:
    """A description that gives the name away is of no use to a question that must avoid it."""
    return "" if any_of((name,)).search(text) else phrase(text, language)


def add_things(drafter: Drafter, draft: Draft, least: int) -> None:
    scaffold = draft.read()
    thin = {leaf.path: leaf for leaf in scaffold.leaves if len(leaf.things) < least}
    wanted = {path: least - len(leaf.things) for path, leaf in thin.items()}
    taken = Names([*thing_names(scaffold.leaves), *scaffold.glossary])
    for path, entries in invent_things(drafter, scaffold.company, wanted, scaffold.leaves, taken).items():
        if entries:
            with draft.editing(f'more things in "{"/".join(path)}"', "topics.yaml") as [topics]:
                # An empty leaf is its own thing, which other files may refer to.
                own = [] if any(listed_names(topics.get(path))) else [thin[path].things[0].name]
                topics.add(path, own + entries)


def add_descriptions(drafter: Drafter, draft: Draft) -> None:
    scaffold = draft.read()
    known = thing_names(scaffold.leaves)

    def usable(reply: Descriptions, names: Sequence[str]) -> dict[str, str]:
        found = ((look_up(known, item.thing), item.described) for item in reply.descriptions)
        texts = ((name, _paraphrase(text, name, scaffold.company.language)) for name, text in found if name in names)
        return {name: text for name, text in texts if text}

    def call(path: TopicPath, names: Sequence[str]) -> Call[Descriptions]:
        return Call(
            f'descriptions for "{"/".join(path)}"',
            PROMPTS.descriptions(path, names),
            Descriptions,
            200 + 60 * len(names),
            lambda reply: {"no listed thing is described without its own name": not usable(reply, names)},
        )

    lacking = {leaf.path: [thing.name for thing in leaf.things if not thing.described] for leaf in scaffold.leaves}
    jobs = [(path, names[run]) for path, names in lacking.items() for run in batches(len(names), _DESCRIBED_A_CALL)]
    replies = drafter.ask("Descriptions", scaffold.company, [call(*job) for job in jobs])
    for (path, names), reply in zip(jobs, replies, strict=True):
        for name, described in usable(reply, names).items():
            with draft.editing(f'a description of "{name}"', "topics.yaml") as [topics]:
                if not any(listed_names(topics.get(path))):
                    topics.add(path, [name])
                place: Steps = (*path, listed_names(topics.get(path)).index(fold(name)))
                if isinstance(topics.get(place), str):
                    topics.expand(place, "name")
                topics.add((*place, "described"), described)

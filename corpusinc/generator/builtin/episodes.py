"""Small business that goes on beside a story in chat and mail: links, calls, mix-ups and bots.

An episode is a list of turns, each after its speaker: `A` is the lead, `B` someone else, and any other name a bot.
"""

import re
from collections.abc import Callable
from functools import cache

from corpusinc.core.text import slug
from corpusinc.core.values import WEEKDAYS
from corpusinc.generator.builtin.moves import Turn
from corpusinc.generator.builtin.phrasebook import exchanges, phrases
from corpusinc.generator.builtin.scene import Scene
from corpusinc.generator.kind import Exchanges, Templates
from corpusinc.generator.naming import noun_slots
from corpusinc.generator.records import Person
from corpusinc.scaffold.model import Thing

_SLOT = re.compile(r"\{(\w+)\}")
_PAPERS_GIVEN = re.compile(r"https://(?:files|sheets)\.|attached")
_PAPERS_OFFERED = re.compile(r"\{(?:file|folder|sheet)\}|attached")


def nameable_siblings(scene: Scene) -> tuple[Thing, ...]:
    """Only colleagues at work speak of the leaf's other things, and not while they merely allude to their own."""
    return scene.siblings if scene.internal and not scene.brief.allusive else ()


def _topic(scene: Scene) -> str:
    subject = scene.brief.subject
    by_party = scene.brief.allusive or (not subject.kind.informal and scene.chance(0.4))
    return slug(subject.party.short if by_party else subject.thing.name, 60)


def _link(scene: Scene, host: str, path: str) -> str:
    """No source has these hosts, so a link never looks like a citation of a document that is missing."""
    return f"https://{host}.{scene.brief.story.company.domain}/{path}"


def _token(scene: Scene) -> str:
    return "".join(scene.rng.choices("bcdfghjkmnpqrstvwxz", k=7))


@cache
def _impersonal(actions: Templates) -> Templates:
    """A bot cannot remind someone to "check my figures"."""
    return tuple(action for action in actions if not re.search(r"\b(?:my|me|I)\b", action)) or actions


_MAKERS: dict[str, Callable[[Scene], str]] = {
    "file": lambda scene: _link(scene, "files", f"{slug(scene.lead.first_name)}/{_topic(scene)}-notes"),
    "folder": lambda scene: _link(scene, "files", f"team/{_topic(scene)}"),
    "sheet": lambda scene: _link(scene, "sheets", _token(scene)),
    "task": lambda scene: _link(scene, "tasks", f"{_topic(scene)}/{_token(scene)}"),
    "call": lambda scene: _link(scene, "meet", _token(scene)),
    "invite": lambda scene: _link(scene, "calendar", f"e/{_token(scene)}"),
    "booking": lambda scene: _link(scene, "calendar", slug(scene.lead.name)),
    "intranet": lambda scene: _link(scene, "intranet", _token(scene)),
    "action": lambda scene: scene.line(_impersonal(scene.beat.next)),
    "sibling": lambda scene: noun_slots(scene.rng.choice(nameable_siblings(scene)).name)["thing"],
    "described": lambda scene: scene.brief.subject.thing.described or "",
}


@cache
def _wanted(entry: str | tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name.lower() for name in _SLOT.findall("".join(entry))))


@cache
def _without_papers(pool: Exchanges) -> Exchanges:
    return tuple(episode for episode in pool if not _PAPERS_OFFERED.search(" ".join(episode[1:])))


def _slots(scene: Scene, entry: str | tuple[str, ...]) -> dict[str, str]:
    return {name: _MAKERS[name](scene) for name in _wanted(entry) if name in _MAKERS}


def line(scene: Scene, act: str, me: Person | None = None, you: Person | None = None, **given: str) -> str:
    """Perform an act whose templates may hold links."""
    template = scene.one(phrases(scene.register, act))
    names = {"me": me.first_name, "you": you.first_name} if me and you else {}
    return scene.fill(template, **_slots(scene, template), **names, **given)


def play(scene: Scene, act: str, after: str = "") -> list[Turn]:
    """Play out an episode that the story has not had. For a bot, `{you}` is the lead and `{me}` the other.

    Nobody asks for papers `after` a text that has given some.
    """
    turns, other, pool = [], scene.other(), exchanges(scene.register, act)
    for episode in scene.some(_without_papers(pool) if _PAPERS_GIVEN.search(after) else pool, 1):
        shared = scene.occasion() | _slots(scene, episode)
        if "otherday" in _wanted(episode):
            taken = (shared["day"], WEEKDAYS[scene.brief.at.weekday()])
            shared["otherday"] = scene.rng.choice([day for day in WEEKDAYS[:5] if day not in taken])
        for turn in episode:
            who, _, template = turn.partition(": ")
            me, you = (scene.lead, other) if who == "A" else (other, scene.lead)
            speaker = me if who in ("A", "B") else Person(who, "", "", "", None)
            turns.append((speaker, scene.fill(template, me=me.first_name, you=you.first_name, **shared)))
    return turns


def confusion(scene: Scene) -> list[Turn]:
    """A colleague mistakes the thing for its neighbor, does not know it, or has lost the thread."""
    described = scene.brief.subject.thing.described and not scene.brief.allusive
    acts = ["misread", *["mixup"] * bool(nameable_siblings(scene)), *["newcomer"] * bool(described)]
    act = scene.rng.choice(acts)
    return play(scene, "misread" if act == "newcomer" and not scene.first("describe") else act)

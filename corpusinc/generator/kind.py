"""Kinds of story, as the files in `kinds/` define them. docs/story-kinds.md explains every field."""

from functools import cache
from importlib.resources import files
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

from corpusinc.core.text import any_of
from corpusinc.core.vocabulary import NATURES, Audience, Nature, Role, SourceType, ValueType
from corpusinc.scaffold.model import Thing

Templates = tuple[str, ...]
Exchanges = tuple[Templates, ...]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Attribute(_Record):
    label: str
    type: ValueType
    cues: Templates
    unit: str = ""
    range: tuple[float, float, float] | None = None
    when: Literal["past", "future"] | None = None
    senior: bool = False
    values: Templates = ()
    revisable: bool = False
    theirs: bool = False
    say: Templates
    prompt: Templates
    ask: Templates
    follow: Templates
    indirect: Templates
    terse: Templates
    reworded: Templates = ()
    answer: str

    @property
    def correctable(self) -> bool:
        """Whether a near duplicate can change it. Clauses can be reworded, and past dates order the story."""
        return self.type in ("quantity", "name", "person") or self.when == "future"


class Beat(_Record):
    name: str
    purpose: str
    stage: Literal["open", "active", "done"]
    chance: float = 1.0
    outside: bool = False
    sources: tuple[SourceType, ...] = ()
    states: Templates = ()
    revises: Templates = ()
    titles: Templates
    open: Templates
    points: Templates
    exchanges: Exchanges
    objections: Exchanges = ()
    next: Templates


class Section(_Record):
    heading: str
    sentences: Templates


class Kind(_Record):
    name: str
    weight: float = 1.0
    natures: tuple[Nature, ...] = NATURES
    audiences: tuple[Audience, ...] = ("customers",)
    things: Templates = ()
    counterpart: Role
    led_by: Templates = ()
    days: tuple[int, int]
    pipeline: bool = False
    leads_to: Templates = ()
    nouns: Templates
    mentions: Templates
    events: Templates
    series: Templates = ()
    recaps: Templates
    scenes: Templates = ()
    reasons: Templates = ()
    attributes: dict[str, Attribute]
    cases: tuple[dict[str, str], ...] = ()
    beats: tuple[Beat, ...]
    talk: Exchanges = ()
    outside_talk: Exchanges = ()
    sections: tuple[Section, ...] = ()
    checklists: tuple[Section, ...] = ()

    @property
    def informal(self) -> bool:
        """Office life rather than work: such a kind brings its own things."""
        return bool(self.things)


@cache
def kinds() -> dict[str, Kind]:
    """Return every kind by name, in name order."""
    paths = [path for path in files(__package__).joinpath("kinds").iterdir() if path.name.endswith(".yaml")]
    paths.sort(key=lambda path: path.name)
    found = (Kind.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader)) for path in paths)
    return {kind.name: kind for kind in found}


@cache
def kinds_for(thing: Thing) -> tuple[Kind, ...]:
    """Return the kinds of work that can happen to a thing."""
    suited = (kind for kind in kinds().values() if thing.nature in kind.natures and not kind.informal)
    # "The audit of the safety audit" would leave a reader unsure which is meant.
    clear = (kind for kind in suited if not any_of(kind.nouns).search(thing.name))
    return tuple(kind for kind in clear if kind.counterpart != "customer" or thing.audience in kind.audiences)

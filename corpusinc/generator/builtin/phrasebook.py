"""Reads the phrase files: one for each register, by speech act, and those that the registers share."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import yaml
from pydantic import BaseModel

from corpusinc.core.vocabulary import Nature
from corpusinc.generator.kind import Exchanges, Section, Templates


class Commonplaces(BaseModel):
    """What can be said of any thing of one nature, in any story."""

    sections: tuple[Section, ...]
    updates: Exchanges
    asides: Templates


@dataclass(frozen=True, slots=True)
class Material:
    """What one section of a page can say. phrases/sections.yaml explains the forms."""

    heading: str
    form: str
    columns: Templates
    entries: Exchanges


@cache
def _read(name: str) -> Any:
    return yaml.load(files(__package__).joinpath(f"phrases/{name}.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def phrases(register: str, act: str) -> Templates:
    return tuple(_read(register)[act])


@cache
def exchanges(register: str, act: str) -> Exchanges:
    return tuple(map(tuple, _read(register)[act]))


@cache
def about(nature: Nature) -> Commonplaces:
    own, common = _read("natures")[nature], _read("natures")["any"]
    return Commonplaces.model_validate(own | {"asides": own["asides"] + common["asides"]})


@cache
def parts(group: Literal["settled", "passing"]) -> dict[str, Templates]:
    return {slot: tuple(options) for slot, options in _read("parts")[group].items()}


@cache
def material(name: str, traits: frozenset[str]) -> Material:
    """Return a section with the entries that suit a story's kind, nature and role, in the file's order."""
    found = _read("sections")[name]
    groups = (lines for key, lines in found["entries"].items() if traits.intersection(key.split()))
    entries = tuple(tuple(line.split(" :: ")) for lines in groups for line in lines.splitlines())
    return Material(found["heading"], found["form"], tuple(found.get("columns", ())), entries)


@cache
def procedures(trait: str) -> Exchanges:
    """Return the runbooks for a kind or a nature. A kind need not have any."""
    found = _read("procedures")
    return tuple(tuple(text.splitlines()) for text in found[trait]) if trait in found else ()

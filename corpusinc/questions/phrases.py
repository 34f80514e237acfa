"""The ways of asking in `phrases.yaml`."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from random import Random

import yaml

from corpusinc.generator.grammar import render


@cache
def phrases() -> dict[str, list[str]]:
    return dict(yaml.load(files(__package__).joinpath("phrases.yaml").read_bytes(), yaml.CSafeLoader))


def phrase(name: str, rng: Random, slots: Mapping[str, str]) -> str:
    """Return one of the phrases of a name, cased as it is written. A slot that is not given is another phrase."""
    template = rng.choice(phrases()[name])
    return render(template, rng, lambda slot: slots[slot] if slot in slots else phrase(slot, rng, slots))


def joined(clauses: Sequence[str]) -> str:
    return clauses[0] if len(clauses) == 1 else f"{', '.join(clauses[:-1])}, and {clauses[-1]}"


def chained(questions: Sequence[str], rng: Random) -> str:
    """Put direct questions in one sentence or two, without the closing mark."""
    if len(questions) == 1:
        return questions[0]
    if len(questions) == 2:
        return phrase("two", rng, {"one": questions[0], "other": questions[1]})
    if rng.random() < 0.4:
        return joined(questions)
    return phrase("several", rng, {"one": joined(questions[:2]), "other": joined(questions[2:])})

"""High-volume leaves: an endless run of stories in which no subject comes twice, and many nearly do."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from corpusinc.generator.kind import Kind, kinds, kinds_for
from corpusinc.generator.plan.outlines import Outliner
from corpusinc.generator.plan.projects import Reservations
from corpusinc.generator.plan.world import World
from corpusinc.generator.records import Outline, Subject
from corpusinc.scaffold.model import Leaf, Thing

_NEIGHBOR_ODDS = 0.35
_USUAL_TRIES, _TRIES = 3, 25

Pairings = Sequence[tuple[Thing, Kind, float]]


def work_pairings(leaf: Leaf) -> Pairings:
    """Return each thing with each kind that suits it, weighted so that all things get as many stories."""
    return [
        (thing, kind, kind.weight / sum(other.weight for other in kinds_for(thing)))
        for thing in leaf.things
        for kind in kinds_for(thing)
    ]


def informal_pairings() -> Pairings:
    return [(Thing(name, "program"), kind, kind.weight) for kind in kinds().values() for name in kind.things]


def _fresh(world: World, pairings: Pairings, rng: Random, *, usual: bool) -> Subject:
    thing, kind, _ = rng.choices(pairings, [weight for _, _, weight in pairings])[0]
    period = rng.choices(world.periods, [(period.last - period.first).days for period in world.periods])[0]
    return Subject(kind, thing, world.counterpart(kind, thing, rng, usual=usual), period)


def _neighbor(world: World, subject: Subject, pairings: Pairings, rng: Random) -> Subject:
    """Change one part of a subject. Such stories are the look-alikes."""
    part = rng.random()
    if part < 0.4:
        usual = subject.party.role != "team"  # a thing has only one usual team
        return replace(subject, party=world.counterpart(subject.kind, subject.thing, rng, usual=usual))
    if part < 0.8:
        return replace(subject, period=rng.choice(world.periods))
    return replace(subject, thing=rng.choice([thing for thing, kind, _ in pairings if kind is subject.kind]))


def endless_outlines(world: World, pairings: Pairings, reserved: Reservations, rng: Random) -> Iterator[Outline]:
    outliner = Outliner(world, rng)
    taken: set[tuple[str, ...]] = set()
    recent: deque[Subject] = deque(maxlen=6)
    failures = 0
    while True:
        if recent and not failures and rng.random() < _NEIGHBOR_ODDS:
            subject = _neighbor(world, rng.choice(recent), pairings, rng)
        else:
            subject = _fresh(world, pairings, rng, usual=failures < _USUAL_TRIES)
        if failures >= _TRIES:
            subject = replace(subject, party=world.parties.coin(subject.party.role, rng))
        absent = subject.party.role == "colleague" and not world.staff.started(subject.party.name, subject.period.first)
        if absent or subject.key in taken or not reserved.free(subject):
            failures += 1
            continue
        failures = 0
        taken.add(subject.key)
        recent.append(subject)
        yield outliner.outline(subject)

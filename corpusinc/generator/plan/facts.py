"""Draws the values of a story's attributes, and revises them."""

import re
from datetime import date, datetime, timedelta
from random import Random

from corpusinc.core.records import Fact
from corpusinc.core.streams import digest
from corpusinc.core.values import read_date, read_quantity, write_date, write_quantity
from corpusinc.generator.grammar import suits, tagged
from corpusinc.generator.kind import Attribute
from corpusinc.generator.plan.world import World
from corpusinc.generator.records import Story

_HOLIDAYS = ((12, 25), (1, 1))


def _case(story: Story, rng: Random) -> dict[str, str]:
    """Choose the clauses that belong together: the leaf's own where it has some, else the kind's."""
    subject = story.outline.subject
    cases = [case for case in subject.kind.cases if suits(next(iter(case.values())), subject.thing.nature)]
    if not cases:
        return {}
    case = {name: tagged(value)[1] for name, value in rng.choice(cases).items()}
    roles = {name: name.rpartition("_")[2] for name in case}
    own = [problem for problem in story.leaf.problems if problem.thing in (None, subject.thing.name)]
    if set(roles.values()) == {"symptom", "cause", "fix"} and rng.random() < 3 * len(own) / (3 * len(own) + 1):
        problem = rng.choice(own)
        return {name: getattr(problem, role) for name, role in roles.items()}
    return case


class Ledger:
    """One story's facts, in the order in which they came to hold. No two have the same value."""

    def __init__(self, world: World, story: Story, rng: Random) -> None:
        self._world, self._story, self._rng = world, story, rng
        self._subject = story.outline.subject
        self._case = _case(story, rng)
        self.facts: list[Fact] = []
        self.current: dict[str, Fact] = {}

    def settle(self, name: str, at: datetime) -> Fact:
        """Give an attribute its first value, or a new one that replaces the last."""
        attribute, old = self._subject.kind.attributes[name], self.current.get(name)
        nearby = old.value if old and attribute.type in ("quantity", "date") else None
        used = {fact.value for fact in self.facts}
        for attempt in range(50):
            value = self._revised(attribute, nearby) if nearby and attempt < 20 else self._first(name, attribute, at)
            if value not in used:
                break
        story_id = self._story.outline.story_id
        fact_id = digest(story_id, len(self.facts))[:16]
        self.current[name] = Fact(fact_id, story_id, name, attribute.type, value, at, old.fact_id if old else None)
        self.facts.append(self.current[name])
        return self.current[name]

    def _first(self, name: str, attribute: Attribute, at: datetime) -> str:
        rng, story = self._rng, self._story
        if attribute.range:
            low, high, step = attribute.range
            return write_quantity(low + step * rng.randint(0, int((high - low) / step)), attribute.unit)
        if attribute.when == "past":
            return _weekday(at.date(), -rng.randint(1, 9))
        if attribute.when == "future":
            return _weekday(story.outline.end, rng.randint(3, 40))
        if attribute.type == "person":
            cast = story.cast
            present = {person.name for person in (*cast.speakers, cast.contact, cast.boss, cast.colleague)}
            staff = self._world.staff
            return staff.responsible(story.leaf, rng, story.outline.start, present, senior=attribute.senior).name
        if name in self._case:
            return self._case[name]
        value = tagged(rng.choice([v for v in attribute.values if suits(v, self._subject.thing.nature)]))[1]
        return re.sub("#", lambda _: str(rng.randint(1, 9)), value) if attribute.type == "name" else value

    def _revised(self, attribute: Attribute, value: str) -> str:
        """Stay near the old value, as a second estimate would."""
        rng = self._rng
        if attribute.range:
            low, high, step = attribute.range
            old = float(read_quantity(value)[0])
            steps = rng.randint(1, max(2, int(old * 0.3 / step))) * rng.choice((-1, 1))
            return write_quantity(min(high, max(low, old + steps * step)), attribute.unit)
        return _weekday(read_date(value), rng.randint(2, 14))


def _weekday(day: date, offset: int) -> str:
    """Go some days forward or back, and on in that direction past a weekend or holiday."""
    day += timedelta(days=offset)
    while day.weekday() > 4 or (day.month, day.day) in _HOLIDAYS:
        day += timedelta(days=1 if offset > 0 else -1)
    return write_date(day)

"""Chooses who takes part in a story."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from datetime import date
from itertools import accumulate
from random import Random

from corpusinc.core.streams import stream
from corpusinc.generator.plan.parties import Parties
from corpusinc.generator.records import Cast, Outline, Person
from corpusinc.scaffold.model import Employee, Leaf, Scaffold

_CUSTOMER_FACING = ("sales", "support", "success", "account", "client", "customer")
_LINKING_WORDS = frozenset({"and", "the", "for", "with", "our", "from"})
_OUTSIDER_ODDS = 0.004  # against someone of the department that the work belongs to
_ZIPF = 1.8  # in real chat, a tenth of the people write most of the messages


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.lower())) - _LINKING_WORDS


def _stems(text: str) -> set[str]:
    return {word[:6] for word in _words(text)}


def _activity(people: Sequence[Employee], rng: Random) -> dict[str, float]:
    """Rank each department's people at random. The first few do most of its writing, and its head the least."""
    departments = {person.name: person.department for person in people}
    ranks, activity = Counter[str](), {}
    shuffled = rng.sample(people, len(people))
    for person in sorted(shuffled, key=lambda person: departments.get(person.manager or "") != person.department):
        ranks[person.department] += 1
        activity[person.name] = ranks[person.department] ** -_ZIPF
    return activity


class Staff:
    """The directory, with how much each person writes and what about."""

    def __init__(self, scaffold: Scaffold, parties: Parties, seed: int) -> None:
        self._company = scaffold.company.name
        self._parties = parties
        self._everyone = scaffold.employees
        self._by_name = {person.name: person for person in self._everyone}
        self._managers = {person.manager for person in self._everyone}
        self._activity = _activity(self._everyone, stream(seed, "activity"))
        self._weights: dict[object, list[float]] = {}

    def person(self, employee: Employee, day: date) -> Person:
        moved_later = employee.role_since is not None and day < employee.role_since
        title = employee.previous_title if moved_later and employee.previous_title else employee.title
        return Person(employee.name, title, employee.email, self._company, employee.department)

    def started(self, name: str, day: date) -> bool:
        return name not in self._by_name or (self._by_name[name].start_date or day) <= day

    def _one_of(self, group: Sequence[Employee], rng: Random, day: date, besides: Collection[str]) -> Employee:
        """Draw an employee who has started, and who is none of `besides` if the company is large enough."""
        for candidates in (group, self._everyone):
            free = [p for p in candidates if (p.start_date or day) <= day and p.name not in besides]
            if free:
                return rng.choice(free)
        return self._one_of(group, rng, day, ())

    def _draw(
        self, key: object, weight: Callable[[Employee], float], rng: Random, day: date, besides: Collection[str]
    ) -> Employee:
        """Draw by weights that are worked out once for each `key`."""
        if key not in self._weights:
            self._weights[key] = list(accumulate(map(weight, self._everyone)))
        for _ in range(60):
            person = rng.choices(self._everyone, cum_weights=self._weights[key])[0]
            if person.name not in besides and self.started(person.name, day):
                return person
        return self._one_of(self._everyone, rng, day, besides)

    def involved(self, leaf: Leaf, rng: Random, day: date, besides: Collection[str]) -> Employee:
        """Draw someone who writes about a leaf: mostly of its department, and the more so if their title names it."""

        def weight(person: Employee) -> float:
            near = 1.0 if _stems(leaf.path[0]) & _stems(person.department) else _OUTSIDER_ODDS
            named = _stems(" ".join(leaf.path[1:])) & _stems(person.title)
            return near * (6 if named else 1) * self._activity[person.name]

        return self._draw(leaf.path, weight, rng, day, besides)

    def responsible(self, leaf: Leaf, rng: Random, day: date, besides: Collection[str], *, senior: bool) -> Employee:
        """Draw someone to be named for a duty. How much they write plays no part, or a guess would often be right."""

        def weight(person: Employee) -> float:
            own = _stems(leaf.path[0]) & _stems(person.department)
            if senior:
                return (1.0 if own else 0.1) * (1.0 if person.name in self._managers else 1e-6)
            return 1.0 if own else 0.01

        return self._draw((leaf.path, senior), weight, rng, day, besides)

    def _in_trade(self, trades: Sequence[str], rng: Random, day: date, besides: Collection[str]) -> Employee | None:
        """Draw someone whose title or department has one of the words, if there is anyone."""

        def plies(person: Employee) -> bool:
            return not _words(f"{person.department} {person.title}").isdisjoint(trades)

        person = self._draw(
            ("trade", trades), lambda p: self._activity[p.name] * (1.0 if plies(p) else 1e-9), rng, day, besides
        )
        return person if plies(person) else None

    def cast(self, outline: Outline, leaf: Leaf, rng: Random, project_lead: str | None) -> Cast:
        day, party, trades = outline.start, outline.subject.party, outline.subject.kind.led_by
        chosen: dict[str, Employee] = {}
        if trades and (owner := self._in_trade(trades, rng, day, chosen)):
            chosen[owner.name] = owner
        named = party.name if party.role == "colleague" else project_lead if rng.random() < 0.5 else None
        if named in self._by_name and self.started(named, day):
            chosen[named] = self._by_name[named]
        while len(chosen) < 3:
            for_customer = party.role == "customer" and not trades and len(chosen) == 1
            person = self._in_trade(_CUSTOMER_FACING, rng, day, chosen) if for_customer else None
            person = person or self.involved(leaf, rng, day, chosen)
            chosen[person.name] = person
        fourth = self.involved(leaf, rng, day, chosen)
        chosen.setdefault(fourth.name, fourth)
        speakers = [self.person(person, day) for person in chosen.values()]

        boss = self._by_name.get(next(iter(chosen.values())).manager or "")
        if boss is None or boss.name in chosen or not self.started(boss.name, day):
            boss = self.responsible(leaf, rng, day, chosen, senior=True)
        colleague = self.responsible(leaf, rng, day, {*chosen, boss.name}, senior=False)
        if party.external or (party.role == "colleague" and party.name not in self._by_name):
            contact = self._parties.contact(party, rng)
        else:
            members = [person for person in self._everyone if person.department == party.name]
            contact = self.person(self._one_of(members, rng, day, {*chosen, boss.name, colleague.name}), day)
        if party.role == "colleague" and party.name not in self._by_name:
            speakers[0] = Person(party.name, contact.title, contact.email, self._company, None)
        return Cast(tuple(speakers), contact, self.person(boss, day), self.person(colleague, day))

"""The counterparts of stories, and the people who work for them."""

import re
from itertools import accumulate
from random import Random

from faker.providers.geo import Provider as Places
from faker.providers.person.en_US import Provider as Names

from corpusinc.core.streams import digest, stream
from corpusinc.core.text import slug
from corpusinc.core.vocabulary import Role
from corpusinc.generator.records import Party, Person
from corpusinc.scaffold.model import Counterpart, Scaffold

_INVENTED: dict[Role, tuple[int, tuple[str, ...]]] = {
    "customer": (150, ("Group", "Holdings", "Brothers", "Company", "International", "Enterprises", "Corporation")),
    "vendor": (70, ("Supply", "Systems", "Services", "Solutions", "Technical", "Works")),
    "firm": (24, ("Partners", "Associates", "Advisory", "Consulting")),
}
_TITLES: dict[Role, tuple[str, ...]] = {
    "customer": (
        "Operations Manager",
        "Purchasing Lead",
        "Director of Operations",
        "General Manager",
        "Vendor Manager",
    ),
    "vendor": ("Account Manager", "Service Manager", "Regional Manager", "Client Director"),
    "firm": ("Senior Consultant", "Engagement Manager", "Partner", "Principal"),
}
_REGULARS = 5
_ENDINGS = ("field", "gate", "brook", "ridge", "worth", "haven", "stead", "mont", "dale", "crest", "wick", "moor")
_LEGAL_FORM = re.compile(r",? (?:Inc|LLC|Ltd|LLP|GmbH|plc|Corp|Co)\.?$")
_FIRST_NAMES = tuple(Names.first_names)
# Faker's list has lost the apostrophes and inner capitals of these.
_MISSPELLED = re.compile("Mc|Mac[dk]|O(?:brien|conn|donnell|neal|neill)")
_SURNAMES = tuple(name for name in Names.last_names if not _MISSPELLED.match(name))
# Long surnames name organizations and short ones name people, so that neither is taken for the other.
_LONG_SURNAMES = tuple(name for name in _SURNAMES if len(name) > 5 and name not in Names.first_names)
_SHORT_SURNAMES = tuple(name for name in _SURNAMES if len(name) <= 5)


def _team(name: str, noun: str) -> Party:
    short = re.sub(rf"(?i)^the | {noun}$", "", name)
    return Party(name, short, f"the {short} {noun}", "team")


def _listed(counterpart: Counterpart) -> Party:
    if counterpart.role == "team":
        return _team(counterpart.name, "site")
    short = _LEGAL_FORM.sub("", counterpart.name)
    return Party(counterpart.name, short, short, counterpart.role, counterpart.place)


def _label(name: str) -> str:
    """Return a label for a domain name. Not every name can be one: it may be too long, or mix directions."""
    try:
        return slug(name).encode("idna").decode()
    except UnicodeError:
        return f"org-{digest(name)[:6]}"


class Parties:
    """The scaffold's counterparts, and invented ones for any role that it leaves empty."""

    def __init__(self, scaffold: Scaffold, seed: int) -> None:
        self._seed = seed
        self._staff_names = {person.name.split()[0] for person in scaffold.employees}
        departments = dict.fromkeys(person.department for person in scaffold.employees)
        known = [
            *(_team(department, "team") for department in departments),
            *(Party(person.name, person.name, person.name, "colleague") for person in scaffold.employees),
            *map(_listed, scaffold.counterparts),
        ]
        self.by_role: dict[Role, list[Party]] = {}
        for party in known:
            self.by_role.setdefault(party.role, []).append(party)
        self._invent(scaffold, known)
        self._regulars: dict[tuple[Role, str], list[Party]] = {}
        # A few outside organizations get much of the business. Teams and colleagues are alike.
        self._weights = {
            role: list(accumulate((n + 4) ** -0.9 if party.external else 1.0 for n, party in enumerate(parties)))
            for role, parties in self.by_role.items()
        }

    def _invent(self, scaffold: Scaffold, known: list[Party]) -> None:
        things = (name for leaf in scaffold.leaves for thing in leaf.things for name in (thing.name, *thing.also))
        in_use = " ".join([scaffold.company.overview, *things, *(f"{p.name} {p.place}" for p in known)]).lower()
        towns = {
            row[2]
            for row in Places.land_coords
            if row[3] in ("US", "CA", "GB") and row[2].isascii() and row[2].isalpha()
        }
        places = [
            town for town in sorted(towns) if town.lower() not in in_use and not any(town in t for t in towns - {town})
        ]
        in_use += " ".join(places).lower()
        surnames = [name for name in _LONG_SURNAMES if name.lower() not in in_use]
        rng = stream(self._seed, "parties")
        rng.shuffle(surnames)
        rng.shuffle(places)
        for role, (count, suffixes) in _INVENTED.items():
            if role not in self.by_role:
                self.by_role[role] = [
                    Party(f"{name} {rng.choice(suffixes)}", name, name, role, places.pop() if places else None)
                    for name in (surnames.pop() for _ in range(count))
                ]

    def draw(self, role: Role, rng: Random) -> Party:
        return rng.choices(self.by_role[role], cum_weights=self._weights[role])[0]

    def regulars(self, role: Role, purpose: str) -> list[Party]:
        """Return the few organizations that the company keeps going back to for one purpose."""
        if (role, purpose) not in self._regulars:
            every, rng = self.by_role[role], stream(self._seed, "regulars", role, purpose)
            self._regulars[role, purpose] = rng.sample(every, min(_REGULARS, len(every)))
        return self._regulars[role, purpose]

    def coin(self, role: Role, rng: Random) -> Party:
        """Make a new counterpart, for a corpus that has outgrown its scaffold."""
        name = rng.choice(_LONG_SURNAMES) + rng.choice(_ENDINGS)
        if role == "team":
            return _team(name, "site")
        if role == "colleague":
            name = f"{rng.choice(_FIRST_NAMES)} {name}"
            return Party(name, name, name, role)
        return Party(f"{name} {_INVENTED[role][1][0]}", name, name, role)

    def contact(self, party: Party, rng: Random) -> Person:
        """Return one of the two people that we deal with at an outside organization."""
        own = stream(self._seed, "contact", party.name, rng.random() < 0.3)
        first = next((name for name in own.sample(_FIRST_NAMES, 8) if name not in self._staff_names), "Robin")
        last = own.choice(_SHORT_SURNAMES)
        email = f"{first}.{last}@{_label(party.short)}.example".lower()
        return Person(f"{first} {last}", own.choice(_TITLES.get(party.role, ("Contractor",))), email, party.name, None)

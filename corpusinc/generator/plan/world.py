"""Everything that all units share. It follows from scaffold, seed and noise rates, never from the corpus size."""

import re
from collections.abc import Sequence
from itertools import count
from random import Random
from zoneinfo import ZoneInfo

from corpusinc.core.options import Noise
from corpusinc.generator.kind import Kind
from corpusinc.generator.plan.folders import Folders
from corpusinc.generator.plan.lore import lore
from corpusinc.generator.plan.mix import Mix
from corpusinc.generator.plan.parties import Parties
from corpusinc.generator.plan.periods import periods
from corpusinc.generator.plan.staff import Staff
from corpusinc.generator.records import Party
from corpusinc.scaffold.model import Scaffold, Thing

_USUAL_ODDS = 0.8


class World:
    def __init__(self, scaffold: Scaffold, seed: int, noise: Noise) -> None:
        self.scaffold = scaffold
        self.seed = seed
        self.noise = noise
        self.zone = ZoneInfo(scaffold.company.timezone)
        self.periods = periods(scaffold)
        self.parties = Parties(scaffold, seed)
        self.staff = Staff(scaffold, self.parties, seed)
        self.mix = Mix(scaffold)
        self.folders = Folders(scaffold)
        self.lore = lore(scaffold)
        self.things = {thing.name: thing for leaf in scaffold.leaves for thing in leaf.things}
        self.leaf_of = {thing.name: leaf for leaf in scaffold.leaves for thing in leaf.things}

    def counterpart(self, kind: Kind, thing: Thing, rng: Random, *, usual: bool = True) -> Party:
        """Draw the other side of a story: if `usual`, most often one of those that such work goes to."""
        regulars = self._regulars(kind, thing) if usual and rng.random() < _USUAL_ODDS else ()
        return rng.choice(regulars) if regulars else self.parties.draw(kind.counterpart, rng)

    def _regulars(self, kind: Kind, thing: Thing) -> Sequence[Party]:
        """A thing has its own team, an area its few vendors, and a kind of work its few firms."""
        if kind.informal:
            return ()
        path = self.leaf_of[thing.name].path
        if kind.counterpart == "team":
            return [team for team in self.parties.by_role["team"] if team.name.lower() == path[0].lower()]
        if kind.counterpart == "vendor":
            return self.parties.regulars("vendor", "/".join(path[:2]))
        return self.parties.regulars("firm", kind.name) if kind.counterpart == "firm" else ()


# No team would keep one of these as its ticket prefix.
_UNFIT = frozenset({"ANAL", "ASS", "CUM", "DIE", "FAG", "NIG", "SEX", "TIT"})


def key_prefixes(names: list[str]) -> list[str]:
    """Give each name a ticket prefix of its own: the shortest start of it that is still free."""
    taken: dict[str, None] = {}
    for name in names:
        words = re.findall("[A-Z]+", name.upper()) or ["TEAM"]
        letters = "".join(words)
        options = (letters[:3], words[0][:2] + words[-1][:2], letters[:4], letters[:5])
        free = next((o for o in options if len(o) > 1 and o not in taken and o not in _UNFIT), None)
        taken[free or next(f"{letters[:3]}{n}" for n in count(2) if f"{letters[:3]}{n}" not in taken)] = None
    return list(taken)

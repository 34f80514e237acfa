"""Everything that all units share. It follows from scaffold, seed and noise rates, never from the corpus size."""

from collections.abc import Sequence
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

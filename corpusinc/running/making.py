"""What a worker does, on this machine or another: make units with the built-in writer, and save them."""

import gc
import pickle
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

from corpusinc.core.errors import CorpusincError
from corpusinc.generator.plan.sequence import Sequence, Unit
from corpusinc.generator.plan.world import World
from corpusinc.running.unit import make_unit
from corpusinc.running.workspace import Workspace

_WORLD = "world.pickle"


def make(sequence: Sequence, unit: Unit, workspace: Workspace) -> Unit:
    collecting = gc.isenabled()
    gc.disable()  # nearly all that a unit allocates lives until its end, so looking for garbage finds none
    try:
        workspace.save(unit.key, make_unit(sequence, unit))
    finally:
        if collecting:
            gc.enable()
    return unit


@dataclass(frozen=True, slots=True)
class Assignment:
    """All that a worker is sent besides a unit. The scaffold is large, so it waits in the folder."""

    workspace: Workspace
    world_sha256: str

    def make(self, unit: Unit) -> Unit:
        return make(_sequence(self), unit, self.workspace)


def assign(world: World, workspace: Workspace) -> Assignment:
    data = pickle.dumps((world.scaffold, world.seed, world.noise))
    (workspace.scratch / _WORLD).write_bytes(data)
    return Assignment(workspace, sha256(data).hexdigest())


@lru_cache(maxsize=1)
def _sequence(assignment: Assignment) -> Sequence:
    path = assignment.workspace.scratch / _WORLD
    data = path.read_bytes()
    if sha256(data).hexdigest() != assignment.world_sha256:  # a pickle can run code, and others may share the folder
        raise CorpusincError(f"{path} changed during the build. Run the same command again to resume.")
    return Sequence(World(*pickle.loads(data)))

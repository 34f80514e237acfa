"""Runs units on the workers of a Dask scheduler, which save them in a folder that all machines share."""

import socket
import threading
import time
import warnings
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import groupby
from typing import Any

from corpusinc.core.errors import CorpusincError
from corpusinc.generator.plan.sequence import Sequence, Unit
from corpusinc.running.job import environment
from corpusinc.running.making import Assignment, assign
from corpusinc.running.workspace import Workspace

_TASKS_A_LEAF = 8
_POLL = 0.1  # seconds
_RESUME = "Finished work is kept: run the same command again to resume."
_ONE_AT_A_TIME = threading.Lock()  # a worker's threads share one plan


def batches(units: list[Unit]) -> list[list[Unit]]:
    """Group units into tasks, the longest first.

    A task first replays the plan of its leaf's earlier slices. With a task for each, that would be quadratic.
    """
    tasks = []
    for _, group in groupby(units, lambda unit: (unit.tier, unit.index)):
        slices = list(group)
        size = -(-len(slices) // _TASKS_A_LEAF)
        tasks += [slices[first : first + size] for first in range(0, len(slices), size)]
    return sorted(tasks, key=len, reverse=True)


def _check_worker(workspace: Workspace, wanted: dict[str, str]) -> None:
    who, found = f"A Dask worker on {socket.gethostname()}", environment()
    if other := [f"{name} {found.get(name)}, not {ours}" for name, ours in wanted.items() if found.get(name) != ours]:
        raise CorpusincError(
            f"{who} has {'; '.join(other)}, so it could write other bytes. "
            "Install the same versions on every machine, and restart the workers."
        )
    if not workspace.scratch.is_dir():
        raise CorpusincError(
            f"{who} cannot see {workspace.out}. Give --out a folder that every worker has at the same path."
        )


def _make_units(assignment: Assignment, wanted: dict[str, str], units: list[Unit]) -> None:
    _check_worker(assignment.workspace, wanted)  # it may have joined after the build began
    for unit in units:
        with _ONE_AT_A_TIME:
            if not assignment.workspace.has(unit.key):  # the task may be that of a worker that died
                assignment.make(unit)


def _not_installed(where: str, error: BaseException) -> CorpusincError:
    return CorpusincError(
        f"{where} cannot load this corpusinc: {error}. Install the same version there, and restart it."
    )


class Cluster:
    """A connection to a scheduler. `patience` is how many seconds it may be without a worker."""

    def __init__(self, client: Any, address: str, patience: float) -> None:
        self._client, self._address, self._patience = client, address, patience

    def run_units(self, sequence: Sequence, units: list[Unit], workspace: Workspace) -> Generator[Unit, None, None]:
        """Check the cluster now. The result makes and saves the units, yields each, and then lets go of the cluster."""
        with self._connected():
            self._check(workspace, environment())
        return self._run(assign(sequence.world, workspace), batches(units))

    def _run(self, assignment: Assignment, tasks: list[list[Unit]]) -> Generator[Unit, None, None]:
        with closing(self._client):
            yield from self._follow(self._submit(assignment, tasks))

    def _submit(self, assignment: Assignment, tasks: list[list[Unit]]) -> list[tuple[Any, list[Unit]]]:
        with self._connected():
            futures = self._client.map(partial(_make_units, assignment, environment()), tasks, key="build", pure=False)
        return list(zip(futures, tasks, strict=True))

    def _follow(self, running: list[tuple[Any, list[Unit]]]) -> Iterator[Unit]:
        """A finished task's future is dropped: while it is held, Dask would redo the task if its worker died."""
        staffed = time.monotonic()
        while running:
            time.sleep(_POLL)
            states = [future.status for future, _ in running]
            for (future, task), state in zip(running, states, strict=True):
                if state == "finished":
                    yield from task
                elif state in ("error", "cancelled"):
                    raise self._failure(future)
            running[:] = [each for each, state in zip(running, states, strict=True) if state != "finished"]
            if running and time.monotonic() > staffed + 1:
                with self._connected():
                    staffed = time.monotonic() if self._client.nthreads() else staffed
                if time.monotonic() > staffed + self._patience:
                    raise CorpusincError(
                        f"The Dask scheduler at {self._address} has had no workers for {self._patience:g} seconds. "
                        f"Start some. {_RESUME}"
                    )

    def _check(self, workspace: Workspace, wanted: dict[str, str]) -> None:
        try:
            self._client.run_on_scheduler(_check_scheduler)
        except (ImportError, AttributeError) as error:
            raise _not_installed(f"The Dask scheduler at {self._address}", error) from None
        for worker, fault in self._client.run(_check_worker, workspace, wanted, on_error="return").items():
            if isinstance(fault, CorpusincError):
                raise fault
            # Dask wraps a failed import in a bare Exception. An OSError is a worker that has just gone.
            if fault and not isinstance(fault, OSError):
                raise _not_installed(f"The Dask worker at {worker}", fault)
        if max(self._client.nthreads().values(), default=1) > 1:
            message = "A Dask worker makes one unit at a time. Start one for each core, with --nthreads 1."
            warnings.warn(message, stacklevel=1)

    def _failure(self, future: Any) -> BaseException:
        from distributed import KilledWorker

        if future.status == "cancelled":
            return self._lost()
        error: BaseException = future.exception()
        if isinstance(error, KilledWorker):
            return CorpusincError(f"Dask workers keep dying. Look in their logs, and give each 1 GB. {_RESUME}")
        return error

    def _lost(self) -> CorpusincError:
        return CorpusincError(f"The Dask scheduler at {self._address} went away or dropped the build. {_RESUME}")

    @contextmanager
    def _connected(self) -> Iterator[None]:
        from distributed.client import ClosedClientError

        try:
            yield
        except (OSError, ClosedClientError):
            raise self._lost() from None


def _check_scheduler() -> None:
    """A scheduler unpickles the tasks, so it has to import this module. If it can call this, it has."""


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    try:
        import dask
        from dask.utils import parse_timedelta
        from distributed import Client
    except ImportError:
        raise CorpusincError("--scheduler needs an extra. Run: pip install 'corpusinc[cluster]'") from None
    try:
        client = Client(address, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise CorpusincError(
            f"Cannot reach a Dask scheduler at {address!r}: {str(error).rstrip('.')}. "
            "Give the address that it printed when it started, such as tcp://HOST:8786."
        ) from None
    with closing(client):
        yield Cluster(client, address, parse_timedelta(dask.config.get("distributed.comm.timeouts.connect")))

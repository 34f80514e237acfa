"""Runs units in this process, or on a pool of processes."""

import os
import signal
import sys
import threading
import time
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, wait
from contextlib import ExitStack, contextmanager
from itertools import islice
from multiprocessing import resource_tracker

from loky import ProcessPoolExecutor

from corpusinc.core.errors import CorpusincError
from corpusinc.generator.plan.sequence import Sequence, Unit
from corpusinc.running.making import assign, make
from corpusinc.running.workspace import Workspace


def _exit_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.1)
    os._exit(1)


def _start_worker(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()


@contextmanager
def _starting() -> Iterator[None]:
    """Hold Ctrl-C back while workers start: it would break one that is still importing, or leave it half started."""
    pressed: list[int] = []
    with ExitStack() as undo:
        if "PYTHONWARNINGS" not in os.environ:  # after kill -9, loky's helper would warn of what it cleans up
            os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"
            undo.callback(os.environ.pop, "PYTHONWARNINGS")
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
            undo.callback(signal.signal, signal.SIGINT, handler)
        if sys.platform != "win32":  # workers inherit the mask
            resource_tracker.ensure_running()  # started later, it would clear the mask
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, blocked)
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)


def run_units(sequence: Sequence, units: list[Unit], workspace: Workspace, workers: int) -> Generator[Unit, None, None]:
    """Make and save the units, and yield each as it is done."""
    workers = min(workers, len(units))
    if workers <= 1:
        yield from (make(sequence, unit, workspace) for unit in units)
        return
    # Units go out in the plan's order, so that each worker reads through the plan of a leaf at most once.
    task, waiting = assign(sequence.world, workspace).make, iter(units)
    try:
        with ExitStack() as stack:
            with _starting():
                # loky, unlike multiprocessing, neither forks threads nor needs a `__main__` guard in the caller.
                executor = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(os.getpid(),))
                stack.enter_context(executor)
                # Few units are handed out ahead, since a build that is stopped finishes those first.
                running = {executor.submit(task, unit) for unit in islice(waiting, workers + 1)}
            while running:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                running |= {executor.submit(task, unit) for unit in islice(waiting, len(done))}
                yield from (future.result() for future in done)
    except BrokenExecutor:
        raise CorpusincError("A worker process died. Run the same command again to resume.") from None

"""Builds on a real Dask scheduler and worker processes, all on loopback."""

import socket
import subprocess
import sys
import time
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import dask
import pytest
from distributed import Client, LocalCluster
from typer.testing import CliRunner

import corpusinc
from corpusinc import CorpusincError
from corpusinc.cli import app
from corpusinc.generator.plan.sequence import Unit
from corpusinc.running import cluster as module
from corpusinc.running.job import environment
from tests.running.invariants import files

# The scheduler serves its health pages even with no dashboard.
LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
WORKER = "--nthreads 1 --no-nanny --no-dashboard --host 127.0.0.1 --dashboard-address 127.0.0.1:0 --memory-limit 0"


@contextmanager
def scheduler():
    with LocalCluster(n_workers=0, protocol="tcp", **LOOPBACK) as cluster:
        yield cluster


@contextmanager
def workers(cluster, count, folder):
    command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address, *WORKER.split()]
    started = [subprocess.Popen([*command, "--local-directory", folder]) for _ in range(count)]
    try:
        with Client(cluster, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=120)
        yield started
    finally:
        for process in started:
            process.kill()
            process.wait()


def build(scaffold, out, cluster, docs):
    return corpusinc.build(scaffold, out=out, docs=docs, scheduler=cluster.scheduler_address)


def until(condition, building):
    while not condition():
        assert not building.done(), building.result()
        time.sleep(0.002)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and limits on other processes")
def test_two_workers_refuse_what_they_cannot_do_and_give_the_local_bytes(scaffold, built, small, tmp_path, monkeypatch):
    """One test, since starting the workers costs more than all that they then do."""
    import resource

    out = tmp_path / "out"
    with scheduler() as cluster, workers(cluster, 2, tmp_path / "dask") as processes:
        for name in ("pyarrow", "corpusinc source"):
            with monkeypatch.context() as patch:
                patch.setattr(module, "environment", lambda name=name: environment() | {name: "0.0"})
                with pytest.raises(CorpusincError, match=f"has {name} {environment()[name]}, not 0.0, so it could"):
                    build(scaffold, out, cluster, 120)

        with monkeypatch.context() as patch, pytest.raises(CorpusincError, match=r"worker at .* cannot load this"):
            patch.setitem(sys.modules, "only_here", module)
            patch.setattr(module._check_worker, "__module__", "only_here")
            build(scaffold, out, cluster, 120)

        monkeypatch.chdir(tmp_path)
        with pytest.raises(CorpusincError, match="cannot see /proc/self/cwd/unshared"):
            build(scaffold, "/proc/self/cwd/unshared", cluster, 120)  # another folder in each process

        soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        for process in processes:
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (20_000, hard))
        with pytest.raises(CorpusincError, match=r"no room to write in .*: File too large"):
            build(scaffold, out, cluster, 120)
        for process in processes:
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (soft, hard))
        assert files(build(scaffold, out, cluster, 120).path) == files(built(120).path)

        def both_busy():
            return all(worker.processing for worker in list(cluster.scheduler.workers.values()))

        with ThreadPoolExecutor(1) as thread:
            building = thread.submit(build, scaffold, tmp_path / "killed", cluster, 600)
            until(lambda: list(tmp_path.glob("killed/.build/units/*")) and both_busy(), building)
            processes[0].kill()
            assert files(building.result(timeout=120).path) == files(small.path)
        assert len(cluster.scheduler.workers) == 1


def test_a_scheduler_with_no_workers_is_given_up_and_the_build_resumes_locally(scaffold, built, tmp_path):
    with (
        scheduler() as cluster,
        dask.config.set({"distributed.comm.timeouts.connect": "2s"}),
        pytest.raises(CorpusincError, match="has had no workers for 2 seconds"),
    ):
        build(scaffold, tmp_path, cluster, docs=50)
    assert files(corpusinc.build(scaffold, out=tmp_path, docs=50, workers=1).path) == files(built(50).path)


def test_a_scheduler_that_goes_away_stops_the_build(scaffold, tmp_path):
    with ThreadPoolExecutor(1) as thread:
        with scheduler() as cluster:
            building = thread.submit(build, scaffold, tmp_path, cluster, docs=50)
            until(lambda: cluster.scheduler.tasks, building)
        with pytest.raises(CorpusincError, match=r"went away.* to resume"):
            building.result(timeout=120)


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{port}", "127.0.0.1", "http://127.0.0.1:{port}", ""])
def test_an_unreachable_scheduler_is_named_and_nothing_is_written(address, scaffold, tmp_path):
    with socket.socket() as unheard, dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}):
        unheard.bind(("127.0.0.1", 0))
        address = address.format(port=unheard.getsockname()[1])
        with pytest.raises(CorpusincError, match=f"Cannot reach a Dask scheduler at '{address}'"):
            corpusinc.build(scaffold, out=tmp_path / "out", docs=50, scheduler=address)
    assert not (tmp_path / "out").exists()


def test_a_missing_extra_names_the_install_command(scaffold, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(CorpusincError, match=r"pip install 'corpusinc\[cluster\]'"):
        corpusinc.build(scaffold, out=tmp_path, docs=50, scheduler="tcp://127.0.0.1:9")


def test_workers_and_a_scheduler_exclude_each_other(tmp_path):
    arguments = ["build", "--out", str(tmp_path), "--workers", "2", "--scheduler", "tcp://127.0.0.1:9"]
    with pytest.raises(CorpusincError, match="--workers or --scheduler, not both"):
        CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_a_build_that_models_write_alone_says_that_it_leaves_the_scheduler_idle(scaffold, tmp_path):
    with warnings.catch_warnings(action="error"), pytest.raises(UserWarning, match="scheduler has nothing to do"):
        corpusinc.build(scaffold, out=tmp_path, model="openai:m@http://127.0.0.1:9", scheduler="tcp://127.0.0.1:9")


@pytest.mark.parametrize("slices", [1, 8, 9, 47, 400])
def test_the_plan_that_tasks_replay_grows_in_step_with_the_corpus(slices):
    units = [Unit("leaf", leaf, n, 500) for leaf in range(3) for n in range(slices)]
    tasks = module.batches(units)
    assert sorted(unit.key for task in tasks for unit in task) == [unit.key for unit in units]
    assert all(task == units[units.index(task[0]) :][: len(task)] for task in tasks)
    assert sum(task[-1].slice + 1 for task in tasks) <= 5 * len(units)

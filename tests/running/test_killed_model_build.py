"""Model builds that are killed, direct and in batches, against a double that also injects faults."""

import json
import multiprocessing
import sqlite3
import threading
import time
from contextlib import closing
from random import Random

import pytest
from typer.testing import CliRunner

import corpusinc
from corpusinc.cli import app
from tests.doubles import author
from tests.doubles.batches import BatchProvider
from tests.doubles.provider import ERRORS, Fault, Provider

# Each run is forked from a process that has done the slow imports once.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["openai", "anthropic", "corpusinc.pipeline", __name__])


def command(*arguments):
    done = CliRunner().invoke(app, ["build", *map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def stored(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT count(*) FROM replies").fetchone()[0]


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def faulty(*passing):
    """A model whose bad replies depend on the prompt, behind a service that fails once for some."""
    failed = set()

    def reply(call):
        rng = Random(call.prompt)
        fault, flaw = rng.choice([*passing, *[None] * 12]), rng.choice(["malformed", "cut", "refusal", *[None] * 20])
        if fault and call.prompt not in failed:
            failed.add(call.prompt)
            return Fault(fault)
        return Fault(flaw) if flaw and "This is attempt" not in call.prompt else author.reply(call)

    reply.forget = failed.clear
    return reply


def answered(server):
    return sorted(call.prompt for call in server.calls if call.fault not in (*ERRORS, "drop", "garbage", "hang"))


def test_a_direct_build_that_is_killed_repeats_only_calls_in_flight_and_equals_a_whole_one(scaffold, tmp_path):
    model, kill_at, reached = faulty("429", "500", "drop", "garbage"), [], threading.Event()

    def reply(call):
        if kill_at and len(answered(server)) >= kill_at[0]:
            reached.set()
            return Fault("hang")
        return model(call)

    with Provider(reply) as server:
        spec = server.spec()
        options = [scaffold, "--docs", 60, "--workers", 1, "--model", spec, "--price", f"{spec}=1,2"]
        command(*options, "--out", tmp_path / "whole", "--store", tmp_path / "other.sqlite")
        needed = answered(server)
        server.calls.clear()
        model.forget()
        arguments = [*options, "--out", tmp_path / "out", "--store", tmp_path / "replies.sqlite", "--concurrency", 3]
        for share in (0.15, 0.55, 0.9):
            kill_at[:] = [int(len(needed) * share)]
            reached.clear()
            process = PROCESSES.Process(target=command, args=arguments)
            process.start()
            try:
                assert reached.wait(200)
            finally:
                process.kill()
                process.join()
        kill_at.clear()
        command(*arguments)
    assert len({call.fault for call in server.calls}) > 5
    assert files(tmp_path / "out") == files(tmp_path / "whole")
    assert set(answered(server)) == set(needed) and len(answered(server)) <= len(needed) + 3 * 3


@pytest.mark.parametrize("batch", [False, True])
def test_spend_never_passes_the_cap_whatever_fails(scaffold, tmp_path, batch):
    with BatchProvider(faulty("429", "500")) as server:
        models = server.models(max_cost=0.02, batch=batch)
        with pytest.raises(corpusinc.CorpusincError, match="cost cap"):
            corpusinc.build(scaffold, out=tmp_path / "out", docs=120, model=server.spec(), models=models, workers=1)
        billed = sum(call.tokens[0] + 2 * call.tokens[1] for call in server.calls) / 1e6
        assert 0 < billed <= 0.02
        models = server.models(batch=batch)
        corpusinc.build(scaffold, out=tmp_path / "out", docs=120, model=server.spec(), models=models, workers=1)
    assert len(set(answered(server))) == len(answered(server))


@pytest.mark.parametrize("protocol", ["openai", "anthropic"])
def test_a_batch_build_that_is_killed_sends_nothing_twice_and_equals_a_direct_one(scaffold, tmp_path, protocol):
    store, reached, trap = tmp_path / "replies.sqlite", threading.Event(), {}

    def trouble(step):
        if fault := trap.pop(step, None):
            reached.set()
        return fault

    def killed_at(step, fault, ready=lambda: True):
        trap[step] = fault
        reached.clear()
        process = PROCESSES.Process(target=command, args=arguments)
        process.start()
        try:
            assert reached.wait(200)
            deadline = time.monotonic() + 200
            while not ready():
                assert time.monotonic() < deadline
                time.sleep(0.05)
        finally:
            process.kill()
            process.join()

    model = faulty("429", "500")
    with BatchProvider(model, trouble=trouble) as server:
        spec = server.spec(protocol)
        corpusinc.build(scaffold, out=tmp_path / "direct", docs=60, model=spec, models=server.models(), workers=1)
        direct = answered(server)
        server.calls.clear()
        model.forget()
        arguments = [scaffold, "--out", tmp_path / "out", "--docs", 60, "--workers", 1, "--model", spec, "--batch"]
        arguments += ["--price", f"{spec}=1,2", "--store", store]

        killed_at("create", "hang", lambda: server.batches)  # the batch exists, and its id is lost
        killed_at("poll", "hang")
        killed_at("results", "stall", lambda: stored(store))
        assert 0 < stored(store) < sum(server.sizes) == server.sizes[0]
        killed_at("create", "500")  # the next wave is recorded, and never made
        command(*arguments)
    assert files(tmp_path / "out") == files(tmp_path / "direct")
    assert answered(server) == direct
    assert sum(server.sizes) == len(server.calls) > len(direct) > len(server.sizes)


def test_the_forecast_uses_batch_prices(scaffold):
    dry_run = [scaffold, "--docs", 60, "--model", "anthropic:claude-haiku-4-5", "--dry-run", "--json"]
    direct, batched = (json.loads(command(*dry_run, *more))["cost"] for more in ([], ["--batch"]))
    assert 0 < batched == pytest.approx(direct / 2)

"""The real command, stopped and resumed. It has a process group of its own, as a shell would give it."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import pytest

import corpusinc
from corpusinc import CorpusincError
from corpusinc.running import making
from tests.doubles.provider import Fault, Provider
from tests.running.invariants import files

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and process groups")

BARS = ("Writing", "Assembling")


@contextmanager
def building(scaffold, out, *options, units, workers=2):
    """Yield the command once it has saved so many units."""
    command = [sys.executable, "-m", "corpusinc", "build", scaffold, "--out", out, "--docs", 600, "--workers", workers]
    process = subprocess.Popen(
        list(map(str, [*command, *options])),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    )
    try:
        while not (out / ".build/job.json").exists() or len(saved(out)) < units:
            assert process.poll() is None, process.communicate()
            time.sleep(0.005)
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


def saved(out):
    return {path: path.stat().st_mtime_ns for path in out.glob(".build/units/*")}


def last_words(process):
    """Workers share the command's output, so it ends only when none is left."""
    out, error = process.communicate(timeout=120)
    return out + "\n".join(line for line in error.splitlines() if line and not line.startswith(BARS))


def resume(scaffold, out):
    return corpusinc.build(scaffold, out=out, docs=600, workers=1)


def test_a_killed_build_is_no_release_and_resumes_to_the_same_bytes(scaffold, small, tmp_path, cli, monkeypatch):
    with building(scaffold, tmp_path, units=3) as process:
        process.kill()
        assert last_words(process) == ""
    shown = cli("verify", tmp_path)
    assert shown.returncode == 1 and "is not a release" in shown.stderr
    with pytest.raises(CorpusincError, match="unfinished build with other seed"):
        corpusinc.build(scaffold, out=tmp_path, docs=600, seed=1)

    before, made = {path.name for path in saved(tmp_path)}, []
    make_unit = making.make_unit
    monkeypatch.setattr(making, "make_unit", lambda *job: made.append(job[1].key) or make_unit(*job))
    assert files(resume(scaffold, tmp_path).path) == files(small.path)
    assert made and not before & set(made)


def interrupt(process):
    os.killpg(process.pid, signal.SIGINT)
    assert last_words(process) == "Stopped. Run the same command again to resume."
    assert process.returncode == 130


def test_ctrl_c_while_the_workers_start_says_how_to_resume(scaffold, tmp_path):
    with building(scaffold, tmp_path, units=0) as process:
        time.sleep(0.3)
        interrupt(process)


def test_ctrl_c_during_model_calls_says_so_once(scaffold, tmp_path):
    asked = threading.Event()
    with Provider(lambda _: asked.set() or Fault("hang")) as server:
        model = "--model", server.spec(), "--price", f"{server.spec()}=1,2"
        with building(scaffold, tmp_path, *model, units=0) as process:
            assert asked.wait(120)
            os.killpg(process.pid, signal.SIGINT)
            assert last_words(process) == "Stopped. Replies so far are stored: run the same command again to resume."
            assert process.returncode == 130


def test_an_interrupted_build_is_no_release_and_resumes_to_the_same_bytes(scaffold, small, tmp_path):
    with building(scaffold, tmp_path, units=1, workers=1) as process:
        interrupt(process)
    with pytest.raises(CorpusincError, match="is not a release"):
        corpusinc.open_release(tmp_path)
    assert files(resume(scaffold, tmp_path).path) == files(small.path)


def test_two_workers_give_the_same_bytes_and_a_second_build_leaves_them_alone(scaffold, small, tmp_path):
    with building(scaffold, tmp_path, units=1) as process:
        process.send_signal(signal.SIGSTOP)
        with pytest.raises(CorpusincError, match="Another build is running"):
            resume(scaffold, tmp_path)
        process.send_signal(signal.SIGCONT)
        assert "Warning" not in last_words(process) and process.returncode == 0
    assert files(tmp_path) == files(small.path)

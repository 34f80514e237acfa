"""What a build does with the folder that it is given."""

import errno
import warnings
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import corpusinc
from corpusinc import CorpusincError
from corpusinc.release import write
from corpusinc.release.tables import Corpus
from corpusinc.running.workspace import Workspace
from tests.running.invariants import files


def build(scaffold, out, **options):
    return corpusinc.build(scaffold, out=out, **{"docs": 50, "workers": 1} | options)


@pytest.mark.parametrize("names", [["notes.txt"], ["README.md", ".build/app.o"], [".build/app.o"], ["a/b/c.txt"]])
def test_a_folder_with_other_files_is_left_alone(names, scaffold, tmp_path):
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("mine")
    with pytest.raises(CorpusincError, match="not an empty folder"):
        build(scaffold, tmp_path)
    assert files(tmp_path) == dict.fromkeys(names, b"mine")


def test_a_file_is_no_place_for_a_release(scaffold, tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(CorpusincError, match="not an empty folder"):
        build(scaffold, tmp_path / "out")


@pytest.mark.parametrize("change", [{"docs": 601}, {"seed": 1}, {"questions": 59}, {"noise": corpusinc.Noise(0)}])
def test_a_release_is_never_overwritten(change, scaffold, small, small_copy):
    with pytest.raises(CorpusincError, match="never overwritten"):
        build(scaffold, small_copy, **{"docs": 600} | change)
    assert files(small_copy) == files(small.path)


def test_an_edited_scaffold_is_another_build(small, small_copy, tmp_path):
    edited = tmp_path / "edited"
    edited.mkdir()
    for name, content in files(small.path / "scaffold").items():
        (edited / name).write_bytes(content.replace(b"eleven", b"twelve"))
    with pytest.raises(CorpusincError, match="never overwritten"):
        build(edited, small_copy, docs=600)


def test_the_same_build_again_touches_nothing(small_copy):
    before = {path: path.stat().st_mtime_ns for path in small_copy.rglob("*")}
    assert build(small_copy / "scaffold", small_copy, docs=600).manifest.counts.documents == 600
    assert {path: path.stat().st_mtime_ns for path in small_copy.rglob("*")} == before


def test_a_build_stopped_while_it_moves_its_files_resumes(scaffold, tmp_path, monkeypatch):
    whole, out, move = build(scaffold, tmp_path / "whole"), tmp_path / "out", Path.replace

    def stop_at_the_manifest(path, target):
        if target == out / "manifest.json":
            raise KeyboardInterrupt
        return move(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", stop_at_the_manifest)
        build(scaffold, out)
    assert {name for name in files(out) if not name.startswith(".build/")} == set(whole.manifest.files)
    with pytest.raises(CorpusincError, match="is not a release"):
        corpusinc.open_release(out)
    assert files(build(scaffold, out).path) == files(whole.path)


@pytest.mark.parametrize(
    ("owner", "method", "fits", "code"),
    [
        (Path, "write_bytes", 0, errno.ENOSPC),
        (pq.ParquetWriter, "write_table", 6, errno.ENOSPC),
        (pa.ipc.RecordBatchStreamWriter, "write_table", 0, errno.EDQUOT),
        (Path, "write_bytes", 8, errno.ENOSPC),
        (Path, "replace", 5, errno.ENOSPC),
    ],
    ids=["job", "unit", "shards", "sealing", "moving"],
)
def test_a_full_disk_stops_the_build_and_it_resumes(owner, method, fits, code, scaffold, built, tmp_path, monkeypatch):
    whole, real, room = built(50), getattr(owner, method), iter(range(fits))

    def filling(*arguments, **options):
        if next(room, None) is None:
            raise OSError(code, "from the disk")
        return real(*arguments, **options)

    with monkeypatch.context() as patch, pytest.raises(CorpusincError, match=r"no room to write in .* to resume"):
        patch.setattr(owner, method, filling)
        build(scaffold, tmp_path)
    assert {path.name for path in tmp_path.glob(".build/*")} <= {"job.json", "lock", "units"}
    with pytest.raises(CorpusincError, match="is not a release"):
        corpusinc.open_release(tmp_path)
    assert files(build(scaffold, tmp_path).path) == files(whole.path)


def test_a_worker_that_outlives_its_build_cannot_save_into_the_next(tmp_path):
    first, second = Workspace(tmp_path), Workspace(tmp_path)
    with first.claim({"seed": 0}):
        first.save("twice", Corpus())
        first.save("twice", Corpus())
        assert first.saved() == {"twice"}
    with second.claim({"seed": 1}):
        with pytest.raises(FileNotFoundError):
            first.save("late", Corpus())
        assert not second.saved()


@pytest.mark.parametrize("shard_docs", [1, 7, 25_000])
def test_shards_do_not_depend_on_how_documents_are_dealt(shard_docs, built, tmp_path, monkeypatch):
    table = pq.read_table(next(built(50).path.glob("documents/*")))
    parts = [tmp_path / str(first) for first in range(0, 50, 9)]
    for part in parts:
        pq.write_table(table.sort_by("title")[int(part.name) :][:9], part)
    monkeypatch.setattr(write, "_SHARD_DOCS", shard_docs)
    write.write_documents(tmp_path / "once", parts, 50)
    monkeypatch.setattr(write, "_DEAL_BYTES", 1)
    assert write.write_documents(tmp_path / "often", parts[::-1], 50).total() == 50
    assert files(tmp_path / "often") == files(tmp_path / "once")
    assert pa.concat_tables(map(pq.read_table, sorted(tmp_path.glob("often/documents/*")))) == table


def test_the_advice_after_too_many_questions_works_in_the_same_folder(scaffold, tmp_path):
    with pytest.raises(CorpusincError, match="Ask for fewer questions"):
        build(scaffold, tmp_path, questions=25, noise=corpusinc.Noise(0, 0, 0.12, 0.15))
    assert len(build(scaffold, tmp_path, docs=60, questions=5).questions) == 5


def test_a_damaged_record_of_the_job_gives_a_message(scaffold, tmp_path):
    (tmp_path / ".build").mkdir()
    (tmp_path / ".build/job.json").write_text("{")
    with pytest.raises(CorpusincError, match=r"job\.json is damaged"):
        build(scaffold, tmp_path)


def test_the_warning_of_too_small_a_scaffold_comes_before_any_work(scaffold, tmp_path):
    with warnings.catch_warnings(action="error"), pytest.raises(UserWarning, match="only as a load test"):
        build(scaffold, tmp_path / "out", docs=corpusinc.check(scaffold).documents + 1)
    assert not (tmp_path / "out").exists()


def test_another_seed_gives_other_documents(scaffold, small, tmp_path):
    other = list(build(scaffold, tmp_path, seed=1).documents())
    assert not {d.doc_id for d in other} & {d.doc_id for d in small.documents()}
    assert not {d.content for d in other} & {d.content for d in small.documents()}

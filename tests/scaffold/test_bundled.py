import json
import re
import sys

import pytest

import corpusinc
from corpusinc.cli import main
from corpusinc.core.errors import CorpusincError
from corpusinc.scaffold import DEFAULT_SCAFFOLD, ScaffoldError, init_scaffold, read_scaffold


@pytest.fixture(scope="module")
def oxbarrow():
    return read_scaffold(DEFAULT_SCAFFOLD.with_name("oxbarrow"))


@pytest.fixture(autouse=True)
def empty_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def init(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["corpusinc", "init", *arguments])
        monkeypatch.setattr("warnings.showwarning", None)  # undoes the command's own
        with pytest.raises(SystemExit) as ended:
            main()
        return (ended.value.code, *capsys.readouterr())

    return run


def test_oxbarrow_is_described_in_full(oxbarrow):
    for leaf in oxbarrow.leaves:
        assert leaf.notes and leaf.measures, leaf.path
        for thing in leaf.things:
            assert thing.also and thing.name.lower() not in thing.described.lower(), thing.name
            can_fail = thing.audience != "staff" and thing.nature in ("system", "equipment", "process")
            assert can_fail == any(problem.thing == thing.name for problem in leaf.problems), thing.name
    assert all(source.guidance for source in oxbarrow.sources.values() if source.share)


def test_a_name_is_checked_in_any_case():
    found = corpusinc.check("Oxbarrow")
    assert found.company == "Oxbarrow Stone" and found.documents >= 100_000


def test_a_name_builds_a_sound_release_in_the_companys_own_sources(tmp_path):
    release = corpusinc.build("oxbarrow", out=tmp_path / "out", docs=60, workers=1)
    sources = {document.source_type for document in release.documents()}
    assert {"gmail", "slack", "jira"} <= sources and not sources & {"github", "linear"}
    assert not corpusinc.verify(release.path)


def test_a_folder_wins_over_a_name():
    init_scaffold("oxbarrow")
    assert read_scaffold("oxbarrow").company.name == "Alder & Finch"


def test_a_folder_without_a_scaffold_is_said_to_hide_the_company(tmp_path):
    (tmp_path / "oxbarrow").mkdir()
    with pytest.raises(ScaffoldError, match="hides the bundled company"):
        read_scaffold("oxbarrow")


@pytest.mark.parametrize("name", ["oxbarow", "*", "x" * 300])
def test_an_unknown_name_lists_the_companies(name):
    with pytest.raises(ScaffoldError, match=rf"{re.escape(name)}: .* one of larkspur, oxbarrow\."):
        read_scaffold(name)


@pytest.mark.parametrize("path", ["absent/oxbarrow", "../companies/oxbarrow", "oxbarrow/sources"])
def test_a_longer_path_is_never_taken_for_a_name(path):
    with pytest.raises(ScaffoldError, match="cannot be opened"):
        read_scaffold(path)


def test_init_copies_a_company_byte_for_byte(init, oxbarrow, tmp_path):
    code, out, _ = init("mine", "--from", "oxbarrow", "--json")
    assert not code and json.loads(out) == {"folder": "mine"}
    copied = (path for path in (tmp_path / "mine").rglob("*") if path.is_file())
    assert {path.relative_to(tmp_path / "mine").as_posix(): path.read_bytes() for path in copied} == oxbarrow.files


@pytest.mark.parametrize("options", [("--from", "oxbarow"), ("--from", "oxbarrow", "--people", "9")])
def test_a_refused_copy_writes_nothing(init, options, tmp_path):
    code, _, error = init("mine", *options)
    assert code and "Traceback" not in error and not (tmp_path / "mine").exists()


def test_a_copy_never_overwrites(tmp_path):
    init_scaffold("first")
    (tmp_path / "company.md").write_text("mine")
    with pytest.raises(CorpusincError, match="already has"):
        init_scaffold(tmp_path, copy_of="first")
    assert (tmp_path / "company.md").read_text() == "mine"

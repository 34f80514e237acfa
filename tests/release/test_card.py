"""The dataset card says what is true of each kind of release."""

import re
import shlex
from random import Random

import pytest
import yaml
from typer.testing import CliRunner

import corpusinc
from corpusinc.cli import app
from corpusinc.release.card import card
from corpusinc.release.manifest import Derivation, Revision
from tests.running.invariants import files

IMPORT = Derivation(kind="import", source="Some Bench", options={})
REVISION = Revision(
    version="1.1.0", parent="1.0.0", parent_manifest_sha256="", judges=["a"], forced=False, rewritten=3, relabelled=4
)


@pytest.fixture
def card_of(small):
    return lambda **changes: card(small.manifest.model_copy(update=changes))


def front(text):
    return yaml.safe_load(text.split("\n---\n")[0])


def commands(text):
    return [shlex.split(line)[1:] for line in re.search(r"(?s)```sh\n(.*?)\n```\n", text)[1].splitlines()]


def canary(text):
    return re.search(r"canary GUID ([0-9a-f-]{36}):([0-9a-f-]{36})", text).groups()


def test_a_built_release_has_its_licence_seed_limits_and_warning(small):
    text = (small.path / "README.md").read_text("utf-8")
    assert (front(text)["license"], front(text)["size_categories"]) == ("mit", ["n<1K"])
    assert [config["config_name"] for config in front(text)["configs"]] == ["documents", "questions"]
    for said in ("| Seed | 0 |", "| Writer | builtin |", "## Limits", "the first version", "not been validated"):
        assert said in text


def test_the_canary_has_a_common_half_and_one_that_lasts_through_versions(card_of):
    first, other = canary(card_of()), canary(card_of(seed=1))
    assert first[0] == other[0] and first[1] != other[1]
    assert canary(card_of(version="1.1.0", parent="1.0.0", revisions=[REVISION])) == first


def test_a_correction_says_what_changed_and_what_the_command_makes(card_of):
    text = card_of(version="1.1.0", parent="1.0.0", revisions=[REVISION])
    assert "| 1.1.0 | 1.0.0 | 3 | 4 |" in text and "make the first release again" in text


def test_an_extended_set_has_a_config_and_a_flag(card_of, small):
    text = card_of(counts=small.manifest.counts.model_copy(update={"extended": {"people": 5}}))
    assert front(text)["configs"][2]["data_files"] == [{"split": "test", "path": "extended_questions.parquet"}]
    assert "--extended" in commands(text)[1] and "| people | 5 |" in text


def test_an_import_credits_its_source_and_claims_nothing_of_ours(card_of):
    text = card_of(seed=None, writer="imported", options={}, derivations=[IMPORT])
    assert front(text)["license"] == "unknown" and "**Some Bench**" in text
    assert commands(text)[1][:2] == ["import", "SOURCE"]
    assert not re.search("MIT|ledger|evidence|does not exist|synthetic|scaffold|None", text)


def test_a_blind_card_has_no_command_seed_or_categories(card_of):
    text = card_of(blind=True, seed=None, full_manifest_sha256="f" * 64)
    assert commands(text) == [["verify", "."]] and "| Seed | withheld |" in text and "f" * 64 in text
    assert not re.search("semantic|evidence|truth/|None", text)


def test_the_commands_of_a_subset_make_it_again(built, tmp_path, monkeypatch):
    made = corpusinc.subset(built(50), out=tmp_path / "subset", docs=45, seed=3, categories=["basic", "semantic"])
    monkeypatch.chdir(made.path)
    _, build, subset = commands((made.path / "README.md").read_text("utf-8"))
    for command in ([*build, "--workers", "1"], subset):
        assert CliRunner().invoke(app, command).exit_code == 0
    assert files(tmp_path / "again") == files(made.path)


def test_whatever_a_manifest_says_stays_text(card_of):
    pieces = ["\n", "---", "```", "# a", "<script>", "|", "'", '"', ": ", "$(id)", "{{ 1 }}", "\u2028", "é", "🙂"]
    for seed in range(5):
        odd = "x" + "".join(Random(seed).choices(pieces, k=14))
        subset = Derivation(kind="subset", source=odd, options={"split": odd})
        text = card_of(name=odd, writer=odd, options={"docs": odd, "noise": odd, "writers": [1]}, derivations=[subset])
        flat, body = re.sub("[\n\u2028]", " ", odd), text.split("\n---\n", 1)[1]
        assert front(text)["pretty_name"] == flat
        assert commands(body)[1][5] == commands(body)[2][-1] == flat
        assert len(re.findall("(?m)^```", body)) == 4
        assert not re.search(r"(?<!\\)<script", re.sub(r"(?ms)^```.*?^```", "", body))

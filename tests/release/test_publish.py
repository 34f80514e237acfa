"""Publishing and fetching, with the real clients against a Hub on loopback."""

import json
import shutil
from dataclasses import asdict, replace
from itertools import count
from types import SimpleNamespace

import pytest

import corpusinc
from corpusinc import CorpusincError
from corpusinc.core.records import ExtendedQuestion
from corpusinc.release import revise
from corpusinc.release.blind import write_blind
from corpusinc.release.manifest import Addition, Derivation
from corpusinc.release.write import json_lines
from tests.doubles.hub import TOKEN, WRITES, Client, Hub, Repo, failure
from tests.release.damage import edit_lines
from tests.running.invariants import files

SECRET = 0x9C41_7BE2_05DA_63F8_1E97_C4B0_2A6D_58F3
_names = count()


@pytest.fixture(scope="module")
def hub():
    with Hub() as server:
        yield server


@pytest.fixture(scope="module")
def client(hub, tmp_path_factory):
    with Client(hub, tmp_path_factory.mktemp("client")) as process:
        yield process


@pytest.fixture
def repo(hub):
    """A name that nothing has been published under."""
    hub.faults.clear()
    hub.log.clear()
    return f"acme/bench-{next(_names)}"


@pytest.fixture(scope="module")
def tiny(built):
    return built(50)


@pytest.fixture(scope="module")
def versions(tiny, client, tmp_path_factory):
    """1.0.0, and a 1.1.0 with another question and another file, both published."""
    folder, (first, *rest) = tmp_path_factory.mktemp("versions"), tiny.questions
    questions, records = [replace(first, question=f"Quick: {first.question}"), *rest], {"corrections/1.1.0/a": b"{}"}
    new = revise.write_copy(tiny, folder / "new", questions, records=records, version="1.1.0", parent="1.0.0")
    rows = ({"question_id": q.question_id, "document_ids": q.expected_doc_ids} for q in tiny.questions)
    (folder / "right.jsonl").write_bytes(json_lines(rows))
    for release in (tiny, new):
        client.publish(release.path, "acme/bench")
    return SimpleNamespace(old=tiny.path, new=new.path, right=folder / "right.jsonl")


def held(hub, repo, revision="main"):
    return {name: data for name, data in hub.repos[repo].files(revision).items() if name != ".gitattributes"}


def writes(hub):
    return [route for route in hub.log if route in WRITES]


def with_manifest(found, **changes):
    return found | {"manifest.json": json.dumps(json.loads(found["manifest.json"]) | changes).encode()}


def load(repo, config, revision):
    import datasets

    datasets.config.USE_PARQUET_EXPORT = False  # which would ask another host
    return datasets.load_dataset(repo, config, split="test", revision=revision).to_list()


def test_each_version_is_one_tagged_commit_of_the_releases_bytes(versions, hub):
    assert list(hub.repos["acme/bench"].commits)[1:] == list(hub.repos["acme/bench"].tags.values())
    assert held(hub, "acme/bench", "1.0.0") == files(versions.old)
    assert held(hub, "acme/bench", "1.1.0") == held(hub, "acme/bench") == files(versions.new)


def test_datasets_loads_each_version_by_revision(versions, tiny, client):
    for version, folder in (("1.0.0", versions.old), ("1.1.0", versions.new)):
        rows = client(load, "acme/bench", "questions", version)
        assert rows == [json.loads(line) for line in (folder / "questions.jsonl").read_bytes().splitlines()]
    assert files(versions.old)["questions.jsonl"] != files(versions.new)["questions.jsonl"]
    rows = client(load, "acme/bench", "documents", "1.0.0")
    assert [row["content"] for row in rows] == [document.content for document in tiny.documents()]


def test_scores_against_the_hub_are_those_against_the_folder(versions, client, tmp_path):
    answers = tmp_path / "bm25.jsonl"
    assert client.cli("baseline", "bm25", "acme/bench@1.0.0", "--out", answers)[0] == 0
    code, text, _ = client.cli("score", "acme/bench@1.0.0", answers, "--json")
    assert code == 0
    assert json.loads(text) == json.loads(client.cli("score", versions.old, answers, "--json")[1])


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("verify acme/bench@1.1.0", "is sound"),
        ("show acme/bench@main", " 1.1.0 in "),
        ("show acme/bench@1.0.0 qst_0001", "Answer: "),
        ("diff acme/bench@1.0.0 acme/bench@1.1.0", "a minor difference"),
        ("compare acme/bench@1.0.0 {right} {right}", "Recall"),
        ("export acme/bench@1.0.0 --format trec --out {out}", "Wrote 50 documents"),
        ("subset acme/bench@1.1.0 --category basic --out {out}", "Wrote "),
        ("publish acme/bench@1.0.0 acme/mirror --dry-run", "Would publish acme/mirror@1.0.0"),
    ],
)
def test_commands_take_an_address(command, expected, versions, client, tmp_path):
    code, text, error = client.cli(
        *(word.format(right=versions.right, out=tmp_path / "out") for word in command.split())
    )
    assert code == 0 and expected in text, error


def test_a_release_made_from_the_cache_has_files_of_its_own(versions, tiny, client, tmp_path):
    out, answers = tmp_path / "planted", tmp_path / "right.jsonl"
    assert client.cli("plant", "acme/bench@1.0.0", "--out", out, "--answers", answers, "--errors", 1)[0] == 0
    assert files(out / "scaffold") == files(tiny.path / "scaffold")
    assert not any(path.is_symlink() for path in out.rglob("*"))


def test_publishing_twice_changes_nothing_and_other_bytes_are_refused(versions, built, hub, client, repo):
    code, text, _ = client.cli("publish", versions.old, "acme/bench")
    assert code == 0 and "Nothing changed" in text
    with pytest.raises(CorpusincError, match=r"acme/bench@1\.0\.0 exists with other bytes"):
        client.publish(built(50, seed=SECRET).path, "acme/bench", blind=False)
    assert writes(hub) == []


def test_stale_files_go_and_unchanged_ones_are_not_sent_again(versions, hub, client, repo):
    client.publish(versions.new, repo)
    code, text, error = client.cli("publish", versions.old, repo, "--json")
    result = json.loads(text)
    assert code == 0 and "goes back from 1.1.0 to 1.0.0" in error
    assert result["removed"] == ["corrections/1.1.0/a"]
    assert "manifest.json" in result["uploaded"] and not any("documents/" in name for name in result["uploaded"])
    assert held(hub, repo) == files(versions.old) and ".gitattributes" in hub.repos[repo].files()
    assert held(hub, repo, "1.1.0") == files(versions.new)


def test_a_dry_run_says_what_it_would_do_and_writes_nothing(tiny, hub, client, repo):
    plan = client.publish(tiny, repo, dry_run=True)
    assert (plan.status, plan.commit, writes(hub)) == ("planned", None, [])
    assert plan.uploaded_bytes == sum(map(len, files(tiny.path).values()))
    hub.faults["info"] = lambda: (None, None, None)
    code, text, error = client.cli("publish", tiny.path, repo, "--dry-run")
    assert code == 0 and "Would publish" in text and "cannot be reached" in error
    assert client.publish(tiny, repo).uploaded == plan.uploaded


@pytest.mark.parametrize(
    ("route", "reply"),
    [("put", failure(400)), ("commit", (None, None, None)), ("tag", failure(503))],
)
def test_an_interrupted_publish_is_finished_by_running_it_again(route, reply, tiny, hub, client, repo):
    hub.objects.clear()
    hub.faults[route] = lambda: reply
    with pytest.raises(CorpusincError, match="Run the same command again"):
        client.publish(tiny.path, repo)
    assert repo not in hub.repos or not hub.repos[repo].tags
    assert client.publish(tiny.path, repo).status == "published"
    assert held(hub, repo, "1.0.0") == files(tiny.path) and len(hub.repos[repo].commits) == 2


@pytest.mark.parametrize(("route", "message"), [("commit", "committed meanwhile"), ("tag", "Someone else tagged")])
def test_a_race_with_another_publisher_is_reported(route, message, tiny, hub, client, repo):
    def race():
        hub.repos[repo].commit({"README.md": b"theirs"}, tag="1.0.0")

    hub.faults[route] = race
    with pytest.raises(CorpusincError, match=message):
        client.publish(tiny.path, repo)
    assert held(hub, repo, "1.0.0") == {"README.md": b"theirs"}


def test_a_commit_that_lacks_a_file_gets_no_tag(tiny, hub, client, repo):
    hub.repos[repo] = Repo({"manifest.json": files(tiny.path)["manifest.json"], ".gitignore": b"*.jsonl"})
    with pytest.raises(CorpusincError, match=r"does not have 'questions\.jsonl'"):
        client.publish(tiny.path, repo)
    assert not hub.repos[repo].tags
    client.publish(tiny.path, repo)
    assert held(hub, repo, "1.0.0") == files(tiny.path)


def test_some_other_dataset_is_not_cleared_out(tiny, hub, client, repo):
    hub.repos[repo] = Repo({"train.csv": b"a,b"})
    with pytest.raises(CorpusincError, match=r"no release, such as 'train\.csv'"):
        client.publish(tiny.path, repo)
    assert writes(hub) == []


def test_a_private_release_needs_the_token_and_never_goes_to_a_public_dataset(versions, hub, client, repo):
    assert "(private, with its gold)" in client.cli("publish", versions.old, repo, "--private")[1]
    code, _, error = client.cli("show", f"{repo}@1.0.0", HF_TOKEN="")
    assert code == 1 and "If it is private" in error
    assert client.cli("show", f"{repo}@1.0.0")[0] == 0
    hub.repos[f"{repo}-open"] = Repo()
    with pytest.raises(CorpusincError, match="is public"):
        client.publish(versions.old, f"{repo}-open", private=True)
    assert not held(hub, f"{repo}-open")


def test_the_token_is_never_printed_or_stored(tiny, hub, client, repo):
    hub.faults["commit"] = lambda: failure(403, f"{TOKEN} may not\x1b[2J write at http://a/b?signature=s3cret")
    runs = [client.cli("publish", tiny.path, repo, HF_TOKEN=token) for token in (TOKEN, "", f"{TOKEN}é", f"{TOKEN}\vx")]
    for code, text, error in runs:
        assert (code, text) == (1, "") and "HF_TOKEN" in error and len(error.splitlines()) == 1
        assert not any(secret in error for secret in (TOKEN, "s3cret", "\x1b"))
    assert TOKEN not in "".join(map(str, client.cli("publish", tiny.path, repo, "--json")))
    stored = [*files(client.home).values(), *held(hub, repo).values()]
    assert not any(TOKEN.encode() in data for data in stored)


def test_a_damaged_release_or_a_wrong_name_sends_nothing(tiny, hub, client, repo, tmp_path):
    copy = shutil.copytree(tiny.path, tmp_path / "copy")
    edit_lines(copy, lambda rows: rows[0]["evidence"][0].update(value="wrong"))
    with pytest.raises(CorpusincError, match="is not sound, so nothing was published"):
        client.publish(copy, repo)
    for name in ("bench", "a/b/c", "acme/bench@1.0.0", "../x", "a/b--c", "a/b.git", "a/b\n"):
        with pytest.raises(CorpusincError, match="must be OWNER/NAME"):
            client.publish(tiny.path, name)
    assert hub.log == []


def test_a_local_path_wins_over_the_hub(tiny, hub, client, repo, tmp_path):
    def opened(folder):
        from contextlib import chdir

        with chdir(folder):
            return corpusinc.open_release("acme/bench@1.0.0").path

    shutil.copytree(tiny.path, tmp_path / "acme/bench@1.0.0")
    assert client(opened, tmp_path).as_posix() == "acme/bench@1.0.0"
    for mistyped in ("runs/bm25@10", "acme/bench", "./acme/x/bench@1.0.0"):
        with pytest.raises(CorpusincError, match=r"is not a release.*OWNER/NAME@VERSION"):
            client(corpusinc.open_release, mistyped)
    assert hub.log == []


def test_a_fetched_release_opens_when_the_hub_is_down(versions, hub, client, repo):
    fetched = client(corpusinc.open_release, "acme/bench@1.0.0")
    hub.faults["resolve"] = lambda: (None, None, None)
    assert client(corpusinc.open_release, "acme/bench@1.0.0").path == fetched.path
    hub.faults["resolve"] = lambda: (None, None, None)
    with pytest.raises(CorpusincError, match="cannot be reached"):
        client(corpusinc.open_release, "acme/bench@7.0.0")
    for address, message in (("acme/bench@7.0.0", "no such version"), (f"{repo}@1.0.0", "no such dataset")):
        with pytest.raises(CorpusincError, match=message):
            client(corpusinc.open_release, address)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda found: with_manifest(found, files={"../../../escaped": "0"}), "outside the release"),
        (lambda found: with_manifest(found, version="2.0.0"), "holds version '2.0.0'"),
        (lambda found: with_manifest(found, name="x" * 4_000_000), "larger than 4 MB"),
        (lambda found: found | {"questions.jsonl": b"{}"}, "questions.jsonl does not have the hash"),
        (lambda found: {name: found[name] for name in ("manifest.json", "README.md")}, "lacks documents/"),
        (lambda found: {"README.md": b"Hello"}, "has no manifest.json"),
    ],
)
def test_what_the_hub_holds_is_not_trusted(change, message, tiny, hub, client, repo):
    hub.repos[repo] = Repo()
    hub.repos[repo].commit(change(files(tiny.path)), tag="1.0.0")
    for _ in range(2):  # the second time from the cache
        with pytest.raises(CorpusincError, match=message):
            client(corpusinc.open_release, f"{repo}@1.0.0")
    assert all(path.stat().st_size < 4_000_000 for path in client.home.rglob("blobs/*"))


def test_only_what_the_manifest_lists_is_fetched(tiny, hub, client, repo):
    hub.repos[repo] = Repo()
    hub.repos[repo].commit(files(tiny.path) | {"huge.bin": b"0"}, tag="1.0.0")
    assert files(client(corpusinc.open_release, f"{repo}@1.0.0").path) == files(tiny.path)


@pytest.fixture(scope="module")
def blind(built, hub, client):
    full = built(50, seed=SECRET)
    client.publish(full.path, "acme/blind", blind=True)
    return SimpleNamespace(full=full, copy=client(corpusinc.open_release, "acme/blind@1.0.0"))


def test_a_blind_set_has_only_documents_and_bare_questions(blind, hub):
    found = held(hub, "acme/blind")
    shards = {name for name in blind.full.manifest.files if name.startswith("documents/")}
    assert found.keys() == {"README.md", "manifest.json", "questions.jsonl", "questions.parquet", *shards}
    rows = [json.loads(line) for line in found["questions.jsonl"].splitlines()]
    assert {row.pop("question") for row in rows} == {question.question for question in blind.full.questions}
    ids = [row.pop("question_id") for row in rows]
    assert ids == sorted(set(ids)) and not set(ids) & {question.question_id for question in blind.full.questions}
    assert [q.question for q in blind.copy.questions] != [q.question for q in blind.full.questions]
    assert all({key for key, value in row.items() if value} == {"question_type", "origin"} for row in rows)
    assert len({row["question_type"] for row in rows}) == len(blind.copy.manifest.counts.categories) == 1


def test_no_part_of_the_seed_is_in_a_blind_set(blind, hub):
    text = repr([*blind.copy.documents(), *blind.copy.questions, *held(hub, "acme/blind").values()])
    for digits in (str(SECRET), f"{SECRET:x}"):
        assert not any(digits[n : n + 10] in text for n in range(len(digits) - 9))


def test_a_blind_set_verifies_and_runs_baselines_but_does_not_score(blind, client, tmp_path):
    assert corpusinc.verify(blind.copy.path) == []
    assert client.cli("baseline", "bm25", "acme/blind@1.0.0", "--out", tmp_path / "a.jsonl")[0] == 0
    assert "blind" in client.cli("score", "acme/blind@1.0.0", tmp_path / "a.jsonl")[2]
    summary = client.cli("show", "acme/blind@1.0.0")[1]
    assert "Seed withheld" in summary and "basic" not in summary
    assert "withheld" in client.cli("show", "acme/blind@1.0.0", blind.copy.questions[0].question_id)[1]
    assert client.publish(blind.full.path, "acme/blind", blind=True).status == "unchanged"


@pytest.mark.parametrize("seed", [0, 20261225, 2**64 - 59, 10**40, 2**128, int("123" * 15), None])
def test_a_seed_that_can_be_guessed_is_refused(seed, tiny, hub, client, repo, tmp_path):
    (tmp_path / "manifest.json").write_text(tiny.manifest.model_copy(update={"seed": seed}).model_dump_json())
    with pytest.raises(CorpusincError, match=r"secrets\.randbits\(128\)"):
        client.publish(tmp_path, repo, blind=True)
    assert hub.log == []


def test_the_owner_scores_answers_that_carry_blind_ids(blind, tmp_path):
    gold = {question.question: question.expected_doc_ids for question in blind.full.questions}
    theirs, ours = (
        [{"question_id": q.question_id, "document_ids": gold[q.question]} for q in release.questions]
        for release in (blind.copy, blind.full)
    )
    assert corpusinc.score(blind.full, theirs).to_dict() == corpusinc.score(blind.full, ours).to_dict()
    with pytest.raises(CorpusincError, match="blind copy"):
        corpusinc.baseline("oracle", blind.copy)
    with pytest.raises(CorpusincError, match="blind copy"):
        corpusinc.correct(blind.copy, theirs, out=tmp_path / "out")


def test_a_secret_seed_is_not_published_by_accident(blind, hub, client, repo):
    with pytest.raises(CorpusincError, match="--no-blind"):
        client.publish(blind.full.path, repo)
    assert hub.log == []
    assert client.cli("publish", blind.full.path, repo, "--no-blind")[0] == 0
    del hub.repos[repo].tags["1.0.0"]
    with pytest.raises(CorpusincError, match="its history would keep"):
        client.publish(blind.full.path, repo, blind=True)


def test_a_blind_copy_that_has_gained_gold_is_refused(blind, client, repo, tmp_path):
    gained = revise.write_copy(blind.copy, tmp_path / "gained", blind.full.questions)
    with pytest.raises(CorpusincError, match="only as it was"):
        client.publish(gained.path, repo, blind=True)


def test_extended_gold_and_later_seeds_and_filters_are_withheld_too(blind, hub, client, repo, tmp_path):
    full, first = blind.full, blind.full.questions[0]
    fields = {name: getattr(first, name) for name in first.__slots__}
    fields |= {"question_id": "qst_x001", "question_type": "permissions", "question": "May I know?"}
    extended = ExtendedQuestion(**fields, asker="Ada Oak", asker_groups=("group:everyone",))
    added = {"version": "1.1.0", "parent": "1.0.0", "parent_manifest_sha256": "", "model": "m", "judges": []}
    rich = revise.write_copy(
        full,
        tmp_path / "rich",
        full.questions,
        records={"extended_questions.jsonl": json_lines([asdict(extended)]), "corrections/1.1.0/a": b"gold"},
        counts=full.manifest.counts.model_copy(update={"extended": {"permissions": 1}}),
        additions=[Addition(**added, seed=7654321, prompts={}, questions=1)],
        derivations=[Derivation(kind="subset", source="A 1.0.0", options={"seed": 7654321, "categories": ["people"]})],
    )
    assert "Asked by Ada Oak (group:everyone)" in client.cli("show", rich.path, "qst_x001")[1]
    hub.repos[repo] = Repo()
    hub.repos[repo].commit(files(write_blind(rich, tmp_path / "blind").path), tag="1.0.0")
    assert corpusinc.verify(tmp_path / "blind") == []
    text = b"".join(data for name, data in held(hub, repo).items() if not name.endswith(".parquet")).decode()
    assert not any(word in text for word in ("7654321", "permissions", '"people"', "corrections/", first.gold_answer))
    (row,) = client(load, repo, "extended_questions", "1.0.0")
    assert (row["question"], row["asker"], row["evidence"]) == ("May I know?", "Ada Oak", [])

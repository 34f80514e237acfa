import json
from dataclasses import asdict, replace
from difflib import SequenceMatcher

import pytest

import corpusinc
from corpusinc import Noise
from corpusinc.core import values
from corpusinc.core.options import MAX_NOISE
from corpusinc.release import truth
from tests.running.invariants import hold, noise


@pytest.fixture(scope="module")
def documents(release):
    return {document.doc_id: document for document in release.documents()}


def labeled(release, *kinds):
    return {doc_id: row["original"] for doc_id, row in noise(release).items() if row["kind"] in kinds}


def near(release, rates):
    counts = release.manifest.counts
    for kind, rate in asdict(rates).items():
        expected = rate * counts.documents
        assert counts.noise[kind] == pytest.approx(expected, abs=4 * expected**0.5), kind


def test_the_default_rates_are_met(release):
    near(release, Noise(random_shuffle=0.05, plausible_shuffle=0.03))


@pytest.mark.parametrize("rates", [Noise(0, 0, 0, 0), Noise(**MAX_NOISE)], ids=["none", "most"])
def test_the_extreme_rates_are_met(rates, scaffold, tmp_path):
    release = corpusinc.build(scaffold, out=tmp_path, docs=500, noise=rates, workers=1)
    near(release, rates)
    hold(release, 500, 50)


def test_shuffling_moves_documents_and_changes_no_prose(built, scaffold, tmp_path):
    rates = replace(Noise(), random_shuffle=0.4, plausible_shuffle=0.3)
    shuffled = corpusinc.build(scaffold, out=tmp_path, docs=120, noise=rates, workers=1)
    moved, before = labeled(shuffled, "random_shuffle", "plausible_shuffle"), noise(built(120))
    for old, new in zip(built(120).documents(), shuffled.documents(), strict=True):
        assert [old.content[p.start : p.end] for p in old.parts] == [new.content[p.start : p.end] for p in new.parts]
        if old.doc_id not in before:
            assert (old.path != new.path) == (old.doc_id in moved)
            assert old.path.startswith(f"{old.source_type}/{moved.get(old.doc_id, '')}")


def test_a_near_duplicate_is_later_nearly_the_same_and_changes_a_fact(release, documents):
    stated = {}
    for statement in truth.statements(release):
        stated.setdefault(statement.doc_id, {})[statement.fact.attribute] = statement.fact
    copies = labeled(release, "near_duplicate")
    for copy_id, original_id in copies.items():
        copy, original = documents[copy_id], documents[original_id]
        assert copy.created_at > original.created_at
        words = [" ".join(d.content[p.start : p.end] for p in d.parts).split() for d in (copy, original)]
        assert SequenceMatcher(None, *words, autojunk=False).quick_ratio() > 0.6
        assert stated[copy_id].keys() == stated[original_id].keys()
        stale = [fact for name, fact in stated[original_id].items() if fact.value != stated[copy_id][name].value]
        assert stale and not any(values.find(fact.type, fact.value, " ".join(words[0])) for fact in stale)
    moved = sum(documents[copy].source_type != documents[original].source_type for copy, original in copies.items())
    assert 0 < moved < len(copies)


def test_office_life_is_filed_apart_from_work(release, documents):
    informal, every = labeled(release, "miscellaneous"), noise(release)

    def folders(doc_ids):
        return {documents[doc_id].path.rpartition("/")[0] for doc_id in doc_ids}

    assert informal and not folders(informal) & folders(documents.keys() - every.keys())


def test_labels_are_only_in_the_truth(release, documents):
    secrets = {story.story_id for story in truth.stories(release)} | set(MAX_NOISE) - {"miscellaneous"}
    for doc_id, label in noise(release).items():
        document = documents[doc_id]
        shown = " ".join([document.path, document.content, json.dumps(document.metadata)])
        assert not any(secret in shown for secret in secrets)
        assert label["kind"] != "near_duplicate" or label["original"][5:19] not in shown


def test_a_misfiled_thread_stays_in_its_sort_of_channel(release, documents):
    def sort(folder):
        return next((prefix for prefix in ("ext-", "proj-") if folder.startswith(prefix)), "topic")

    moves = {
        (sort(home), sort(documents[doc_id].metadata["channel"]))
        for doc_id, home in labeled(release, "random_shuffle", "plausible_shuffle").items()
        if documents[doc_id].source_type == "slack"
    }
    assert len(moves) > 1 and all(before == after for before, after in moves)

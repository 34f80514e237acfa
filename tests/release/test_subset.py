"""Subsets and splits."""

import json
import shutil
from collections import Counter
from dataclasses import asdict, replace
from itertools import count
from random import Random

import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

import corpusinc
from corpusinc import CorpusincError
from corpusinc.cli import app
from corpusinc.core.records import Basis, ExtendedQuestion
from corpusinc.evaluation.baselines import bm25
from corpusinc.evaluation.baselines.corpus import Corpus
from corpusinc.release import layout, revise, truth
from corpusinc.release.manifest import Derivation, Revision
from corpusinc.release.write import json_lines
from tests.running.invariants import files


def ids(release):
    return set(pq.read_table(release.path / "documents", columns=["doc_id"])["doc_id"].to_pylist())


def names(release):
    return {q.question_id for q in (*release.questions, *release.extended_questions)}


def top_ten(release, questions):
    return bm25.rank(Corpus(release), [q.question for q in questions], 10)


@pytest.fixture(scope="module")
def take(small, tmp_path_factory):
    folder, numbers = tmp_path_factory.mktemp("subsets"), count()
    return lambda parent=small, **options: corpusinc.subset(parent, out=folder / str(next(numbers)), **options)


@pytest.fixture(scope="module")
def part(take):
    return take(docs=250)


@pytest.fixture(scope="module")
def halves(take):
    return take(split="dev"), take(split="test", seed=7)


@pytest.fixture(scope="module")
def imported(small, tmp_path_factory):
    """As an import leaves it: empty truth, and no evidence or valid documents."""
    empty = {}
    for name in (layout.FACTS, layout.STORIES, layout.NOISE):
        pq.write_table(pq.read_table(small.path / name)[:0], path := tmp_path_factory.mktemp("empty") / "table")
        empty[name] = path.read_bytes()
    questions = [replace(q, evidence=(), valid_doc_ids=(), origin="text") for q in small.questions]
    steps = [Derivation(kind="import", source="elsewhere", options={})]
    out = tmp_path_factory.mktemp("imported")
    return revise.write_copy(small, out, questions, bases=[], records=empty, derivations=steps)


def test_a_subset_is_a_sound_release_that_says_where_it_came_from(part, small):
    assert corpusinc.verify(part.path) == []
    made, (step,) = part.manifest, part.manifest.derivations
    assert (made.version, made.parent, made.counts.documents) == ("2.0.0", "1.0.0", 250)
    assert (step.kind, step.source, step.options["docs"]) == ("subset", f"{small.manifest.name} 1.0.0", 250)
    assert set(map(repr, part.documents())) < set(map(repr, small.documents()))
    assert 10 < len(part.questions) < len(small.questions)


def test_only_the_valid_documents_of_a_question_change(part, small):
    kept = ids(part)
    for question in part.questions:
        whole = small.question(question.question_id)
        assert question == replace(whole, valid_doc_ids=tuple(i for i in whole.valid_doc_ids if i in kept))
    rows = [{"question_id": q.question_id, "answer": q.gold_answer} for q in part.questions]
    assert corpusinc.score(part, rows).overall.correctness.mean == 100


def test_the_truth_is_that_of_the_kept_documents(part, small):
    kept, sizes = ids(part), {story.story_id: len(story.doc_ids) for story in truth.stories(small)}
    assert list(truth.statements(part)) == [s for s in truth.statements(small) if s.doc_id in kept]
    assert {doc_id for story in truth.stories(part) for doc_id in story.doc_ids} == kept
    assert all(len(story.doc_ids) == sizes[story.story_id] for story in truth.stories(part) if story.complete)
    labels = list(truth.noise(part))
    assert all(label.original in (None, *kept) for label in labels if label.kind == "near_duplicate")
    assert Counter(label.kind for label in labels) == Counter(part.manifest.counts.noise)
    assert truth.bases(part).keys() == names(part)


def test_a_question_keeps_what_outranks_its_gold(part, small):
    assert {doc_id for found in top_ten(small, part.questions) for doc_id in found} <= ids(part)


def test_a_question_keeps_its_traps_and_a_not_found_one_its_story(take, small):
    part = take(docs=80, categories=["constrained", "conflicting_info", "info_not_found"])
    stated, bases = {s.fact.fact_id for s in truth.statements(part)}, truth.bases(part).values()
    assert set() < {fact_id for basis in bases for fact_id in basis.wrong_fact_ids} <= stated
    absent = {basis.absent[0] for basis in bases if basis.absent}
    assert set() < {story for story in truth.stories(small) if story.story_id in absent} <= set(truth.stories(part))


@pytest.mark.parametrize(("seed", "filters"), [(1, {}), (2, {"sources": ["slack", "gmail"], "split": "test"})])
def test_smaller_subsets_lie_inside_larger_ones(take, seed, filters):
    sizes = sorted(Random(seed).sample(range(40, 180), 2))
    smaller, larger = (take(docs=docs, seed=seed, **filters) for docs in sizes)
    assert [len(ids(smaller)), len(ids(larger))] == sizes
    assert ids(smaller) < ids(larger) and names(smaller) <= names(larger)


def test_random_documents_nest_too_and_the_seed_decides_the_bytes(take, part):
    smaller, larger, again, other = (
        take(part, docs=docs, seed=seed, categories=["semantic"])
        for docs, seed in ((150, 0), (200, 0), (200, 0), (200, 1))
    )
    assert names(smaller) == names(larger) and ids(smaller) < ids(larger) != ids(other)
    assert files(again.path) == files(larger.path)


def test_a_source_keeps_the_questions_that_it_answers_alone(take, small):
    chat = take(sources=["slack"])
    assert ids(chat) == {document.doc_id for document in small.documents() if document.source_type == "slack"}
    with_gold = {q.question_id for q in chat.questions if q.expected_doc_ids}
    assert with_gold == {q.question_id for q in small.questions if q.source_types == ("slack",)}
    assert corpusinc.verify(chat.path) == []


def test_the_version_says_what_changed(take, part):
    found = [corpusinc.diff(part, take(part, **options)) for options in ({"categories": ["semantic"]}, {"docs": 250})]
    assert [(each.new_version, each.level) for each in found] == [("2.1.0", "minor"), ("2.0.1", "patch")]


def test_dev_and_test_divide_the_release_and_share_no_story(halves, small):
    dev, test = halves
    assert ids(dev) ^ ids(test) == ids(small) and names(dev) ^ names(test) == names(small)
    assert abs(len(dev.questions) - len(test.questions)) <= 6
    told = [
        {each for story in truth.stories(half) for each in (story.story_id, story.follows)}
        | {statement.fact.story_id for statement in truth.statements(half)}
        for half in halves
    ]
    assert told[0] & told[1] <= {None, "company"}
    assert corpusinc.verify(dev.path) == []


def test_without_truth_look_alikes_and_copies_are_found_by_their_words(take, imported, small):
    with pytest.warns(UserWarning, match="does not say which documents answer"):
        part = take(imported, docs=400)
    assert corpusinc.verify(part.path) == []
    assert [step.kind for step in part.manifest.derivations] == ["import", "subset"]
    assert "high_level" not in {q.question_type for q in part.questions}
    gold = {doc_id for q in part.questions for doc_id in q.expected_doc_ids}
    pairs = [{n.doc_id, n.original} for n in truth.noise(small) if n.kind == "near_duplicate"]
    copies = {doc_id for pair in pairs if pair & gold for doc_id in pair}
    assert copies - gold and copies.union(*top_ten(small, part.questions)) <= ids(part)


@pytest.mark.filterwarnings("ignore:.*left out")
def test_without_truth_the_splits_share_no_document(take, imported):
    dev, test = (take(imported, split=split) for split in ("dev", "test"))
    assert not ids(dev) & ids(test) and min(len(dev.questions), len(test.questions)) > 20


def test_a_question_with_much_gold_is_kept_whole_or_not_at_all(take, small, tmp_path):
    first, gold = small.questions[0], tuple(sorted(ids(small))[::3])
    fields = {name: getattr(first, name) for name in corpusinc.Question.__slots__}
    narrow = ExtendedQuestion(**fields | {"question_id": "ext_1", "question_type": "permissions"}, asker="Ann Lee")
    wide = replace(narrow, question_id="ext_2", question_type="aggregation", expected_doc_ids=gold)
    bases = [*truth.bases(small).values(), Basis("ext_1", ()), Basis("ext_2", ())]
    records = {layout.EXTENDED: json_lines(map(asdict, (narrow, wide)))}
    parent = revise.write_copy(small, tmp_path / "parent", small.questions, bases=bases, records=records)
    smaller, larger = take(parent, docs=220), take(parent, docs=595)
    assert "ext_2" not in names(smaller) and len(smaller.questions) > 10
    assert [(q.asker, q.expected_doc_ids) for q in larger.extended_questions][1] == ("Ann Lee", gold)
    assert set(gold) <= ids(larger) and larger.manifest.counts.extended == {"permissions": 1, "aggregation": 1}
    with pytest.warns(UserWarning, match=r"\(ext_2\): the gold lies in both"):
        assert not list(take(parent, split="dev", docs=60, categories=["basic", "aggregation"]).path.glob("extended*"))


def test_a_split_does_not_give_away_the_corrections_of_the_other(take, small, tmp_path):
    rows = [{"question_id": q.question_id, "doc_id": q.evidence[0].doc_id} for q in small.questions if q.evidence]
    said = dict.fromkeys(names(small), "why")
    report = {"changes": [row | {"reasons": ["why"]} for row in rows], "held": said, "worded_by": said}
    records = {"votes.jsonl": json_lines(rows), "report.json": json.dumps(report).encode()}
    revision = Revision(
        version="1.1.0", parent="1.0.0", parent_manifest_sha256="", judges=[], forced=False, rewritten=0, relabelled=0
    )
    records = {f"corrections/1.1.0/{name}": data for name, data in records.items()}
    parent = revise.write_copy(small, tmp_path / "parent", small.questions, records=records, revisions=[revision])
    dev = take(parent, split="dev")
    for name in records:
        text = (dev.path / name).read_text()
        assert len(dev.questions) / 2 < sum(each in text for each in names(dev))
        assert not any(each in text for each in names(small) - names(dev))
    assert corpusinc.diff(small, dev).level == "major"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Say what to keep"),
        ({"docs": 0}, "Ask for 1 to 600"),
        ({"docs": 601}, "Ask for 1 to 600"),
        ({"docs": 3}, r"Ask for \d+ or more"),
        ({"docs": 500, "sources": ["gmail"]}, "Ask for that many or fewer"),
        ({"sources": ["email"]}, "no source 'email'. It has: slack, gmail"),
        ({"categories": ["hard"]}, "no category 'hard'. It has: basic"),
        ({"sources": ["slack"], "categories": ["project_related"]}, "Give wider ones"),
        ({"split": "train"}, "Give dev or test"),
    ],
)
def test_a_mistake_names_its_fix_and_writes_nothing(small, tmp_path, options, message):
    with pytest.raises(CorpusincError, match=message):
        corpusinc.subset(small, out=tmp_path / "out", **options)
    assert not list(tmp_path.iterdir())


def test_no_release_is_overwritten(small, part):
    for out, message in ((part.path, "never overwritten"), (small.path / "inner", "a place outside")):
        with pytest.raises(CorpusincError, match=message):
            corpusinc.subset(small, out=out, docs=100)


def test_a_blind_release_is_refused(take, small_copy):
    manifest = small_copy / layout.MANIFEST
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"blind": True}))
    with pytest.raises(CorpusincError, match="is blind"):
        take(small_copy, docs=100)


def test_damage_to_the_parent_is_reported(take, small_copy):
    (small_copy / "scaffold" / "company.md").write_text("edited")
    with pytest.warns(UserWarning, match=r"company\.md has changed"):
        take(small_copy, docs=100)
    shutil.copy(small_copy / "README.md", small_copy / layout.FACTS)
    with pytest.raises(CorpusincError, match=r"facts\.parquet cannot be read"):
        take(small_copy, docs=100)


def test_the_command_passes_on_every_option(part, tmp_path):
    options = ["--docs", "50", "--seed", "4", "--source", "slack", "--category", "basic", "--split", "dev", "--json"]
    done = CliRunner().invoke(app, ["subset", str(part.path), "--out", str(tmp_path), *options], catch_exceptions=False)
    made, printed = corpusinc.open_release(tmp_path).manifest, json.loads(done.stdout)
    assert (printed["version"], printed["parent"], printed["counts"]["documents"]) == ("3.0.0", "2.0.0", 50)
    asked = {"docs": 50, "seed": 4, "sources": ["slack"], "categories": ["basic"], "split": "dev"}
    assert made.derivations[-1].options.items() >= asked.items()

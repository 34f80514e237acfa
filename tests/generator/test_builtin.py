"""The built-in writer, judged by what it puts in a release."""

import re
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from statistics import mean, median, quantiles

import pyarrow.parquet as pq
import pytest
import yaml

from corpusinc.core.options import Noise
from corpusinc.core.text import sentences
from corpusinc.core.vocabulary import NATURES
from corpusinc.evaluation.audit import variety
from corpusinc.generator import builtin
from corpusinc.generator.builtin import BuiltinWriter, phrasebook
from corpusinc.generator.locate import locate, verbatim
from corpusinc.generator.naming import noun_slots
from corpusinc.generator.plan.briefs import plan_unit
from corpusinc.generator.plan.sequence import Sequence
from corpusinc.generator.plan.world import World
from corpusinc.generator.sources import lay_out
from corpusinc.running.unit import make_unit
from corpusinc.scaffold import DEFAULT_SCAFFOLD, read_scaffold


@pytest.fixture(scope="module")
def by_source(release):
    found = defaultdict(list)
    for document in release.documents():
        found[document.source_type].append(document)
    return found


def prose(document):
    return [document.content[span.start : span.end] for span in document.parts]


@pytest.mark.parametrize("source", ["fireflies", "confluence", "google_drive"])
def test_long_documents_average_4000_characters_of_prose(by_source, source):
    assert mean(len("".join(prose(document))) for document in by_source[source]) >= 4000


@pytest.fixture(scope="module")
def pages():
    """Enough pages for the audit's measures, each with its brief."""
    sequence = Sequence(World(read_scaffold(DEFAULT_SCAFFOLD), 5, Noise()))
    planned = (story for unit in sequence.units(7000) for story in plan_unit(sequence, unit))
    briefs = [b for story in planned for b in story.briefs if b.step.source in ("confluence", "google_drive")]
    return [(b, lay_out(b, draft)) for b, draft in zip(briefs, BuiltinWriter().write(briefs), strict=True)]


def test_pages_are_as_varied_as_the_audit_asks(pages):
    texts = ["\n".join(prose(page)) for _, page in pages]
    assert [line.verdict for line in variety.lines("pages", texts, defaultdict(str))] == ["pass"] * 3
    found = Counter(sentence for text in texts for sentence in {text[a:b] for a, b in sentences(text)})
    stock = max(count for sentence, count in found.items() if len(sentence.split()) >= 6 and sentence[0] != "|")
    assert stock / len(texts) <= 0.03


def test_pages_differ_in_length_and_in_build(pages):
    deciles = quantiles((len(page.content) for _, page in pages), n=10)
    assert deciles[0] < deciles[4] / 1.5 and deciles[8] > deciles[4] * 1.4
    for mark in ("\n| --- |", "\n5. ", "\n- [ ] ", "?**\n", "\n> "):
        assert 0.1 < mean(mark in page.content for _, page in pages) < 0.9


def test_most_pages_keep_two_facts_far_apart(pages):
    stated = ([s for s in locate(b, page, (), verbatim) if s.fact != b.lore] for b, page in pages)
    gaps = [max(s.start for s in each) - min(s.end for s in each) for each in stated if each[1:]]
    assert mean(gap >= 1000 for gap in gaps) > 0.6


def test_a_value_that_was_not_asked_for_counts_only_beside_its_cue_and_once_it_holds(pages):
    brief, page = next((b, page) for b, page in pages if b.facts)
    fact, silent = brief.facts[0], replace(brief, facts=(), recap=(), lore=None)
    cue = brief.subject.kind.attributes[fact.attribute].cues[0]

    def found(text, fact=fact):
        document = replace(page, content=text, parts=(replace(page.parts[0], start=0, end=len(text)),))
        return len(list(locate(silent, document, [fact], verbatim)))

    assert found(f"Notes\n{cue}: {fact.value}") == 1
    assert found(f"{cue}\nElsewhere: {fact.value}") == 0
    assert found(f"{cue}: {fact.value}", replace(fact, since=brief.at + timedelta(days=1))) == 0


def test_pages_agree_on_a_measures_figure_for_a_month(pages):
    figures = defaultdict(list)
    for brief, page in pages:
        for measure in brief.story.leaf.measures:
            for row in re.findall(rf"(?im)^\| {re.escape(measure.name)} \|.*", page.content):
                figures[brief.story.leaf.path, measure.name, brief.at.year, brief.at.month].append(row)
    repeated = [rows for rows in figures.values() if rows[1:]]
    assert repeated and all(len(set(rows)) == 1 for rows in repeated)


def test_chat_and_tickets_are_short(by_source):
    messages = [text for document in by_source["slack"] for text in prose(document)]
    assert 8 <= median(len(text.split()) for text in messages) <= 18
    assert 0.4 <= mean(text[-1] not in ".?!" for text in messages) <= 0.75
    assert 25 <= median(len(prose(document)[0].split()) for document in by_source["linear"]) <= 65


def test_no_template_shows_through(by_source):
    debris = re.compile(
        r"[{}]|\w\|\w|  | [,.;]( |$)|,,|(?<!\.)\.\.(?!\.)|\b([Tt]he|a|an) (the|a|an)\b|\(system|[a-z] None\b"
    )
    texts = (text for documents in by_source.values() for document in documents for text in prose(document))
    assert [text[max(0, m.start() - 30) : m.end() + 30] for text in texts if (m := debris.search(text))] == []


def test_some_chats_only_allude_to_their_thing(release, by_source):
    stories = pq.read_table(release.path / "truth/stories.parquet").to_pylist()
    names = {doc_id: story["thing_names"] for story in stories for doc_id in story["doc_ids"]}
    by_name, by_any = (
        mean(any(name.lower() in d.content.lower() for name in names[d.doc_id][:count]) for d in by_source["slack"])
        for count in (1, None)
    )
    assert 0.6 < by_name < by_any < 0.95


def test_every_briefed_fact_is_found_and_every_speech_act_is_used(monkeypatch, scaffold):
    used = set()

    class Watched(dict):
        def __getitem__(self, act):
            used.add((self.register, act))
            return super().__getitem__(act)

    files = {}
    for path in (Path(builtin.__file__).parent / "phrases").iterdir():
        files[path.stem] = Watched(yaml.load(path.read_bytes(), yaml.CSafeLoader))
        files[path.stem].register = path.stem
    monkeypatch.setattr(phrasebook, "_read", files.__getitem__)
    for module in [module for name, module in sys.modules.items() if name.startswith(builtin.__name__)]:
        for cached in filter(lambda member: hasattr(member, "cache_clear"), vars(module).values()):
            cached.cache_clear()

    sequences = [Sequence(World(read_scaffold(folder), 3, Noise())) for folder in (DEFAULT_SCAFFOLD, scaffold)]
    for sequence, unit in ((each, unit) for each in sequences for unit in each.units(4000)):
        found = {(s.doc_id, s.fact.fact_id) for s in make_unit(sequence, unit).statements}
        whole = list(plan_unit(sequence, unit))[:-1]
        briefed = {(b.doc_id, f.fact_id) for story in whole for b in story.briefs for f in (*b.facts, *b.recap)}
        assert briefed - found == set()
    # A rare kind may get no runbook in a sample, so it is enough that each is for a kind or nature that exists.
    kinds = {path.stem for path in (Path(builtin.__file__).parents[1] / "kinds").glob("*.yaml")}
    assert set(files.pop("procedures")) <= {*kinds, *NATURES}
    assert sorted({(register, act) for register, acts in files.items() for act in acts} - used) == []


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("deck oven", "the deck oven is"),
        ("proofing cabinets", "the proofing cabinets are"),
        ("route planning", "route planning is"),
        ("team meeting", "the team meeting is"),
        ("Big Bertha", "Big Bertha is"),
        ("the 214s", "the 214s are"),
        ("terms of sale", "the terms of sale are"),
        ("bill of materials", "the bill of materials is"),
        ("intake process", "the intake process is"),
    ],
)
def test_a_thing_gets_its_article_and_number(name, phrase):
    assert "{thing} {is}".format_map(noun_slots(name)) == phrase

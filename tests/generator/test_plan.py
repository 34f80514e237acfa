"""The plan, at sizes too large to write out in a test."""

from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

import corpusinc
from corpusinc import Noise
from corpusinc.core.text import any_of
from corpusinc.generator.kind import kinds
from corpusinc.generator.plan.briefs import plan_unit
from corpusinc.generator.plan.sequence import UNIT_DOCS, Sequence, key_prefixes
from corpusinc.generator.plan.world import World
from corpusinc.release import truth
from corpusinc.scaffold import DEFAULT_SCAFFOLD, read_scaffold
from tests.running import companies


def planned(folder, seed=0):
    return Sequence(World(read_scaffold(folder), seed, Noise()))


@pytest.fixture(scope="module")
def bundled():
    return planned(DEFAULT_SCAFFOLD)


def test_totals_are_exact_and_no_units_share_shrinks(bundled):
    sizes = [*range(50, 250), *range(4990, 5010), 20_000, 500_000]
    shares = [Counter({unit.key: unit.docs for unit in bundled.units(docs)}) for docs in sizes]
    assert [share.total() for share in shares] == sizes
    assert all(smaller <= larger for smaller, larger in pairwise(shares))
    assert max(shares[-1].values()) <= UNIT_DOCS


def test_every_leaf_has_a_turn_and_projects_thin_out(bundled):
    def in_projects(docs):
        return sum(unit.docs for unit in bundled.units(docs) if unit.tier == "project") / docs

    leaves = {unit.index for unit in bundled.units(5000) if unit.tier == "leaf"}
    assert len(leaves) == len(bundled.world.scaffold.leaves)
    assert in_projects(5000) == pytest.approx(0.25, abs=0.02) and in_projects(500_000) < 0.02


@pytest.mark.parametrize("seed", range(4))
def test_subjects_and_tickets_stay_unique_and_series_closed_when_a_scaffold_is_outgrown(seed, tmp_path):
    sequence = planned(companies.at_random(tmp_path, seed), seed)
    outlines = [(unit, outline) for unit in sequence.units(15_000) for outline in sequence.outlines(unit)]
    subjects = [outline.subject for _, outline in outlines]
    assert len({subject.key for subject in subjects}) == len(subjects)
    tickets = [
        (sequence.home(unit), step.number)
        for unit, o in outlines
        for step in (*o.steps, o.copy)
        if step and step.number
    ]
    assert len(set(tickets)) == len(tickets)
    cells = Counter(subject.cell for subject in subjects)
    assert all(cells[o.subject.cell] == o.series_size for _, o in outlines if o.series_size)
    assert all(o.subject.period.first <= o.start <= o.end <= o.subject.period.last for _, o in outlines)


def test_a_unit_does_not_depend_on_those_planned_before_it(scaffold):
    forward, backward = planned(scaffold), planned(scaffold)
    units = forward.units(8000)
    assert [forward.outlines(unit) for unit in units] == [backward.outlines(unit) for unit in units[::-1]][::-1]


def test_the_sources_have_the_scaffolds_mix(release, scaffold):
    for source, settings in read_scaffold(scaffold).sources.items():
        expected = 5000 * settings.share
        assert release.manifest.counts.sources[source] == pytest.approx(expected, abs=4.5 * expected**0.5), source


def test_a_story_starts_after_the_one_that_led_to_it(release):
    stories, at = {s.story_id: s for s in truth.stories(release)}, {d.doc_id: d.created_at for d in release.documents()}
    sequels = [story for story in stories.values() if story.follows]
    assert sequels and all(at[stories[story.follows].doc_ids[-1]] < at[story.doc_ids[0]] for story in sequels)


def test_ticket_prefixes_differ_for_any_names():
    names = ["Billing", "Billing", "Bill", "B", "B", "営業", "Склад", "42"] * 3
    assert len(set(key_prefixes(names))) == len(names)


def test_no_word_of_the_bundled_companys_trade_reaches_another_corpus(bundled, release):
    theirs, ours = bundled.world.scaffold, b" ".join(read_scaffold(release.path / "scaffold").files.values()).decode()
    software = (name for name, thing in bundled.world.things.items() if thing.nature == "system" and " " in name)
    names = (theirs.company.name, *theirs.glossary, *software)
    trade = ("API", "SDK", "GPU", "Kubernetes", "webhook", "latency", "endpoint", "microservice", "SaaS", "LLM")
    trade += ("software", "video", "stream", "streaming", "captions", "playback", "bitrate", "CDN", "viewers")
    text = "\n".join([*(d.content for d in release.documents()), *(q.question for q in release.questions)])
    there = (word for word in (*names, *trade) if word in text and word.lower() not in ours.lower())
    assert [word for word in there if any_of((word,), exact_case=True).search(text)] == []


def test_a_markdown_overview_is_told_as_plain_sentences(tmp_path):
    world = planned(companies.write(tmp_path, overview=companies.MARKDOWN)).world
    assert [fact.value for topic in world.lore if topic.form == "overview" for fact in topic.facts] == [
        "We look after harbors, as our site says.",
        "We offer: Moorings; Fuel, by the liter; and water.",
        "Open a second harbor; Halve waiting times.",
        "Safety first.",
    ]


def test_more_people_and_things_carry_more_documents(tmp_path, scaffold):
    tiny = companies.write(tmp_path / "tiny", **companies.ODD["tiny"])
    assert 0 < corpusinc.check(tiny).documents < corpusinc.check(scaffold).documents
    assert corpusinc.check(DEFAULT_SCAFFOLD).documents >= 500_000


@pytest.fixture(scope="module")
def stories(bundled):
    return [story for unit in bundled.units(3000) if unit.tier == "leaf" for story in plan_unit(bundled, unit)]


def test_work_goes_to_the_people_whose_work_it_is(stories, bundled):
    departments = {person.name: person.department for person in bundled.world.scaffold.employees}
    deals = [each.story for each in stories if each.story.outline.subject.kind.name == "deal"]
    assert deals and {story.cast.speakers[0].department for story in deals} == {"Sales"}
    near = [
        departments[fact.value] == each.story.leaf.path[0]
        for each in stories
        for fact in each.ledger.facts
        if fact.attribute == "incident_responder"
    ]
    assert mean(near) > 0.7


def test_a_tenth_of_the_staff_lead_most_stories(stories, bundled):
    led = Counter(each.story.cast.speakers[0].name for each in stories)
    assert sum(count for _, count in led.most_common(len(bundled.world.scaffold.employees) // 10)) > len(stories) / 2


def test_an_area_keeps_going_back_to_its_vendors(bundled):
    world, rng = bundled.world, Random(0)
    thing = next(iter(world.things.values()))
    drawn = Counter(world.counterpart(kinds()["purchase"], thing, rng) for _ in range(500))
    assert len(drawn) > 10 and sum(count for _, count in drawn.most_common(5)) > 350

"""Meetings, tickets and pull requests from the built-in writer."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from statistics import mean, median, quantiles

import pytest

from corpusinc.core.options import Noise
from corpusinc.generator.builtin import BuiltinWriter
from corpusinc.generator.builtin.floor import Floor
from corpusinc.generator.builtin.phrasebook import exchanges, phrases
from corpusinc.generator.builtin.scene import Scene
from corpusinc.generator.locate import verbatim
from corpusinc.generator.plan.briefs import plan_unit
from corpusinc.generator.plan.sequence import Sequence
from corpusinc.generator.plan.world import World
from corpusinc.generator.sources import lay_out
from corpusinc.scaffold import DEFAULT_SCAFFOLD, read_scaffold

SOURCES = ("fireflies", "linear", "jira", "github")


@pytest.fixture(scope="module")
def written():
    sequence = Sequence(World(read_scaffold(DEFAULT_SCAFFOLD), 11, Noise()))
    found = defaultdict(list)
    for planned in (planned for unit in sequence.units(4000) for planned in plan_unit(sequence, unit)):
        briefs = [brief for brief in planned.briefs if brief.step.source in SOURCES]
        for brief, draft in zip(briefs, BuiltinWriter().write(briefs), strict=True):
            found[brief.step.source].append((brief, lay_out(brief, draft)))
    return found


def pieces(document):
    return [document.content[part.start : part.end] for part in document.parts]


def described(document):
    texts = (
        text for part, text in zip(document.parts, pieces(document), strict=True) if part.at == document.created_at
    )
    return " ".join(texts)


@pytest.mark.parametrize("source", SOURCES)
def test_every_fact_is_stated_and_no_template_shows(written, source):
    for brief, document in written[source]:
        texts = pieces(document)
        for fact in (*brief.facts, *brief.recap, *filter(None, [brief.lore])):
            assert any(verbatim(fact, text) for text in texts)
        assert not re.search(r"[{}]|\w\|\w|  |,,|\(system", "\n".join(texts))


def test_meetings_have_long_turns_backchannels_fillers_and_interruptions(written):
    meetings = [pieces(document)[:-1] for _, document in written["fireflies"]]
    turns = [turn for meeting in meetings for turn in meeting]
    words = [len(turn.split()) for turn in turns]
    assert median(map(len, meetings)) >= 75
    assert 9 <= median(words) <= 17 and quantiles(words, n=10)[-1] >= 62
    assert mean(count <= 5 for count in words) >= 0.2
    assert 0.13 <= mean(bool(re.search(r"(?i)\b(um|uh|mm|you know|I mean)\b", turn)) for turn in turns) <= 0.4
    assert mean(any(turn.endswith("...") for turn in meeting) for meeting in meetings) > 0.3
    assert len({" ".join(meeting).split(".")[0] or meeting[0] for meeting in meetings}) > 0.85 * len(meetings)


def test_speech_is_misheard_but_never_in_a_name(written):
    brief = written["fireflies"][0][0]
    thing = replace(brief.subject.thing, name="hold and wait inbox")
    brief = replace(brief, story=replace(brief.story, leaf=replace(brief.story.leaf, things=(thing,))))
    floor = Floor(Scene(brief, "meeting", set()))
    for _ in range(300):
        floor.say(brief.people[0], "the hold and wait inbox got the paperwork wrong and more again.")
    heard = floor.turns[0][1]
    assert heard.count("hold and wait inbox") == 300
    assert "paper work" in heard


def test_action_items_say_who_is_meant_by_you(written):
    items = [line for _, document in written["fireflies"] for line in pieces(document)[-1].splitlines()]
    addressed = [line for line in items if re.search(r"\byour?\b", line)]
    assert addressed and all(re.match(r'- [^:]+, to [^:]+: "', line) for line in addressed)


def test_ticket_descriptions_run_from_nothing_to_a_page(written):
    tickets = [document for source in ("linear", "jira") for _, document in written[source]]
    words = [len(described(document).split()) for document in tickets]
    assert 0.05 < mean(not count for count in words) < 0.15
    assert 29 <= median(filter(None, words)) <= 57 and quantiles(filter(None, words), n=10)[-1] >= 91
    assert all(document.parts for document in tickets)
    assert any(re.search(r"```\n\d\d:\d\d:\d\d [A-Z]+ ", document.content) for document in tickets)


@pytest.mark.parametrize("source", ["linear", "jira"])
def test_a_tickets_history_is_in_order_and_ends_at_its_status(written, source):
    for _, document in written[source]:
        steps = re.findall(r"changed the status from (.+) to (.+),", document.content)
        assert all(earlier[1] == later[0] for earlier, later in pairwise(steps))
        assert document.metadata["status"] in ([steps[-1][1]] if steps else ["Todo", "Open"])
        times = re.findall(r"(?m)[,:] (\d{4}-\d\d-\d\d \d\d:\d\d)$", document.content)
        assert times == sorted(times)


def test_a_ticket_is_never_assigned_to_an_onlooker(written):
    handed = [d for _, d in written["linear"] if d.metadata["assignee"] != d.metadata["creator"]]
    assert handed and all(part.author != d.metadata["assignee"] for d in handed for part in d.parts)


def test_a_reviewer_quotes_a_change_that_the_pull_request_has(written):
    quoted = [(line, described(d)) for _, d in written["github"] for line in re.findall(r"(?m)^> (.+)", d.content)]
    assert quoted and all(line in description for line, description in quoted)


def test_pull_requests_name_what_they_touch(written):
    bodies = [described(document) for _, document in written["github"]]
    assert mean("`" in body for body in bodies) > 0.8
    assert 80 <= median(len(body.split()) for body in bodies) <= 158


def test_every_change_has_its_five_lines():
    for group in (*phrases("changes", "kinds"), "code", "any"):
        assert {len(change) for change in exchanges("changes", group)} == {5}


def test_nobody_on_a_call_speaks_as_if_writing(written):
    assert not [d.doc_id for _, d in written["fireflies"] if re.search(r"(?i)\bthis message|reply here", d.content)]


def test_an_outsider_is_not_told_their_own_figure_but_confirms_it(written):
    brief = next(brief for brief, _ in written["fireflies"] if brief.step.beat.outside and brief.facts)
    kind, fact = brief.subject.kind, brief.facts[0]
    theirs = kind.attributes[fact.attribute].model_copy(update={"theirs": True})
    kind = kind.model_copy(update={"attributes": {**kind.attributes, fact.attribute: theirs}})
    outline = replace(brief.story.outline, subject=replace(brief.subject, kind=kind))
    brief = replace(brief, story=replace(brief.story, outline=outline), facts=(fact,))
    for n in range(10):
        parts = BuiltinWriter().write([replace(brief, doc_id=str(n))])[0].parts
        replies = [after for part, after in pairwise(parts) if verbatim(fact, part.text)]
        assert any(p.author == brief.people[1].name and re.match("Yes|That's|Correct", p.text) for p in replies)


def test_a_reviewer_does_not_ask_what_the_review_found(written):
    asked = re.compile(r"What did the reviewer find|Did the review turn|What got flagged in review", re.I)
    assert any(fact.attribute.endswith("finding") for brief, _ in written["github"] for fact in brief.facts)
    assert not [document.doc_id for _, document in written["github"] if asked.search(document.content)]


def test_two_people_of_one_first_name_are_told_apart(written):
    brief = written["fireflies"][0][0]
    cast = brief.story.cast
    cast = replace(cast, boss=replace(cast.boss, name="Ada Ito"), colleague=replace(cast.colleague, name="Ada Roy"))
    scene = Scene(replace(brief, story=replace(brief.story, cast=cast)), "meeting", set())
    assert scene.fill("{boss} and {colleague}") == "Ada Ito and Ada Roy"
    assert not any(
        "{" in entry.replace("{day}", "") for slot in ("someone", "venue") for entry in phrases("particulars", slot)
    )


def test_a_day_that_is_called_busy_is_never_offered(written):
    scene = Scene(written["fireflies"][0][0], "meeting", set())
    busy = scene.fill("{Day} is always busy.", **scene.occasion()).split()[0]
    assert busy not in {scene.fill("{day}") for _ in range(100)}


def test_what_is_reported_as_done_is_not_also_a_next_step(written):
    brief = written["fireflies"][0][0]
    steps = {"points": ("We tried the sheet out.",), "next": ("set up the sheet", "book a room")}
    scene = Scene(
        replace(brief, step=replace(brief.step, beat=brief.step.beat.model_copy(update=steps))), "page", set()
    )
    scene.lines(scene.beat.points, 1)
    assert scene.tasks(2) == ["book a room"]

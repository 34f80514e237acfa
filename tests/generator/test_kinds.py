"""The rules of docs/story-kinds.md, over every kind file."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
import yaml

from corpusinc.generator import kind as kind_module
from corpusinc.generator.grammar import render, suits, tagged
from corpusinc.generator.kind import Kind, kinds

THING = {"thing", "name", "is", "was", "has", "does", "it", "them", "its"}
PROSE = THING | {"party", "org", "event", "contact", "boss", "colleague", "company", "day", "time", "few"}
SAY = PROSE - {"party", "org", "contact", "event"} | {"value"}
FILES = sorted((Path(kind_module.__file__).parent / "kinds").iterdir())


@pytest.fixture(params=FILES, ids=lambda path: path.stem, scope="module")
def kind(request):
    return Kind.model_validate(yaml.load(request.param.read_bytes(), yaml.CSafeLoader))


def texts(templates):
    rng = Random(0)
    return sorted({render(template, rng, lambda slot: f"<{slot}>") for template in templates for _ in range(25)})


def has_word(text, words):
    return any(re.search(rf"(?<![\w<]){re.escape(word)}(?![\w>])", text, re.I) for word in words)


def slots(text):
    return {slot.lower() for slot in re.findall(r"<(\w+)>", text)}


def turns(exchanges):
    return [turn for exchange in exchanges for turn in exchange]


def narrative(kind):
    found = turns(kind.talk + kind.outside_talk)
    for section in kind.sections + kind.checklists:
        found += [section.heading, *section.sentences]
    for beat in kind.beats:
        found += [*beat.titles, *beat.open, *beat.points, *beat.next, *turns(beat.exchanges + beat.objections)]
    return found + [prompt for attribute in kind.attributes.values() for prompt in attribute.prompt]


def test_narrative_is_well_formed_and_holds_no_values(kind):
    units = [a.unit for a in kind.attributes.values() if a.unit.isalpha()] or ["percent"]
    counted = rf"(<few>|\b(two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|thirty)) ({'|'.join(units)})\b"
    fault = re.compile(rf"[\d$%]|  | [,.]|\ban? <(name|org|thing|party)>|\bthe <(thing|party|event)>|{counted}", re.I)
    assert [text for text in texts(narrative(kind)) if fault.search(text) or not slots(text) <= PROSE] == []
    assert {nature for template in narrative(kind) for nature in tagged(template)[0]} <= set(kind.natures)


def test_mentions_and_events_name_the_whole_subject(kind):
    for text in texts(kind.mentions + kind.events + kind.recaps):
        assert has_word(text, kind.nouns) and slots(text) & {"thing", "name"}, text
    for text in texts(kind.events):
        assert "when" in slots(text) and slots(text) & {"party", "org"} and slots(text) & {"thing", "name"}, text
    for text in texts(kind.recaps + kind.scenes):
        assert slots(text) - {"thing", "name"} == {"party"} and not text[0].isupper() and text[-1] != ".", text
    for text in texts(kind.scenes):
        assert not has_word(text, kind.nouns) and text.endswith("<thing>"), text
    if not kind.informal:
        assert any(recap.endswith("{thing}") for recap in kind.recaps)
        assert kind.scenes and len(kind.attributes) >= 6
        assert all(slots(text) & {"party", "org"} for text in texts(kind.mentions))


def test_statements_carry_their_value_and_a_cue(kind):
    for attribute in kind.attributes.values():
        for text in texts([*attribute.say, attribute.answer]):
            assert text.count("<value>") == 1 and slots(text) <= SAY and has_word(text, attribute.cues), text
            assert not re.search(r"[.?!] |\d|\b(I|[Yy]ou|[Yy]our)\b", text) and text.endswith("."), text


def test_questions_have_the_form_that_their_frames_need(kind):
    for attribute in kind.attributes.values():
        for text in texts(attribute.ask):
            assert "event" in slots(text) and slots(text) <= THING | {"event"} and text.endswith("?"), text
        for text in texts(attribute.follow + attribute.reworded + attribute.indirect + attribute.terse):
            assert text[0].islower() and text[-1] not in ".?" and not slots(text), text
        assert [text for text in texts(attribute.reworded) if has_word(text, attribute.cues + kind.nouns)] == []
        assert not any(re.match("(the|an?) ", text) for text in texts(attribute.terse))
        assert attribute.reworded or kind.informal


def test_every_attribute_has_enough_values(kind):
    for name, attribute in kind.attributes.items():
        if attribute.type == "quantity":
            low, high, step = attribute.range
            assert attribute.unit and low >= 2 and (high - low) / step >= 13, name
        elif attribute.type == "date":
            assert attribute.when, name
        elif attribute.type == "name":
            assert attribute.values and all("###" in value for value in attribute.values), name
        elif attribute.type == "clause":
            pool = attribute.values or [next(iter(case.values())) for case in kind.cases]
            assert attribute.values or all(name in case for case in kind.cases), name
            assert all(sum(suits(value, nature) for value in pool) >= 14 for nature in kind.natures), name
            assert not re.search(r"[{\[\d]", " ".join(attribute.values or [case[name] for case in kind.cases])), name
        assert not attribute.revisable or attribute.type == "quantity" or attribute.when == "future", name


def test_beats_state_every_attribute_and_revise_only_what_was_stated(kind):
    certain, possible = set(), set()
    for beat in kind.beats:
        assert all(name in certain and kind.attributes[name].revisable for name in beat.revises), beat.name
        possible |= set(beat.states)
        certain |= set(beat.states) if beat.chance == 1 else set()
    assert possible == set(kind.attributes)
    assert kind.beats[0].chance == 1 and kind.days[1] <= 30
    assert kind.informal or any(kind.attributes[name].revisable for name in certain)


def test_beats_suit_their_audience_and_every_nature(kind):
    for beat in kind.beats:
        assert all(len(exchange) >= 2 for exchange in beat.exchanges + beat.objections), beat.name
        for nature in kind.natures:
            for pool in (beat.titles, beat.open, beat.points, beat.next, [turns[0] for turns in beat.exchanges]):
                assert sum(suits(template, nature) for template in pool) >= 2, (beat.name, nature)
        if beat.outside:
            assert kind.counterpart in ("customer", "vendor", "firm") and set(beat.sources) <= {"fireflies", "hubspot"}
            spoken = [
                *beat.open,
                *beat.points,
                *beat.next,
                *turns(beat.exchanges + beat.objections + kind.outside_talk),
            ]
            assert [text for text in texts(spoken) if slots(text) & {"party", "org", "contact", "event"}] == []
        else:
            assert [text for text in texts(beat.open) if "event" not in slots(text)] == []


def test_kinds_do_not_share_attributes_or_nouns():
    every = kinds().values()
    names = Counter(name for kind in every for name in (*kind.attributes, *kind.nouns))
    assert [name for name, count in names.items() if count > 1] == []
    assert {name for kind in every for name in kind.leads_to} <= set(kinds())
    assert sum(not kind.informal for kind in every) >= 12

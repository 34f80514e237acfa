import json
import re
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.claims import CASES as CASES_IN_CONTEXT
from benchmarks.claims import accepted
from corpusinc.core import values
from corpusinc.core.claims import Context, claim, expresses
from corpusinc.generator.grammar import render, tagged
from corpusinc.generator.kind import kinds
from corpusinc.generator.model.reading import context
from corpusinc.generator.naming import noun_slots

ROOT = Path(__file__).parents[2]
CASES = [
    json.loads(line) for line in (ROOT / "tests" / "data" / "claims.jsonl").read_text(encoding="utf-8").splitlines()
]
QUOTE = Context(("the boiler", "Holloway"), ("the chiller", "Kestrel"), ("quote", "quoted"), ("deposit",))
BELT = "a cracked drive belt"
KINDS = [
    yaml.safe_load(path.read_text(encoding="utf-8"))
    for path in sorted((ROOT / "corpusinc" / "generator" / "kinds").glob("*.yaml"))
]
SAMPLES = {"date": "March 14, 2025", "person": "Rita Osei", "name": "PO-48-2117"}


def clauses(kind, name):
    pool = kind["attributes"][name].get("values") or [case[name] for case in kind["cases"] if name in case]
    return {tagged(value)[1] for value in pool}


def evidence(value_type, value, text, context=QUOTE):
    place = claim(value_type, value, text, context)
    return place and text[place[0] : place[1]]


def evidence_in(case):
    context = Context(**{name: tuple(words) for name, words in case["context"].items()})
    return evidence(case["type"], case["value"], case["text"], context)


@pytest.mark.parametrize(
    ("value_type", "value", "text", "span"),
    [
        ("quantity", "$4,000", "The quote is $4k, parts included.", "$4k"),
        ("quantity", "$4,000", "Not $3,000. The quote is 4,000.", "4,000"),
        ("quantity", "55 people", "It was 40 people, now 55 people.", "55 people"),
        ("quantity", "36 hours", "It lasted a day and a half.", "a day and a half"),
        ("quantity", "14 days", "They get two weeks.", "two weeks"),
        ("date", "March 14, 2025", "We won’t be live until 14 March.", "14 March"),
        ("person", "Rita Osei", "thanks @rita.osei for taking it", "@rita.osei"),
        ("name", "PO-4821", "It's under po 4821.", "po 4821"),
        ("name", "김민수", "담당자는김민수입니다.", "김민수"),
        ("name", "4,000円", "見積もりは4,000円です。", "4,000円"),
        ("clause", BELT, "it's the drive belt. Cracked it", "drive belt. Cracked"),
        ("clause", BELT, "No surprise, it was a cracked drive belt.", BELT),
        (
            "clause",
            "nobody may check their own work",
            "So no one checks their own work.",
            "no one checks their own work",
        ),
        (
            "clause",
            "splitting the questions among four of us for an afternoon",
            "In the end we split the questions among the four of us one afternoon, and that did it.",
            "split the questions among the four of us one afternoon",
        ),
    ],
)
def test_a_reworded_value_is_found_with_a_tight_span(value_type, value, text, span):
    assert evidence(value_type, value, text) == span
    assert expresses(value_type, value, span)


@pytest.mark.parametrize(
    "text",
    [
        "The quote is not $4,000.",
        "Ruled out:\n- paying $9,000\n- paying $4,000",
        "The quote was $4,000, now $5,500.",
        "The quote is $3,000, down from $4,000.",
        "Is it $4,000?",
        "If it were $4,000 I'd sign.",
        "Kestrel quoted $4,000.",
        "Holloway quoted $4,000 for the chiller.",
        "Last year's quote was $4,000.",
        "The deposit is $4,000.",
        "Ashgrove paid $4,000.",
        "The quote is $4,000. However, Holloway has yet to see the site.",
        "The quote is $4,000. The quote is $4,400.",
    ],
)
def test_a_mention_that_asserts_nothing_of_the_subject_is_no_claim(text):
    assert values.find("quantity", "$4,000", text)
    assert evidence("quantity", "$4,000", text) is None


def test_a_later_assertion_is_found_past_a_question():
    text = "Is it $4,000? I rang Holloway and the quote is 4,000 dollars."
    assert evidence("quantity", "$4,000", text) == "4,000 dollars"


def test_a_second_amount_for_something_else_leaves_the_first_standing():
    assert evidence("quantity", "$4,000", "The quote was $4,000. The deposit is $3,000.") == "$4,000"


@pytest.mark.parametrize(
    ("value", "text"),
    [("4,000円", "見積もりは14,000円です。"), ("PO-4821", "번호는PO-48210입니다"), ("PO-4821", "REPO-4821")],
)
def test_a_name_is_not_found_inside_a_longer_one(value, text):
    assert evidence("name", value, text) is None


def test_no_built_in_clause_is_taken_for_another_of_its_pool():
    for kind in KINDS:
        for name, attribute in kind["attributes"].items():
            if attribute["type"] == "clause":
                pool = clauses(kind, name)
                for said in pool:
                    alike = [value for value in pool if any(word[:4] in value for word in re.findall(r"\w{4,}", said))]
                    assert [
                        value for value in alike if evidence("clause", value, f"Answer: {said}.") and value != said
                    ] == []


def test_every_sentence_that_a_model_can_be_given_is_accepted():
    rng = Random(0)
    for kind in KINDS:
        for name, own in kind["attributes"].items():
            if own["type"] == "clause":
                pool = sorted(clauses(kind, name))
            else:
                pool = [SAMPLES.get(own["type"]) or values.write_quantity(40, own["unit"])]
            for template in (*own["say"], own["answer"]):
                value = rng.choice(pool)
                slots = defaultdict(lambda: "Holloway", noun_slots("the boiler"), value=value)
                text = render(template, rng, slots.__getitem__)
                known = context(kinds()[kind["name"]], name, QUOTE.own, QUOTE.foreign, [text])
                assert claim(own["type"], value, f"Thanks, all. {text}", known), text


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("Hi all. The outgoing contract is worth $48k a year.", "$48k"),
        ("FYI, annual spend on the boiler is 48,000 dollars. Lunch is at noon.", "48,000 dollars"),
        ("Annual spend never reached $48,000.", None),
        ("We'd be lucky to see $48,000 a year.", None),
        ("They fat-fingered $48,000 a year into the form.", None),
        ("The outgoing contract is worth $48,000 a year. That was a guess.", None),
        ("The stale sheet reads as follows. The outgoing contract is worth $48,000 a year.", None),
        ("Sorry for the delay. The outgoing contract is worth $48,000 a year.", "$48,000"),
        ("On to the chiller. The outgoing contract is worth $48,000 a year.", None),
    ],
)
def test_gold_needs_known_words_and_quiet_neighbors(text, span):
    given = ["The outgoing contract is worth $48,000 a year."]
    known = context(kinds()["renewal"], "renewal_spend", QUOTE.own, QUOTE.foreign, given)
    assert evidence("quantity", "$48,000", text, known) == span


def test_under_2_percent_of_unseen_denied_stale_and_misplaced_statements_could_be_gold():
    cases = map(json.loads, CASES_IN_CONTEXT.read_text(encoding="utf-8").splitlines())
    negatives = [accepted(case) for case in cases if case["split"] == "held_out" and case["label"] != "stated"]
    assert len(negatives) == 240 and fmean(negatives) < 0.02


def test_the_cases_that_shaped_the_rules_meet_their_targets():
    stated, others = ([c for c in CASES if (c["label"] == "stated") == s] for s in (True, False))
    assert sum(evidence_in(case) is not None for case in stated) >= 0.85 * len(stated)
    assert sum(evidence_in(case) is not None for case in others) < 0.02 * len(others)


def test_every_span_that_is_claimed_or_found_expresses_its_value():
    for case in CASES:
        found = [case["text"][start:end] for start, end in values.find(case["type"], case["value"], case["text"])]
        for span in filter(None, [evidence_in(case), *found]):
            assert expresses(case["type"], case["value"], span), case


PIECES = (
    *("$4,000", "4,000", "36", "hours", "a day and a half", "March 14", "Rita Osei", "PO-4821", "drive", "belt"),
    *("cracked", "quote", "not", "now", "İ", "ß", "은", "- ", "\n", ". ", ", ", "?", ":", " ", " ", " "),
)


@settings(max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=20).map("".join))
def test_any_text_gives_nothing_or_a_span_that_expresses_the_value(text):
    for value_type, value in (
        ("quantity", "$4,000"),
        ("quantity", "36 hours"),
        ("date", "March 14, 2025"),
        ("person", "Rita Osei"),
        ("name", "PO-4821"),
        ("clause", BELT),
    ):
        span = evidence(value_type, value, text)
        assert span is None or expresses(value_type, value, span)

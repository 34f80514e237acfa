from random import Random

import pytest

from corpusinc.generator.grammar import render, suits
from corpusinc.generator.naming import noun_slots


def texts(template, *, inline=False, **slots):
    rng = Random(0)
    return {render(template, rng, slots.__getitem__, inline=inline) for _ in range(100)}


def test_choices_nest_and_may_be_empty():
    assert texts("a[ b| [c|d]|]") == {"a b", "a c", "a d", "a"}


def test_a_slots_value_is_never_parsed():
    assert texts("See {thing}.", thing="[a|b] {name} \\1") == {"See [a|b] {name} \\1."}


@pytest.mark.parametrize(("value", "expected"), [("the pump", "The pump"), ("ePOD", "ePOD")])
def test_a_capital_slot_spares_a_words_own_spelling(value, expected):
    assert texts("{Thing}", thing=value) == {expected}


@pytest.mark.parametrize(
    ("template", "expected"),
    [("We go", "we go"), ("I go", "I go"), ("Monday it is", "Monday it is"), ("OK", "OK"), ("{Thing}", "the pump")],
)
def test_an_inline_text_is_cased_for_the_middle_of_a_sentence(template, expected):
    assert texts(template, inline=True, thing="the pump") == {expected}


def test_a_tag_limits_a_template_and_is_not_printed():
    template = "(system, equipment) Restart it."
    assert suits(template, "equipment") and not suits(template, "program") and suits("Restart it.", "program")
    assert texts(template) == {"Restart it."}


@pytest.mark.parametrize("template", ["a [b", "a] b", "a | b", "a { b"])
def test_a_malformed_template_is_named(template):
    with pytest.raises(ValueError, match="in: a"):
        texts(template)


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("pallet labels", "the pallet labels are"),
        ("route planning", "route planning is"),
        ("Puffin", "Puffin is"),
        ("the portal", "the portal is"),
        ("portal for suppliers", "the portal for suppliers is"),
        ("encoder appliance", "the encoder appliance is"),
        ("load balance", "the load balance is"),
        ("cargo insurance", "cargo insurance is"),
        ("backup utility", "the backup utility is"),
        ("site security", "site security is"),
        ("Laredo border crossing", "the Laredo border crossing is"),
        ("thrust bearing", "the thrust bearing is"),
        ("iOS SDK", "the iOS SDK is"),
        ("Big Bertha", "Big Bertha is"),
        ("camera lens", "the camera lens is"),
        ("lunch menus", "the lunch menus are"),
        ("the agent that pulls in files", "the agent that pulls in files is"),
        ("the servers that spread video", "the servers that spread video are"),
    ],
)
def test_a_thing_gets_its_article_and_its_verb(name, phrase):
    assert texts("{thing} {is}", **noun_slots(name)) == {phrase}


@pytest.mark.parametrize(
    ("template", "expected"),
    [("the {name} policy change", "the leave policy change"), ("{name} policyholders", "leave policy policyholders")],
)
def test_a_word_that_ends_a_value_is_not_said_again(template, expected):
    assert render(template, Random(0), lambda _: "leave policy") == expected

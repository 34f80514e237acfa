"""What is said around a question must not change what it asks."""

import re
from random import Random

from corpusinc.core.text import any_of
from corpusinc.generator.kind import kinds
from corpusinc.questions.phrases import phrase, phrases

TIMELY = r"\b(latest|recent|current|last|now|ended up|should I)\b|first|old|earl|original|initial|prior|previous"


def asides():
    rng, slots = Random(0), {"author": "someone", "where": "somewhere"}
    names = [name for name in phrases() if name.startswith(("reason", "where", "hint", "greeting", "closing"))]
    return {phrase(name, rng, slots) for name in names for _ in range(120 * len(phrases()[name]))}


def test_asides_name_no_kind_figure_or_time():
    nouns = any_of(tuple(noun for kind in kinds().values() for noun in kind.nouns))
    every = asides() | {reason for kind in kinds().values() for reason in kind.reasons}
    assert sorted(text for text in every if nouns.search(text) or re.search(rf"[\d$%]|{TIMELY}", text, re.I)) == []


def test_asides_ask_for_no_other_attribute():
    common = asides()
    for kind in (kind for kind in kinds().values() if not kind.informal):
        labels = any_of(tuple(attribute.label for attribute in kind.attributes.values()))
        assert sorted(text for text in common | set(kind.reasons) if labels.search(text)) == []

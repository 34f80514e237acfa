"""Decides, by rules, whether prose plainly states a fact.

In doubt it refuses: a refusal costs the writer a retry, while a false acceptance is false gold.
"""

from corpusinc.core.claims.familiar import dictated, familiar, undisturbed
from corpusinc.core.claims.mentions import bare_numbers, mentions
from corpusinc.core.claims.passage import Context, Passage
from corpusinc.core.claims.rivals import contested, rivals
from corpusinc.core.claims.stance import plain, stands
from corpusinc.core.claims.subject import misplaced, strange
from corpusinc.core.values import find
from corpusinc.core.vocabulary import ValueType

__all__ = ["Context", "claim", "expresses"]


def claim(value_type: ValueType, value: str, text: str, context: Context) -> tuple[int, int] | None:
    """The first place where `text` (one message, turn or section) asserts the value as current and of this subject.

    Where the context has `known` phrases, the sentence must keep to their words. Otherwise it need only be free of
    signs against it, which lets many idiomatic denials through.
    """
    places = mentions(value_type, value, text)
    bare = bare_numbers(value, text) if value_type == "quantity" else []
    if not places and not bare:
        return None
    passage = Passage(text, context, rivals(value_type, value, text))
    bare = [place for place in bare if passage.cued(place) and not any(a <= place[0] < b for a, b in places)]
    for place in sorted(places + bare):
        site = passage.site(place, value_type, value)
        if dictated(passage, place, value):
            sound = not contested(passage, place, own_sentence=False)
        else:
            sound = (not context.known or familiar(passage, place, value)) and plain(site)
            sound = sound and not any(doubt(passage, place) for doubt in (misplaced, strange, contested))
        if sound and stands(site) and (not context.known or undisturbed(passage, place)):
            return place
    return None


def expresses(value_type: ValueType, value: str, span: str) -> bool:
    """Whether a span, seen alone, gives the value: true of all that `claim` returns and `values.find` finds."""
    if value_type == "quantity" and (0, len(span)) in bare_numbers(value, span):
        return True
    return bool(find(value_type, value, span) or mentions(value_type, value, span))

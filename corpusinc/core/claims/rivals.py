"""Finds other values of a mention's type, and tells whether they leave it standing."""

import re

from corpusinc.core import values
from corpusinc.core.claims.mentions import amounts, unitless
from corpusinc.core.claims.passage import Passage
from corpusinc.core.claims.subject import misplaced
from corpusinc.core.values import Place
from corpusinc.core.vocabulary import ValueType

_PART = re.compile(r"\b(?:plus|includ\w+|of which|on top(?: at)?|against|than|not|instead of|from)(?: the)?\W*$")
_SETTLED = re.compile(r"\b(?:now|actual|final|settled|landed|to|but)\b")


def rivals(value_type: ValueType, value: str, text: str) -> list[Place]:
    if value_type == "clause":
        return []
    if value_type == "quantity":
        wanted, unit = values.read_quantity(value)
        bare = [(place, number) for place, number in unitless(text) if wanted < 3 * number < 9 * wanted]
        return [place for place, number in (*amounts(unit, text), *bare) if number != wanted]
    if value_type == "date":
        day = values.read_date(value)
        full = [place for place, found in values.dates(text) if found[:2] != (day.month, day.day)]
        short = re.finditer(r"(?<=\bthe )(\d\d?)(?:st|nd|rd|th)\b", text)
        return full + [found.span() for found in short if int(found[1]) != day.day]
    shape = r"\b[A-Z][a-z]+ [A-Z][a-z][\w'-]+" if value_type == "person" else r"\b[A-Z]+(?:-\d+)+"
    return [found.span() for found in re.finditer(shape, text) if not set(found[0].split()) & set(value.split())]


def contested(passage: Passage, place: Place, *, own_sentence: bool = True) -> bool:
    """Tell whether another value could be the attribute's, as one is unless the text sets it aside."""
    here = passage.number(place[0])
    for rival in passage.rivals:
        distance = passage.number(rival[0]) - here
        if not (distance or own_sentence):
            continue
        if not (-1 <= distance <= 2 or passage.cued(rival)) or misplaced(passage, rival):
            continue
        if rival < place:
            if not _SETTLED.search(passage.plain(rival[1], place[0])) and (not distance or passage.cued(rival)):
                return True
        elif not _PART.search(passage.plain(passage.sentence(rival)[0], rival[0])):
            return True
    return False

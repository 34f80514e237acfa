"""Accepts a statement only in words that are known to assert it.

Idioms such as "we missed July 17" deny a value with no word that a list of signs could hold. So this works the other
way round: one unknown word in the sentence is enough to refuse it.
"""

import re
from functools import lru_cache

from corpusinc.core.claims.passage import Passage
from corpusinc.core.claims.signs import AMENDMENT, CHANGE, CONTRAST, DOUBT, EARLIER, NEGATION, REJECTION
from corpusinc.core.claims.subject import ELSEWHERE
from corpusinc.core.claims.words import fold, stem
from corpusinc.core.values import WEEKDAYS, Place

_WORD = re.compile(r"[^\W_]+|[?~→>]")
_NEUTRAL = """a an the of to in on at for by with and that this as is are was has have it its our we i you us s re ve
    ll m will be here there all also just so ok okay yes yep yeah right well um uh hi hey hello team everyone folks
    thanks fyi btw note please record reference reminder quick heads up clear confirm agree final officially exactly
    total good news found noted"""
_SIGNS = NEGATION | REJECTION | CONTRAST | CHANGE | EARLIER | DOUBT | AMENDMENT
_POINTS_ON = re.compile(r":\W*$|\b(?:follow(?:s|ing)|below|said|says|read|reads|wrote)\b|\b(?:this|next \w+)\W*$")
_POINTS_BACK = re.compile(r"\b(?:that|this|it|its|which|those|these|they|them|their|he|him|his|she|her|one|C|R)\b|\?")
_FOLLOWING = 2  # sentences


@lru_cache(maxsize=1024)
def _stems(phrases: tuple[str, ...]) -> frozenset[str]:
    return frozenset(stem(word) for phrase in phrases for word in _WORD.findall(fold(phrase)))


def _around(passage: Passage, place: Place) -> list[str]:
    start, end = passage.sentence(place)
    return _WORD.findall(f"{passage.folded[start : place[0]]} {passage.folded[place[1] : end]}")


def dictated(passage: Passage, place: Place, value: str) -> bool:
    """Tell whether the sentence is one that the writer was given, whatever the spelling of the value."""
    said = _around(passage, place)
    return any(said == _WORD.findall(fold(given).replace(fold(value), " ")) for given in passage.context.given)


def familiar(passage: Passage, place: Place, value: str) -> bool:
    context = passage.context
    known = _stems((_NEUTRAL, *WEEKDAYS)) | _stems(context.known) | _stems((value, *context.own, *context.cues))
    return passage.cued(place) and known.issuperset(map(stem, _around(passage, place)))


def undisturbed(passage: Passage, place: Place) -> bool:
    """Tell whether the sentences next to a statement leave it alone. One that speaks of it at all might undo it."""
    start, end = passage.neighbor(place, -1)
    previous, foreign = passage.plain(start, end), any(start <= m.start < end for m in passage.names if not m.ours)
    if foreign or (_POINTS_ON.search(previous) and (_SIGNS.within(previous) or ELSEWHERE.search(previous))):
        return False
    following = (passage.plain(*passage.neighbor(place, step)) for step in range(1, _FOLLOWING + 1))
    return not any(_SIGNS.within(words) or _POINTS_BACK.search(words) for words in following)

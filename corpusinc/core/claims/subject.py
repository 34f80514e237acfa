"""Works out whether a mention is about another thing, another occasion or another attribute."""

import re
from collections.abc import Sequence

from corpusinc.core.claims.passage import Mark, Passage
from corpusinc.core.claims.words import term
from corpusinc.core.values import MONTHS, WEEKDAYS, Place

ELSEWHERE = re.compile(
    r"\b(?:(?<!at )last (?!night|week\b|word|\w+day)\w+|(?:the|our|an|some|that|their) ?other|different"
    r"|separately|a separate|unrelated|sister|similar|competitors?|elsewhere|some(?:one|body) else|theirs"
    r"|for comparison|next door|ago|usually|typically|(?:in|the) (?:19|20)\d\d)\b"
)
_NAME = re.compile(
    r"\b(?:[Aa]t|[Ff]or|[Oo]n|[Ii]n|With|[Tt]he|Re:?) ([A-Z][a-z]+)\b"
    r"|\b([A-Z][a-z]+)['’]s (?!\w+(?:ed|ing)\b|[$\d]|the\b)"
    r"|\b([A-Z][a-z]+) (?:paid|pays|got|has|had|ran|spen[td]s?|quoted|charge[ds]|billed|offer(?:ed|s)|signed|is on)\b"
)
_CALENDAR = frozenset(name[:size] for name in (*MONTHS, *WEEKDAYS) for size in (3, 4, None))
_HERE = re.compile(r"\b(?:this (?:year|time|one|quarter|job|project)|ours|for us|here|now)\b")
_COMPARED = re.compile(
    r"\b(?:than|like|as(?: with| for)?|unlike|(?:up|down) from|since|over|versus|vs\.?) "
    r"(?:the |on |in )*$"
)


def _nearest(marks: Sequence[Mark], place: Place, within: Place) -> Mark | None:
    """A label comes before its value more often than after, so what follows counts as twice as far."""
    near = [m for m in marks if within[0] <= m.start < within[1] and (m.end <= place[0] or m.start >= place[1])]
    return min(near, key=lambda m: place[0] - m.end if m.end <= place[0] else 2 * (m.start - place[1]), default=None)


def _governing(passage: Passage, marks: Sequence[Mark], place: Place) -> Mark | None:
    """Return the mark that a place falls under: in its clause, its sentence, or the sentence before."""
    clause, sentence = passage.clause(place), passage.sentence(place)
    scopes = (clause, (sentence[0], clause[1]), sentence, passage.neighbor(place, -1))
    return next(filter(None, (_nearest(marks, place, scope) for scope in scopes)), None)


def _other_subject(passage: Passage, place: Place) -> bool:
    folded, (start, end) = passage.folded, passage.clause(place)
    first, last = passage.sentence(place)
    if not passage.cued(place):
        first = max(passage.neighbor(place, -1)[0], place[0] - 400)
    marks = [*passage.names, *(Mark(*at.span(), True) for at in _HERE.finditer(folded, first, last))]
    marks += (Mark(*at.span(), False) for at in ELSEWHERE.finditer(passage.masked, first, last))
    marks = [m for m in marks if m.ours or not _COMPARED.search(folded[max(0, m.start - 20) : m.start])]
    # Our thing with another counterpart, or in another year, is another story.
    if any(not m.ours and start <= m.start < end and not place[0] <= m.start < place[1] for m in marks):
        between = _nearest(marks, place, (start, end))
        if not (between and between.ours and " and " in folded[start:end]):
            return True
    mark = _governing(passage, marks, place)
    return mark is not None and not mark.ours


def misplaced(passage: Passage, place: Place) -> bool:
    cue = _governing(passage, passage.cues, place)
    start, _ = passage.clause(place)
    # A clause may name two attributes and be about the first, as in "our remedy for the finding is ...".
    named = [mark for mark in passage.cues if start <= mark.start < place[0]]
    shared = bool(named) and named[0].ours
    return (cue is not None and not cue.ours and not shared) or _other_subject(passage, place)


def strange(passage: Passage, place: Place) -> bool:
    """Tell whether the sentence has a name that the story does not know and that could be its subject."""
    start, end = passage.sentence(place)
    if not passage.context.own or any(mark.ours and start <= mark.start < end for mark in passage.names):
        return False
    known = [place, *passage.rivals, *((mark.start, mark.end) for mark in passage.cues)]
    for found in _NAME.finditer(passage.text, start, passage.clause(place)[1]):
        at, name = next((found.start(n), name) for n, name in enumerate(found.groups(), 1) if name)
        if term(name.lower()) and name not in _CALENDAR and not any(a <= at < b for a, b in known):
            return True
    return False

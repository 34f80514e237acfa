"""Accepts a mention only where nothing round it is a sign of denial, doubt, change or an earlier time.

The patterns see text as `Passage.plain` gives it, and V is the value.
"""

import re

from corpusinc.core.claims.passage import BREAK, Site
from corpusinc.core.claims.signs import AMENDMENT, CHANGE, CONTRAST, DOUBT, EARLIER, FRAMING, NEGATION, REJECTION

_UNDOING = NEGATION | REJECTION | CONTRAST | CHANGE | EARLIER
_LASTING = REJECTION | CONTRAST | CHANGE | EARLIER
_REVISING = CHANGE | AMENDMENT | REJECTION
_ANY = _UNDOING | DOUBT | AMENDMENT
_HARMLESS = re.compile(
    r"\b(?:no (?:surprise|doubt|wonder|worries|problem|changes?|exceptions?|conditions|debate|extension|need to \w+)"
    r"|(?:no|not) (?:more|less|fewer|later|earlier) than|not (?:only|forget|changed|moving|bad|included|negotiable)"
    r"|(?:at|with) no|nothing more|if \w+ asks|anyone wondering"
    r"|if (?:you (?:need|want|have)|needed|possible)|may \d+|make sure|as expected"
    r"|old (?:provider|account|way)|made up of|nothing extra|however \w+ly|sooner rather than later)\b"
    r"|\b(?:not|nobody)\b[^,;]*\buntil $|(?<=C )were going to $"
    r"|(?:, not|instead of|rather than|(?:up|down|over) from) (?:the )?R"
)
# What comes before one of these is what the value is set against.
_PIVOT = re.compile(r".*(?:\bbut\b|\bnow\b|\bso\b|\bfrom R to\b|[,;] (?:it(?:'s| is| was)|just)\b)")
_ARRIVAL = re.compile(r"\b\w+ (?:up |down |back )?to $")
_CONSEQUENCE = re.compile(r"(?:, | )(?:so|because)\b|, (?:and|who)\b")
_QUESTION = re.compile(
    r"[?？]|^\W*(?:(?:so|and|but|hey|ok|also)\W+)*(?:say\b|(?:what|how) about"
    r"|(?:is|was|are|were|did|does|do|has|have|had|can|will|shall|should)"
    r"(?: (?:it|that|this|there|we|you|they|i|he|she|the|our|their|any\w+|someone|N|C)\b| $))"
)
_ENDED = re.compile(
    r"(?:\b(?:was|were|been|had it)(?: at| an?)? V|V (?:was|were)\b).*\b(?:until|till|before|at the time)\b"
)
_REFERS_BACK = re.compile(r"^\W*(?:\w+\W+)?(?:that|this|it|which|they|he|she|those)\b|\b(?:that|it|this|one)\W*$|\bC\b")
_OPENS_AGAINST = re.compile(
    r"^\W*(?:but|however|though|although|except|yet|actually|well|wait|sorry|then|now|no\W*[,.]|or|edit|update|correction"
    r"|turn\w+ out|(?:right|correct|yes)\?)(?!\w)"
)
_SHORT = 5  # words, up to which a sentence has no subject of its own and so speaks of its neighbor


def plain(site: Site) -> bool:
    before, inside, after = (_HARMLESS.sub(" ", words) for words in (site.before, site.inside, site.after))
    if site.type == "clause":  # some attributes are conditions: "we roll back if ..."
        before = re.sub(r"(\bC\b[^,;]*)\bif $", r"\1", before)
    # A clause that names the attribute stands on its own, unless an earlier one frames it.
    *opening, lead = re.split(r", (?=(?:and|but|the|our|we|they|it|C)\b| ?$)", before)
    if "C" in lead + site.tail and not FRAMING.within(" ".join(opening)):
        before = lead
    if _QUESTION.search(before) or re.search(r"[?？]", after) or DOUBT.within(f"{before} {inside} {after}"):
        return False
    before = _PIVOT.sub("", before)
    if (arrival := _ARRIVAL.search(before)) and CHANGE.within(arrival[0]):
        before = before[: arrival.start()]
    near, *rest = _CONSEQUENCE.split(after, maxsplit=1)
    return not (
        _UNDOING.within(f"{before} {inside} {near}")
        or _LASTING.within("".join(rest))
        or AMENDMENT.within(" ".join(BREAK.split(near)[1:]))
        or re.search(r"\b(?:now|actually|R)\b", "".join(rest))
        or (site.type != "clause" and _ENDED.search(f"{before}V{site.tail}"))
    )


def _taken_back(following: str) -> bool:
    following = _HARMLESS.sub(" ", following)
    if _OPENS_AGAINST.match(following):
        return True
    if _REFERS_BACK.search(following) or len(following.split()) <= _SHORT:
        return _ANY.within(following)
    words = following.split()
    return _REVISING.within(" ".join(words[:_SHORT])) or AMENDMENT.within(words[-1])


def _framed(previous: str) -> bool:
    return FRAMING.within(" ".join(previous.split()[:_SHORT]))


def stands(site: Site) -> bool:
    return not _taken_back(site.following) and not _framed(site.previous)

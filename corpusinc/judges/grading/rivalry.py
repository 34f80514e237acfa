"""Decides which of an answer's other values compete with the right one. Its length plays no part."""

import re
from collections.abc import Iterator, Sequence

from corpusinc.core import values
from corpusinc.core.text import any_of
from corpusinc.judges.grading.abstention import ABOUT_SOURCES
from corpusinc.judges.grading.prose import Prose, plain, terms
from corpusinc.judges.grading.records import Part, Rubric
from corpusinc.judges.grading.stance import Claim

_SEVERAL = 3
_HEDGE = "maybe|perhaps|possibly|probably|likely|presumably|guess|assume|suspect|typically|usually|alternatively"
_GUESS = re.compile(rf"\b(?:{_HEDGE}|(?:could|might|may)(?: also| well)? (?:be|have))\b", re.IGNORECASE)
_OR = re.compile(rf"[\s,(]*(?:or|/|vs\.?|versus)\W*(?:(?:{_HEDGE}|else|it|was|is|to|that|an?|the|by|on)\W+)*", re.I)
_AND = re.compile(r"\s*(?:,|,? ?and|to|[–-])\s*", re.IGNORECASE)
_SOURCE_BEFORE = re.compile(
    r"\b(?:according to|per|dated|as of|(?:message|e?mail|note|thread|comment|page|update|post)s? (?:from|by|of|on)) $",
    re.IGNORECASE,
)
_SOURCE_AFTER = re.compile(
    r"'s\b| (?:\w+ )?(?:said|says|wrote|writes|noted|notes|confirm\w+|mention\w+|reported)\b"
    r"| (?:e?mail|message|thread|version)\b"
)
_OTHER_CASE = re.compile(
    r"\b(?:(?:separate|unrelated|similar|different) (?!document|source|figure|number|value|date|answer|version)"
    r"|confused? with|by (?:comparison|contrast)|for comparison|in total|altogether|combined|a total of|total:)",
    re.IGNORECASE,
)
_PERIOD = re.compile(rf"\b(?:Q[1-4]|(?<!\d )(?:{'|'.join(values.MONTHS)})) \d{{4}}\b")
_FILLER = ABOUT_SOURCES | terms(f"{_HEDGE} about around roughly approximately think believe seems appears instead now")


def _joined(pattern: re.Pattern[str], prose: Prose, claim: Claim, others: Sequence[Claim]) -> bool:
    pairs = (sorted((claim.mention, other.mention)) for other in others)
    return any(pattern.fullmatch(prose.text, first.end, second.start) for first, second in pairs)


def _elsewhere(prose: Prose, claim: Claim, rubric: Rubric, right: Sequence[Claim]) -> bool:
    """Tell whether the answer says that the value belongs to another case."""
    start, end = prose.sentence(claim.mention.start)
    shared = any(start <= each.mention.start < end for each in right)
    around = f"{claim.before} {claim.after}" if shared else f"{prose[start, claim.mention.start]} {claim.after}"
    named = [*any_of(rubric.outsiders, exact_case=True).findall(around), *_PERIOD.findall(around)]
    return bool(_OTHER_CASE.search(around)) or any(name not in rubric.question for name in named)


def among_other_cases(prose: Prose, right: Sequence[Claim], rubric: Rubric) -> bool:
    """Tell whether an answer goes through several other cases, and never says which value is its answer.

    It says so by opening or closing with the value, or by restating the question beside it.
    """
    named = {name.split()[0] for name in any_of(rubric.outsiders, exact_case=True).findall(prose.text)}
    if sum(name not in rubric.question for name in named) < _SEVERAL:
        return False
    asked, ends = terms(rubric.question), {*prose.sentences[:_SEVERAL], *prose.sentences[-_SEVERAL:]}
    places = {prose.sentence(claim.mention.start) for claim in right}
    return not places & ends and not any(2 * len(terms(prose[place]) & asked) >= len(asked) for place in places)


def has_alternative(part: Part, claim: Claim) -> bool:
    """Tell whether a right clause goes on with "or", and something that the truth does not know."""
    goes_on = re.match(r",? or (?!rather|in other words|so\b|something)", claim.after)
    return part.type == "clause" and " or " not in part.value and bool(goes_on)


def rivals(part: Part, prose: Prose, read: Sequence[Claim], rubric: Rubric) -> Iterator[Claim]:
    """Yield the other values that an answer offers for the part and does not explain."""
    right = [claim for claim in read if claim.mention.value == part.value]
    cues = any_of(tuple(filter(None, (part.label, *part.cues))))
    asked = terms(f"{rubric.question} {part.label} {part.unit}") | _FILLER
    # What the question or another right value spells out is no offer: "two people" may be part of a reason.
    quoted = plain(" | ".join((rubric.question, *(p.value for p in rubric.parts if p.type == "clause" != part.type))))
    for n, claim in enumerate(read):
        beside = [other for other in read[max(0, n - 1) : n + 2] if other.mention.value == part.value]
        mention, around = claim.mention, f"{claim.before} {claim.after}"
        if mention.value == part.value or claim.stance != "claimed":
            continue
        if _joined(_OR, prose, claim, beside):
            yield claim
            continue
        if any_of((prose[mention.start, mention.end],)).search(quoted) or _elsewhere(prose, claim, rubric, right):
            continue
        if _SOURCE_BEFORE.search(claim.before) or _SOURCE_AFTER.match(claim.after):
            continue
        # A row of a list is bare if it has only a name besides its value.
        bare = terms(re.sub(r"\b[A-Z]\w+", "", around) if part.owner else around) <= asked
        guessed = bool(_GUESS.search(around)) and (bare or rubric.form == "absent")
        if mention.value in part.wrong:
            competes = part.type != "person" or bare or bool(cues.search(around))
        elif mention.value in rubric.harmless:
            competes = guessed
        elif mention.doubtful:
            offered = not terms(claim.after) and bool(terms(claim.before)) and bare
            competes = guessed or (offered and (part.type == "quantity" or rubric.form == "absent"))
        else:
            listed = _joined(_AND, prose, claim, beside)
            competes = part.type in ("clause", "name") or bare or guessed or listed or bool(cues.search(around))
        if competes:
            yield claim

"""Reads from a fact which value it gives, and finds that value, or others of its type, in a document."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from corpusinc.core import values
from corpusinc.core.records import is_rule
from corpusinc.core.text import any_of
from corpusinc.judges.keyless.background import Background
from corpusinc.judges.keyless.words import Page, Passage, placed_terms, terms

_QUOTATION = re.compile(r" \(“.*”\)(?=\.?$)", re.DOTALL)
_PARTY = re.compile(r"^For (?:the )?([^:]+?)(?: team| site)?: |must not pick (?:the )?(.+?)(?: team| site)?, whose ")
_HEADING = re.compile(r"^[\w -]{1,30}: (?=[A-Z])")
_CODE = re.compile(r"\b[A-Z]{1,6}-?\d[\w.-]*\d\b")
_AMOUNT = re.compile(r"(?<![\w.-])(?:(\$)\d|\d[\d,.]*(?: ?(%)| ([a-z][a-z-]+)(?: ([a-z]{3,}s)\b)?))")
# The words after which an English statement gives its value: "was that", "was cleared by", "found that", "came from".
_LINK = re.compile(
    r" (?:(?:was|were|is|are)(?: (?:\w+ed|set|due|going|to be \w+ed|to be set up))?|\w+ed|found|came|ha(?:ve|d|s))"
    r" (?:that|to|by|because|when|for|from|with|on|in|at) | (?:was|were|is|are) | who "
)
# Here the value comes first: "Cleaning up old records was out of scope".
_EXCLUDED = re.compile(r" (?:was|were|is|are) (?:out of \w+|(?:ruled|left) out|excluded|not included)\.?$")
_LEAD_IN = re.compile(
    r"^(?:(?:\S+ ){1,5}?(?:if|unless|when)|(?:\S+ ){0,2}?\w+ed (?:with|by|for|to|from|as|that|through)) (?=(?:\S+ ){2})"
)
# A sentence that says who holds which post gives nobody a part in the event.
_POSITION = re.compile(r"\b(?:heads|leads|runs|manages) the .+ department\b")
_FORMERLY = re.compile(r"\b(?:from|was|were|instead of|rather than|not|previously|originally) $", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Mention:
    """A value in a passage. `key` is equal for equal values, and is a number for quantities and dates."""

    passage: Passage
    start: int
    end: int
    key: float | str


@dataclass(frozen=True, slots=True)
class Claim:
    """`form` is "date", "person", "code", "clause" or a unit. `label` has the words that say what the value is."""

    form: str
    value: str
    key: float | str
    label: frozenset[str]
    party: tuple[str, ...]


def unquoted(fact: str) -> str:
    """Return a fact without the quotation that an earlier correction gave it."""
    return _QUOTATION.sub("", fact)


def _scan(form: str, text: str, people: tuple[str, ...]) -> Iterator[tuple[values.Place, float | str]]:
    if form == "date":
        # The day of the year, since prose often leaves the year out.
        yield from ((p, date(2000, month, 1).toordinal() + day) for p, (month, day, _) in values.dates(text))
    elif form in ("person", "code"):
        pattern = any_of(people, exact_case=True) if form == "person" else _CODE
        yield from ((found.span(), found[0]) for found in pattern.finditer(text))
    elif form != "clause":
        yield from ((place, float(number)) for place, number in values.quantities(text, form))


def _clause(text: str) -> values.Place:
    if excluded := _EXCLUDED.search(text):
        return 0, excluded.start()
    link = _LINK.search(text)
    return link.end() if link else 0, len(text.rstrip("."))


def claim(fact: str, people: tuple[str, ...]) -> Claim:
    party = _PARTY.search(fact)
    text = _HEADING.sub("", unquoted(fact)[party.end() if party else 0 :])
    names = (party[1] or party[2],) if party else ()
    start, end = _clause(text)
    units = [found[1] or found[2] or " ".join(filter(None, found.group(3, 4))) for found in _AMOUNT.finditer(text)]
    for form in ("date", "code", "person", *units):
        for (first, last), key in _scan(form, text, people):
            # A figure inside a longer clause is not the value.
            if is_rule(fact) or len(terms(text[start:first] + " " + text[last:end])) <= 3:
                label = terms(f"{text[:first]} {text[last:]}".removeprefix("The answer must not give"))
                return Claim(form, text[first:last], key, label, names)
    return Claim("clause", text[start:end], text[start:end], terms(f"{text[:start]} {text[end:]}"), names)


def mentions(claim: Claim, page: Page, known: Background) -> list[Mention]:
    """Return every value of the claim's type. One that its sentence gives as former ("up from 40") is left out."""
    found = []
    for passage in page.passages:
        if claim.form == "person" and _POSITION.search(passage.text):
            continue
        scanned = list(_scan(claim.form, passage.text, known.people))
        for (start, end), key in scanned:
            if len(scanned) == 1 or not _FORMERLY.search(passage.text[:start]):
                found.append(Mention(passage, passage.start + start, passage.start + end, key))
    return found


def stated(claim: Claim, page: Page, known: Background, share: float) -> Mention | None:
    """Return where a document gives the claim's value. For a clause, `share` of its words in a sentence do."""
    if claim.form != "clause":
        return next((mention for mention in mentions(claim, page, known) if mention.key == claim.key), None)
    # In "roll back the move if the test fails", the first words are often the question's, not the document's.
    # Two words that are left, such as "the wrong month", meet by chance, so they must be there as written.
    rest = _LEAD_IN.sub("", claim.value)
    telling = len(terms(rest)) > 2 or rest.lower() in page.exhibit.content.lower()
    wordings = dict.fromkeys((claim.value, rest if telling else claim.value))
    found = next(filter(None, (_by_words(wording, page, known, share) for wording in wordings)), None)
    return found or _by_ending(claim.value, page)


def _by_ending(clause: str, page: Page) -> Mention | None:
    """However a fact leads up to its value, it ends with it. Find most of that ending, word for word."""
    wanted = [term for term, _, _ in placed_terms(clause, 0, len(clause))]
    for length in range(len(wanted), max(2, (len(wanted) - 1) // 2), -1):
        ending = wanted[-length:]
        for passage in page.passages if page.terms.issuperset(ending) else ():
            if passage.terms.issuperset(ending):
                words = placed_terms(page.exhibit.content, passage.start, passage.end)
                for run in (words[n : n + length] for n in range(len(words))):
                    if [term for term, _, _ in run] == ending:
                        return Mention(passage, run[0][1], run[-1][2], clause)
    return None


def _by_words(clause: str, page: Page, known: Background, share: float) -> Mention | None:
    wanted = terms(clause)
    weight = known.rarity(wanted)
    if not wanted or known.rarity(wanted & page.terms) < share * weight:
        return None
    best = max(page.passages, key=lambda passage: known.rarity(wanted & passage.terms), default=None)
    if best is None or min(known.rarity(wanted & best.terms) / weight, len(wanted & best.terms) / len(wanted)) < share:
        return None
    if whole := re.search(re.escape(clause), best.text, re.IGNORECASE):
        return Mention(best, best.start + whole.start(), best.start + whole.end(), clause)
    places = [place for place in placed_terms(page.exhibit.content, best.start, best.end) if place[0] in wanted]
    return Mention(best, places[0][1], places[-1][2], clause)


def gives(fact: str, spelling: str) -> bool:
    """Say whether a piece of text is the fact's value, however it is spelled."""
    own = claim(fact, ())
    if own.form != "clause":
        return any(key == own.key for _, key in _scan(own.form, spelling, ()))
    words = terms(spelling)
    return bool(words) and words <= terms(unquoted(fact)) and 2 * len(words) >= len(terms(own.value))

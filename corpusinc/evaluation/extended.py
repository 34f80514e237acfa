"""Grades answers to extended questions without a model, by putting each in terms that the rules know."""

import re
from dataclasses import replace

from corpusinc.core import values
from corpusinc.core.records import Lexicon, Question
from corpusinc.core.text import sentences
from corpusinc.judges.grading import rules
from corpusinc.judges.grading.records import Form, Grade, Part, Rubric
from corpusinc.release.keys import Asked, Key

_FORMS: dict[str, Form] = {"values": "values", "ranking": "ranking", "withheld": "absent"}
_TICKET = re.compile(r"\b[A-Z]{2,}\d*-\d+\b")
_BARRED = re.compile(r"\b(?:access|permissions?|permitted|restricted|authori[sz]ed|confidential|allowed)\b", re.I)
_AFTERWARDS = re.compile(
    r"\W*\b(?:later|subsequently|afterwards?|since|until|before (?:being|it)|now|currently|today|and then|but then)\b",
    re.I,
)
_THEN = re.compile(r"\b(?:as of|at (?:the|that) (?:time|point)|on that (?:day|date)|back then)\b", re.IGNORECASE)
_AT_FIRST = re.compile(r"\b(?:original|initial)(?:ly)? ", re.IGNORECASE)


def _part(asked: Asked, lexicon: Lexicon) -> Part:
    term = lexicon.attributes.get(asked.attribute or "")
    unit = values.read_quantity(asked.value)[1] if asked.type == "quantity" else ""
    known = lexicon.people if asked.type == "person" else term.shapes if term else ()
    owner = (asked.owner,) if asked.owner else ()
    return Part(asked.type, asked.value, asked.label, unit, term.cues if term else (), asked.wrong, known, owner)


def _on_the_day(question: Question, asked: Asked, answer: str) -> str:
    """The rules take the last value for the answer. So keep only what is said of the day, and none of what followed."""
    days = {day[:2] for _, day in values.dates(question.question)}
    pieces = [_AFTERWARDS.split(answer[start:end])[0] for start, end in sentences(answer)]
    telling = [p for p in pieces if any(values.find(asked.type, value, p) for value in (asked.value, *asked.wrong))]
    dated = [p for p in telling if _THEN.search(p) or any(day[:2] in days for _, day in values.dates(p))]
    return _AT_FIRST.sub("", " ".join(f"{piece.rstrip('.')}." for piece in dated or telling)) or answer


def grade(question: Question, key: Key, lexicon: Lexicon, answer: str) -> Grade:
    parts = [_part(asked, lexicon) for asked in key.asked]
    if key.form == "withheld":
        parts = [replace(parts[0], value="", wrong=(parts[0].value,))]
        answer += "\nIt is not known." * bool(_BARRED.search(answer))  # to plead a lack of access is to decline
    elif key.as_of:
        answer = _on_the_day(question, key.asked[0], answer)
    elif parts[0].label == "ticket key":
        parts = [replace(part, known=tuple(_TICKET.findall(answer))) for part in parts]
    return rules.grade(
        Rubric(_FORMS[key.form], question.question, question.answer_facts, tuple(parts), key.harmless), answer
    )

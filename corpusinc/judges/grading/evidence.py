"""Makes rubrics from the questions alone: the values in their evidence, and the facts that state them."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from corpusinc.core import values
from corpusinc.core.records import Question, is_rule
from corpusinc.judges.grading.prose import words
from corpusinc.judges.grading.records import Form, Part, Rubric

_UNIT = re.compile(r"\$|%|(?<=[ -])[a-z]+$")
_CODE = re.compile(r"[A-Z]+(?:-\d+)+")
_PERSON = re.compile(r"[A-Z][^\s\d]+(?: [A-Z][^\s\d]+){1,2}")
_PROPER = re.compile(r"(?<=\w )[A-Z][\w'-]+")


def typed(text: str) -> Part:
    """Tell a value's type from its spelling."""
    for place, (month, day, year) in values.dates(text):
        if place == (0, len(text)):
            return Part("date", f"{values.MONTHS[month - 1]} {day}{f', {year}' if year else ''}")
    for unit in ("$", "%", "minutes", "hours", "weeks", "months", *_UNIT.findall(text)):
        for place, number in values.quantities(text, unit):
            if place == (0, len(text)):
                return Part("quantity", values.write_quantity(float(number), unit), unit=unit)
    return Part("name" if _CODE.fullmatch(text) else "person" if _PERSON.fullmatch(text) else "clause", text)


def as_stated(part: Part, facts: Sequence[str]) -> Part | None:
    """Return the part if the facts state it. They may know the year that a document left out."""
    text = "\n".join(facts)
    if part.type == "date":
        ((_, (month, day, year)),) = values.dates(part.value)
        years = [year or y for _, (m, d, y) in values.dates(text) if (m, d) == (month, day) and y in (year or y, None)]
        return replace(part, value=f"{values.MONTHS[month - 1]} {day}, {years[0]}") if years and years[0] else None
    return part if values.find(part.type, part.value, text) else None


def form_of(question: Question, parts: Sequence[Part], asked: int) -> Form:
    if question.question_type == "high_level":
        return "summary"
    alike = len({(part.type, part.unit, part.label) for part in parts}) == 1
    if question.question_type == "completeness" and alike and len(parts) > 1 and all(part.owner for part in parts):
        return "list" if asked > 1 else "ranking"
    return "values"


def _with_owners(parts: Sequence[Part], facts: Sequence[str]) -> list[Part]:
    """In a list, a fact's counterpart is the proper name that sets it apart from the other facts."""
    rows = [(part, fact) for fact in facts for part in parts if values.find(part.type, part.value, fact)]
    names = [set(_PROPER.findall(fact.replace(part.value, ""))) for part, fact in rows]
    shared = {name for name, count in Counter(name for own in names for name in own).items() if count > 1}
    return [replace(part, owner=tuple(sorted(own - shared))) for (part, _), own in zip(rows, names, strict=True)]


def _rubric(question: Question) -> Rubric | None:
    """Return None if no value is known."""
    if question.question_type == "info_not_found":
        kinds = (Part("quantity", "", unit="$"), Part("quantity", "", unit="%"), Part("date", ""), Part("person", ""))
        spans = (Part("quantity", "", unit=unit) for unit in ("hours", "days", "months"))
        return Rubric("absent", question.question, question.answer_facts, (*kinds, *spans))
    rules = [fact for fact in question.answer_facts if is_rule(fact)]
    facts = [fact for fact in question.answer_facts if fact not in rules]
    shown = [typed(evidence.value.strip()) for evidence in question.evidence if evidence.value.strip()]
    parts = list(dict.fromkeys(filter(None, (as_stated(part, facts) for part in shown))))
    if not parts:
        return None
    quoted = [typed(text) for rule in rules for text in re.findall(r'"([^"]+)"', rule)]
    wrong = [each for each in (as_stated(part, rules) for part in (*shown, *quoted)) if each and each not in parts]
    harmless = tuple(part.value for part in (*parts, *shown))
    if question.question_type == "completeness":
        # The losers of a ranking are named in its rules.
        owned = _with_owners([*parts, *dict.fromkeys(wrong)], [*facts, *rules])
        if (form := form_of(question, owned, len(_with_owners(parts, facts)))) != "values":
            return Rubric(form, question.question, question.answer_facts, tuple(owned))
    parts = [replace(p, wrong=tuple(w.value for w in wrong if (w.type, w.unit) == (p.type, p.unit))) for p in parts]
    return Rubric(
        form_of(question, parts, len(parts)), question.question, question.answer_facts, tuple(parts), harmless
    )


def _frame(part: Part, rubric: Rubric) -> tuple[str, ...]:
    """Return the words with which the gold brings in a value. They stand in for its attribute."""
    for fact in rubric.facts:
        for start, end in values.find(part.type, part.value, fact):
            rest = f"{fact[:start].rpartition(':')[2]} {fact[end:]}".lower()
            return tuple(rest[first:last] for (first, last), _ in words(rest))
    return ()


def from_evidence(questions: Sequence[Question]) -> dict[str, Rubric | None]:
    """Return None for a question with no known value. What other questions ask for supplies the rival values."""
    rubrics = {question.question_id: _rubric(question) for question in questions}
    alike: dict[object, set[str]] = defaultdict(set)

    def kin(part: Part, rubric: Rubric) -> object:
        return _frame(part, rubric) if part.type == "clause" else part.type

    def informed(part: Part, rubric: Rubric) -> Part:
        known = tuple(sorted(alike[kin(part, rubric)])) if part.type in ("clause", "person") else ()
        return replace(part, cues=_frame(part, rubric) if part.value else (), known=known)

    for rubric in filter(None, rubrics.values()):
        for part in rubric.parts:
            if part.value and rubric.form != "summary":
                alike[kin(part, rubric)].add(part.value)
    return {
        question_id: rubric and replace(rubric, parts=tuple(informed(part, rubric) for part in rubric.parts))
        for question_id, rubric in rubrics.items()
    }

"""Grades an answer without a model, from the values that it gives. docs/scoring.md lists the rules and their limits."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations

from corpusinc.core import values
from corpusinc.core.records import is_rule
from corpusinc.core.text import any_of
from corpusinc.judges.grading import lists
from corpusinc.judges.grading.abstention import abstains
from corpusinc.judges.grading.citations import without_citations
from corpusinc.judges.grading.mentions import mentions
from corpusinc.judges.grading.paraphrase import matches
from corpusinc.judges.grading.prose import Prose, plain, terms
from corpusinc.judges.grading.records import Grade, Part, Rubric
from corpusinc.judges.grading.rivalry import among_other_cases, has_alternative, rivals
from corpusinc.judges.grading.stance import Claim, claims


@dataclass(slots=True)
class _Reading:
    """`given` has the parts that the answer gives, `offered` the rivals that it leaves standing."""

    given: set[Part] = field(default_factory=set)
    offered: set[str] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)
    picked: int | None = None


def _statements(part: Part, rubric: Rubric) -> list[str]:
    stating = [f for f in rubric.facts if not is_rule(f) and values.find(part.type, part.value, f)]
    return [fact for fact in stating if any_of(part.owner).search(fact)] or stating


def _claims(part: Part, prose: Prose, rubric: Rubric) -> list[Claim]:
    gold = " ".join((part.label, *(_statements(part, rubric) if part.value else ())))
    return claims(prose, mentions(part, prose, rubric), rubric.question, gold)


def _lacking(part: Part, read: list[Claim]) -> str:
    stances = {claim.stance for claim in read if claim.mention.value == part.value}
    verb = "denies" if "denied" in stances else "treats as outdated" if "past" in stances else "does not give"
    return f'It {verb} "{part.value}"{f" for {part.owner[0]}" if part.owner else ""}.'


def _swapped(right: dict[Part, list[Claim]], rubric: Rubric) -> Iterator[tuple[Part, Part]]:
    """Yield pairs of values of one type, each of which is given in the words for the other."""

    def leans(part: Part, other: Part) -> bool:
        quoted = terms(f"{part.value} {other.value}")  # a value next to another is no word for its attribute
        own, others = (terms(" ".join((p.label, *p.cues, *_statements(p, rubric)))) - quoted for p in (part, other))
        said = [terms(claim.before) or terms(claim.after) for claim in right[part]]
        both = [terms(f"{claim.before} {claim.after}") for claim in right[part]]
        return bool(said) and all(len(words & others) > len(words & own) for words in (*said, *both))

    for one, other in combinations(right, 2):
        if (one.type, one.unit) == (other.type, other.unit) and leans(one, other) and leans(other, one):
            yield one, other


def _values(prose: Prose, rubric: Rubric) -> _Reading:
    reading, right = _Reading(), {}
    for part in rubric.parts:
        read = _claims(part, prose, rubric)
        right[part] = [claim for claim in read if claim.mention.value == part.value and claim.stance == "claimed"]
        offered = list(dict.fromkeys(claim.mention.value for claim in rivals(part, prose, read, rubric)))
        reading.offered.update(offered)
        if offered and not part.value:
            reading.faults.append(f'It supplies "{offered[0]}", which the documents do not give.')
        elif offered and right[part]:
            reading.faults.append(f'It leaves "{part.value}" and "{offered[0]}" unreconciled.')
        elif offered:
            reading.faults.append(f'It gives "{offered[0]}" in place of "{part.value}".')
        elif any(has_alternative(part, claim) for claim in right[part]):
            reading.faults.append(f'It offers an alternative to "{part.value}".')
        elif right[part]:
            reading.given.add(part)
        elif part.value:
            reading.faults.append(_lacking(part, read))
    if reading.given and among_other_cases(prose, [claim for each in right.values() for claim in each], rubric):
        reading.faults.append("It goes through several other cases, and never says which value is its answer.")
    for one, other in _swapped(right, rubric):
        reading.given -= {one, other}
        reading.faults.append(f'It swaps "{one.value}" and "{other.value}".')
    return reading


def _list(prose: Prose, rubric: Rubric) -> _Reading:
    reading, first = _Reading(), rubric.parts[0]
    read = _claims(first, prose, rubric)
    found = [claim.mention for claim in read]
    names = lists.owners(prose, rubric, [mention for mention in found if not mention.doubtful])
    # Any member's value competes with another's, however it is worded.
    members = {part.value for part in rubric.parts}
    foreign = {claim.mention for claim in rivals(first, prose, read, replace(rubric, outsiders=()))}
    foreign = {m for m in foreign if not m.doubtful or (names and names[0][0][0] < m.start)}  # else it is the count
    offered = [c.mention for c in read if c.mention in foreign or (c.mention.value in members and c.stance != "denied")]
    attached = lists.attach(prose, names, offered)
    for n, part in enumerate(rubric.parts):
        said = {mention.value for mention, owners in attached.items() if n in owners}
        if wrong := sorted(said - {part.value}):
            reading.faults.append(f'It gives "{wrong[0]}" for {part.owner[0]}, who had "{part.value}".')
        elif said:
            reading.given.add(part)
        elif rubric.form == "list" or part is first:
            reading.faults.append(_lacking(part, []))
    if rubric.form == "ranking":
        reading.picked = lists.picked(prose, names, rubric.question)
        if reading.picked != 0:
            reading.given.discard(first)
            reading.faults.insert(0, f"It does not pick {first.owner[0]}.")
    elif any(owners == {lists.OUTSIDER} for owners in attached.values()):
        reading.faults.append("It lists a case that does not belong.")
    elif (count := lists.stated_count(prose, found)) not in (None, len(rubric.parts)):
        reading.faults.append(f"It counts {count}, not {len(rubric.parts)}.")
    return reading


def _summary(prose: Prose, rubric: Rubric) -> _Reading:
    """A sentence about the company can be spread over a whole answer, and more than half of them are enough."""
    reading, asked = _Reading(), terms(rubric.question)
    said = {stem for _, stem in prose.words}
    for part in rubric.parts:
        wanted = terms(part.value) - asked or terms(part.value)
        if any(matches(part.value, prose, asked)) or len(wanted & said) >= 0.5 * len(wanted):
            reading.given.add(part)
    if 2 * len(reading.given) <= len(rubric.parts):
        reading.faults += (_lacking(part, []) for part in rubric.parts if part not in reading.given)
    return reading


def _supported(fact: str, prose: Prose, rubric: Rubric, reading: _Reading) -> bool:
    named = [n for n, part in enumerate(rubric.parts) if any_of(part.owner).search(fact)]
    if is_rule(fact):
        if named:
            return reading.picked not in named
        forbidden = [(part.type, value) for part in rubric.parts for value in part.wrong if value in reading.offered]
        return not any(values.find(value_type, value, fact) for value_type, value in forbidden)
    if stated := [part for part in rubric.parts if fact in _statements(part, rubric)]:
        return all(part in reading.given for part in stated)
    if named and rubric.form == "ranking":
        return reading.picked == 0
    if named:
        return all(any_of(tuple(map(plain, rubric.parts[n].owner))).search(prose.text) for n in named)
    return not reading.faults


def grade(rubric: Rubric, answer: str) -> Grade:
    prose = Prose(without_citations(answer))
    if not prose.text.strip():
        return Grade(False, "The answer is empty.", (False,) * len(rubric.facts))
    reading = {"list": _list, "ranking": _list, "summary": _summary}.get(rubric.form, _values)(prose, rubric)
    declines = abstains(prose, rubric)
    if rubric.form == "absent":
        faults = reading.faults or ([] if declines else ["It does not say that the documents lack the answer."])
        reason = " ".join(faults) or "It abstains, as it should."
        return Grade(not faults, reason, (not faults,) * len(rubric.facts))
    if declines and not (reading.given and len(rubric.parts) > 1):
        return Grade(False, "It declines a question that the documents answer.", (False,) * len(rubric.facts))
    supported = tuple(_supported(fact, prose, rubric, reading) for fact in rubric.facts)
    return Grade(not reading.faults, " ".join(reading.faults) or "It gives what was asked, and no rival.", supported)

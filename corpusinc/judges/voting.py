"""Derives each judge's label from what it found, and decides by the voting rules of EnterpriseRAG-Bench."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from corpusinc.core.records import Question, is_rule
from corpusinc.judges.reading import Exhibit, Finding, Hearing, Reading, supports

Label = Literal["required", "valid", "invalid", "abstained"]
Need = tuple[int, str]


@dataclass(frozen=True, slots=True)
class Case:
    """A question and its pool. Only `hearing` goes to the judges.

    `doc_ids` are those of its exhibits, and `facts` says where its facts stand in `answer_facts`.
    """

    question: Question
    doc_ids: tuple[str, ...]
    facts: tuple[int, ...]
    hearing: Hearing


@dataclass(frozen=True, slots=True)
class Decision:
    """`readings` and `labels` have one entry a judge for each document. `valid` has only the newly valid."""

    case: Case
    readings: dict[str, tuple[Reading, ...]]
    labels: dict[str, tuple[Label, ...]]
    gold: tuple[str, ...]
    valid: tuple[str, ...]

    @property
    def changes_gold(self) -> bool:
        outdated = any(stance == "supersedes" for i in self.gold for _, stance in agreed(self.readings[i]))
        return outdated or set(self.gold) != set(self.case.question.expected_doc_ids)


def sourced(question: Question) -> tuple[int, ...]:
    """Return the facts that call for a document of their own.

    A count or a winner sums up other facts. A rule counts if the answer rests on the value that it names: the one
    that the current value replaced, or a loser's in a ranking. A look-alike's value is no part of the answer.
    """
    facts, category = question.answer_facts, question.question_type
    if category == "completeness" and any(fact.startswith("For ") for fact in facts):
        return tuple(n for n, fact in enumerate(facts) if fact.startswith(("For ", "The answer must not pick ")))
    stale = [n for n, fact in enumerate(facts) if is_rule(fact) and " as the current " in fact]
    return (*(n for n, fact in enumerate(facts) if not is_rule(fact)), *stale[-1:] * (category != "constrained"))


def prepare(question: Question, submitted: Iterable[str], exhibits: Mapping[str, Exhibit]) -> Case:
    doc_ids = tuple(sorted({*question.expected_doc_ids, *submitted}, key=lambda doc_id: (exhibits[doc_id], doc_id)))
    facts = sourced(question)
    shown = tuple(question.answer_facts[n] for n in facts)
    return Case(question, doc_ids, facts, Hearing(question.question, shown, tuple(exhibits[i] for i in doc_ids)))


def _in_time_order(hearing: Hearing, readings: Sequence[Reading]) -> list[Reading]:
    """Another value supersedes a fact only if it comes after every document that supports it, or may."""
    dated = list(zip((exhibit.at for exhibit in hearing.exhibits), readings, strict=True))

    def holds(finding: Finding, n: int) -> bool:
        if finding.stance == "supports":
            return True
        backed = [at for at, reading in dated if supports(reading.findings, finding.fact)]
        unread = [at for at, reading in dated if reading.abstained]
        return bool(backed) and max(backed + unread) < dated[n][0] and not is_rule(hearing.facts[finding.fact])

    return [
        Reading(tuple(f for f in reading.findings if holds(f, n)), reading.reason, reading.abstained)
        for n, reading in enumerate(readings)
    ]


def _needs(reading: Reading) -> set[Need]:
    return {(finding.fact, finding.stance) for finding in reading.findings}


def agreed(readings: Sequence[Reading]) -> set[Need]:
    """Return what a majority found in one document."""
    found = Counter(need for reading in readings for need in _needs(reading))
    return {need for need, votes in found.items() if 2 * votes > len(readings)}


def _label(own: Reading, retained: Sequence[Reading]) -> Label:
    """A judge that could not read a gold document cannot tell what the gold lacks."""
    if own.abstained:
        return "abstained"
    if not own.findings:
        return "invalid"
    adds = _needs(own).difference(*map(_needs, retained))
    return "required" if adds and not any(reading.abstained for reading in retained) else "valid"


def _precedence(readings: Sequence[Reading], *, labelled: bool) -> tuple[int, ...]:
    """Revisions go first, the latest of them first. Then the most facts, no label yet, and the most votes."""
    needs = agreed(readings)
    if any(stance == "supersedes" for _, stance in needs):
        return (0,)
    return 1, -len(needs), labelled, -sum(len(reading.findings) for reading in readings)


def decide(case: Case, by_judge: Sequence[Sequence[Reading]]) -> Decision:
    """A gold document stays unless a majority says invalid. Another joins if a majority says required."""
    ordered = [_in_time_order(case.hearing, readings) for readings in by_judge]
    readings = dict(zip(case.doc_ids, zip(*ordered, strict=True), strict=True))
    question, judges = case.question, range(len(by_judge))
    majority = len(by_judge) // 2 + 1

    def vote(doc_id: str, gold: Sequence[str]) -> tuple[Label, ...]:
        return tuple(_label(readings[doc_id][j], [readings[g][j] for g in gold if g != doc_id]) for j in judges)

    before = tuple(dict.fromkeys(question.expected_doc_ids))
    gold = [doc_id for doc_id in before if vote(doc_id, ()).count("invalid") < majority]
    labels = {doc_id: vote(doc_id, gold) for doc_id in before}
    # One at a time, so that of several documents with the same missing fact, one joins and the rest are valid.
    candidates = [doc_id for doc_id in reversed(case.doc_ids) if doc_id not in before]
    candidates.sort(key=lambda doc_id: _precedence(readings[doc_id], labelled=doc_id in question.valid_doc_ids))
    valid = []
    for doc_id in candidates:
        labels[doc_id] = votes = vote(doc_id, gold)
        if votes.count("required") >= majority:
            gold.append(doc_id)
        elif votes.count("required") + votes.count("valid") >= majority and doc_id not in question.valid_doc_ids:
            valid.append(doc_id)
    return Decision(case, readings, labels, tuple(gold), tuple(sorted(valid)))

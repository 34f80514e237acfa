"""Turns the panel's decision into a question's new gold, whose facts quote the text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from corpusinc.core import values
from corpusinc.core.records import Evidence, Question, is_rule
from corpusinc.core.text import sentences
from corpusinc.core.vocabulary import SourceType
from corpusinc.judges.keyless.claims import claim, gives, unquoted
from corpusinc.judges.reading import Exhibit, Stance
from corpusinc.judges.voting import Decision, agreed

_MARGIN = 120  # the most characters quoted on each side of a value


class Held(Exception):
    """The votes call for a change that would not leave a usable question. The message says why."""


@dataclass(frozen=True, slots=True)
class Rewrite:
    """`required` has the values that a correct answer gives, as the new facts spell them."""

    question: Question
    required: tuple[str, ...] = ()


def _quotation(exhibit: Exhibit, evidence: Evidence) -> str:
    content, start, end = exhibit.content, evidence.start, evidence.end
    bounds = [(first, last) for first, last in sentences(content) if first < end and start < last] or [(start, end)]
    before, after = content[bounds[0][0] : start], content[end : bounds[-1][1]]
    before = before if len(before) <= _MARGIN else "… " + before[-_MARGIN:].partition(" ")[2]
    after = after if len(after) <= _MARGIN else after[:_MARGIN].rpartition(" ")[0] + " …"
    return " ".join(f"{before}{evidence.value}{after}".strip("-*#| .").replace(" | ", ": ").split())


def _spelled(value: str, written: date) -> str:
    """Give a day its year, the nearest to its document's date, since a fact has to stand alone."""
    for (start, end), (month, day, year) in values.dates(value):
        if end - start == len(value):
            nearest = written.year + round((written.month - month) / 12 + 0.1)
            return f"{values.MONTHS[month - 1]} {day}, {year or nearest}"
    return value


class _Sources:
    """Where the new gold documents speak to each fact."""

    def __init__(self, decision: Decision) -> None:
        self._decision, case = decision, decision.case
        self.exhibits = dict(zip(case.doc_ids, case.hearing.exhibits, strict=True))

    def _place(self, doc_id: str, fact: int, stance: Stance) -> Evidence | None:
        """Take the span that most judges' spans overlap. A new value needs a majority for the value itself."""
        readings = self._decision.readings[doc_id]
        spans = [(f.start, f.end) for r in readings for f in r.findings if (f.fact, f.stance) == (fact, stance)]
        backing = {(start, end): sum(a < end and start < b for a, b in spans) for start, end in spans}
        needs = agreed(readings)
        if (fact, stance) not in needs and (needs or stance == "supersedes" or not spans):
            return None
        start, end = max(spans, key=lambda span: (backing[span], spans.count(span), span[0] - span[1]))
        if stance == "supersedes" and 2 * backing[start, end] <= len(readings):
            raise Held(f"The judges disagree on the value that {doc_id} gives.")
        return Evidence(doc_id, start, end, self.exhibits[doc_id].content[start:end])

    def earlier(self, fact: str) -> list[Evidence]:
        return [evidence for evidence in self._decision.case.question.evidence if gives(fact, evidence.value)]

    def supporting(self, n: int) -> list[Evidence]:
        """Keep a span that the question had, if it still reads true."""
        had = {
            e.doc_id: e
            for e in self.earlier(self._decision.case.hearing.facts[n])
            if e.doc_id in self.exhibits and self.exhibits[e.doc_id].content[e.start : e.end] == e.value
        }
        return [found for i in self._decision.gold if (found := had.get(i) or self._place(i, n, "supports"))]

    def superseding(self, n: int) -> list[Evidence]:
        """Return the revisions of a fact, the latest last."""
        gold = [doc_id for doc_id in self._decision.case.doc_ids if doc_id in self._decision.gold]
        return [found for doc_id in gold if (found := self._place(doc_id, n, "supersedes"))]


def _stale_note(rules: Sequence[str]) -> list[str]:
    stale = [claim(rule, ()).value for rule in rules if " as the current " in rule]
    return [f"An earlier document gave {stale[-1]}, which was superseded."] if stale else []


def _rewritten(decision: Decision) -> Rewrite:
    case, sources = decision.case, _Sources(decision)
    question, required = case.question, []
    facts: dict[int, str] = dict(enumerate(question.answer_facts))
    evidence: list[Evidence] = []
    rules: list[str] = []
    outdated: list[str] = []
    for n, at in enumerate(case.facts):
        fact, old, new = unquoted(question.answer_facts[at]), sources.supporting(n), sources.superseding(n)
        if at not in facts:
            continue
        evidence += (*reversed(new), *old)
        if is_rule(fact):
            outdated += [fact] * bool(old and question.question_type != "completeness")
        elif old or new:
            best, value = (new or old[:1])[-1], claim(fact, ()).value
            exhibit = sources.exhibits[best.doc_id]
            if new:
                stale, value = value, _spelled(best.value, exhibit.at.date())
                fact = value.join(fact.rsplit(stale, 1))
                facts = {
                    k: f for k, f in facts.items() if not (is_rule(f) and gives(f, best.value) and k in case.facts)
                }
                if not any(is_rule(rule) and gives(rule, stale) for rule in facts.values()):
                    rules.append(f"The answer must not give {stale} as the current value.")
            facts[at] = f"{fact.removesuffix('.')} (“{_quotation(exhibit, best)}”)."
            required.append(value)
        elif (lost := sources.earlier(fact)) and not any(e.doc_id in decision.gold for e in lost):
            del facts[at]
    # A document that no judge could read keeps the evidence that it had.
    shown = {each.doc_id for each in evidence}
    evidence += (each for each in question.evidence if each.doc_id in decision.gold and each.doc_id not in shown)
    if not required:
        raise Held("No document would be left to answer it.")
    if bare := [doc_id for doc_id in decision.gold if all(each.doc_id != doc_id for each in evidence)]:
        raise Held(f"{bare[0]} would stay gold, though no judge found a fact in it.")
    claims = [fact for fact in facts.values() if not is_rule(fact)]
    rewritten = replace(
        question,
        expected_doc_ids=decision.gold,
        gold_answer=" ".join([*claims, *_stale_note(outdated + rules)]),
        answer_facts=(*facts.values(), *rules),
        origin="text",
        evidence=tuple(dict.fromkeys(evidence)),
    )
    return Rewrite(rewritten, tuple(required))


def apply(decision: Decision, source_types: Mapping[str, SourceType]) -> Rewrite:
    """Return the question as the panel would have it, or raise Held."""
    result = _rewritten(decision) if decision.changes_gold else Rewrite(decision.case.question)
    question = result.question
    if decision.changes_gold:
        question = replace(question, source_types=tuple(sorted({source_types[i] for i in decision.gold})))
    if decision.changes_gold or decision.valid:
        valid = {*question.valid_doc_ids, *decision.valid}.difference(decision.gold)
        question = replace(question, valid_doc_ids=tuple(sorted(valid)))
    return replace(result, question=question)

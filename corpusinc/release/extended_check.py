"""Rechecks what is peculiar to extended questions: readers, dates, and all that was worked out over the corpus."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from corpusinc.core.records import Document, ExtendedQuestion
from corpusinc.core.values import read_quantity
from corpusinc.release import layout, truth
from corpusinc.release.census import Member, census, select
from corpusinc.release.findings import conclude, counted
from corpusinc.release.keys import TALLIES, Finding, Key
from corpusinc.release.read import Release, readable


class ExtendedCheck:
    def __init__(self, release: Release, keys: Mapping[str, Key]) -> None:
        self._release = release
        self._keyed = [(q, keys[q.question_id]) for q in release.extended_questions if q.question_id in keys]
        self._open: dict[str, list[ExtendedQuestion]] = defaultdict(list)
        self._closed: dict[str, list[ExtendedQuestion]] = defaultdict(list)
        for question in release.extended_questions:
            for doc_id in (*question.expected_doc_ids, *question.valid_doc_ids) if question.asker else ():
                self._open[doc_id].append(question)
        wanted = {i for _, key in self._keyed if key.as_of or key.form == "withheld" for i in _facts(key)}
        self._rows = list(select(release, layout.FACTS, "fact_id", wanted))
        for question, key in self._keyed:
            for row in self._rows if key.form == "withheld" else ():
                if row["fact_id"] in key.fact_ids:
                    self._closed[row["doc_id"]].append(question)

    def read(self, document: Document) -> Iterator[str]:
        for question in self._open.get(document.doc_id, ()):
            if not question.may_read(document.readers):
                yield f"{question.question_id}: {question.asker} may not read its document {document.doc_id}."
        for question in self._closed.get(document.doc_id, ()):
            if question.may_read(document.readers):
                yield f"{question.question_id}: {question.asker} may read the answer in {document.doc_id}."

    def finish(self) -> Iterator[str]:
        if not self._keyed:
            return
        people = truth.lexicon(self._release).people
        with readable(self._release.path / layout.KEYS):  # an edited survey can ask for the sum of names
            roll = census(self._release, (finding.survey for _, key in self._keyed for finding in key.findings))
            for question, key in self._keyed:
                problems = [*self._answer(question, key), *self._date(key)]
                if question.asker is not None and question.asker not in people:
                    problems.append(f"its asker, {question.asker}, is not in the directory.")
                for finding in key.findings:
                    problems += _recomputed(question, key, finding, roll.get(finding.survey))
                yield from (f"{question.question_id}: {problem}" for problem in problems)

    def _answer(self, question: ExtendedQuestion, key: Key) -> Iterator[str]:
        for asked in key.answer:
            if not asked.within(question.gold_answer) or (asked.owner or "") not in question.gold_answer:
                yield f"its gold answer does not give {' for '.join(filter(None, (asked.value, asked.owner)))!r}."
        if key.form == "withheld" and key.asked[0].within(" ".join((question.gold_answer, *question.answer_facts))):
            yield "its gold answer gives what is withheld."
        if [group[:1] for group in key.stand_ins] != [(doc_id,) for doc_id in question.expected_doc_ids]:
            yield "its gold documents are not those of the truth."

    def _date(self, key: Key) -> Iterator[str]:
        if key.as_of:
            held = [row for row in self._rows if row["fact_id"] in _facts(key) and row["since"] <= key.as_of]
            value = max(held, key=lambda row: row["since"])["value"] if held else None
            if value != key.asked[0].value:
                yield f"what held on its date was {value!r}, not {key.asked[0].value!r}."


def _facts(key: Key) -> tuple[str, ...]:
    return *key.fact_ids, *key.other_fact_ids


def _recomputed(question: ExtendedQuestion, key: Key, finding: Finding, members: list[Member] | None) -> Iterator[str]:
    survey, result = finding.survey, conclude(finding.survey, members)
    if result != finding.result:
        found = "no single answer" if result is None else repr(", ".join(result))
        yield f"the corpus gives {found} for its survey ({survey.measure}), not {', '.join(finding.result)!r}."
    elif result and members and survey.measure in TALLIES and key.form != "withheld":
        if read_quantity(key.asked[0].value)[0] != read_quantity(result[0])[0]:
            yield f"its answer is {key.asked[0].value!r}, but the corpus gives {result[0]}."
        gold, parts = set(question.expected_doc_ids), counted(survey, members)
        if len(gold) != len(parts) or any(gold.isdisjoint(member.doc_ids) for member in parts):
            yield f"it does not have one gold document for each of the {len(parts)} things that it adds up."

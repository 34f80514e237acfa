"""Ties imported questions to the documents that came with them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from corpusinc.core.records import Document, Evidence, ExtendedQuestion, Question
from corpusinc.core.vocabulary import EXTENDED_TYPES, QUESTION_TYPES, SOURCE_TYPES, SourceType
from corpusinc.release.importing.questions import Given
from corpusinc.release.importing.report import Report


class Gold:
    """Keeps, as the documents stream by, only what the questions need of them."""

    def __init__(self, questions: Sequence[Given], report: Report) -> None:
        self._questions, self._report = questions, report
        self._named: dict[str, list[str]] = {i: [] for q in questions for i in (*q.expected_doc_ids, *q.valid_doc_ids)}
        self._spans: dict[str, list[Evidence]] = defaultdict(list)
        for span in (span for question in questions for span in question.evidence):
            self._spans[span.doc_id].append(span)
        self._sources: dict[str, SourceType] = {}
        self._found: dict[Evidence, Evidence] = {}

    def see(self, given_id: str, document: Document) -> None:
        if given_id in self._named:
            self._named[given_id].append(document.doc_id)
            self._sources[document.doc_id] = document.source_type
        for span in self._spans.get(given_id, ()):
            if (
                0 <= span.start < span.end <= len(document.content)
                and document.content[span.start : span.end] == span.value
            ):
                self._found.setdefault(span, replace(span, doc_id=document.doc_id))

    def _fields(self, given: Given) -> dict[str, Any]:
        """An id that is listed twice, and names two documents, means both. Listed once, it could mean either."""
        name, gold, twins = given.question_id, list[str](), list[str]()
        for given_id, times in Counter(given.expected_doc_ids).items():
            named = self._named[given_id]
            gold += named[:times]
            twins += named[times:]
            if times > 1:
                self._report.note(
                    "repeated_gold",
                    f"{name}: {given_id}, {'now each document that had it' if named[1:] else 'now once'}",
                )
        if twins:
            self._report.note("ambiguous_gold", f"{name}: {', '.join(twins)}")
        valid = [*(doc_id for given_id in given.valid_doc_ids for doc_id in self._named[given_id]), *twins]
        evidence = tuple(self._found[span] for span in given.evidence if span in self._found)
        if len(evidence) < len(given.evidence) or not all(self._named[i] for i in given.valid_doc_ids):
            self._report.note("dropped_label", name)
        known = given.source_types and set(given.source_types) <= set(SOURCE_TYPES)
        return given.model_dump(exclude={"asker", "asker_groups"}) | {
            "source_types": given.source_types if known else tuple(sorted({self._sources[i] for i in gold})),
            "expected_doc_ids": tuple(gold),
            "valid_doc_ids": tuple(doc_id for doc_id in dict.fromkeys(valid) if doc_id not in gold),
            "evidence": evidence,
        }

    def questions(self) -> tuple[list[Question], list[ExtendedQuestion]]:
        """Return the standard and the extended questions that the documents can answer."""
        standard, extended = [], []
        for given in self._questions:
            if given.question_type not in (*QUESTION_TYPES, *EXTENDED_TYPES):
                self._report.note("unknown_category", f"{given.question_id}: {given.question_type}")
            elif absent := [doc_id for doc_id in dict.fromkeys(given.expected_doc_ids) if not self._named[doc_id]]:
                self._report.note("absent_gold", f"{given.question_id} needs {', '.join(absent)}")
                self._report.absent_gold[given.question_id] = absent
            elif given.question_type in QUESTION_TYPES:
                standard.append(Question(**self._fields(given)))
            else:
                asker: dict[str, Any] = {"asker": given.asker, "asker_groups": given.asker_groups}
                extended.append(ExtendedQuestion(**self._fields(given), **asker))
        return standard, extended

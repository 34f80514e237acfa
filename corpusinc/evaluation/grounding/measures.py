"""Scores chunks, citations and abstention flags. docs/scoring.md defines each metric."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from corpusinc.core.records import Question
from corpusinc.evaluation.benchmark import Benchmark
from corpusinc.evaluation.grounding import alignment, places
from corpusinc.evaluation.grounding.places import Place
from corpusinc.evaluation.results import QuestionResult
from corpusinc.judges.grading.answers import Answer, Answers, Problem
from corpusinc.judges.grading.details import Details, Span

LONGEST_CITATION = 1000  # or else citing whole documents would be precise


def _percent(hits: Sequence[bool]) -> float | None:
    return 100 * sum(hits) / len(hits) if hits else None


def _is_short(place: Place) -> bool:
    return place.end - place.start <= LONGEST_CITATION


@dataclass(frozen=True, slots=True)
class _Row:
    """A row with its spans looked up: each has a place, a fault, or None where there are no documents to look in."""

    answer: str
    details: Details
    chunks: list[Place | str | None]
    citations: list[tuple[Span, Place | str | None]]

    def faults(self) -> Iterator[str]:
        """Yield what is wrong with the spans."""
        for number, place in enumerate(self.chunks, 1):
            if isinstance(place, str):
                yield f"chunk {number} {place}."
        for number, (span, place) in enumerate(self.citations, 1):
            if isinstance(place, str):
                yield f"citation {number} {place}."
            elif place and not _is_short(place):
                yield f"citation {number} is longer than {LONGEST_CITATION:,} characters. Cite the passage alone."
            if span.claim and not alignment.is_part(span.claim, self.answer):
                yield f'citation {number} has a "claim" that is not in the answer.'


class Grounding:
    """A metric is measured only if some row of the run has its key. Then a row without that key has none to show."""

    def __init__(self, benchmark: Benchmark, answers: Answers, top_k: int) -> None:
        self._benchmark, self._answers, self._top_k = benchmark, answers, top_k
        given = [answer.details for answer in answers.by_id.values()]
        self._retrieves = any(each.chunks is not None for each in given)
        self._cites = any(each.citations is not None for each in given)
        self._flags = any(each.abstained is not None for each in given)
        self._texts = places.contents(benchmark, {doc_id for each in given for doc_id in each.doc_ids})
        self._evidence = places.evidence(benchmark) if self._retrieves or self._cites else {}
        self._rows = {q.question_id: self._row(answers.by_id.get(q.question_id)) for q in benchmark.questions}

    def _row(self, answer: Answer | None) -> _Row:
        details = answer.details if answer else Details()
        chunks = [places.locate(span, self._texts) for span in (details.chunks or ())[: self._top_k]]
        citations = [(span, places.locate(span, self._texts)) for span in details.citations or ()]
        return _Row((answer and answer.answer) or "", details, chunks, citations)

    def problems(self) -> Iterator[Problem]:
        for question_id, row in self._rows.items():
            if faults := list(row.faults()):
                more = f" This line has {len(faults) - 1:,} more such faults." * (len(faults) > 1)
                yield Problem(self._answers.lines[question_id], faults[0] + more, False)

    def notes(self) -> Iterator[str]:
        if self._texts is None and (self._retrieves or self._cites):
            yield (
                "Without the documents, spans are not checked, those given only as text are not scored, and claim "
                "alignment is not measured. Score against the release for those."
            )

    def added_to(self, result: QuestionResult, question: Question) -> QuestionResult:
        row, wanted = self._rows[question.question_id], self._evidence.get(question.question_id, [])
        result = replace(result, latency_ms=row.details.latency_ms)
        if self._retrieves and None not in row.chunks:
            found = [place for place in row.chunks if isinstance(place, Place)]
            held = [any(place.holds(each) for place in found for each in alike) for alike in wanted]
            result = replace(result, evidence_recall=_percent(held))
        if self._cites:
            result = replace(
                result, citation_precision=_precision(row, wanted), claim_alignment=self._alignment(row, question)
            )
        if self._flags:
            key, flagged = self._benchmark.keys.get(question.question_id), 100.0 * bool(row.details.abstained)
            if question.question_type == "info_not_found" or (key and key.form == "withheld"):
                result = replace(result, abstention=flagged)
            elif result.answered or flagged:
                result = replace(result, false_abstention=flagged)
        if self._cites or self._flags:
            result = replace(result, format_faults=tuple(self._format_faults(row)))
        return result

    def _alignment(self, row: _Row, question: Question) -> float | None:
        if self._texts is None or row.details.abstained:
            return None
        cited = [
            (self._texts[place.doc_id][place.start : place.end], span.claim)
            for span, place in row.citations
            if isinstance(place, Place) and _is_short(place)
        ]
        return _percent(alignment.backed(question.question, row.answer, cited))

    def _format_faults(self, row: _Row) -> Iterator[str]:
        if not row.answer.strip():
            yield "there is no answer."
        elif self._cites and not row.citations and not row.details.abstained:
            yield "it neither cites nor abstains."
        if self._flags and row.details.abstained is None:
            yield 'it has no "abstained".'
        yield from row.details.faults
        yield from row.faults()


def _precision(row: _Row, wanted: Sequence[set[Place]]) -> float | None:
    """A place counts once, however many claims cite it. A span that is nowhere is a miss."""
    cited = {place if isinstance(place, Place) else replace(span, claim=None) for span, place in row.citations}
    if not wanted or any(place is None for _, place in row.citations):
        return None
    right = set().union(*wanted)
    return _percent([isinstance(each, Place) and _is_short(each) and any(map(each.holds, right)) for each in cited])

"""Finds where a system's spans lie, and where a question's evidence does."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

import pyarrow.compute as pc
import pyarrow.parquet as pq

from corpusinc.evaluation.benchmark import Benchmark
from corpusinc.judges.grading.details import Span
from corpusinc.release import layout
from corpusinc.release.census import select
from corpusinc.release.read import readable

_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")


@dataclass(frozen=True, slots=True)
class Place:
    doc_id: str
    start: int
    end: int

    def holds(self, other: Self) -> bool:
        """More than half is enough, since a splitter may cut through a clause."""
        shared = min(self.end, other.end) - max(self.start, other.start)
        return self.doc_id == other.doc_id and 2 * shared > other.end - other.start


def contents(benchmark: Benchmark, doc_ids: Collection[str]) -> dict[str, str] | None:
    """Return the text of those documents that exist, or None if the benchmark has no documents to look in."""
    if not benchmark.release or not benchmark.has_documents:
        return None
    wanted = [doc_id for doc_id in doc_ids if doc_id.isascii()]
    rows = select(benchmark.release, layout.DOCUMENTS, "doc_id", wanted, ["doc_id", "content"])
    return {row["doc_id"]: row["content"] for row in rows}


def _bare(text: str) -> str:
    """Splitters and models tidy white space, quotation marks and dashes, so those need not match."""
    return "".join(text.split()).translate(_STRAIGHT)


def _search(text: str, content: str) -> tuple[int, int] | None:
    if (at := content.find(text)) >= 0:
        return at, at + len(text)
    bare = _bare(text)
    if (at := _bare(content).find(bare)) < 0:
        return None
    offsets = [each.start() for each in re.finditer(r"\S", content)]
    return offsets[at], offsets[at + len(bare) - 1] + 1


def locate(span: Span, texts: dict[str, str] | None) -> Place | str | None:
    """Return the span's place, or what is wrong with it. None means that only the documents could tell."""
    stated = None if span.start is None or span.end is None else Place(span.doc_id, span.start, span.end)
    if texts is None:
        return stated
    if (content := texts.get(span.doc_id)) is None:
        return f"names {span.doc_id[:60]!r}, which the release does not have"
    if stated is None:
        found = _search(span.text or "", content)
        return Place(span.doc_id, *found) if found else 'has a "text" that is not in its document'
    if stated.end > len(content):
        return f"ends at {stated.end:,}, in a document of {len(content):,} characters"
    if span.text and _bare(span.text) != _bare(content[stated.start : stated.end]):
        return 'has a "text" other than content[start:end]. Count characters, not bytes or tokens'
    return stated


def evidence(benchmark: Benchmark) -> dict[str, list[set[Place]]]:
    """For each evidence span of each question, return the places that would do as well.

    Those are the span, and every other statement of its fact that the truth knows in a gold or valid document.
    """
    fact_at: dict[Place, list[str]] = defaultdict(list)
    stated: dict[str, list[Place]] = defaultdict(list)
    allowed = {q.question_id: {*q.expected_doc_ids, *q.valid_doc_ids} for q in benchmark.questions}
    if benchmark.release and benchmark.has_truth:
        among = pc.field("doc_id").isin(["", *set().union(*allowed.values())])
        with readable(path := benchmark.release.path / layout.FACTS):
            rows = pq.read_table(path, columns=["fact_id", "doc_id", "start", "end"], filters=among).to_pylist()
        for row in rows:
            place = Place(row["doc_id"], row["start"], row["end"])
            fact_at[place].append(row["fact_id"])
            stated[row["fact_id"]].append(place)

    def alike(place: Place, question_id: str) -> set[Place]:
        others = (other for fact_id in fact_at[place] for other in stated[fact_id])
        return {place, *(other for other in others if other.doc_id in allowed[question_id])}

    return {
        q.question_id: [alike(Place(each.doc_id, each.start, each.end), q.question_id) for each in q.evidence]
        for q in benchmark.questions
    }

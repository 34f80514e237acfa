"""Recall@10 of the baselines, beside that of the EnterpriseRAG-Bench paper."""

from collections.abc import Iterator
from dataclasses import replace
from math import log
from statistics import fmean
from typing import Literal

from corpusinc.evaluation.audit.lines import Check, Limit, Line, near
from corpusinc.evaluation.baselines import bm25, vector
from corpusinc.evaluation.baselines.corpus import Corpus
from corpusinc.evaluation.baselines.embedders import LocalEmbedder
from corpusinc.evaluation.retrieval import DEPTH, measure
from corpusinc.evaluation.statistics import estimate
from corpusinc.release.read import Release

System = Literal["bm25", "vector"]

# At 500,000 documents.
PAPER: dict[str, dict[System, float]] = {
    "basic": {"bm25": 77.7, "vector": 48.6},
    "semantic": {"bm25": 43.2, "vector": 24.8},
    "intra_document_reasoning": {"bm25": 90.0, "vector": 57.5},
    "project_related": {"bm25": 65.5, "vector": 49.2},
    "constrained": {"bm25": 85.0, "vector": 83.3},
    "conflicting_info": {"bm25": 82.5, "vector": 55.0},
    "completeness": {"bm25": 46.5, "vector": 33.4},
    "miscellaneous": {"bm25": 90.0, "vector": 75.0},
}
FEWEST = 20  # questions of a category
_SMALL, _LARGE = 5000, 500_000
_GAP = Check("semantic_gap", "basic less semantic", Limit(at_least=20), FEWEST, "paper 34.5")


def _overall(system: System, documents: int) -> Check:
    if system == "vector":
        return Check("overall", "all questions", Limit(near(46.0).at_least), 100, "paper 46.0")
    # Recall should fall with size: the floor as far as the paper's does, and the ceiling by 12 points.
    growth = log(max(documents, _SMALL) / _SMALL) / log(_LARGE / _SMALL)
    limit = Limit(round(75 - 22.3 * growth, 1), round(95 - 12 * growth, 1))
    return Check("overall", "all questions", limit, 100, "paper 90.7 at 5,000, 68.4 at 500,000")


def _line(check: Check, system: System, recalls: list[float]) -> Line:
    found = estimate(recalls)
    line = check.line(system, found.mean if found else None, len(recalls))
    # The interval is only shown: a few questions that all succeed have one of no width, which must decide nothing.
    if found and found.low is not None and found.high is not None:
        return replace(line, interval=(round(found.low, 4), round(found.high, 4)))
    return line


def lines(release: Release, system: System, *, progress: bool) -> Iterator[Line]:
    recalls: dict[str, list[float]] = {category: [] for category in PAPER}
    if questions := [question for question in release.questions if question.expected_doc_ids]:
        asking = Corpus(release, progress=progress), [question.question for question in questions], DEPTH
        rankings = bm25.rank(*asking) if system == "bm25" else vector.rank(*asking, LocalEmbedder())
        for question, ranking in zip(questions, rankings, strict=True):
            if found := measure(question, ranking):
                recalls.setdefault(question.question_type, []).append(100 * found.recall)

    documents = release.manifest.counts.documents
    overall = _line(_overall(system, documents), system, [recall for each in recalls.values() for recall in each])
    yield overall if documents >= _SMALL else replace(overall, verdict="too little data")
    if system == "bm25":
        basic, semantic = recalls["basic"], recalls["semantic"]
        count = min(len(basic), len(semantic))
        yield _GAP.line(system, fmean(basic) - fmean(semantic) if count else None, count)
    for category, paper in PAPER.items():
        check = Check(category, category, Limit(near(paper[system]).at_least), FEWEST, f"paper {paper[system]}")
        yield _line(check, system, recalls[category])

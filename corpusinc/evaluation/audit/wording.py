"""How the questions are worded: their variety, and how many of their words the gold documents have."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

import numpy as np

from corpusinc.core.records import Document, Question
from corpusinc.core.terms import terms
from corpusinc.evaluation.audit import variety
from corpusinc.evaluation.audit.lines import Check, Limit, Line, near
from corpusinc.evaluation.audit.recall import FEWEST, PAPER

# Measured by this module on the 500 published questions of EnterpriseRAG-Bench.
_VARIETY = {"distinct_2": "paper 0.83", "gzip_ratio": "paper 2.55", "self_repetition": "paper 0.26"}
_LENGTHS = {10: 18, 50: 29, 90: 44}
_OPENINGS = Check("openings", "distinct first three words", Limit(at_least=51), variety.TEXTS, "paper 76%", "%")

# Above these a question is a copy of its document, and below them it has little to do with it.
_OVERLAP, _SEMANTIC_OVERLAP = Limit(20, 85), Limit(20, 60)


def variety_lines(questions: Sequence[Question]) -> Iterator[Line]:
    texts = [question.question for question in questions]
    yield from variety.lines("questions", texts, _VARIETY)
    shares = [len({" ".join(words[:3]).lower() for words in draw}) / len(draw) for draw in variety.draws(texts)]
    yield _OPENINGS.line("questions", 100 * fmean(shares) if shares else None, len(texts))
    for rank, paper in _LENGTHS.items():
        # Terser questions than the paper's are welcome.
        limit = Limit(at_most=near(paper).at_most) if rank == 10 else near(paper)
        name = "median" if rank == 50 else f"p{rank}"
        value = float(np.percentile([len(text.split()) for text in texts], rank)) if texts else None
        check = Check(f"words_{name}", f"words a question, {name}", limit, 50, f"paper {paper}")
        yield check.line("questions", value, len(texts))


class Overlap:
    """Strikes off each question's search terms as its gold documents stream by."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self._asked: list[tuple[str, int, set[str]]] = []
        self._waiting: defaultdict[str, list[set[str]]] = defaultdict(list)
        for question in questions:
            if question.expected_doc_ids and (unseen := set(terms(question.question))):
                self._asked.append((question.question_type, len(unseen), unseen))
                for doc_id in question.expected_doc_ids:
                    self._waiting[doc_id].append(unseen)

    def add(self, document: Document) -> None:
        for unseen in self._waiting.get(document.doc_id, ()):
            unseen.difference_update(terms(f"{document.title}\n{document.content}"))

    def lines(self) -> Iterator[Line]:
        for category in PAPER:
            shares = [100 * (1 - len(unseen) / total) for name, total, unseen in self._asked if name == category]
            limit = _SEMANTIC_OVERLAP if category == "semantic" else _OVERLAP
            check = Check(category, category, limit, FEWEST, unit="%")
            yield check.line("overlap", fmean(shares) if shares else None, len(shares))

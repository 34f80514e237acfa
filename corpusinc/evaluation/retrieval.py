"""Measures one ranking of documents against a question's gold."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log2

from corpusinc.core.records import ExtendedQuestion, Question

DEPTH = 10


@dataclass(frozen=True, slots=True)
class Retrieval:
    """The first three run from 0 to 1. `invalid_extras` is None if no list was submitted, since 0 would be praise."""

    recall: float
    ndcg: float
    reciprocal_rank: float
    invalid_extras: int | None


def measure(
    question: Question, ranking: Sequence[str] | None, stand_ins: Sequence[Sequence[str]] = (), top_k: int = DEPTH
) -> Retrieval | None:
    """Return None for a question without gold documents. Only the first `top_k` distinct documents count.

    An aggregation has room for all its gold and valid documents. Each of `stand_ins` is a gold document and those that
    would do as well, of which the first to be retrieved counts.
    """
    gold = set(question.expected_doc_ids)
    if not gold:
        return None
    many = isinstance(question, ExtendedQuestion) and question.question_type == "aggregation"
    depth = max(top_k, len(gold) + len(question.valid_doc_ids)) if many else top_k
    top = {doc_id: rank for rank, doc_id in enumerate(list(dict.fromkeys(ranking or ()))[:depth], 1)}
    groups = ([top[doc_id] for doc_id in group if doc_id in top] for group in stand_ins or ([each] for each in gold))
    ranks = sorted(min(group) for group in groups if group)
    ideal = sum(1 / log2(rank + 1) for rank in range(1, min(len(gold), depth) + 1))
    return Retrieval(
        recall=len(ranks) / len(gold),
        ndcg=sum(1 / log2(rank + 1) for rank in sorted(set(ranks))) / ideal,
        reciprocal_rank=1 / ranks[0] if ranks else 0.0,
        invalid_extras=None if ranking is None else len(set(top) - gold - set(question.valid_doc_ids)),
    )

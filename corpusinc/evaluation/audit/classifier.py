"""Tries to tell marked documents from their peers, and says how well that went."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from threadpoolctl import threadpool_limits

from corpusinc.core.records import Document
from corpusinc.core.streams import digest, stream
from corpusinc.evaluation.audit.features import tokens

ALL = "all"
_FOLDS, _RESAMPLES = 5, 1000
_MOST_MARKED, _PEERS_EACH = 600, 4
_FEWEST_GROUPS = 20
_CLUES = 5


@dataclass(frozen=True, slots=True)
class Example:
    """It is compared only with others of its `stratum`, and never shares a model's training with its `group`."""

    document: Document
    marked: bool
    stratum: str
    group: str


@dataclass(frozen=True, slots=True)
class Separation:
    """The AUC over `count` marked documents, its bootstrap over groups, and the features that differ most."""

    auc: float
    resamples: NDArray[np.float64]
    count: int
    clues: tuple[str, ...] = ()

    @property
    def interval(self) -> tuple[float, float]:
        low, high = np.percentile(self.resamples, (2.5, 97.5))
        return float(low), float(high)


def pooled(separations: Sequence[Separation]) -> Separation:
    """Join the results for independent releases."""
    counts = [each.count for each in separations]
    auc = np.average([each.auc for each in separations], weights=counts)
    return Separation(float(auc), np.average([each.resamples for each in separations], 0, counts), sum(counts))


def _matched(examples: Iterable[Example]) -> list[Example]:
    """Draw the same number of peers for each marked document, so that the stratum says nothing."""
    rng, peers, marked = stream("audit", "peers"), defaultdict[str, list[Example]](list), list[Example]()
    for example in examples:
        (marked if example.marked else peers[example.stratum]).append(example)
    marked = rng.sample(marked, min(len(marked), _MOST_MARKED))
    chosen = []
    for stratum, others in peers.items():
        own = [example for example in marked if example.stratum == stratum]
        chosen += own + rng.sample(others, min(len(others), _PEERS_EACH * len(own)))
    return chosen


def _scores(matrix: Any, marked: NDArray[np.bool_], folds: list[Any]) -> NDArray[np.float64]:
    """Sum the log odds of two models: ridge gathers many faint signs, and lasso finds one word among thousands."""
    scores = np.zeros(len(marked))
    ridge = LogisticRegression(C=3 * len(marked) / max(matrix.nnz, 1), solver="liblinear", random_state=0)
    lasso = LogisticRegression(C=3 / len(marked) ** 0.5, l1_ratio=1, solver="liblinear", tol=0.01, random_state=0)
    for train, test in folds:
        if 0 < marked[train].sum() < len(train):
            for model in (ridge, lasso):
                scores[test] += model.fit(matrix[train], marked[train]).decision_function(matrix[test])
    return scores


def _auc(scores: NDArray[np.float64], cells: list[tuple[Any, Any]], weights: NDArray[np.uint8]) -> NDArray[np.float64]:
    """For each row of weights: the mean, over marked documents, of the share of their cell's peers that score lower."""
    total, count = np.zeros(len(weights)), np.zeros(len(weights))
    for marked, peers in cells:
        wins = (np.sign(scores[marked, None] - scores[peers]) + 1) / 2
        mass = weights[:, peers].sum(axis=1, keepdims=True)
        own = weights[:, marked] * (mass > 0)
        total += (own * (weights[:, peers] @ wins.T) / np.maximum(mass, 1)).sum(axis=1)
        count += own.sum(axis=1)
    return total / np.maximum(count, 1)


def _clues(matrix: Any, names: Sequence[str], marked: NDArray[np.bool_]) -> tuple[str, ...]:
    ours, theirs, share = (np.asarray(rows.mean(axis=0)).ravel() for rows in (matrix[marked], matrix[~marked], matrix))
    strength = np.abs(ours - theirs) / np.sqrt(share * (1 - share) + 0.01)
    return tuple(
        f'"{names[index][:60]}" {ours[index]:.0%} against {theirs[index]:.0%}'
        for index in np.argsort(-strength, kind="stable")[:_CLUES]
    )


def separate(
    examples: Iterable[Example], views: Sequence[str], fewest_groups: int = _FEWEST_GROUPS
) -> dict[str, Separation]:
    """Cross-validate on each view and on `ALL` together. Return nothing if there are too few examples."""
    chosen = _matched(examples)
    if any(len({each.group for each in chosen if each.marked == side}) < fewest_groups for side in (True, False)):
        return {}
    documents, marked = [each.document for each in chosen], np.array([each.marked for each in chosen])
    strata = np.array([each.stratum for each in chosen])
    groups = np.unique([each.group for each in chosen], return_inverse=True)[1]
    folds = list(GroupKFold(_FOLDS, shuffle=True, random_state=0).split(marked, groups=groups))
    # Scores are compared only within a fold, because each fold's model has its own base rate.
    cells = [test[strata[test] == stratum] for _, test in folds for stratum in np.unique(strata)]
    sides = [(cell[marked[cell]], cell[~marked[cell]]) for cell in cells if 0 < marked[cell].sum() < len(cell)]
    if not sides:
        return {}
    # Seeded by the documents, so that the resamples of two releases are independent and can be pooled.
    rng = np.random.default_rng(int(digest(*(document.doc_id for document in documents)), 16))
    weights = rng.poisson(1, (1 + _RESAMPLES, groups.max() + 1)).astype(np.uint8)[:, groups]
    weights[0] = 1

    matrices, names = {}, {}
    for view in views:
        # The empty token is in every document, so that no view is left without a feature.
        vectorizer = CountVectorizer(analyzer=lambda found: ["", *found], binary=True, min_df=3, dtype=np.float64)
        matrices[view] = vectorizer.fit_transform(tokens(view, documents))
        names[view] = list(vectorizer.get_feature_names_out())
    matrices[ALL] = sparse.hstack(list(matrices.values()), format="csr")
    names[ALL] = [name for view in views for name in names[view]]
    found, count = {}, sum(len(own) for own, _ in sides)
    with threadpool_limits(1):
        for view, matrix in matrices.items():
            aucs = _auc(_scores(matrix, marked, folds), sides, weights)
            found[view] = Separation(float(aucs[0]), aucs[1:], count, _clues(matrix, names[view], marked))
    return found

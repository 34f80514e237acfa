"""Measures the extended set of a release: python benchmarks/extended.py RELEASE"""

import re
import sys
from collections import Counter

import corpusinc
from corpusinc.evaluation.baselines import bm25
from corpusinc.evaluation.baselines.corpus import Corpus
from corpusinc.release.keys import read_keys
from corpusinc.release.read import Release

DEPTH = 10


def chains(release: Release) -> None:
    """A step succeeds if its query finds its document, or one that says the same. A chain needs every step."""
    keys, corpus = read_keys(release), Corpus(release)
    quarter = {d.doc_id: (d.created_at.year, (d.created_at.month - 1) // 3) for d in release.documents()}
    questions = [question for question in release.extended_questions if question.question_type == "multi_hop"]
    reached: Counter[tuple[bool, str]] = Counter()
    for question in questions:
        key = keys[question.question_id]
        groups = {group[0]: set(group) for group in key.stand_ins}
        rankings = bm25.rank(corpus, [question.question, *(step.query for step in key.steps)], 1000)
        targets = [key.steps[-1].doc_id, *(step.doc_id for step in key.steps)]
        # A question may name the last document's quarter, and every step but the first has learned its own.
        known = [bool(re.search(r"Q\d 20", question.question)), False, *[True] * len(key.steps[1:])]
        for filtered in (False, True):
            found = []
            for target, ranking, dated in zip(targets, rankings, known, strict=True):
                kept = [each for each in ranking if not (filtered and dated) or quarter[each] == quarter[target]]
                found.append(not groups[target].isdisjoint(kept[:DEPTH]))
            reached[filtered, "from the question alone"] += found[0]
            reached[filtered, "step by step"] += all(found[1:])
    print(f"Of {len(questions)} chains, BM25's first {DEPTH} reach the last document")
    for (filtered, how), count in reached.items():
        print(f"  {how}{', within the quarter' * filtered}: {count} ({count / len(questions):.0%})")


def baselines(release: Release) -> None:
    runs = {
        "oracle": corpusinc.baseline("oracle", release, extended=True),
        "bm25": corpusinc.baseline("bm25", release, extended=True),
        "bm25 --ignore-readers": corpusinc.baseline("bm25", release, extended=True, ignore_readers=True),
    }
    for name, run in runs.items():
        scores = corpusinc.score(release, run.answers, extended=True)
        print(f"{name}: {scores.leaks}")
        for category, metrics in scores.categories.items():
            if metrics.score and metrics.recall:
                print(f"  {category:<12} score {metrics.score.mean:5.1f}  recall {metrics.recall.mean:5.1f}")


if __name__ == "__main__":
    opened = corpusinc.open_release(sys.argv[1])
    chains(opened)
    baselines(opened)

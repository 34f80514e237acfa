"""Measures the extended set of a release: python benchmarks/extended.py RELEASE"""

import sys

import corpusinc
from corpusinc.evaluation.baselines import bm25
from corpusinc.evaluation.baselines.corpus import Corpus
from corpusinc.release.keys import read_keys
from corpusinc.release.read import Release

DEPTH = 10


def chains(release: Release) -> None:
    """A step succeeds if its query finds its document, or one that says the same. A chain needs every step."""
    keys, corpus = read_keys(release), Corpus(release)
    questions = [question for question in release.extended_questions if question.question_type == "multi_hop"]
    alone = followed = 0
    for question in questions:
        key = keys[question.question_id]
        groups = {group[0]: set(group) for group in key.stand_ins}
        first, *rankings = bm25.rank(corpus, [question.question, *(step.query for step in key.steps)], DEPTH)
        alone += not groups[key.steps[-1].doc_id].isdisjoint(first)
        followed += all(groups[step.doc_id] & set(found) for step, found in zip(key.steps, rankings, strict=True))
    print(f"Of {len(questions)} chains, BM25's first {DEPTH} reach the last document")
    print(f"  from the question alone: {alone} ({alone / len(questions):.0%})")
    print(f"  step by step: {followed} ({followed / len(questions):.0%})")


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

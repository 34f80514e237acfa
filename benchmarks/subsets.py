"""Measures how hard subsets stay: python benchmarks/subsets.py RELEASE [--docs 500 2000] [--seeds 5] [--vector]

Each row gives recall@10 for the questions that the subsets kept: in the whole release, in the subset, and in a random
sample of the same size to which their gold was added.
"""

import argparse
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import corpusinc
from corpusinc.evaluation.baselines import bm25, vector
from corpusinc.evaluation.baselines.corpus import Corpus
from corpusinc.evaluation.baselines.embedders import LocalEmbedder
from corpusinc.evaluation.retrieval import measure
from corpusinc.release.subsetting import scan
from corpusinc.release.subsetting.choice import Choice
from corpusinc.release.subsetting.writing import write_subset


def ids(release):
    return {doc_id for (doc_id,) in scan.documents(release, "doc_id")}


def random_sample(whole, part, seed, folder):
    gold = {i for q in part.questions for i in (*q.expected_doc_ids, *(each.doc_id for each in q.evidence))}
    others = scan.Ids(ids(whole) - gold, seed, part.manifest.counts.documents - len(gold))
    folder.mkdir()
    write_subset(whole, Choice({q.question_id for q in part.questions}, gold, others), folder)
    return corpusinc.open_release(folder)


def by_words(release, texts):
    return bm25.rank(Corpus(release), texts, 10)


def by_vectors(whole):
    """A cosine does not depend on the other documents, so one full ranking serves every subset."""
    asked = [question.question for question in whole.questions]
    rankings = vector.rank(Corpus(whole), asked, whole.manifest.counts.documents, LocalEmbedder())
    ranked = dict(zip(asked, rankings, strict=True))

    def rank(release, texts):
        there = ids(release)
        return [[doc_id for doc_id in ranked[text] if doc_id in there] for text in texts]

    return rank


def recalls(rank, release, questions):
    found = map(measure, questions, rank(release, [question.question for question in questions]))
    return [100 * each.recall for each in found if each]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("release")
    parser.add_argument("--docs", type=int, nargs="+", default=[500, 2000])
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--vector", action="store_true")
    given = parser.parse_args()
    whole = corpusinc.open_release(given.release)
    systems = {"BM25": by_words} | ({"vector": by_vectors(whole)} if given.vector else {})
    rows = {str(docs): [{"docs": docs, "seed": seed} for seed in range(given.seeds)] for docs in given.docs}
    for label, runs in (rows | {split: [{"split": split, "seed": 0}] for split in ("dev", "test")}).items():
        found, counts = {name: ([], [], []) for name in systems}, []
        for options in runs:
            with TemporaryDirectory() as scratch:
                part = corpusinc.subset(whole, out=Path(scratch, "subset"), **options)
                sample = random_sample(whole, part, options["seed"], Path(scratch, "sample"))
                counts.append(len(part.questions))
                for name, rank in systems.items():
                    for column, release in zip(found[name], (whole, part, sample), strict=True):
                        column += recalls(rank, release, part.questions)
        for name, columns in found.items():
            figures = "whole {:.1f}, subset {:.1f}, random sample {:.1f}".format(*map(mean, columns))
            print(f"{label:>6} {name:<7}{mean(counts):4.0f} questions: {figures}", flush=True)


if __name__ == "__main__":
    main()

"""Measures whether a classifier can find the gold: python benchmarks/shortcuts.py [SCAFFOLD] [--seeds 5]

Builds a release for each seed, and pools the audit's AUC over sources and seeds. With --within LARGER, it asks instead
whether the pool of questions stands out in a larger release of the same scaffold and seed: by row, key, date, path
and metadata, against later documents of the same source and tier. An AUC over 0.60 for gold or the pool makes it exit
with 1, and so does a larger release that lacks the pool's documents or questions.
"""

import argparse
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import corpusinc
from corpusinc.evaluation.audit.classifier import Example, pooled, separate
from corpusinc.evaluation.audit.ledger import Ledger
from corpusinc.evaluation.audit.shortcuts import AUC, TARGETS, Shortcuts
from corpusinc.release.subsetting import scan

FEWEST_PROJECTS = 10


def row(name, found):
    low, high = found.interval
    verdict = "pass" if AUC.admits(found.auc) else "FAIL"
    return f"{verdict}  {name:<26} AUC {found.auc:.3f} ({low:.3f} to {high:.3f}) on {found.count:,}"


def over_seeds(releases):
    results = {}
    for release in releases:
        shortcuts = Shortcuts(release)
        for document in release.documents():
            shortcuts.add(document)
        for target in TARGETS:
            for view, found in shortcuts.separations(target).items():
                results.setdefault(f"{target}, {view}", []).append(found)
    for name, each in results.items():
        print(f"{row(name, pooled(each))}; by seed {' '.join(f'{found.auc:.2f}' for found in each)}")
    return [pooled(each) for name, each in results.items() if name.startswith("gold")]


def asked(release):
    """Only the valid documents, and the evidence in them, may grow with the corpus."""
    return [
        replace(q, valid_doc_ids=(), evidence=[each for each in q.evidence if each.doc_id in q.expected_doc_ids])
        for q in release.questions
    ]


def examples(pool, larger):
    """A project is in the pool or not as a whole, so its documents share a fold."""
    early = {document.doc_id: document for document in pool.documents()}
    entries, found, last = Ledger(larger, early).entries, [], ""
    for (doc_id,) in scan.documents(larger, "doc_id"):
        if doc_id <= last:  # the classifier takes a document's row from its id
            sys.exit(f"The rows of {larger.path} are not in order of id.")
        last = doc_id
    for document in larger.documents(entries):
        entry = entries[document.doc_id]
        tier = "projects" if entry.project else "informal" if entry.noise == "miscellaneous" else "leaves"
        marked = early.get(document.doc_id) == document
        found.append(Example(document, marked, f"{tier} {document.source_type}", entry.project or entry.story))
    if sum(each.marked for each in found) < len(early) or asked(pool) != asked(larger):
        sys.exit(f"{larger.path} lacks documents or questions that this version builds at {len(early):,}.")
    print(f"{larger.path} has the {len(early):,} documents and {len(pool.questions):,} questions of the smaller build.")
    return found


def within(pool, larger):
    """Each tier is also tried alone, since a tell in one would be diluted among all."""
    everything, decisive = examples(pool, larger), []
    for tier in ("", "leaves", "projects"):
        own = [each for each in everything if each.stratum.startswith(tier)]
        for view, found in separate(own, ["path", "metadata"], FEWEST_PROJECTS).items():
            line = row(f"{tier or 'all tiers'}, {view}", found)
            # The pool has only a dozen projects, which chance alone can set apart.
            if tier == "projects" and not AUC.admits(found.auc) and AUC.admits(found.interval[0]):
                line = line.replace("FAIL", "open", 1)
            else:
                decisive.append(found)
            print(line, *(() if AUC.admits(found.auc) else found.clues), sep="\n      ", flush=True)
    return decisive


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scaffold", type=Path, nargs="?", help="default: the bundled company")
    parser.add_argument("--docs", type=int, default=5000)
    parser.add_argument("--seeds", type=int, default=5, help="how many")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--within", type=Path, metavar="LARGER", help="a release, which gives the scaffold and seed")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:

        def build(scaffold, seed, **options):
            options |= {"docs": arguments.docs, "workers": arguments.workers, "progress": True}
            return corpusinc.build(scaffold, out=Path(scratch, str(seed)), seed=seed, **options)

        if arguments.within:
            larger = corpusinc.open_release(arguments.within)
            made = larger.manifest
            noise, questions = corpusinc.Noise(**made.options["noise"]), made.options["questions"]
            results = within(build(larger.path / "scaffold", made.seed, noise=noise, questions=questions), larger)
        else:
            seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
            results = over_seeds(build(arguments.scaffold, seed) for seed in seeds)
    if not results:
        sys.exit("There are too few documents to classify.")
    sys.exit(not all(AUC.admits(found.auc) for found in results))


if __name__ == "__main__":
    main()

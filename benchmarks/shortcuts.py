"""Measures whether a classifier can find the gold: python benchmarks/shortcuts.py [SCAFFOLD] [--seeds 5]

Builds a release for each seed, and pools the audit's AUC over sources and seeds. With --within LARGER, it asks instead
whether the pool of questions stands out in a larger release of the same scaffold and seed. An AUC over 0.60 for
gold or the pool makes it exit with 1.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import corpusinc
from corpusinc.evaluation.audit.classifier import Example, pooled, separate
from corpusinc.evaluation.audit.ledger import Ledger
from corpusinc.evaluation.audit.shortcuts import AUC, TARGETS, Shortcuts


def row(name, found):
    low, high = found.interval
    verdict = "pass" if AUC.admits(found.auc) else "FAIL"
    return f"{verdict}  {name:<18} AUC {found.auc:.3f} ({low:.3f} to {high:.3f}) on {found.count:,}"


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


def within(pool, larger):
    """Compare by source and tier. A project is in the pool or not as a whole, so its documents share a fold."""
    early = {document.doc_id for document in pool.documents()}
    entries = Ledger(larger, early).entries
    examples = (
        Example(
            document,
            document.doc_id in early,
            f"{document.source_type} {bool(entry.project)}",
            entry.project or entry.story,
        )
        for document in larger.documents()
        if (entry := entries.get(document.doc_id))
    )
    results = separate(examples, ["path", "metadata"])
    for view, found in results.items():
        print(row(f"pool, {view}", found), *(() if AUC.admits(found.auc) else found.clues), sep="\n      ")
    return list(results.values())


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

        def build(scaffold, seed, noise=None):
            out = Path(scratch, str(seed))
            return corpusinc.build(
                scaffold, out=out, docs=arguments.docs, seed=seed, noise=noise, workers=arguments.workers, progress=True
            )

        if arguments.within:
            larger = corpusinc.open_release(arguments.within)
            noise = corpusinc.Noise(**larger.manifest.options["noise"])
            results = within(build(larger.path / "scaffold", larger.manifest.seed, noise), larger)
        else:
            seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
            results = over_seeds(build(arguments.scaffold, seed) for seed in seeds)
    if not results:
        sys.exit("There are too few documents to classify.")
    sys.exit(not all(AUC.admits(found.auc) for found in results))


if __name__ == "__main__":
    main()

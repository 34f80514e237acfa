"""Finds, within one release, the documents of each smaller size."""

import heapq
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from corpusinc.core.errors import CorpusincError
from corpusinc.core.options import Noise
from corpusinc.core.streams import digest
from corpusinc.generator.plan import sequence
from corpusinc.generator.plan.world import World
from corpusinc.release import layout
from corpusinc.release.read import Release, readable
from corpusinc.release.subsetting import scan
from corpusinc.scaffold import read_scaffold

Method = Literal["build", "sample"]


@dataclass(frozen=True, slots=True)
class Nest:
    """`corpora` has the ids at each size, and None for the whole release."""

    method: Method
    corpora: list[set[str] | None]


def _is_built(release: Release) -> bool:
    manifest = release.manifest
    return not manifest.derivations and manifest.seed is not None and layout.STORIES in manifest.files


def _gold(release: Release) -> set[str]:
    return {doc_id for question in release.questions for doc_id in question.expected_doc_ids}


def fewest(release: Release) -> int:
    """Return the smallest size that has the release's questions."""
    if not _is_built(release):
        return max(1, len(_gold(release)))
    with readable(release.path / layout.MANIFEST):
        return max(1, min(release.manifest.counts.documents, 10 * int(release.manifest.options["questions"])))


def _planned(release: Release, sizes: Sequence[int]) -> list[set[str]] | None:
    """Replay the plan, which says how many documents of each story a size has. The truth has their ids, in order.

    Return None if the release lacks any of them.
    """
    with readable(release.path / layout.MANIFEST):
        noise = Noise(**release.manifest.options["noise"])
    plan = sequence.Sequence(World(read_scaffold(release.path / layout.SCAFFOLD), release.manifest.seed or 0, noise))
    shares = [{unit.key: unit.docs for unit in plan.units(size)} for size in sizes]
    taken: dict[str, list[int]] = {}
    for unit in plan.units(sizes[-1]):
        before = 0
        for outline in plan.outlines(unit):
            if before >= unit.docs:
                break
            taken[outline.story_id] = [max(0, min(outline.size, each.get(unit.key, 0) - before)) for each in shares]
            before += outline.size
    corpora = [set[str]() for _ in sizes]
    for story_id, doc_ids in scan.truth(release, layout.STORIES, "story_id", "doc_ids", among=("story_id", taken)):
        for corpus, count in zip(corpora, taken[story_id], strict=True):
            corpus.update(doc_ids[:count])
    return corpora if [len(corpus) for corpus in corpora] == list(sizes) else None


def _sampled(release: Release, sizes: Sequence[int]) -> list[set[str]]:
    gold = _gold(release)
    if sizes[0] < len(gold):
        raise CorpusincError(f"The gold does not fit in {sizes[0]:,} documents. Give sizes from {len(gold):,}.")
    ids = (doc_id for (doc_id,) in scan.documents(release, "doc_id"))
    order = heapq.nsmallest(sizes[-1], ids, lambda doc_id: (doc_id not in gold, digest("scaling", doc_id)))
    return [set(order[:size]) for size in sizes]


def nest(release: Release, sizes: Sequence[int]) -> Nest:
    """`sizes` rise. Each is the corpus that `build` makes, or else the gold and a random sample of the rest."""
    parts = [size for size in sizes if size < release.manifest.counts.documents]
    whole = [None] * (len(sizes) - len(parts))
    if _is_built(release):
        if (planned := _planned(release, parts) if parts else []) is not None:
            return Nest("build", [*planned, *whole])
        warnings.warn(
            f"This version of corpusinc plans other documents than {release.path} has, so its smaller sizes are "
            "samples. For exact sizes, build it again.",
            stacklevel=3,
        )
    return Nest("sample", [*(_sampled(release, parts) if parts else []), *whole])

"""Chooses documents and questions. Both are the start of one seeded order, which is why subsets nest."""

import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from corpusinc.core.errors import CorpusincError
from corpusinc.core.streams import digest, stream
from corpusinc.release.read import Release
from corpusinc.release.subsetting import scan
from corpusinc.release.subsetting.halves import SPLITS, Halves
from corpusinc.release.subsetting.needs import Need, read_needs
from corpusinc.release.subsetting.search import Search

# A question that brings many new documents waits until they are a small part of the subset.
_FEW, _PART = 40, 4


@dataclass(frozen=True, slots=True)
class Request:
    docs: int | None
    seed: int
    sources: list[str]
    categories: list[str]
    split: str | None


@dataclass(frozen=True, slots=True)
class Choice:
    """`needed` are the documents that questions brought, and `others` the random ones that make up the total."""

    question_ids: set[str]
    needed: set[str]
    others: scan.Ids

    def __contains__(self, doc_id: str) -> bool:
        return doc_id in self.needed or doc_id in self.others

    def holds(self, doc_ids: Sequence[str]) -> NDArray[np.bool_]:
        return self.others.holds(doc_ids) | np.fromiter(map(self.needed.__contains__, doc_ids), np.bool_)

    def __len__(self) -> int:
        return len(self.needed) + len(self.others)


def _interleaved(needs: Sequence[Need], seed: int) -> list[Need]:
    """Shuffle, so that any start of the list has the categories in the shares of the whole."""
    by_category: dict[str, list[Need]] = defaultdict(list)
    # By text, so that one question with two askers stays a pair.
    for need in sorted(needs, key=lambda need: digest("subset", seed, need.question.question)):
        by_category[need.question.question_type].append(need)
    placed = [
        ((n + stream("subset", seed, category).random()) / len(group), need)
        for category, group in by_category.items()
        for n, need in enumerate(group)
    ]
    return [need for _, need in sorted(placed, key=lambda pair: pair[0])]


def _turns(bundles: dict[str, set[str]]) -> Iterator[tuple[str, set[str]]]:
    """Yield each question with the documents that no earlier one brought."""
    waiting, taken = dict(bundles), set[str]()
    while waiting:
        room = max(_FEW, len(taken) // _PART)
        name = next((name for name, bundle in waiting.items() if len(bundle - taken) <= room), None)
        name = min(waiting, key=lambda name: len(waiting[name] - taken)) if name is None else name
        new = waiting.pop(name) - taken
        taken |= new
        yield name, new


def _leave_out(needs: Sequence[Need], why: str) -> None:
    if needs:
        names = ", ".join(need.question.question_id for need in needs[:3]) + ", ..." * (len(needs) > 3)
        count = "1 question is" if len(needs) == 1 else f"{len(needs):,} questions are"
        warnings.warn(f"{count} left out ({names}): {why}.", stacklevel=4)


def _first(bundles: dict[str, set[str]], docs: int, seed: int) -> tuple[set[str], set[str]]:
    """Return the questions that fit, and their documents. The first that does not fit fills what room is left."""
    names, needed = set[str](), set[str]()
    for name, new in _turns(bundles):
        if len(needed) + len(new) > docs:
            if not names:
                raise CorpusincError(
                    f"The first question and its look-alikes do not fit in {docs:,} documents. "
                    f"Ask for {len(new):,} or more."
                )
            return names, needed.union(sorted(new, key=lambda doc_id: digest(seed, doc_id))[: docs - len(needed)])
        names.add(name)
        needed |= new
    return names, needed


def choose(release: Release, request: Request, scratch: Path, *, progress: bool) -> Choice:
    needs = read_needs(release)
    search = Search(release, needs, scratch / "index", progress=progress)
    halves = Halves(release, needs, search) if request.split else None
    side = SPLITS.index(request.split) if request.split else None

    def offered() -> Iterator[str]:
        for doc_id, source in scan.documents(release, "doc_id", "source_type"):
            if (not request.sources or source in request.sources) and (
                not halves or halves.of_document(doc_id) == side
            ):
                yield doc_id

    allowed = scan.Ids(offered())
    docs = len(allowed) if request.docs is None else request.docs
    if not 0 < docs <= len(allowed):
        fix = "Ask for that many or fewer" if allowed else "Give other filters"
        raise CorpusincError(f"{release.path} has {len(allowed):,} documents to choose from. {fix}.")

    wanted = [need for need in needs if not request.categories or need.question.question_type in request.categories]
    if halves:
        _leave_out([need for need in wanted if halves.spans_both(need)], "the gold lies in both dev and test")
        wanted = [need for need in wanted if not halves.spans_both(need) and halves.of_question(need) == side]
    if docs < release.manifest.counts.documents:
        _leave_out([need for need in wanted if need.untraced], "the release does not say which documents answer")
        wanted = [need for need in wanted if not need.untraced]
    wanted = [need for need in wanted if _answerable(need, allowed)]
    if needs and not wanted:
        raise CorpusincError(f"No question of {release.path} has all its gold within these filters. Give wider ones.")

    bundles = {}
    for need in tqdm(_interleaved(wanted, request.seed), "Choosing", unit="question", disable=not progress, delay=1):
        bundle = bundles[need.question.question_id] = set(filter(allowed.__contains__, need.listed))
        for found, count in search.rankings(need, request.sources):
            bundle.update(islice(filter(allowed.__contains__, found), count))
    names, needed = _first(bundles, docs, request.seed)
    others = scan.Ids((doc_id for doc_id in offered() if doc_id not in needed), request.seed, docs - len(needed))
    return Choice(names, needed, others)


def _answerable(need: Need, allowed: scan.Ids) -> bool:
    if need.gold or not need.story:
        return all(doc_id in allowed for doc_id in need.gold)
    return any(doc_id in allowed for doc_id in need.story)

"""Makes a smaller release that keeps its questions hard. docs/subsets.md gives the rules."""

from collections.abc import Collection, Iterable
from dataclasses import asdict
from os import PathLike
from pathlib import Path
from typing import Literal

from corpusinc.core.errors import CorpusincError
from corpusinc.release import destination, layout, revise
from corpusinc.release.manifest import Derivation, sha256
from corpusinc.release.read import Release, open_release
from corpusinc.release.subsetting.choice import Request, choose
from corpusinc.release.subsetting.halves import SPLITS
from corpusinc.release.subsetting.writing import write_subset


def _among(given: Iterable[str], known: Collection[str], what: str, release: Release) -> list[str]:
    names = sorted({given} if isinstance(given, str) else set(given))
    for name in names:
        if name not in known:
            raise CorpusincError(f"{release.path} has no {what} {name!r}. It has: {', '.join(known) or 'none'}.")
    return names


def _check(parent: Release, request: Request) -> None:
    if parent.manifest.blind:
        raise CorpusincError(f"{parent.path} is blind, so its gold cannot be kept. Take a subset of the full release.")
    if request.split not in (None, *SPLITS):
        raise CorpusincError(f"There is no split {request.split!r}. Give dev or test.")
    if request.docs is None and not (request.sources or request.categories or request.split):
        raise CorpusincError("Say what to keep, with --docs, --source, --category or --split.")
    total = parent.manifest.counts.documents
    if request.docs is not None and not 0 < request.docs <= total:
        raise CorpusincError(f"Cannot keep {request.docs:,} documents of {parent.path}. Ask for 1 to {total:,}.")


def subset(
    release: str | PathLike[str] | Release,
    *,
    out: str | PathLike[str],
    docs: int | None = None,
    seed: int = 0,
    sources: Iterable[str] = (),
    categories: Iterable[str] = (),
    split: Literal["dev", "test"] | None = None,
    progress: bool = False,
) -> Release:
    """Write a release of `docs` documents, with as many questions as fit beside their gold and look-alikes.

    `sources` limits the documents, and `categories` the questions. `split` takes one of two halves that share no story.
    Without `docs`, all documents that pass these are kept. With one seed, a smaller subset lies inside a larger.
    """
    parent = open_release(release)
    made, questions = parent.manifest, (*parent.questions, *parent.extended_questions)
    request = Request(
        docs=docs,
        seed=seed,
        sources=_among(sources, [name for name, count in made.counts.sources.items() if count], "source", parent),
        categories=_among(categories, dict.fromkeys(q.question_type for q in questions), "category", parent),
        split=split,
    )
    _check(parent, request)
    major, minor, patch = revise.version_numbers(parent)
    with destination.staging(Path(out), outside=parent.path) as folder:
        choice = choose(parent, request, folder.parent, progress=progress)
        if len(choice) < made.counts.documents:
            version = f"{major + 1}.0.0"
        elif len(choice.question_ids) < len(questions):
            version = f"{major}.{minor + 1}.0"
        else:
            version = f"{major}.{minor}.{patch + 1}"
        options = asdict(request) | {"parent_manifest_sha256": sha256(parent.path / layout.MANIFEST)}
        steps = [*made.derivations, Derivation(kind="subset", source=f"{made.name} {made.version}", options=options)]
        write_subset(parent, choice, folder, version=version, parent=made.version, derivations=steps)
    return Release(Path(out))

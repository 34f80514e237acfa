"""Corpora for other projects' tests: built once on a machine, and able to score a retriever."""

import shutil
from collections.abc import Callable, Iterable, Set
from os import PathLike
from pathlib import Path

from filelock import FileLock

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Document
from corpusinc.core.streams import digest
from corpusinc.evaluation.baselines.corpus import home
from corpusinc.evaluation.results import Scores
from corpusinc.evaluation.scoring import score
from corpusinc.release.manifest import read_manifest, sha256
from corpusinc.release.read import Release
from corpusinc.running.job import library_versions
from corpusinc.scaffold import DEFAULT_SCAFFOLD
from corpusinc.scaffold.bundled import COMPANIES, bundled_names
from corpusinc.scaffold.folder import read_folder

_FORMAT = 1
_ONE_WORKER = 2000  # documents. Below this, starting workers costs more than it saves.


def _ids(found: object) -> list[str]:
    if isinstance(found, Iterable) and not isinstance(found, str | Set):
        items = list(found)
        if not (odd := [item for item in items if not isinstance(item, str | Document)]):
            return [item if isinstance(item, str) else item.doc_id for item in items]
        what = f"an item of type {type(odd[0]).__name__}"
    else:
        what = f"a value of type {type(found).__name__}"
    raise CorpusincError(f"The retriever returned {what}. Return a list of doc_id strings, the best first.")


class Corpus(Release):
    """A release that other tests share. Copy its folder before changing anything in it."""

    def score(
        self, retrieve: Callable[[str], Iterable[str | Document]], answer: Callable[[str], str] | None = None
    ) -> Scores:
        """Score two functions of a question's text: one ranks documents or their ids, and the other answers."""
        rows = [
            {
                "question_id": question.question_id,
                "document_ids": _ids(retrieve(question.question)),
                "answer": answer(question.question) if answer else None,
            }
            for question in self.questions
        ]
        return score(self, rows)


def _intact(folder: Path) -> bool:
    try:
        return all(sha256(folder / name) == expected for name, expected in read_manifest(folder).files.items())
    except (CorpusincError, OSError):
        return False


class Corpora:
    """A relative scaffold lies under `root`. `parallel` lets a large build use every core."""

    def __init__(self, root: Path, *, parallel: bool) -> None:
        self._root, self._parallel = root, parallel

    def __call__(self, docs: int = 500, *, seed: int = 0, scaffold: str | PathLike[str] | None = None) -> Corpus:
        company, versions = self._company(scaffold), library_versions()
        key = digest(versions, read_folder(company))
        folder = home() / "corpora" / f"v{_FORMAT}-{versions['corpusinc']}-{docs:d}-{seed:d}-{key[:16]}"
        # A corpus appears whole, so reading one needs no lock, and a cache that cannot be written still serves.
        if not _intact(folder):
            try:
                folder.parent.mkdir(parents=True, exist_ok=True)
                with FileLock(f"{folder}.lock"):
                    self._build(folder, company, docs, seed)
            except OSError as error:
                raise CorpusincError(
                    f"No corpus can be kept in {folder.parent}: {error.strerror}. Set CORPUSINC_HOME to another folder."
                ) from None
        return Corpus(folder)

    def _company(self, scaffold: str | PathLike[str] | None) -> Path:
        """As in `build`, a bundled company's name stands for a folder, unless there is one of that name."""
        folder, name = self._root / (scaffold or DEFAULT_SCAFFOLD), str(scaffold).lower()
        return COMPANIES / name if name in bundled_names() and not folder.is_dir() else folder

    def _build(self, folder: Path, company: Path, docs: int, seed: int) -> None:
        if _intact(folder):  # another process built it while this one waited
            return
        from corpusinc.pipeline import build  # slow to import, and a cached corpus does without it

        pending = folder.with_name(f"{folder.name}.pending")
        for leftover in (folder, pending):
            shutil.rmtree(leftover, ignore_errors=True)
        build(company, out=pending, docs=docs, seed=seed, workers=None if self._parallel and docs > _ONE_WORKER else 1)
        pending.rename(folder)

"""What each format's writer is given."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypedDict

from tqdm import tqdm

from corpusinc.core.records import Document, Question
from corpusinc.core.vocabulary import EVERYONE
from corpusinc.release import layout
from corpusinc.release.exporting.files import write_lines
from corpusinc.release.read import Release
from corpusinc.scaffold import read_scaffold


class Member(TypedDict):
    """An employee. `groups` are those that stand for them among a document's readers."""

    name: str
    title: str
    email: str
    groups: list[str]


@dataclass(frozen=True)
class Job:
    """`folder` becomes the export, and `scratch` is thrown away."""

    release: Release
    folder: Path
    scratch: Path
    progress: bool

    def documents(self) -> Iterator[Document]:
        total = self.release.manifest.counts.documents
        yield from tqdm(self.release.documents(), "Exporting", total, unit="doc", disable=not self.progress, delay=1)

    @cached_property
    def staff(self) -> dict[str, Member]:
        """The employees by name. A release without a scaffold has none."""
        folder = self.release.path / layout.SCAFFOLD
        return {
            e.name: Member(name=e.name, title=e.title, email=e.email, groups=[EVERYONE, f"group:{e.department}"])
            for e in (read_scaffold(folder).employees if folder.is_dir() else ())
        }

    def question_sets(self) -> Iterator[tuple[str, tuple[Question, ...]]]:
        """Yield the standard questions, and the extended ones if there are any, each with the prefix of its files."""
        yield "", self.release.questions
        if self.release.extended_questions:
            yield "extended_", self.release.extended_questions

    def write_questions(self, extended: str = layout.EXTENDED) -> None:
        for prefix, questions in self.question_sets():
            write_lines(self.folder / (extended if prefix else layout.QUESTIONS), map(asdict, questions))


def particulars(document: Document) -> dict[str, Any]:
    """Return what a format with room for it keeps beside the id, title and content."""
    return {
        "source_type": document.source_type,
        "path": document.path,
        "created_at": document.created_at.isoformat(),
        "authors": list(document.authors),
        "readers": list(document.readers),
    }

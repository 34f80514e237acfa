"""The records that a release holds. docs/release-format.md describes each field."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal

from corpusinc.core.vocabulary import ExtendedType, NoiseKind, QuestionType, Role, SourceType, ValueType


@dataclass(frozen=True, slots=True)
class Span:
    """Where one piece of new prose lies in a document's content."""

    author: str
    at: datetime
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Document:
    doc_id: str
    source_type: SourceType
    title: str
    content: str
    path: str
    created_at: datetime
    authors: tuple[str, ...]
    parts: tuple[Span, ...]
    readers: tuple[str, ...]
    metadata: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Evidence:
    """A place in a document, where `content[start:end] == value`."""

    doc_id: str
    start: int
    end: int
    value: str


@dataclass(frozen=True, slots=True)
class Question:
    question_id: str
    question_type: QuestionType
    source_types: tuple[SourceType, ...]
    question: str
    expected_doc_ids: tuple[str, ...]
    gold_answer: str
    answer_facts: tuple[str, ...]
    valid_doc_ids: tuple[str, ...]
    origin: Literal["ledger", "text"]
    evidence: tuple[Evidence, ...]


def is_rule(fact: str) -> bool:
    """Say whether an entry of `answer_facts` says what an answer must or must not do, and so states no fact."""
    return fact.startswith("The answer must")


@dataclass(frozen=True, slots=True)
class ExtendedQuestion(Question):
    """A question of the extended set. One without an `asker` may be answered from every document."""

    question_type: ExtendedType  # type: ignore[assignment]  # all that reads a Question takes its type as text
    asker: str | None = None
    asker_groups: tuple[str, ...] = ()

    def may_read(self, readers: Iterable[str]) -> bool:
        """Say whether the asker is among a document's readers, by name or through a group."""
        return self.asker is None or not {self.asker, *self.asker_groups}.isdisjoint(readers)


@dataclass(frozen=True, slots=True)
class Fact:
    """The value of a story's attribute, from `since` until another fact replaces it."""

    fact_id: str
    story_id: str
    attribute: str
    type: ValueType
    value: str
    since: datetime
    replaces: str | None = None


@dataclass(frozen=True, slots=True)
class Statement:
    """A fact, found in a document."""

    fact: Fact
    doc_id: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class StoryRecord:
    """What the truth keeps of a story. The first of each tuple of names is the proper one.

    `unfound` has the attribute of each planned fact that was not found in the text.
    """

    story_id: str
    kind: str
    thing_names: tuple[str, ...]
    counterpart_names: tuple[str, ...]
    role: Role
    period: str
    start: date
    project: str | None
    follows: str | None
    series: str | None
    series_size: int
    doc_ids: tuple[str, ...]
    complete: bool
    planned_facts: int
    unfound: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NoiseLabel:
    """`original` is the folder that a shuffled document left, or the document that a near duplicate copies."""

    doc_id: str
    kind: NoiseKind
    original: str | None = None


@dataclass(frozen=True, slots=True)
class Basis:
    """The facts that a question asks for, relies on and must not be given; or the story and attribute it lacks."""

    question_id: str
    fact_ids: tuple[str, ...]
    context_fact_ids: tuple[str, ...] = ()
    wrong_fact_ids: tuple[str, ...] = ()
    absent: tuple[str, str] | None = None


@dataclass(frozen=True, slots=True)
class Term:
    """How to recognize an attribute in prose. `shapes` are the forms of a code, with # for a digit."""

    label: str
    type: ValueType
    unit: str
    cues: tuple[str, ...]
    shapes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The words that a release needs in order to be checked without the generator.

    `background` has the scaffold's own phrases, which documents repeat whatever their story.
    """

    attributes: dict[str, Term]
    kinds: dict[str, tuple[str, ...]]
    people: tuple[str, ...]
    background: tuple[str, ...]

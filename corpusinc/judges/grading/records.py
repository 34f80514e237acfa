"""What the rules need to know about a question, and what any grader returns."""

from dataclasses import dataclass
from typing import Literal

from corpusinc.core.vocabulary import ValueType

Form = Literal["values", "list", "ranking", "summary", "absent"]


@dataclass(frozen=True, slots=True)
class Part:
    """One value that a question asks for. It is empty where the documents lack it.

    `wrong` has its stale and look-alike values. `known` has what else could stand in its place: the attribute's other
    clauses, the staff's names, or the shapes of a code. `owner` names the counterpart that it belongs to in a list.
    """

    type: ValueType
    value: str
    label: str = ""
    unit: str = ""
    cues: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    owner: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Rubric:
    """All that the rules read besides the answer. In a ranking, the first part is the winner.

    `harmless` has the other values that are true of the question's stories, and `outsiders` the counterparts of others.
    """

    form: Form
    question: str
    facts: tuple[str, ...]
    parts: tuple[Part, ...]
    harmless: tuple[str, ...] = ()
    outsiders: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Grade:
    """`supported` has an entry for each of the question's `answer_facts`."""

    correct: bool
    reason: str
    supported: tuple[bool, ...]


@dataclass(frozen=True, slots=True)
class Ungraded:
    """No grade, and why. It is never counted as a wrong answer."""

    reason: str

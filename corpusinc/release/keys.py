"""The truth behind each extended question: what it asks for, and what must hold of the whole corpus."""

import re
from dataclasses import dataclass
from typing import Literal

from pydantic import AwareDatetime

from corpusinc.core import values
from corpusinc.core.claims import expresses
from corpusinc.core.vocabulary import SourceType, ValueType
from corpusinc.release import layout
from corpusinc.release.read import Release, read_lines, readable

Measure = Literal["only", "latest", "values", "count", "sum", "highest", "lowest", "most"]
TALLIES: tuple[Measure, ...] = ("count", "sum", "highest", "lowest", "most")


@dataclass(frozen=True, slots=True)
class Stories:
    """The stories of a kind that fit every other field that is given. `stating` is an attribute and its value."""

    kind: str
    periods: tuple[str, ...] = ()
    thing: str | None = None
    counterpart: str | None = None
    stating: tuple[str, str] | None = None


@dataclass(frozen=True, slots=True)
class Documents:
    """The documents of some sources that fit every other field that is given.

    `fields` pairs keys of the metadata with values, and `signed` is a line of a mail's signature. `giving` is a value
    in the text, and `readers` has a person's name and groups.
    """

    sources: tuple[SourceType, ...]
    between: tuple[AwareDatetime, AwareDatetime] | None = None
    story_id: str | None = None
    fields: tuple[tuple[str, str], ...] = ()
    signed: str | None = None
    naming: str | None = None
    giving: tuple[ValueType, str] | None = None
    readers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Survey:
    """Something to work out over a whole corpus. `of` is the stories' attribute or the documents' field."""

    scope: Stories | Documents
    measure: Measure
    of: str = ""


@dataclass(frozen=True, slots=True)
class Finding:
    survey: Survey
    result: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Asked:
    """A value that a question asks for. `wrong` has those that tempt, and `owner` says whose it is in a ranking."""

    type: ValueType
    value: str
    label: str
    attribute: str | None = None
    wrong: tuple[str, ...] = ()
    owner: str | None = None

    def within(self, text: str) -> bool:
        """Say whether an answer gives the value. A translated one has the figure, but not the word for its unit."""
        if self.type == "name":
            return bool(re.search(rf"(?<!\d){re.escape(self.value)}(?!\d)", text, re.IGNORECASE))
        if self.type == "quantity":
            figure = re.escape(self.value.strip("$%").partition(" ")[0])
            if re.search(rf"(?<![\d.,]){figure}(?![.,]?\d)", text):
                return True
        return expresses(self.type, self.value, text)


@dataclass(frozen=True, slots=True)
class Step:
    """One link of a chain: what to search for, given what the links before it revealed, and what to find."""

    query: str
    doc_id: str


@dataclass(frozen=True, slots=True)
class Key:
    """In a `ranking` the first of `asked` wins. Of a `withheld` question, it is what the asker must not learn.

    Each of `stand_ins` is a gold document and then those that would do as well. `harmless` has other true values that
    an answer may give, `fact_ids` the facts that the gold rests on, and `other_fact_ids` their other versions.
    """

    question_id: str
    form: Literal["values", "ranking", "withheld"]
    asked: tuple[Asked, ...]
    stand_ins: tuple[tuple[str, ...], ...] = ()
    harmless: tuple[str, ...] = ()
    fact_ids: tuple[str, ...] = ()
    other_fact_ids: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()
    steps: tuple[Step, ...] = ()
    as_of: AwareDatetime | None = None

    @property
    def answer(self) -> tuple[Asked, ...]:
        """The values that a right answer gives."""
        return {"values": self.asked, "ranking": self.asked[:1], "withheld": ()}[self.form]


def read_keys(release: Release) -> dict[str, Key]:
    """Return the keys by question. A blind copy or an import has none."""
    if layout.KEYS not in release.manifest.files:
        return {}
    with readable(path := release.path / layout.KEYS):
        keys = {key.question_id: key for key in read_lines(path, Key)}
        for key in keys.values():
            if not key.asked or not all(asked.value for asked in key.asked):
                raise ValueError(f"{key.question_id} asks for no value.")
            for asked in key.asked:
                values.find(asked.type, asked.value, "")  # raises unless it is in the canonical spelling
        return keys

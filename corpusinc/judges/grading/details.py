"""Reads the optional keys of `answers.jsonl`. A key in another form is reported and left out, and its row stays."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

MAX_SPANS = 1000

_LARGEST = 10**12
_SPAN = '{"doc_id": "dsid_...", "start": 0, "end": 80} or {"doc_id": "dsid_...", "text": "..."}'


@dataclass(frozen=True, slots=True)
class Span:
    """A piece of a document, by its place, its `text` or both. `claim` is the part of the answer that it backs."""

    doc_id: str
    start: int | None = None
    end: int | None = None
    text: str | None = None
    claim: str | None = None


@dataclass(frozen=True, slots=True)
class Details:
    """None is a key that the row lacks. `faults` says what was wrong with those that were left out."""

    chunks: tuple[Span, ...] | None = None
    citations: tuple[Span, ...] | None = None
    abstained: bool | None = None
    latency_ms: float | None = None
    faults: tuple[str, ...] = ()

    @property
    def doc_ids(self) -> tuple[str, ...]:
        return tuple(span.doc_id for span in (*(self.chunks or ()), *(self.citations or ())))


def _amount(value: Any) -> float | None:
    sound = isinstance(value, Real) and not isinstance(value, bool)
    return float(value) if sound and 0 <= value < _LARGEST else None


def _span(given: object) -> Span:
    if not isinstance(given, Mapping) or not isinstance(given.get("doc_id"), str):
        raise ValueError(f"is not a span. Write {_SPAN}")
    text, claim = given.get("text"), given.get("claim")
    if not isinstance(text, str | None) or not isinstance(claim, str | None):
        raise ValueError('has a "text" or "claim" that is not text. Put it in quotes')
    text, claim = (each if each and each.strip() else None for each in (text, claim))
    if given.get("start") is None and given.get("end") is None:
        if text is None:
            raise ValueError(f"names no place in its document. Write {_SPAN}")
        return Span(given["doc_id"].strip(), text=text, claim=claim)
    start, end = _amount(given.get("start")), _amount(given.get("end"))
    if start is None or end is None or start % 1 or end % 1 or start >= end:
        raise ValueError('needs whole numbers without quotes for "start" and "end", with 0 <= start < end')
    return Span(given["doc_id"].strip(), int(start), int(end), text, claim)


def _spans(given: object) -> tuple[Span, ...]:
    if not isinstance(given, list | tuple):
        raise ValueError("it is not a list")
    if len(given) > MAX_SPANS:
        raise ValueError(f"it has more than {MAX_SPANS:,} spans")
    found = []
    for number, each in enumerate(given, 1):
        try:
            found.append(_span(each))
        except ValueError as error:
            raise ValueError(f"entry {number} {error}") from None
    return tuple(found)


def _flag(given: object) -> bool:
    if given not in (True, False):
        raise ValueError("it must be true or false, without quotes")
    return bool(given)


def _milliseconds(given: object) -> float:
    if (amount := _amount(given)) is None:
        raise ValueError("it must be a number of milliseconds, without quotes and not below zero")
    return amount


READERS: dict[str, Callable[[object], Any]] = {
    "chunks": _spans,
    "citations": _spans,
    "abstained": _flag,
    "latency_ms": _milliseconds,
}


def read_details(row: Mapping[str, Any]) -> Details:
    found, faults = {}, []
    for key, reader in READERS.items():
        try:
            found[key] = None if row.get(key) is None else reader(row[key])
        except ValueError as error:
            faults.append(f'"{key}" is ignored: {error}.')
    return Details(**found, faults=tuple(faults))

"""Reads the optional keys of `answers.jsonl`. A key in another form is reported and left out, and its row stays."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache
from numbers import Real
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from corpusinc.core.errors import CorpusincError
from corpusinc.judges.grading.answers import Answer, Answers, Identified, Problem, Source, json_lines, read_answers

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


@dataclass(frozen=True, slots=True)
class Detailed(Answer):
    details: Details | None = None


def details_of(answer: Answer | None) -> Details:
    return (answer.details if isinstance(answer, Detailed) else None) or Details()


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


_READERS: dict[str, Callable[[object], Any]] = {
    "chunks": _spans,
    "citations": _spans,
    "abstained": _flag,
    "latency_ms": _milliseconds,
}


def _details(row: Mapping[str, Any]) -> Details:
    found, faults = {}, []
    for key, reader in _READERS.items():
        try:
            found[key] = None if row.get(key) is None else reader(row[key])
        except ValueError as error:
            faults.append(f'"{key}" is ignored: {error}.')
    return Details(**found, faults=tuple(faults))


@lru_cache(maxsize=256)
def _meant(key: str) -> list[str]:
    return get_close_matches(key.lower()[:40], _READERS, 1, 0.8)


def _misspelled_keys(row: Mapping[str, Any]) -> Iterator[str]:
    for key in row:
        if isinstance(key, str) and (close := _meant(key)) and close[0] not in row:
            yield f'the key "{key}" is ignored. Did you mean "{close[0]}"?'


def _with_details(answers: Answers, rows: Mapping[int, Mapping[str, Any]]) -> Answers:
    by_id, problems = dict(answers.by_id), list(answers.problems)
    for question_id, answer in answers.by_id.items():
        line = answers.lines[question_id]
        details, ranking = _details(rows[line]), answer.document_ids
        if ranking is None and details.chunks is not None:
            ranking = tuple(dict.fromkeys(chunk.doc_id for chunk in details.chunks))
        if details != Details():
            by_id[question_id] = Detailed(question_id, answer.answer, ranking, answer.error, details)
        problems += (Problem(line, message, False) for message in (*details.faults, *_misspelled_keys(rows[line])))
    return replace(answers, by_id=by_id, problems=tuple(sorted(problems, key=lambda problem: problem.line)))


def read_detailed(source: Source, questions: Iterable[Identified], aliases: Mapping[str, str]) -> Answers:
    """Read answers, and then the optional keys of the rows that count."""
    if not isinstance(source, str | PathLike):
        rows = [source] if isinstance(source, Mapping) else list(source)
        return _with_details(read_answers(rows, questions, aliases), dict(enumerate(rows, 1)))
    lines = dict(json_lines(Path(source)))
    # A pipe can be read only once, and a running system may still be adding to its file.
    with TemporaryDirectory() as folder:
        copy = Path(folder, "answers.jsonl")
        copy.write_text("\n".join(lines.get(n, "") for n in range(1, max(lines, default=0) + 1)), "utf-8")
        try:
            answers = replace(read_answers(copy, questions, aliases), name=str(Path(source)))
        except CorpusincError as error:
            raise CorpusincError(str(error).replace(str(copy), str(Path(source)))) from None
    return _with_details(answers, {line: json.loads(lines[line]) for line in answers.lines.values()})

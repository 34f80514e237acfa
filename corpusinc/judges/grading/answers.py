"""Reads `answers.jsonl`. A row that cannot be trusted is left out and reported, never guessed at."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Any, Protocol

from corpusinc.core.errors import CorpusincError
from corpusinc.judges.grading.details import READERS, Details, read_details

Source = str | PathLike[str] | Iterable[Mapping[str, Any]]

_KEYS = ("question_id", "answer", "document_ids")
_EXAMPLE = '{"question_id": "qst_0001", "answer": "...", "document_ids": ["dsid_..."]}'


class Identified(Protocol):
    @property
    def question_id(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Answer:
    """None is a part that the system did not submit. `document_ids` is a ranking, the best first.

    `error` is why a row has no answer, where the run recorded that.
    """

    question_id: str
    answer: str | None = None
    document_ids: tuple[str, ...] | None = None
    error: str | None = None
    details: Details = field(default_factory=Details)


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong with a line, counted from 1. `skipped` says whether the line was left out."""

    line: int
    message: str
    skipped: bool = True

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"


@dataclass(frozen=True, slots=True)
class Answers:
    """`name` is the file, for messages. `lines` says where each answer in `by_id` stood."""

    name: str
    by_id: dict[str, Answer]
    problems: tuple[Problem, ...]
    lines: dict[str, int]


def json_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Yield the lines that are not blank, with their numbers."""
    try:
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        raise CorpusincError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise CorpusincError(f"{path}, line {line}: this is not UTF-8. Save the file as UTF-8.") from None
    # Not splitlines(), which also cuts at characters that JSON allows within a string.
    for number, line_text in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if content := line_text.lstrip("\ufeff").strip():
            yield number, content


def _distinct_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise ValueError(f'the key "{key}" appears {count} times. Keep one.')
    return dict(pairs)


def _parse(line: str) -> object:
    if line.startswith("["):
        raise ValueError("this opens a JSON array, where each line must be an object of its own.")
    try:
        return json.loads(line, object_pairs_hook=_distinct_keys)
    except json.JSONDecodeError as error:
        raise ValueError(f"this is not JSON ({error.msg.removesuffix(' at')}, column {error.colno}).") from None
    except RecursionError:
        raise ValueError("this is nested too deeply to be an answer.") from None


def _answer(row: object, known: Mapping[str, str]) -> Answer:
    if not isinstance(row, Mapping):
        raise ValueError("this is not a JSON object.")
    question_id, text, ids = (row.get(key) for key in _KEYS)
    if not isinstance(question_id, str):
        raise ValueError('"question_id" is missing or is not text.')
    if question_id.strip() not in known:
        raise ValueError(f"there is no question {question_id!r}.")
    if "answer" not in row and "document_ids" not in row:
        raise ValueError('it has neither "answer" nor "document_ids".')
    if not isinstance(text, str | None):
        raise ValueError('"answer" is not text. Put it in quotes, or write null.')
    if ids is not None and not (isinstance(ids, list | tuple) and all(isinstance(each, str) for each in ids)):
        raise ValueError('"document_ids" is not a list of ids in quotes.')
    error = str(row["error"]) if text is None and row.get("error") else None
    details, ranking = read_details(row), None if ids is None else tuple(each.strip() for each in ids)
    if ranking is None and details.chunks is not None:
        ranking = tuple(dict.fromkeys(chunk.doc_id for chunk in details.chunks))
    return Answer(known[question_id.strip()], text, ranking, error, details)


def _misspelled_keys(row: Any) -> Iterator[str]:
    known = (*_KEYS, *READERS)
    others = {key.lower(): key for key in row if isinstance(key, str) and key not in known}
    for key in known:
        if key not in row and (close := get_close_matches(key, others, 1, 0.7 if key in _KEYS else 0.8)):
            yield f'the key "{others[close[0]]}" is ignored. Did you mean "{key}"?'


def read_answers(source: Source, questions: Iterable[Identified], aliases: Mapping[str, str] | None = None) -> Answers:
    """Read a file, or rows as dictionaries. If the rows for one question differ, none of them counts."""
    known = {question.question_id: question.question_id for question in questions}
    known |= {alias: own for alias, own in (aliases or {}).items() if own in known}
    path = Path(source) if isinstance(source, str | PathLike) else None
    rows: Iterable[tuple[int, Any]]
    if isinstance(source, str | PathLike):
        rows = json_lines(Path(source))
    else:
        rows = enumerate([source] if isinstance(source, Mapping) else source, 1)
    found: dict[str, dict[int, Answer]] = {}
    problems: list[Problem] = []
    for number, raw in rows:
        try:
            row = _parse(raw) if path else raw
            answer = _answer(row, known)
        except ValueError as error:
            problems.append(Problem(number, str(error)))
            continue
        found.setdefault(answer.question_id, {})[number] = answer
        notes = (*answer.details.faults, *_misspelled_keys(row))
        problems += (Problem(number, message, skipped=False) for message in notes)

    name = str(path or "The list of answers")
    by_id, lines = {}, {}
    for question_id, given in found.items():
        first, *later = given
        if len(set(given.values())) == 1:
            by_id[question_id], lines[question_id] = given[first], first
            problems += (Problem(n, f"this repeats line {first}, so {question_id} counts once.") for n in later)
        else:
            for n in given:
                other = first if given[n] != given[first] else next(m for m in later if given[m] != given[n])
                problems.append(Problem(n, f"line {other} answers {question_id} differently, so neither counts."))
    problems.sort(key=lambda problem: problem.line)
    if not by_id:
        cause = next((f"Line {p.line}: {p.message}" for p in problems if p.skipped), "It is empty.")
        raise CorpusincError(f"{name} has no answer that can be used. {cause} Give one line a question, as {_EXAMPLE}")
    return Answers(name, by_id, tuple(problems), lines)

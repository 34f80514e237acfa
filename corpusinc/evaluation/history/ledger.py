"""The history file: a JSON line for each run. It is only ever appended to, and each line stands alone."""

import codecs
import json
import math
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from corpusinc.core.errors import CorpusincError
from corpusinc.evaluation.history.runs import DEFAULT_NAMESPACE, Asked, Run
from corpusinc.judges.grading.answers import Problem

FORMAT = 1
MAX_LINE = 64_000_000

_KIND = "corpusinc.run"
_OPENING = f'{{"kind": "{_KIND}"'.encode()
_PATIENCE = 60  # seconds, where an append holds the lock for milliseconds
_RUN = TypeAdapter(Run)
_ANSWERS = TypeAdapter(tuple[Asked, ...])


def _lock(path: Path) -> FileLock:
    return FileLock(f"{path.resolve()}.lock", timeout=_PATIENCE)


def _lines(file: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """Yield each line with its offset. One that is too long is cut just past the limit."""
    offset = 0
    while line := file.readline(MAX_LINE + 1):
        rest = line
        while len(rest) > MAX_LINE and not rest.endswith(b"\n"):
            rest = file.readline(MAX_LINE + 1)
        yield offset, line
        offset = file.tell()


def _check_kind(path: Path) -> None:
    """Refuse a file of another sort. A history may be empty, or hold only the first bytes of a torn entry."""
    if not path.is_file():
        raise CorpusincError(f"{path} is not a file. Name one that `score --history` writes, such as history.jsonl.")
    foreign = False
    with path.open("rb") as file:
        for _, line in _lines(file):
            if f'"{_KIND}"'.encode() in line:
                return
            foreign = foreign or not _OPENING.startswith(line.removeprefix(codecs.BOM_UTF8).strip(b"\0 \r\n"))
    if foreign:
        raise CorpusincError(f"{path} is not a history, and was left as it is. Name another, such as history.jsonl.")


@contextmanager
def _appending(path: Path) -> Iterator[BinaryIO]:
    try:
        if path.exists() and not path.is_file():
            _check_kind(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        with _lock(path), path.open("a+b") as file:
            yield file
    except Timeout:
        raise CorpusincError(
            f"{path} has been locked by another process for {_PATIENCE} seconds. Run this again when that has ended."
        ) from None
    except OSError as error:
        raise CorpusincError(f"The history {path} cannot be written: {error.strerror}.") from None


def prepare(path: Path, answers: Sequence[Asked] = ()) -> None:
    """Find out before any grade is paid for whether the run can be appended."""
    if len(json.dumps([asdict(each) for each in answers])) > MAX_LINE // 2:
        raise CorpusincError(
            f"These answers take more than {MAX_LINE // 2_000_000} MB, which is the most that a history keeps of a "
            "run. Shorten them, or score without --history."
        )
    if path.exists():
        _check_kind(path)
    with _appending(path):
        pass


def append(path: Path, run: Run, answers: Sequence[Asked] = ()) -> None:
    entry = {"kind": _KIND, "format": FORMAT, **run.to_dict(), "answers": [asdict(each) for each in answers]}
    line = f"{json.dumps(entry)}\n".encode()
    with _appending(path) as file:
        if file.seek(0, os.SEEK_END):
            file.seek(-1, os.SEEK_END)
            if file.read(1) != b"\n":  # a torn line must not swallow this one
                line = b"\n" + line
        file.write(line)
        file.flush()
        os.fsync(file.fileno())


def _finite(text: str) -> float:
    if not math.isfinite(value := float(text)):
        raise ValueError(text)
    return value


def _entry(line: bytes) -> dict[str, Any]:
    """Raise ValueError with what is wrong with the line."""
    if len(line) > MAX_LINE:
        raise ValueError(f"this is longer than {MAX_LINE // 1_000_000} MB")
    try:
        entry = json.loads(line.decode("utf-8-sig"), parse_float=_finite, parse_constant=_finite)
    except (ValueError, RecursionError):
        raise ValueError("this is damaged" if line.endswith(b"\n") else "this last line was cut short") from None
    if not isinstance(entry, dict) or entry.get("kind") != _KIND:
        raise ValueError("this is not a run")
    if type(stated := entry.get("format")) is not int or stated < 1:
        raise ValueError("this is damaged (it has no format)")
    if stated > FORMAT:
        raise ValueError(f"this has format {stated}, which needs a newer corpusinc")
    return entry


def _run(line: bytes) -> Run:
    entry = _entry(line)
    try:
        return _RUN.validate_python(entry | {"namespace": entry.get("namespace") or DEFAULT_NAMESPACE})
    except ValidationError as error:
        first = error.errors()[0]
        field = ascii(".".join(map(str, first["loc"])))[1:-1]
        raise ValueError(f"this is damaged ({field[:100]}: {first['msg']})") from None


@dataclass(frozen=True, slots=True)
class Ledger:
    """The runs that could be read, in the file's order. Their answers stay on disk, at `offsets`."""

    path: Path
    runs: tuple[Run, ...]
    problems: tuple[Problem, ...]
    offsets: dict[str, int]

    def notes(self) -> list[str]:
        shown = [f"{self.path}, {problem}" for problem in self.problems[:10]]
        more = len(self.problems) - len(shown)
        return shown + [f"{self.path} has {more:,} more such lines. `history --json` lists all."] * bool(more)

    def namespace(self, name: str | None) -> list[Run]:
        """Return a namespace's runs. With no name, it is that of the last run."""
        if not self.runs:
            cause = f" Its {self.problems[0]}" if self.problems else ""
            raise CorpusincError(f"{self.path} has no run that can be read.{cause} Add one with `score --history`.")
        name = self.runs[-1].namespace if name is None else name
        if found := [run for run in self.runs if run.namespace == name]:
            return found
        known = ", ".join(map(repr, dict.fromkeys(run.namespace for run in self.runs)))
        raise CorpusincError(f"{self.path} has no run in the namespace {name!r}. Choose from {known}.")

    def answers(self, run: Run) -> tuple[Asked, ...]:
        """Return nothing if they are damaged or were removed."""
        with self.path.open("rb") as file, suppress(ValueError):
            file.seek(self.offsets[run.run_id])
            entry = _entry(file.readline(MAX_LINE + 1))
            if entry.get("run_id") == run.run_id:  # or else the file was edited since it was read
                return _ANSWERS.validate_python(entry.get("answers"))
        return ()


def _settled_size(path: Path) -> int:
    """An append that is under way is no torn line. A folder that cannot be written to is read without the lock."""
    with suppress(OSError), _lock(path):
        return path.stat().st_size
    return path.stat().st_size


def read(path: Path) -> Ledger:
    runs: list[Run] = []
    problems: list[Problem] = []
    offsets: dict[str, int] = {}
    try:
        _check_kind(path)
        size = _settled_size(path)
        with path.open("rb") as file:
            for number, (offset, line) in enumerate(_lines(file), 1):
                if offset >= size:
                    break
                if not line.strip():
                    continue
                try:
                    run = _run(line)
                    if offsets.setdefault(run.run_id, offset) != offset:
                        raise ValueError("this repeats an earlier run")
                    runs.append(run)
                except ValueError as error:
                    problems.append(Problem(number, f"{error}, so it is left out."))
    except OSError as error:
        raise CorpusincError(f"The history {path} cannot be read: {error.strerror}.") from None
    return Ledger(path, tuple(runs), tuple(problems), offsets)

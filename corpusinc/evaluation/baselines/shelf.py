"""What the agent can do: list, find, grep and read, over a table of the documents.

A path is only a value in that table, so no path reaches a file. Patterns run in RE2, whose time is linear in the text.
"""

import time
from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from corpusinc.evaluation.baselines.corpus import SCHEMA, Asker, Corpus, open_to

_VERSION = 2
_ENTRIES_SHOWN = 20
_MATCHES_SHOWN = 8
_PATH_SHOWN = 120
_EXCERPT_BYTES = 160
_PAGE_CHARACTERS = 3000
_MOST_PATTERNS = 6
_LONGEST_PATTERN = 200
_DOCUMENTS_BETWEEN_CLOCK_CHECKS = 100


@dataclass(frozen=True, slots=True)
class Observation:
    """What the agent is told, and the numbers of the documents in it."""

    text: str
    shown: tuple[int, ...] = ()


_NO_FOLDER = Observation('There is no such folder. The folder "" is everything.')


class Shelf:
    """Documents go by their row number, which a model copies more reliably than an id or a path."""

    def __init__(self, corpus: Corpus) -> None:
        with corpus.index("shelf", _VERSION) as folder:
            path, pending = folder / "documents.arrow", folder / "pending"
            try:
                self._table = pa.ipc.open_file(pa.memory_map(str(path))).read_all()
            except (OSError, pa.ArrowException):  # absent or damaged
                with pa.OSFile(str(pending), "wb") as file, pa.ipc.new_file(file, SCHEMA) as writer:
                    for batch in corpus.batches(1000, "Indexing"):
                        writer.write_batch(batch)
                pending.replace(path)
                self._table = pa.ipc.open_file(pa.memory_map(str(path))).read_all()

    def seen_by(self, asker: Asker) -> "Shelf":
        """A document that the asker may not read loses its path, by which alone it is listed, searched or read."""
        view = copy(self)
        if asker:
            paths = [pc.if_else(open_to(asker, batch), batch["path"], None) for batch in self._table.to_batches()]
            view._table = self._table.set_column(SCHEMA.get_field_index("path"), "path", pa.chunked_array(paths))
        return view

    def doc_id(self, number: int) -> str:
        return self._cell("doc_id", number)

    def list_folder(self, folder: str, skip: int) -> Observation:
        prefix = _prefix(folder)
        if not self._has(prefix):
            return _NO_FOLDER
        numbers = self._by_path(pc.indices_nonzero(pc.starts_with(self._table["path"], prefix)))
        folders, documents = Counter[str](), []
        for number, path in zip(numbers, self._table["path"].take(_array(numbers)).to_pylist(), strict=True):
            name, slash, _ = path.removeprefix(prefix).partition("/")
            if slash:
                folders[prefix + name] += 1
            else:
                documents.append(number)
        entries: list[str | int] = [f"{name[:_PATH_SHOWN]}/ ({count})" for name, count in folders.items()]
        entries += documents
        skip = max(skip, 0)
        shown = entries[skip : skip + _ENTRIES_SHOWN]
        lines = [entry if isinstance(entry, str) else self._line(entry) for entry in shown]
        numbered = tuple(entry for entry in shown if isinstance(entry, int))
        return Observation(_listing(lines, skip, len(entries)), numbered)

    def search(self, column: str, patterns: Sequence[str], folder: str, skip: int, deadline: float) -> Observation:
        """Find the documents under a folder whose `path` or `content` matches every pattern, whatever the case."""
        if not 1 <= len(patterns) <= _MOST_PATTERNS or max(map(len, patterns)) > _LONGEST_PATTERN:
            return Observation(f"Give 1 to {_MOST_PATTERNS} patterns of at most {_LONGEST_PATTERN} characters.")
        if not self._has(_prefix(folder)):
            return _NO_FOLDER
        skip = max(skip, 0)
        try:
            numbers = self._by_path(_array(self._matching(column, patterns, _prefix(folder), deadline)))
            shown = numbers[skip : skip + _MATCHES_SHOWN]
            lines = [self._line(n) + (self._excerpt(n, patterns[-1]) if column == "content" else "") for n in shown]
        except pa.ArrowInvalid as error:
            return Observation(f"{str(error)[:_LONGEST_PATTERN]}. There is no lookaround and no backreference.")
        except TimeoutError:
            return Observation("The search took too long. Use simpler patterns or a folder.")
        if not numbers and column == "path":
            return Observation("No path matches. To search the documents' text, use grep.")
        return Observation(_listing(lines, skip, len(numbers)), tuple(shown))

    def read(self, number: int, start: int) -> Observation:
        if not (0 <= number < len(self._table) and self._table["path"][number].is_valid):
            return Observation("No document has that number.")
        content = self._cell("content", number)
        start = min(max(start, 0), len(content))
        end = start + _PAGE_CHARACTERS
        rest = f"\n(To read on, use start {end}.)" if end < len(content) else ""
        return Observation(f"{self._line(number)}\n{content[start:end]}{rest}", (number,))

    def _has(self, prefix: str) -> bool:
        return bool(pc.any(pc.starts_with(self._table["path"], prefix)).as_py())

    def _matching(self, column: str, patterns: Sequence[str], prefix: str, deadline: float) -> list[int]:
        numbers: list[int] = []
        first = 0
        for batch in self._table.to_batches(_DOCUMENTS_BETWEEN_CLOCK_CHECKS):
            rows = pc.indices_nonzero(pc.starts_with(batch["path"], prefix))
            for pattern in patterns:
                if time.monotonic() > deadline:
                    raise TimeoutError
                if len(rows):
                    rows = rows.filter(pc.match_substring_regex(batch[column].take(rows), pattern, ignore_case=True))
            numbers += (first + row for row in rows.to_pylist())
            first += len(batch)
        return numbers

    def _by_path(self, numbers: pa.Array) -> list[int]:
        return list(numbers.take(pc.sort_indices(self._table["path"].take(numbers))).to_pylist())

    def _cell(self, column: str, number: int) -> str:
        return str(self._table[column][number].as_py())

    def _line(self, number: int) -> str:
        return f"[{number}] {self._cell('path', number)[:_PATH_SHOWN]}"

    def _excerpt(self, number: int, pattern: str) -> str:
        content = self._cell("content", number)
        start = max(pc.find_substring_regex(content, pattern, ignore_case=True).as_py() - _EXCERPT_BYTES // 3, 0)
        return "\n  " + " ".join(content.encode()[start : start + _EXCERPT_BYTES].decode(errors="ignore").split())


def _array(numbers: Sequence[int]) -> pa.Array:
    return pa.array(numbers, pa.int64())


def _prefix(folder: str) -> str:
    name = folder.strip().strip("/")
    return "" if name in ("", ".") else f"{name}/"


def _listing(lines: list[str], skip: int, total: int) -> str:
    if not lines:
        return f"There are only {total}." if total else "Nothing was found."
    seen = skip + len(lines)
    return "\n".join(lines) + (f"\n({total} in all. For more, use skip {seen}.)" if seen < total else "")

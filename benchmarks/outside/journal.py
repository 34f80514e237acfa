"""Puts the questions to a pipeline one at a time, and keeps each row as it comes. That is all of resuming."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import openai
from filelock import FileLock, Timeout
from tqdm import tqdm

from benchmarks.outside.settings import Row
from corpusinc import CorpusincError
from corpusinc.core.files import write_atomically
from corpusinc.core.records import Question
from corpusinc.llm import CallFailed, ModelSpec
from corpusinc.llm.access import find_access


def _read(path: Path) -> list[Any]:
    try:
        return [json.loads(line) for line in path.read_bytes().splitlines()] if path.exists() else []
    except ValueError:
        raise CorpusincError(f"{path} is damaged. Delete it, or give another --work.") from None


@contextmanager
def claim(folder: Path, conditions: dict[str, Any]) -> Iterator[None]:
    """Hold the folder for one run, and refuse rows that were made under other conditions."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "conditions.json"
    try:
        lock = FileLock(folder / "lock").acquire(timeout=0)
    except Timeout:
        raise CorpusincError(f"Another run is using {folder}, and two at once would spoil the timings.") from None
    with lock:
        if any(folder.glob("*.jsonl")):
            (earlier,) = _read(path) or [{}]
            if changed := [name for name, value in conditions.items() if earlier.get(name) != value]:
                raise CorpusincError(
                    f"{folder} has answers that were made with another {', '.join(changed)}. Give another --work."
                )
        write_atomically(path, json.dumps(conditions).encode())
        yield


def answer(
    path: Path,
    questions: Sequence[Question],
    start: Callable[[], AbstractContextManager[Callable[[str], Row]]],
    model: ModelSpec,
) -> list[Row]:
    """Return a row for each question. A kept row has the time that it took when it was asked."""
    rows = {row["question_id"]: row for row in _read(path)}
    if missing := [question for question in questions if question.question_id not in rows]:
        with tqdm(desc=path.stem, total=len(missing), postfix="indexing") as bar, start() as ask:
            bar.set_postfix_str("")
            bar.reset()
            for question in missing:
                began = time.perf_counter()
                try:
                    given = ask(question.question)
                except (CallFailed, openai.OpenAIError) as error:
                    raise CorpusincError(
                        f"{path.stem} got no answer to {question.question_id} from {model}: "
                        f"{find_access(model).redact(str(error))[:500]}\nRun the same command again to resume."
                    ) from None
                took = round(1000 * (time.perf_counter() - began), 1)
                rows[question.question_id] = {"question_id": question.question_id, "latency_ms": took} | given
                write_atomically(path, "".join(f"{json.dumps(row)}\n" for row in rows.values()).encode())
                bar.update()
    return [rows[question.question_id] for question in questions]

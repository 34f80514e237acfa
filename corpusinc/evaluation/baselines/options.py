"""Checks what a run is asked to do, before anything is indexed or paid for."""

import math
from pathlib import Path
from tempfile import TemporaryFile

from corpusinc.core.errors import CorpusincError
from corpusinc.core.text import listed

_OPTIONS = {
    "bm25": ("--top-k", "--ignore-readers"),
    "vector": ("--top-k", "--embeddings", "--ignore-readers"),
    "agent": ("--top-k", "--max-steps", "--time-limit", "--ignore-readers"),
    "oracle": (),
    "closed-book": (),
}
_NEED_A_MODEL = ("agent", "closed-book")


def check_options(name: str, given: dict[str, object]) -> None:
    """`given` maps each option to its value, or to None if it was left out."""
    if name not in _OPTIONS:
        raise CorpusincError(f"There is no baseline {name!r}. There are {listed(list(_OPTIONS))}.")
    if name in _NEED_A_MODEL and given["--model"] is None:
        raise CorpusincError(
            f"The {name} baseline needs a model. Add --model openai:NAME or anthropic:NAME, with @URL for a "
            "compatible server. bm25, vector and oracle run without one."
        )
    for option, value in given.items():
        if value is None:
            continue
        takers = [taker for taker, options in _OPTIONS.items() if option in options]
        if takers and name not in takers:
            raise CorpusincError(f"{option} is for {listed(takers)}, not for {name}. Leave it out.")
        if option in ("--top-k", "--max-steps", "--limit") and not (isinstance(value, int) and value >= 1):
            raise CorpusincError(f"{option} is {value!r}. Give a whole number, 1 or more.")
        if option == "--time-limit" and not (isinstance(value, int | float) and 0 < value < math.inf):
            raise CorpusincError(f"{option} is {value!r}. Give a number of seconds above 0.")
    if given["--seed"] is not None and given["--limit"] is None:
        raise CorpusincError("--seed chooses the sample for --limit. Add --limit, or leave it out.")
    if given["--ignore-readers"] and not given["--extended"]:
        raise CorpusincError("Only extended questions have an asker. Add --extended, or leave out --ignore-readers.")


def check_out(out: Path, release: Path, option: str = "--out", example: str = "answers.jsonl") -> None:
    if out.resolve().is_relative_to(release.resolve()):
        raise CorpusincError(f"{out} lies in the release, which never changes. Give {option} a file elsewhere.")
    if out.exists() and not out.is_file():
        raise CorpusincError(f"{out} is not a regular file. Give {option} a file's name, such as {example}.")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=out.parent).close()
    except OSError as error:
        raise CorpusincError(f"{out} cannot be written: {error.strerror}. Give {option} another place.") from None

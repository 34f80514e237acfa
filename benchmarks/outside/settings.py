"""What all three pipelines are given, and what each must be able to do."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from corpusinc import CorpusincError
from corpusinc.core.records import Question
from corpusinc.core.streams import digest
from corpusinc.evaluation.baselines.embedders import Embedder
from corpusinc.evaluation.grounding.measures import LONGEST_CITATION
from corpusinc.llm import ModelSpec
from corpusinc.llm.access import find_access
from corpusinc.release.read import Release

Row = dict[str, Any]

_SMALLEST_CHUNK = 100
# These would turn on tracing, add headers or another endpoint, or hide the data files that LlamaIndex comes with.
_UNWANTED = ("LANGSMITH_", "LANGCHAIN_", "OPENAI_", "NLTK_DATA", "TIKTOKEN_CACHE_DIR")


@dataclass(frozen=True, slots=True)
class Settings:
    """`chunk_size` is in characters, `chunks` is how many the model reads, and `top_k` how many documents count."""

    model: ModelSpec
    chunk_size: int
    chunks: int
    max_tokens: int
    top_k: int

    def __post_init__(self) -> None:
        if self.model.provider != "openai" or not self.model.url:
            raise CorpusincError(
                "--model must name a server of OpenAI's protocol, since there is no default: "
                "openai:NAME@http://localhost:8000/v1"
            )
        if not _SMALLEST_CHUNK <= self.chunk_size <= LONGEST_CITATION:
            raise CorpusincError(
                f"--chunk-size is {self.chunk_size}. Give {_SMALLEST_CHUNK} to {LONGEST_CITATION:,} characters: "
                "the embedding model reads no more."
            )
        if self.chunks > self.top_k:
            raise CorpusincError(f"--chunks is above --top-k, so some would go unscored. Give --top-k {self.chunks}.")
        find_access(self.model)


# Entering one builds its index. It then takes a question's text, and returns the keys of a row of `answers.jsonl`.
Pipeline = Callable[[Release, Embedder, Settings], AbstractContextManager[Callable[[str], Row]]]


def isolate(model: ModelSpec) -> None:
    """Turn off telemetry. Call it before a framework is imported."""
    key = find_access(model).key_variable
    for name in [name for name in os.environ if name.startswith(_UNWANTED) and name != key]:
        del os.environ[name]
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1")


def sample(questions: Sequence[Question], count: int, seed: int) -> list[Question]:
    """Take one of each category, and the rest in proportion. Under one seed, a larger sample holds the smaller."""
    if count > len(questions):
        raise CorpusincError(f"--questions is {count:,}, and the release has {len(questions):,}. Ask for fewer.")
    sizes, seen, turns = Counter(question.question_type for question in questions), Counter[str](), {}
    for question in sorted(questions, key=lambda question: digest(seed, question.question_id)):
        turns[question] = seen[question.question_type] / sizes[question.question_type]
        seen[question.question_type] += 1
    return sorted(turns, key=turns.__getitem__)[:count]

"""Reference systems, each of which writes `answers.jsonl`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Literal

from corpusinc.core.errors import CorpusincError
from corpusinc.core.files import write_atomically
from corpusinc.core.records import ExtendedQuestion, Question
from corpusinc.core.streams import digest
from corpusinc.evaluation.baselines import bm25, vector
from corpusinc.evaluation.baselines.agent import Agent
from corpusinc.evaluation.baselines.corpus import Asker, Corpus
from corpusinc.evaluation.baselines.embedders import LocalEmbedder, ProviderEmbedder
from corpusinc.evaluation.baselines.options import check_options, check_out
from corpusinc.evaluation.baselines.rows import Row, by_reading, by_searching
from corpusinc.evaluation.baselines.shelf import Shelf
from corpusinc.llm import ModelSpec, Session, Usage
from corpusinc.llm.prices import dollars
from corpusinc.llm.settings import Models
from corpusinc.release.read import Release, open_release


@dataclass(frozen=True, slots=True)
class Run:
    """`answers` are the rows of `answers.jsonl`, and `usage` is what the run asked of models."""

    answers: list[Row]
    usage: Usage


def baseline(
    name: Literal["bm25", "vector", "agent", "oracle", "closed-book"],
    release: str | PathLike[str] | Release,
    *,
    out: str | PathLike[str] | None = None,
    extended: bool = False,
    ignore_readers: bool = False,
    model: str | None = None,
    embeddings: str | None = None,
    top_k: int | None = None,
    limit: int | None = None,
    seed: int | None = None,
    max_steps: int | None = None,
    time_limit: float | None = None,
    models: Models | None = None,
    progress: bool = False,
) -> Run:
    """Answer a release's questions with a reference system, or `limit` of them that `seed` chooses.

    `model` writes the answers; without one they are quoted from the documents. `top_k` is 10 by default, and the agent
    has 20 steps and 600 seconds a question. If any question gets no answer, `out` is written and then this raises.
    `extended` takes the extended set, where a system sees only what the asker may read unless `ignore_readers`.
    """
    given = {"--model": model, "--embeddings": embeddings, "--top-k": top_k, "--limit": limit, "--seed": seed}
    flags = {"--extended": extended or None, "--ignore-readers": ignore_readers or None}
    check_options(name, {**given, **flags, "--max-steps": max_steps, "--time-limit": time_limit})
    reader, embedder = (None if text is None else ModelSpec.parse(text) for text in (model, embeddings))
    release = open_release(release)
    if name == "oracle" and release.manifest.blind:
        raise CorpusincError(f"{release.path} is a blind copy, with no gold for the oracle. Choose another baseline.")
    chosen = _sample(release, extended, limit, seed or 0)
    if out is not None:
        check_out(Path(out), release.path)

    # Only the oracle is handed more of a question than its text and its asker.
    questions = {question.question_id: question.question for question in chosen}
    askers = [() if ignore_readers else _asker(question) for question in chosen]
    corpus, label, top_k = Corpus(release, progress=progress), "Answering" if progress else None, top_k or 10
    with Session(models, filter(None, (reader, embedder))) as session:
        if name == "agent":
            assert reader
            agent = Agent(session, reader, Shelf(corpus), max_steps or 20, time_limit or 600)
            rows = by_searching(questions, askers, agent, top_k, label)
        else:
            rankings = None
            if name == "bm25":
                rankings = bm25.rank(corpus, list(questions.values()), top_k, askers)
            elif name == "vector":
                source = ProviderEmbedder(session, embedder) if embedder else LocalEmbedder()
                rankings = vector.rank(corpus, list(questions.values()), top_k, source, askers)
            elif name == "oracle":
                rankings = [_gold(question) for question in chosen]
            rows = by_reading(questions, rankings, corpus, session, reader, label)

    if out is not None:
        write_atomically(Path(out), "".join(json.dumps(row) + "\n" for row in rows).encode())
    if failed := [row for row in rows if "error" in row]:
        raise CorpusincError(
            f"{len(failed):,} of {len(rows):,} questions got no answer. {failed[0]['question_id']}: "
            f"{failed[0]['error'].rstrip('.')}.\n"
            + (f'{out} has the other answers, and each cause under "error". ' if out is not None else "")
            + f"This run cost {dollars(session.usage.cost)}. Run it again to pay only for what is missing."
        )
    return Run(rows, session.usage)


def _sample(release: Release, extended: bool, limit: int | None, seed: int) -> Sequence[Question]:
    """A larger sample holds the smaller, so growing one pays only for the new questions."""
    questions: Sequence[Question] = release.extended_questions if extended else release.questions
    if not questions:
        what, option = ("extended questions", "--extended") if extended else ("questions", "--questions")
        raise CorpusincError(f"{release.path} has no {what}. Build it with {option}.")
    drawn = set(sorted((q.question_id for q in questions), key=lambda each: digest(seed, each))[:limit])
    return [question for question in questions if question.question_id in drawn]


def _asker(question: Question) -> Asker:
    return (question.asker, *question.asker_groups) if isinstance(question, ExtendedQuestion) and question.asker else ()


def _gold(question: Question) -> list[str]:
    """A high-level question expects no one document, so it gets those that its evidence lies in."""
    return list(dict.fromkeys(question.expected_doc_ids or [evidence.doc_id for evidence in question.evidence]))

"""Ranks documents by the cosine similarity of their best passage to the question."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from corpusinc.core.errors import CorpusincError
from corpusinc.core.files import write_atomically
from corpusinc.core.text import sentences
from corpusinc.evaluation.baselines.corpus import Asker, Corpus, open_to
from corpusinc.evaluation.baselines.embedders import Embedder

# Raise it whenever blocks or passages are cut differently.
_VERSION = 1
_BLOCK_DOCUMENTS = 200
_PASSAGE_CHARACTERS = 900  # with a title, about the 256 tokens that MiniLM was trained on
_TITLE_CHARACTERS = 120


def passages(title: str, content: str) -> Iterator[str]:
    """Cut a document between sentences where possible. Each passage opens with the title."""
    ends = [end for _, end in sentences(content)]
    start = 0
    while True:
        limit = start + _PASSAGE_CHARACTERS
        end = max((end for end in ends if start < end <= limit), default=limit) if limit < len(content) else limit
        yield f"{title[:_TITLE_CHARACTERS]}\n{content[start:end].strip()}"
        if not content[end:].strip():
            return
        start = end


def rank(
    corpus: Corpus, questions: Sequence[str], top_k: int, embedder: Embedder, askers: Sequence[Asker] = ()
) -> list[list[str]]:
    return [[doc_id for doc_id, _ in found] for found in nearest(corpus, questions, top_k, embedder, askers)]


def nearest(
    corpus: Corpus, questions: Sequence[str], top_k: int, embedder: Embedder, askers: Sequence[Asker] = ()
) -> list[list[tuple[str, float]]]:
    """Return each question's best documents with their similarities. Equal ones go in order of id.

    The search is exact, with one block of documents in memory at a time.
    """
    asked = _embed(embedder, questions)
    best_scores = np.empty((len(questions), 0), np.float32)
    best_ids = np.empty((len(questions), 0), object)
    with corpus.index("vector", _VERSION, embedder.name) as folder:
        for number, batch in enumerate(corpus.batches(_BLOCK_DOCUMENTS, "Embedding")):
            vectors, firsts = _block(folder / f"{number:06}.npz", batch, embedder)
            if vectors.shape[1] != asked.shape[1]:
                raise CorpusincError(f"{embedder.name} is not the model that made {folder}. Delete that folder.")
            scores = np.maximum.reduceat(asked @ vectors.astype(np.float32).T, firsts, axis=1).round(5)
            for n, asker in enumerate(askers):
                if asker:
                    scores[n, ~open_to(asker, batch)] = -np.inf
            ids = np.broadcast_to(batch["doc_id"].to_numpy(zero_copy_only=False), scores.shape)
            scores, ids = np.hstack([best_scores, scores]), np.hstack([best_ids, ids])
            order = np.argsort(-scores, axis=1, kind="stable")[:, :top_k]
            best_scores, best_ids = np.take_along_axis(scores, order, 1), np.take_along_axis(ids, order, 1)
    pairs = map(zip, best_ids.tolist(), best_scores.tolist())
    return [[(doc_id, score) for doc_id, score in found if score > -np.inf] for found in pairs]


def _block(path: Path, batch: pa.RecordBatch, embedder: Embedder) -> tuple[NDArray[np.float16], NDArray[np.int64]]:
    """Return the passages' vectors, and the row of each document's first. A stored block is all of resuming."""
    try:
        with path.open("rb") as file, np.load(file) as stored:
            return stored["vectors"], stored["firsts"]
    except (OSError, ValueError, EOFError, KeyError, BadZipFile):  # absent or damaged
        cut = [list(passages(row["title"], row["content"])) for row in batch.select(["title", "content"]).to_pylist()]
    vectors = _embed(embedder, [passage for document in cut for passage in document]).astype(np.float16)
    firsts = np.cumsum([0, *map(len, cut[:-1])])
    buffer = io.BytesIO()
    np.savez(buffer, vectors=vectors, firsts=firsts)
    write_atomically(path, buffer.getvalue())
    return vectors, firsts


def _embed(embedder: Embedder, texts: Sequence[str]) -> NDArray[np.float32]:
    vectors = np.asarray(embedder.embed(texts), np.float32)
    unit: NDArray[np.float32] = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-12)
    return unit

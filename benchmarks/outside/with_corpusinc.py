"""The vector baseline: its own ranking and reader, with the reader given chunks in place of whole documents."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.outside.settings import Row, Settings
from corpusinc import Models
from corpusinc.evaluation.baselines import vector
from corpusinc.evaluation.baselines.corpus import Corpus
from corpusinc.evaluation.baselines.embedders import Embedder
from corpusinc.evaluation.baselines.reader import cut, read
from corpusinc.llm import CallFailed, Session
from corpusinc.llm.asking import ATTEMPTS
from corpusinc.release.read import Release


def _embed(embedder: Embedder, texts: list[str]) -> np.ndarray:
    vectors = np.asarray(embedder.embed(texts))
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-12)


@contextmanager
def pipeline(release: Release, embedder: Embedder, settings: Settings) -> Iterator[Callable[[str], Row]]:
    corpus, spec = Corpus(release), settings.model
    vector.rank(corpus, ["index"], 1, embedder)  # builds the index before any question is timed
    pages = corpus.pages([document.doc_id for document in release.documents()])
    chunks = {doc_id: list(cut(page, settings.chunk_size)) for doc_id, page in pages.items()}
    every = [chunk for own in chunks.values() for chunk in own]
    vectors = dict(zip(every, _embed(embedder, [f"{each.page.title}\n{each.text}" for each in every]), strict=True))

    def ask(question: str) -> Row:
        (ranking,) = vector.rank(corpus, [question], settings.top_k, embedder)
        (query,) = _embed(embedder, [question])
        pieces = [each for doc_id in ranking[: settings.chunks] for each in chunks[doc_id]]
        given, usage = sorted(pieces, key=lambda each: -vectors[each] @ query)[: settings.chunks], session.usage
        row = {"document_ids": ranking, "chunks": [each.span() for each in given]}
        calls, retries = usage.calls, usage.retries
        try:
            (reply,) = session.map(lambda text: read(session, spec, text, given, settings.max_tokens), [question])
        except CallFailed as failure:
            if usage.calls - calls < ATTEMPTS:
                raise
            reply = {"answer": "", "defect": str(failure)}  # the server did its part, so the miss is the system's
        asked = usage.calls - calls
        # A question that repeats gets a stored reply, and a retry after a server's fault includes a wait.
        untimed = {} if asked == 1 + usage.retries - retries else {"latency_ms": None}
        return row | reply | {"calls": asked} | untimed

    # A new store, so that no earlier run's reply is timed. The price is unused, since no cost is reported.
    with TemporaryDirectory() as store:
        models = Models(concurrency=1, prices={str(spec): (0, 0)}, store=store)
        with Session(models, [spec]) as session:
            yield ask

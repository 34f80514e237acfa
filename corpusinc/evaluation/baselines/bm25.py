"""Ranks documents by BM25, from a tantivy index on disk."""

import shutil
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import tantivy
from loky import cpu_count
from tantivy import Occur, Query
from tqdm import tqdm

from corpusinc.core.terms import ANALYZER, terms
from corpusinc.evaluation.baselines.corpus import Asker, Corpus

_VERSION = 2
_MOST_THREADS, _HEAP = 4, 64_000_000  # one reader feeds no more threads; and the bytes that each may fill
_SCHEMA = (
    tantivy.SchemaBuilder()
    .add_bytes_field("doc_id", stored=True)
    .add_text_field("text", tokenizer_name="terms", index_option="freq")
    .add_text_field("readers", tokenizer_name="raw", index_option="basic")
    .build()
)


def rank(corpus: Corpus, questions: Sequence[str], top_k: int, askers: Sequence[Asker] = ()) -> list[list[str]]:
    """Return each question's best documents, of those that its asker may read. Equal scores go in order of id."""
    with corpus.index("bm25", _VERSION, version("tantivy")) as folder:
        try:
            searcher = tantivy.Index.open(str(folder / "index")).searcher()
        except (OSError, ValueError):  # absent or damaged
            _build(corpus, folder)
            searcher = tantivy.Index.open(str(folder / "index")).searcher()
    shown = tqdm(questions, "Searching", unit="question", disable=not corpus.progress, delay=1)
    return [_search(searcher, question, top_k, askers[n] if askers else ()) for n, question in enumerate(shown)]


def _build(corpus: Corpus, folder: Path) -> None:
    """Build aside and then rename, so that a killed run leaves no index that looks whole."""
    pending, done = folder / "pending", folder / "index"
    for leftover in (pending, done):
        shutil.rmtree(leftover, ignore_errors=True)
    pending.mkdir()
    index = tantivy.Index(_SCHEMA, str(pending))
    index.config_reader("manual")
    index.register_tokenizer("terms", ANALYZER)
    threads = min(cpu_count(), _MOST_THREADS)
    writer = index.writer(_HEAP * threads, threads)
    for batch in corpus.batches(1000, "Indexing"):
        for row in batch.select(["doc_id", "title", "content", "readers"]).to_pylist():
            text = [row["title"], row["content"]]
            writer.add_document(tantivy.Document(doc_id=row["doc_id"].encode(), text=text, readers=row["readers"]))
    writer.commit()
    writer.wait_merging_threads()
    del index, writer  # Windows does not rename a folder with open files
    pending.rename(done)


def _search(searcher: tantivy.Searcher, question: str, top_k: int, asker: Asker) -> list[str]:
    # Built from terms and never parsed, so that nothing in a question is query syntax.
    query = Query.boolean_query(
        [(Occur.Should, Query.term_query(_SCHEMA, "text", term, "freq")) for term in terms(question)]
    )
    if asker:
        allowed = Query.const_score_query(Query.term_set_query(_SCHEMA, "readers", list(asker)), 0.0)
        query = Query.boolean_query([(Occur.Must, query), (Occur.Must, allowed)])
    limit = min(top_k, searcher.num_docs) + 1
    while True:
        # The last bits of a score depend on the order of a sum, and the order of ties on the index's segments.
        # So scores are rounded, and the search widens until it holds all that tie for the last place.
        hits = [(round(score, 4), address) for score, address in searcher.search(query, limit, count=False).hits]
        if len(hits) < limit or hits[-1][0] < hits[top_k - 1][0]:
            ranked = sorted((-score, searcher.doc(address)["doc_id"][0]) for score, address in hits)
            return [doc_id.decode() for _, doc_id in ranked[:top_k]]
        limit *= 4

"""Finds look-alikes by their words, which needs no truth."""

from collections.abc import Collection, Iterator
from pathlib import Path

import tantivy
from tantivy import Occur, Query
from tqdm import tqdm

from corpusinc.core.terms import ANALYZER, terms
from corpusinc.release.read import Release
from corpusinc.release.subsetting import scan
from corpusinc.release.subsetting.needs import Need

_FOR_QUESTION = 10  # as deep as scores look
_FOR_GOLD = 3
_GOLD_SEARCHED = 4
_OPENING = 1000  # characters of a gold document that its copies are looked up by
_DEPTH = 4  # times as many hits as are wanted, since some will lie in the other split
_HEAP = 48_000_000  # bytes that the writer fills before it turns to the disk

_SCHEMA = (
    tantivy.SchemaBuilder()
    .add_bytes_field("doc_id", stored=True)
    .add_text_field("source", tokenizer_name="raw", index_option="basic")
    .add_text_field("text", tokenizer_name="terms", index_option="freq")
    .build()
)


class Search:
    """A BM25 index of the whole release, in `folder`."""

    def __init__(self, release: Release, needs: Collection[Need], folder: Path, *, progress: bool) -> None:
        self._openings = {doc_id: "" for need in needs for doc_id in _searched_gold(need)}
        folder.mkdir()
        index = tantivy.Index(_SCHEMA, str(folder))
        index.config_reader("manual")
        index.register_tokenizer("terms", ANALYZER)
        writer, total = index.writer(_HEAP, num_threads=1), release.manifest.counts.documents
        rows = scan.documents(release, "doc_id", "source_type", "title", "content")
        try:
            for doc_id, source, title, content in tqdm(rows, "Indexing", total, disable=not progress, delay=1):
                writer.add_document(tantivy.Document(doc_id=doc_id.encode(), source=source, text=[title, content]))
                if doc_id in self._openings:
                    self._openings[doc_id] = f"{title}\n{content}"[:_OPENING]
            writer.commit()
        finally:
            writer.wait_merging_threads()
        index.reload()
        self._searcher = index.searcher()

    def rankings(self, need: Need, sources: Collection[str] = ()) -> Iterator[tuple[list[str], int]]:
        """Yield lists of look-alikes, the likest first, each with how many of it to keep."""
        texts = [(self._openings[doc_id], _FOR_GOLD) for doc_id in _searched_gold(need)]
        for text, wanted in ((need.question.question, _FOR_QUESTION), *texts):
            found = self._rank(text, sources, _DEPTH * wanted + len(need.gold))
            yield [doc_id for doc_id in found if doc_id not in need.gold], wanted

    def _rank(self, text: str, sources: Collection[str], count: int) -> list[str]:
        words = [Query.term_query(_SCHEMA, "text", term, "freq") for term in terms(text)]
        query = Query.boolean_query([(Occur.Should, word) for word in words])
        if sources:
            within = Query.const_score_query(Query.term_set_query(_SCHEMA, "source", list(sources)), 0.0)
            query = Query.boolean_query([(Occur.Must, query), (Occur.Must, within)])
        limit = count + 1
        while True:
            # Subsets nest only if every run breaks ties alike, so the search widens until it holds the last tie whole.
            hits = [(round(score, 4), at) for score, at in self._searcher.search(query, limit, count=False).hits]
            if len(hits) < limit or hits[-1][0] < hits[count - 1][0]:
                ranked = sorted((-score, self._searcher.doc(at)["doc_id"][0]) for score, at in hits)
                return [doc_id.decode() for _, doc_id in ranked[:count]]
            limit *= 4


def _searched_gold(need: Need) -> list[str]:
    """Where no truth lists a gold document's copies and other versions, they are found by its own words."""
    return [] if need.story_ids else list(need.question.expected_doc_ids[:_GOLD_SEARCHED])

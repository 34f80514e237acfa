"""LlamaIndex: its sentence splitter, vector index and retriever, and a query engine with its own question template."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
import openai
from llama_index.core import ChatPromptTemplate, Document, QueryBundle, VectorStoreIndex
from llama_index.core.embeddings import BaseEmbedding
from llama_index.core.llms import ChatMessage
from llama_index.core.node_parser import SentenceSplitter
from llama_index.core.prompts.chat_prompts import TEXT_QA_PROMPT_TMPL_MSGS
from llama_index.llms.openai_like import OpenAILike
from pydantic import PrivateAttr

from benchmarks.outside import shared
from benchmarks.outside.settings import Row, Settings
from corpusinc.evaluation.baselines.embedders import Embedder
from corpusinc.release.read import Release

# With less room than its chunks need, the engine would split a question into several calls.
_CONTEXT_TOKENS = 1_000_000


class _Embedding(BaseEmbedding):
    _embedder: Embedder = PrivateAttr()

    def __init__(self, embedder: Embedder) -> None:
        super().__init__(model_name=embedder.name, embed_batch_size=256)
        self._embedder = embedder

    def _get_text_embeddings(self, texts: list[str]) -> list[list[float]]:
        return np.asarray(self._embedder.embed(texts)).tolist()

    def _get_text_embedding(self, text: str) -> list[float]:
        return self._get_text_embeddings([text])[0]

    def _get_query_embedding(self, query: str) -> list[float]:
        return self._get_text_embedding(query)

    async def _aget_query_embedding(self, query: str) -> list[float]:
        return self._get_text_embedding(query)


@contextmanager
def pipeline(release: Release, embedder: Embedder, settings: Settings) -> Iterator[Callable[[str], Row]]:
    documents = {each.doc_id: each for each in release.documents()}
    # With characters for tokens, its chunks are as long as the others'.
    splitter = SentenceSplitter(chunk_size=settings.chunk_size, chunk_overlap=0, tokenizer=list)
    nodes = splitter.get_nodes_from_documents([Document(text=d.content, id_=d.doc_id) for d in documents.values()])
    for node in nodes:  # only now, or the splitter would take the metadata's length off each chunk
        source = documents[node.ref_doc_id]
        node.metadata = {"date": str(source.created_at.date()), "title": source.title}
        node.excluded_embed_metadata_keys = ["date"]
    index = VectorStoreIndex(nodes, embed_model=_Embedding(embedder), transformations=[splitter])

    model = OpenAILike(
        api_base=settings.model.url,
        is_chat_model=True,
        context_window=_CONTEXT_TOKENS,
        max_tokens=settings.max_tokens,
        additional_kwargs={"temperature": openai.omit},  # the others leave it to the server
        **shared.connection(settings),
    )
    system = ChatMessage(role="system", content=shared.instructions(settings))
    engine = index.as_query_engine(
        llm=model,
        similarity_top_k=settings.top_k * shared.CHUNKS_A_DOCUMENT,
        text_qa_template=ChatPromptTemplate([system, TEXT_QA_PROMPT_TMPL_MSGS[-1]]),
    )

    def ask(question: str) -> Row:
        # These are the two halves of `engine.query`, which would keep no ranking below the chunks that are read.
        query = QueryBundle(question)
        found = engine.retrieve(query)
        response = engine.synthesize(query, found[: settings.chunks])
        return shared.row(response.response or "", [(each.node.ref_doc_id, each.text) for each in found], settings)

    yield ask

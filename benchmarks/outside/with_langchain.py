"""LangChain: its recursive splitter, in-memory store and retriever, and an LCEL chain to its OpenAI chat model."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from langchain_core.documents import Document
from langchain_core.embeddings import Embeddings
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate, PromptTemplate, format_document
from langchain_core.runnables import RunnableParallel, RunnablePassthrough
from langchain_core.vectorstores import InMemoryVectorStore
from langchain_openai import ChatOpenAI
from langchain_text_splitters import RecursiveCharacterTextSplitter

from benchmarks.outside import shared
from benchmarks.outside.settings import Row, Settings
from corpusinc.evaluation.baselines.embedders import Embedder
from corpusinc.release.read import Release


class _Embeddings(Embeddings):
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return np.asarray(self._embedder.embed(texts)).tolist()

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]


@contextmanager
def pipeline(release: Release, embedder: Embedder, settings: Settings) -> Iterator[Callable[[str], Row]]:
    documents = [
        Document(each.content, metadata={"doc_id": each.doc_id, "title": each.title, "date": each.created_at.date()})
        for each in release.documents()
    ]
    splitter = RecursiveCharacterTextSplitter(chunk_size=settings.chunk_size, chunk_overlap=0)
    # The store embeds no metadata, and the other two systems embed each chunk under its title.
    chunks = [
        Document(f"{each.metadata['title']}\n{each.page_content}", metadata=each.metadata | {"text": each.page_content})
        for each in splitter.split_documents(documents)
    ]
    store = InMemoryVectorStore.from_documents(chunks, _Embeddings(embedder))
    retriever = store.as_retriever(search_kwargs={"k": settings.top_k * shared.CHUNKS_A_DOCUMENT})

    shown = PromptTemplate.from_template("date: {date}\ntitle: {page_content}")
    prompt = ChatPromptTemplate([("system", "{instructions}"), ("human", "{context}\n\nQuestion: {question}")])
    # ChatOpenAI would send the limit as `max_completion_tokens`, which some servers ignore.
    limit = {"max_tokens": settings.max_tokens}
    model = ChatOpenAI(
        base_url=settings.model.url, extra_body=limit, use_responses_api=False, **shared.connection(settings)
    )
    chain = (
        RunnableParallel(found=retriever, question=RunnablePassthrough())
        .assign(context=lambda given: "\n\n".join(format_document(c, shown) for c in given["found"][: settings.chunks]))
        .assign(answer=prompt.partial(instructions=shared.instructions(settings)) | model | StrOutputParser())
    )

    def ask(question: str) -> Row:
        done = chain.invoke(question)
        return shared.row(done["answer"], [(c.metadata["doc_id"], c.metadata["text"]) for c in done["found"]], settings)

    yield ask

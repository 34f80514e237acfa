"""Embeds texts, each of them once."""

import asyncio
from collections.abc import Iterator, Sequence

from corpusinc.core.text import encodable
from corpusinc.llm.calls import Usage
from corpusinc.llm.channel import Channel
from corpusinc.llm.store import Store, fingerprint

# Within OpenAI's limit of 300,000 tokens a request, and the smaller batches of other servers.
BATCH_TEXTS = 64
_BATCH_BYTES = 250_000


class Embedder:
    def __init__(self, channel: Channel, store: Store, usage: Usage) -> None:
        self._channel = channel
        self._store = store
        self._usage = usage
        # The texts that some call is embedding now, for the others to wait on.
        self._claims: dict[bytes, asyncio.Event] = {}

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        provider = self._channel.provider
        calls = [fingerprint(provider.access.url, provider.spec.name, text) for text in texts]
        while busy := next((self._claims[call] for call in calls if call in self._claims), None):
            await busy.wait()
        vectors = self._store.vectors(calls)
        # Servers reject an empty text.
        missing = {call: encodable(text) or " " for call, text in zip(calls, texts, strict=True) if call not in vectors}
        self._usage.stored += len(calls) - len(missing)
        done = asyncio.Event()
        self._claims.update(dict.fromkeys(missing, done))
        try:
            for batch in _batches(missing):
                body = {"model": provider.spec.name, "input": list(batch.values())}
                found = await self._channel.call(body.copy, provider.embed, max_tokens=0)
                self._store.add_vectors(dict(zip(batch, found, strict=True)))
        finally:
            for call in missing:
                del self._claims[call]
            done.set()
        # Read back, so that a first run and a rerun get the same rounding.
        vectors |= self._store.vectors(missing)
        return [vectors[call] for call in calls]


def _batches(texts: dict[bytes, str]) -> Iterator[dict[bytes, str]]:
    batch: dict[bytes, str] = {}
    size = 0
    for call, text in texts.items():
        length = len(text.encode())
        if batch and (len(batch) == BATCH_TEXTS or size + length > _BATCH_BYTES):
            yield batch
            batch, size = {}, 0
        batch[call] = text
        size += length
    if batch:
        yield batch

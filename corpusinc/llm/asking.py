"""Asks until a reply is usable, starting from the replies that are already stored."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from weakref import WeakValueDictionary

from corpusinc.core.text import encodable
from corpusinc.llm import prompts
from corpusinc.llm.batches.desk import Desk
from corpusinc.llm.calls import CallFailed, Reply, Request, Shape, Usage
from corpusinc.llm.channel import Channel
from corpusinc.llm.replies import Defect, answer_text, read, schema_text
from corpusinc.llm.store import Store, fingerprint

ATTEMPTS = 3
THINKING_TOKENS = 4096


class Asker:
    """Attempts come in rounds. A rerun finishes a round that was interrupted, and starts a new one after a failure."""

    def __init__(self, channel: Channel, desk: Desk | None, store: Store, usage: Usage) -> None:
        self._channel = channel
        self._desk = desk
        self._store = store
        self._usage = usage
        self._turns: WeakValueDictionary[bytes, asyncio.Lock] = WeakValueDictionary()
        self._failures: dict[bytes, str] = {}
        self._thinks = False

    async def ask(self, request: Request[Shape], check: Callable[[Shape], str | None] | None) -> Shape:
        provider = self._channel.provider
        model = (provider.spec.provider, provider.access.url, provider.spec.name)
        call = fingerprint(*model, request.system, request.prompt, schema_text(request.schema), request.max_tokens)
        # Identical calls take turns: the first asks, and the rest find its reply in the store, or share its failure.
        async with self._turns.setdefault(call, asyncio.Lock()):
            try:
                return await self._attempts(call, request, check)
            except CallFailed as failure:
                self._failures[call] = str(failure)
                raise

    async def _attempts(
        self, call: bytes, request: Request[Shape], check: Callable[[Shape], str | None] | None
    ) -> Shape:
        replies = self._store.replies(call)
        stored = len(replies)
        defect = ""
        for attempt in range((stored // ATTEMPTS + 1) * ATTEMPTS):
            if attempt >= stored:
                if call in self._failures:
                    raise CallFailed(self._failures[call])
                self._usage.retries += attempt > stored
                replies.append(await self._fetch(call, attempt, self._next(request, replies, defect)))
            try:
                value = read(replies[attempt], request.schema, check)
            except Defect as found:
                defect = str(found)
            else:
                self._usage.stored += attempt < stored
                return value
        raise CallFailed(f"{defect.rstrip('.')}, after {len(replies)} attempts")

    async def _fetch(self, call: bytes, attempt: int, request: Request[Shape]) -> Reply:
        if self._desk:
            return await self._desk.ask(call, attempt, request)
        provider = self._channel.provider
        reply = await self._channel.call(partial(provider.body, request), provider.send, request.max_tokens)
        return self._store.add_reply(call, attempt, reply)

    def _next(self, request: Request[Shape], earlier: list[Reply], defect: str) -> Request[Shape]:
        cut = [reply for reply in earlier if reply.ending == "cut"]
        # Reasoning counts towards the limit. A model that once used it all up that way gets room in every later call.
        self._thinks |= any(not answer_text(reply).strip() for reply in cut)
        max_tokens = request.max_tokens * (2 if cut else 1) + THINKING_TOKENS * self._thinks
        prompt = request.prompt
        if earlier:
            prompt = prompts.retry(prompt, len(earlier) + 1, defect, cut=earlier[-1].ending == "cut")
        return replace(request, system=_shared(request.system), prompt=encodable(prompt), max_tokens=max_tokens)


# The thousands of requests that wait for a batch then hold one copy of their system prompt.
_shared = lru_cache(maxsize=32)(encodable)

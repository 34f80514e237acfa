"""One run's model calls, with one budget and one store."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence, Sized
from contextlib import ExitStack, closing
from typing import Self, TypeVar

from corpusinc.core.errors import Announced
from corpusinc.llm.access import find_access
from corpusinc.llm.asking import Asker
from corpusinc.llm.batches import waves
from corpusinc.llm.batches.desk import Desk
from corpusinc.llm.calls import CallFailed, Request, Shape, Usage
from corpusinc.llm.channel import Channel
from corpusinc.llm.embedding import Embedder
from corpusinc.llm.gate import Gate
from corpusinc.llm.loop import Loop, cancel_others
from corpusinc.llm.prices import find_price
from corpusinc.llm.progress import Progress
from corpusinc.llm.providers import connect
from corpusinc.llm.settings import Models
from corpusinc.llm.spec import ModelSpec
from corpusinc.llm.store import Store, store_path
from corpusinc.llm.window import Window

Item = TypeVar("Item")
Result = TypeVar("Result")


class Session:
    """A context manager. Keys and prices are checked before anything is sent; `ask` and `embed` run inside `map`."""

    def __init__(self, models: Models | None, specs: Iterable[ModelSpec]) -> None:
        self.usage = Usage()
        self._models = models or Models()
        self._terms = {spec: (find_access(spec), find_price(spec, self._models)) for spec in specs}
        self._gate = Gate(self._models, self.usage)
        self._channels: list[Channel] = []
        self._desks: list[Desk] = []
        self._news = asyncio.Event()
        self._askers: dict[ModelSpec, Asker] = {}
        self._embedders: dict[ModelSpec, Embedder] = {}

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._loop = stack.enter_context(closing(Loop()))
            stack.callback(lambda: self._loop.run(self._disconnect()))
            # With no model, nothing is written to disk.
            if self._terms:
                store = stack.enter_context(closing(Store(store_path(self._models.store))))
            for spec, (access, price) in self._terms.items():
                channel = Channel(
                    connect(spec, access, self._models.concurrency), price, self._gate, self._models, self.usage
                )
                self._channels.append(channel)
                desk = None
                if self._models.batch:
                    cheaper = find_price(spec, self._models, batch=True)
                    desk = Desk(channel, cheaper, self._gate, store, self.usage, self._models.timeout, self._news)
                    self._desks.append(desk)
                self._askers[spec] = Asker(channel, desk, store, self.usage)
                self._embedders[spec] = Embedder(channel, store, self.usage)
            self._open = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()

    async def ask(
        self, spec: ModelSpec, request: Request[Shape], check: Callable[[Shape], str | None] | None = None
    ) -> Shape:
        """The first reply that fits the schema and passes `check`, which returns None or a defect to name in a retry.

        Raises CallFailed if this call fails, and another CorpusincError if the run must end.
        """
        return await self._counted(self._askers[spec].ask(request, check), 1)

    async def embed(self, spec: ModelSpec, texts: Sequence[str]) -> list[list[float]]:
        """One vector for each text, in order. Raises as `ask` does."""
        return await self._counted(self._embedders[spec].embed(texts), len(texts))

    def map(
        self, work: Callable[[Item], Awaitable[Result]], items: Iterable[Item], progress: str | None = None
    ) -> list[Result]:
        """Do the work for every item, several at once, and return the results in order.

        An exception ends it, once the replies that are on their way have been stored. Ctrl-C ends it at once.
        Neither waits for a batch.
        """
        total = len(items) if isinstance(items, Sized) else None
        shown = Progress(progress, total, self.usage, self._channels, self._desks)
        try:
            return self._loop.run(self._map(work, items, shown))
        except KeyboardInterrupt:
            shown.close("Stopped. Replies so far are stored: run the same command again to resume.")
            if progress:
                raise Announced from None
            raise
        finally:
            shown.close()

    async def _map(
        self, work: Callable[[Item], Awaitable[Result]], items: Iterable[Item], shown: Progress
    ) -> list[Result]:
        results: dict[int, Result] = {}
        error = None
        window = self._window = Window(
            waves.OPEN_CALLS if self._desks else self._models.concurrency, by_calls=bool(self._desks)
        )

        async def one(index: int, item: Item) -> None:
            results[index] = await work(item)
            # The work may have caught the error that ended the run.
            if self._gate.stopped:
                raise self._gate.stopped
            shown.advance()

        display = asyncio.create_task(shown.follow())
        if self._desks:
            window.start(waves.dispatch(self._desks, self._gate, window, self._news), weight=0)
        try:
            for index, item in enumerate(items):
                window.start(one(index, item))
                await window.room()
            await window.emptied()
        except Exception as raised:
            error = raised
            await self._gate.drain()
        display.cancel()
        await cancel_others()
        if error:
            raise self._gate.stopped or error
        return [results[index] for index in range(len(results))]

    async def _counted(self, call: Awaitable[Result], calls: int) -> Result:
        self._window.note(calls)
        try:
            return await call
        except CallFailed:
            self.usage.failed += 1
            raise
        finally:
            self._window.note(0)

    async def _disconnect(self) -> None:
        for channel in self._channels:
            await channel.provider.close()

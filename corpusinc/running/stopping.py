"""Tells the user, once and plainly, why a build stopped."""

import errno
import os
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from corpusinc.core.errors import CorpusincError
from corpusinc.llm.session import Item, Result, Session
from corpusinc.running.interrupts import Announced

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class BuildSession(Session):
    """A session that shows progress answers Ctrl-C itself. This one lets its caller know that it has."""

    def map(
        self, work: Callable[[Item], Awaitable[Result]], items: Iterable[Item], progress: str | None = None
    ) -> list[Result]:
        try:
            return super().map(work, items, progress)
        except KeyboardInterrupt:
            if progress:
                raise Announced from None
            raise


@contextmanager
def needing_room(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        raise CorpusincError(
            f"There is no room to write in {out}: {os.strerror(error.errno)}. Finished work is kept. "
            "Make room, or move the folder to another disk, and run the command again to resume."
        ) from None

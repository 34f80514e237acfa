"""Says plainly that a build stopped for a full disk."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from corpusinc.core.errors import CorpusincError

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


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

"""Turns what a user names as a release into a folder."""

import os
import re
from os import PathLike
from pathlib import Path

_WORD = r"[A-Za-z0-9_](?:[A-Za-z0-9_.-]{0,94}[A-Za-z0-9_])?"
REPOSITORY = rf"(?!.*(?:--|\.\.|\.git(?:@|$))){_WORD}/{_WORD}"
VERSION = r"[0-9]+\.[0-9]+\.[0-9]+"
# Not just any revision, so that a mistyped path such as runs/bm25@10 is not sent to the Hub.
_ADDRESS = re.compile(rf"({REPOSITORY})@({VERSION}|main|[0-9a-f]{{40}})")


def locate(release: str | PathLike[str]) -> Path:
    """Return a local path as it is, and for `OWNER/NAME@VERSION` a folder in huggingface_hub's cache."""
    path = Path(release)
    address = _ADDRESS.fullmatch(os.fspath(release).replace(os.sep, "/"))
    if not address or os.path.lexists(path):
        return path
    from corpusinc.release.hub.download import download

    return download(address[1], address[2])

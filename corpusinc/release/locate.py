"""Turns what a user names as a release into a folder."""

from os import PathLike
from pathlib import Path


def locate(release: str | PathLike[str]) -> Path:
    return Path(release)

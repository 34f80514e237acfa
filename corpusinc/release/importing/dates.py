"""Reads the many spellings of time in documents that were made elsewhere."""

import re
from datetime import UTC, datetime

from dateutil import parser

UNDATED = datetime(1970, 1, 1, tzinfo=UTC)

_EPOCH = re.compile(r"\d{9,11}(?:\.\d+)?")
_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])\d\d?[/.-]\d\d?[/.-]\d{2,4}")
_ZONES = {"PST": -8, "PDT": -7, "MST": -7, "MDT": -6, "CST": -6, "CDT": -5, "EST": -5, "EDT": -4, "CET": 1, "CEST": 2}


def _offset(name: str | None, offset: int | None) -> int:
    return offset if offset is not None else 3600 * _ZONES.get(name or "", 0)


def moment(text: str) -> datetime | None:
    """Return a time in its own zone, or in UTC if it names no known one. 01/02/2025 is not guessed at."""
    text = text.strip()
    if _EPOCH.fullmatch(text):
        return datetime.fromtimestamp(float(text), UTC)
    if len(text) > 80 or _DAY_AND_MONTH.search(text):
        return None
    try:
        found = parser.parse(text, default=datetime.min, tzinfos=_offset)
        return found if found.astimezone(UTC) > UNDATED and found.year < 9000 else None
    except (ValueError, ArithmeticError):
        return None

"""Small tools for English text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

_SENTENCE_END = re.compile(r"\n+|(?<=[.?!])(?<!\b[A-Z]\.)(?<!\b(?:Dr|Mr|Ms|St|vs)\.)(?<![ei]\.[ge]\.) +(?=\D)")
# Only a Latin letter or a digit joins a word: Korean attaches particles, and Chinese has no spaces.
_SPACED = r"[0-9A-Za-z_À-ÖØ-öø-ÿ]"


def slug(text: str, limit: int = 48) -> str:
    """Return lower-case words joined by hyphens: safe as one part of a path."""
    plain = (
        text
        if text.isascii()
        else "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    )
    return re.sub(r"[\W_]+", "-", plain.lower().replace("'", ""))[:limit].strip("-") or "untitled"


def printable(text: str) -> str:
    """Put a space for each character that could break a line or steer a terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def encodable(text: str) -> str:
    """JSON and file names can hold half of a surrogate pair, which UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def listed(items: Sequence[str]) -> str:
    """Join items as in "a, b and c"."""
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def sentences(text: str) -> Iterator[tuple[int, int]]:
    """Yield where each sentence starts and ends. A line break always ends one."""
    start = 0
    for gap in _SENTENCE_END.finditer(text):
        if gap.start() > start:
            yield start, gap.start()
        start = gap.end()
    if start < len(text):
        yield start, len(text)


@lru_cache(maxsize=4096)
def any_of(phrases: tuple[str, ...], *, exact_case: bool = False) -> re.Pattern[str]:
    """Return a pattern for any of the phrases as whole words, the longest first."""
    options = "|".join(re.escape(phrase) for phrase in sorted(phrases, key=lambda p: (-len(p), p))) or "(?!)"
    return re.compile(rf"(?<!{_SPACED})(?:{options})(?!{_SPACED})", 0 if exact_case else re.IGNORECASE)

"""What a classifier is shown of a document, in four views. Every feature is a token that is there or not."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from corpusinc.core.records import Document
from corpusinc.evaluation.audit.habits import pieces

# A word, or a named number.
Features = Iterator[str | tuple[str, float]]

_TOKEN = re.compile(r"\w+|[^\w\s]")
_DIGITS = re.compile(r"\d{1,15}")
_CHARACTERS = 20_000


def _words(text: str) -> list[str]:
    return _TOKEN.findall(text[:_CHARACTERS].lower())


def _text(document: Document) -> Features:
    words = _words(f"{document.title}\n{document.content}")
    yield from words
    yield from map(" ".join, pairwise(words))


def _length(document: Document) -> Features:
    sizes = [len(text.split()) for text in pieces(document)]
    yield "characters", len(document.content)
    yield "title characters", len(document.title)
    yield "words of prose", sum(sizes)
    yield "parts", len(sizes)
    yield "longest part", max(sizes, default=0)


def _path(document: Document) -> Features:
    folder, _, name = document.path.rpartition("/")
    yield f"{folder}/"
    yield from (f"/{segment}/" for segment in folder.split("/"))
    yield from (f"folder:{word}" for word in _words(folder))
    yield from (f"name:{word}" for word in _words(name))
    yield "path depth", folder.count("/")
    yield "name characters", len(name)


def _metadata(document: Document) -> Features:
    at = document.created_at
    yield "row", int.from_bytes(document.doc_id.encode()[5:11])  # rows are in order of id
    yield "date", at.timestamp()
    yield from (f"month={at.year}-{at.month:02}", f"weekday={at.weekday()}", f"hour={at.hour}")
    yield "second", at.second
    for key, value in (*document.metadata.items(), ("authors", document.authors), ("readers", document.readers)):
        yield f"has {key}"
        if isinstance(value, list | tuple):
            yield f"number of {key}", len(value)
        elif numbers := _DIGITS.findall(str(value)):
            yield f"number in {key}", int(numbers[-1])
        for item in value if isinstance(value, list | tuple) else [value]:
            yield f"{key}={item}"
            yield from (f"{key}:{word}" for word in _words(str(item)))


VIEWS: dict[str, Callable[[Document], Features]] = {
    "text": _text,
    "length": _length,
    "path": _path,
    "metadata": _metadata,
}


def tokens(view: str, documents: Sequence[Document]) -> Iterator[list[str]]:
    """A number becomes a token for each decile of its source that it is above, so a linear model can fit any shape."""
    ranges: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    for document in documents if view != "text" else ():
        for feature in VIEWS[view](document):
            if not isinstance(feature, str):
                ranges[document.source_type, feature[0]].append(feature[1])
    for numbers in ranges.values():
        numbers.sort()
    for document in documents:
        found = []
        for feature in VIEWS[view](document):
            if isinstance(feature, str):
                found.append(feature)
                continue
            numbers = ranges[document.source_type, feature[0]]
            for decile in range(1, 10 * bisect_left(numbers, feature[1]) // len(numbers) + 1):
                found += [f"{feature[0]} over p{decile}0", f"{document.source_type} {feature[0]} over p{decile}0"]
        yield found

"""What the truth says of a sample of stories, and of every document and fact that a question needs."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import pyarrow as pa

from corpusinc.core.streams import digest
from corpusinc.core.vocabulary import COMPANY
from corpusinc.release import layout, truth
from corpusinc.release.columns import checked, rows
from corpusinc.release.read import Release, readable

_SAMPLE = 5000  # documents of each tier
_VALUE_SAMPLE = 50_000  # documents' worth of facts
_SCHEMAS = {layout.FACTS: layout.FACT_SCHEMA, layout.STORIES: layout.STORY_SCHEMA, layout.NOISE: layout.NOISE_SCHEMA}


@dataclass(slots=True)
class Entry:
    """A document. One that is not `sampled` is here only for being gold. `revisions` are where it changes a fact."""

    story: str
    project: str | None
    sampled: bool
    states_facts: bool = False
    noise: str | None = None
    revisions: tuple[tuple[int, int], ...] = ()


def _rows(release: Release, name: str, *columns: str) -> Iterator[tuple[Any, ...]]:
    if name in release.manifest.files:
        with readable(path := release.path / name):
            schema = pa.schema([_SCHEMAS[name].field(column) for column in columns])
            for batch in checked(path, schema, optional=("project", "replaces")):
                yield from rows(batch)


@lru_cache(maxsize=64)  # the statements of a fact lie close together
def _drawn(key: str, sample: int, total: int) -> bool:
    return int(digest("audit", key)[:8], 16) / 2**32 * total < sample


def _entries(release: Release, wanted: Collection[str]) -> dict[str, Entry]:
    """Each tier is sampled at its own rate, since projects are a sliver of a large corpus."""
    sizes, entries = Counter[bool](), {}
    for project, doc_ids in _rows(release, layout.STORIES, "project", "doc_ids"):
        sizes[bool(project)] += len(doc_ids)
    for story_id, project, doc_ids in _rows(release, layout.STORIES, "story_id", "project", "doc_ids"):
        sampled = _drawn(story_id, _SAMPLE, sizes[bool(project)])
        for doc_id in doc_ids:
            if sampled or doc_id in wanted:
                entries[doc_id] = Entry(story_id, project, sampled)
    return entries


class Ledger:
    """`values` maps an attribute to its facts' values, `asked` has the facts of questions, and `copies` are planned."""

    def __init__(self, release: Release, wanted: Collection[str]) -> None:
        self.entries = _entries(release, wanted)
        self.copies: set[str] = set()
        for doc_id, kind in _rows(release, layout.NOISE, "doc_id", "kind"):
            if kind == "near_duplicate":
                self.copies.add(doc_id)
            if entry := self.entries.get(doc_id):
                entry.noise = kind

        bases = truth.bases(release).values() if layout.BASES in release.manifest.files else ()
        standard = {question.question_id for question in release.questions}
        self.asked = {fact_id for basis in bases if basis.question_id in standard for fact_id in basis.fact_ids}
        self.values: defaultdict[str, dict[str, str]] = defaultdict(dict)
        columns = ("fact_id", "story_id", "attribute", "value", "replaces", "doc_id", "start", "end")
        total = release.manifest.counts.documents
        for fact_id, story_id, attribute, value, replaces, doc_id, start, end in _rows(release, layout.FACTS, *columns):
            if story_id == COMPANY:  # these have one value each, and are strewn over all long documents
                continue
            if entry := self.entries.get(doc_id):
                entry.states_facts = True
                if replaces:
                    entry.revisions += ((start, end),)
            if fact_id in self.asked or _drawn(fact_id, _VALUE_SAMPLE, total):
                self.values[attribute][fact_id] = value

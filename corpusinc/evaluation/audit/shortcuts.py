"""Looks for what gives gold, noise or a changed fact away to a reader who has not seen the question."""

import re
from collections import Counter
from collections.abc import Iterator

from corpusinc.core.records import Document
from corpusinc.core.text import sentences
from corpusinc.evaluation.audit.classifier import ALL, Example, Separation, separate
from corpusinc.evaluation.audit.features import VIEWS
from corpusinc.evaluation.audit.ledger import Entry, Ledger
from corpusinc.evaluation.audit.lines import Check, Limit, Line
from corpusinc.release.read import Release

AUC = Limit(at_most=0.6)
_DECISIVE = 100  # marked documents; with fewer, chance alone passes 0.60 too often
_NOISE = {"shuffled": ("random_shuffle", "plausible_shuffle"), "copied": ("near_duplicate",)}
TARGETS = ("gold", *_NOISE)

_CHANGE = re.compile(
    r"\b(?:chang(?:ed|e of)|correct(?:ed|ion)|updated?|revised|supersed\w+|amended|no longer|instead of|previously"
    r"|scratch that|disregard|out of date|outdated|(?:is|are) now|(?:moved|pushed|slipped|raised|lowered) to)\b",
    re.I,
)
_ANNOUNCED = Check("announced_changes", "changed facts that say so", Limit(at_most=25), 50, unit="%")


def _announcement(content: str, start: int, end: int) -> str | None:
    """Return the word of change in a value's sentence, or in the one before it on the same line."""
    line = content.rfind("\n", 0, start) + 1
    spans = [(line + first, line + last) for first, last in sentences(content[line:].partition("\n")[0])]
    near = [span for span in spans if span[0] <= start][-2:]
    found = _CHANGE.search(f"{content[near[0][0] : start]} {content[end : near[-1][1]]}") if near else None
    return found[0].lower() if found else None


class Shortcuts:
    """Keeps the documents of the ledger's sample as they stream by."""

    def __init__(self, release: Release) -> None:
        asked = (question for question in release.questions if question.question_type in ("basic", "semantic"))
        self._gold = {doc_id for question in asked for doc_id in question.expected_doc_ids}
        self.ledger = Ledger(release, self._gold)
        # Beyond the pool of questions, projects are richer in gold by design, so tiers are compared apart.
        self._by_tier = release.manifest.counts.documents > 10 * len(release.questions)
        self._kept: list[tuple[Document, Entry]] = []

    def add(self, document: Document) -> None:
        if entry := self.ledger.entries.get(document.doc_id):
            self._kept.append((document, entry))

    def _examples(self, target: str) -> Iterator[Example]:
        for document, entry in self._kept:
            if target == "gold":
                marked, peer = document.doc_id in self._gold, entry.states_facts
            else:
                marked, peer = entry.sampled and entry.noise in _NOISE[target], entry.noise is None
            if marked or (peer and entry.sampled):
                stratum = f"{document.source_type} {self._by_tier and bool(entry.project)}"
                yield Example(document, marked, stratum, entry.story)

    def separations(self, target: str) -> dict[str, Separation]:
        return separate(self._examples(target), list(VIEWS))

    def lines(self, target: str) -> Iterator[Line]:
        separations = self.separations(target)
        for view in (*VIEWS, ALL):
            label = f"AUC by {'all four' if view == ALL else view}"
            check = Check(f"auc_{view}", label, AUC, _DECISIVE, "chance 0.50")
            if found := separations.get(view):
                note = "" if AUC.admits(found.auc) else ", ".join(found.clues)
                yield check.line(target, found.auc, found.count, note, found.interval)
            else:
                yield check.line(target, None, sum(example.marked for example in self._examples(target)))

    def announced(self) -> Line:
        words = Counter(
            _announcement(document.content, *place) for document, entry in self._kept for place in entry.revisions
        )
        count, silent = words.total(), words.pop(None, 0)
        note = ", ".join(f'"{word}" {times}' for word, times in words.most_common(5))
        return _ANNOUNCED.line("answers", 100 * (count - silent) / count if count else None, count, note)

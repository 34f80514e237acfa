"""A release with its indexes open: all that the pages draw on."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from urllib.parse import urlencode

from markupsafe import Markup

from corpusinc.core.records import Document, Question
from corpusinc.core.terms import terms
from corpusinc.evaluation.audit.survey import company_zone
from corpusinc.evaluation.baselines import bm25
from corpusinc.evaluation.baselines.corpus import Corpus
from corpusinc.evaluation.browser.catalog import Catalog
from corpusinc.evaluation.browser.clues import Clues
from corpusinc.evaluation.browser.markup import Mark, Text
from corpusinc.evaluation.browser.outline import Entry, Outline, outline
from corpusinc.evaluation.browser.votes import read_minutes
from corpusinc.evaluation.report.runs import Run
from corpusinc.release.read import Release

LONGEST_LAID_OUT = 200_000  # characters. A longer document is shown as plain text, and searched this far for hits.
_WORD = re.compile(r"[^\W_]+")
_SHORTEST_FOLD = 2


def url(page: str = "", /, **query: object) -> str:
    """Names travel in the query, where no slash or dot in them has a meaning."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"/{page}" + f"?{urlencode(given, safe='/', errors='replace')}" * bool(given)


@lru_cache(maxsize=50_000)
def _stems(word: str) -> list[str]:
    return terms(word)


def hits(content: str, query: str) -> list[Mark]:
    """Mark the words that BM25 takes for one of the query's."""
    wanted = set(terms(query))
    words = _WORD.finditer(content, 0, LONGEST_LAID_OUT) if wanted else ()
    return [Mark(*word.span(), "hit") for word in words if not wanted.isdisjoint(_stems(word[0]))]


def role(question: Question, doc_id: str) -> str | None:
    if doc_id in question.expected_doc_ids:
        return "gold"
    if doc_id in question.valid_doc_ids:
        return "valid"
    return "evidence" if any(span.doc_id == doc_id for span in question.evidence) else None


def labelled(question: Question) -> list[str]:
    """Return a question's documents, the gold ones first."""
    evidence = (span.doc_id for span in question.evidence)
    return list(dict.fromkeys((*question.expected_doc_ids, *evidence, *question.valid_doc_ids)))


@dataclass(frozen=True)
class Exhibit:
    """A document, ready to be shown with its highlights."""

    document: Document
    text: Text

    @cached_property
    def outline(self) -> Outline | None:
        return outline(self.document, self.text.content) if len(self.text.content) <= LONGEST_LAID_OUT else None

    def excerpts(self, most: int) -> list[Markup]:
        return self.text.excerpts(most, [(part.start, part.end) for part in self.document.parts])

    def groups(self, focus: bool) -> list[tuple[bool, list[Entry]]]:
        """Split the entries into runs, and say of each if it is folded. In `focus`, those far from a mark are."""
        entries = self.outline.entries if self.outline else []
        marked = [n for n, entry in enumerate(entries) if self.text.marked(entry.extent)] or [0, 1, 2]
        # A line of talk needs the one before it. A mail or a section stands alone.
        near = {*marked, *(n - 1 for n in marked if n < len(entries) and entries[n].author)}
        runs: list[tuple[bool, list[Entry]]] = []
        for n, entry in enumerate(entries):
            folded = focus and n not in near
            if not runs or runs[-1][0] != folded:
                runs.append((folded, []))
            runs[-1][1].append(entry)
        return [(folded and len(run) >= _SHORTEST_FOLD, run) for folded, run in runs]


class Library:
    """Builds what is missing when it is made, so that no page has to read more than the documents that it shows."""

    def __init__(self, release: Release, runs: Sequence[Run], progress: bool) -> None:
        self.release, self.runs, self.zone = release, runs, company_zone(release)
        self.questions: dict[str, Question] = {
            question.question_id: question for question in (*release.questions, *release.extended_questions)
        }
        self.asking: dict[str, list[Question]] = defaultdict(list)
        for question in self.questions.values():
            for doc_id in labelled(question):
                self.asking[doc_id].append(question)
        self.minutes = read_minutes(release)
        self._corpus = Corpus(release, progress=progress)
        self.search("", 1)
        self.catalog, self.clues = Catalog(release, progress), Clues(release, progress)

    def search(self, query: str, count: int) -> list[str]:
        return bm25.rank(self._corpus, [query], count)[0]

    def exhibit(self, doc_id: str, question: Question | None = None, query: str = "") -> Exhibit:
        """Highlight a question's evidence and the values that compete with it, or else the words of a query."""
        document, marks = self.release.document(doc_id), list[Mark]()
        if question:
            # Evidence can include a replaced value, which is marked as what it is.
            spans = [Mark(span.start, span.end, "evidence") for span in question.evidence if span.doc_id == doc_id]
            marks = self.clues.rivals(question.question_id, doc_id)
            marks += _clear_of(marks, spans)
        cited = ((str(key), self.catalog.by_key(str(key))) for key in document.metadata.get("references") or ())
        links = {key: url("document", id=card.doc_id) for key, card in cited if card}
        return Exhibit(document, Text(document.content, marks or hits(document.content, query), links))

    def close(self) -> None:
        self.catalog.close()
        self.clues.close()


def _clear_of(taken: Sequence[Mark], marks: Iterable[Mark]) -> list[Mark]:
    return [mark for mark in marks if not any(mark.start < each.end and each.start < mark.end for each in taken)]

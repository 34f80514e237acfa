"""What each page shows. A page is a function of the library and the query, and has a template of the same name."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, TypeVar

from corpusinc.core.records import Question
from corpusinc.evaluation.browser.catalog import Folder, folder_of, lineage
from corpusinc.evaluation.browser.library import Library, labelled, url

Query = Mapping[str, str]
Context = dict[str, Any]
Item = TypeVar("Item")

PARAMETERS = ("id", "path", "q", "page", "question", "view", "category", "run", "fault")
_ROWS, _RESULTS, _MOST_RESULTS, _LONGEST_QUERY = 50, 10, 200, 1000
_BRANCHES, _MOST_CITING = 20, 20
_GOLD_SHOWN, _ALIKE_SHOWN, _NEAREST_SHOWN = 6, 5, 3


class Refusal(Exception):
    """A request that has no page, with its HTTP status."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True, slots=True)
class Paging:
    number: int
    size: int
    total: int

    @property
    def start(self) -> int:
        return (self.number - 1) * self.size

    @property
    def last(self) -> int:
        return max(ceil(self.total / self.size), 1)

    def of(self, items: Sequence[Item]) -> Sequence[Item]:
        return items[self.start : self.start + self.size]


def _number(query: Query, name: str, highest: int) -> int:
    text = query.get(name, "1")
    if not (text.isascii() and text.isdigit() and len(text) < 10 and 1 <= int(text) <= highest):
        raise Refusal(404, f"There is no {name} {text!r}. The last is {highest:,}.")
    return int(text)


def _paging(query: Query, total: int, size: int = _ROWS) -> Paging:
    return Paging(_number(query, "page", Paging(1, size, total).last), size, total)


def _question(library: Library, question_id: str) -> Question:
    if question_id not in library.questions:
        raise Refusal(404, f"This release has no question {question_id!r}.")
    return library.questions[question_id]


def _tree(library: Library, path: str) -> dict[str, list[Folder]]:
    """Return the children of each folder down to `path`. Of very many, those around the open one."""
    line, tree = lineage(path), {}
    for parent, child in zip(line, [*line[1:], None], strict=True):
        opened = library.catalog.folder(child) if child else None
        start = 0
        if opened and (above := library.catalog.folder(parent)):
            start = max(min(opened.place - _BRANCHES // 2, above.folders - _BRANCHES), 0)
        tree[parent] = library.catalog.folders(parent, start, _BRANCHES)
    return tree


def _whole(library: Library, query: Query) -> Context:
    """A page about the whole release needs nothing but the library."""
    return {}


def folder(library: Library, query: Query) -> Context:
    path = query.get("path", "")
    if not (found := library.catalog.folder(path)):
        raise Refusal(404, f"This release has no folder {path!r}.")
    paging = _paging(query, found.folders + found.documents)
    folders = library.catalog.folders(path, paging.start, paging.size)
    cards = library.catalog.documents(path, max(paging.start - found.folders, 0), paging.size - len(folders))
    tree = _tree(library, path)
    return {"here": path, "tree": tree, "folder": found, "folders": folders, "cards": cards, "paging": paging}


def document(library: Library, query: Query) -> Context:
    catalog, doc_id = library.catalog, query.get("id", "")
    if not (card := catalog.card(doc_id)):
        raise Refusal(404, f"This release has no document {doc_id!r}.")
    asked = _question(library, query["question"]) if "question" in query else None
    exhibit, here = library.exhibit(doc_id, asked, query.get("q", "")[:_LONGEST_QUERY]), folder_of(card.path)
    metadata = exhibit.document.metadata
    return {
        "here": here,
        "tree": _tree(library, here),
        "exhibit": exhibit,
        "asked": asked,
        "asking": library.asking.get(doc_id, []),
        "noise": library.clues.noise(doc_id),
        "cited": [found for key in metadata.get("references") or () if (found := catalog.by_key(str(key)))],
        "citing": catalog.citing(str(metadata.get("key", doc_id)), _MOST_CITING),
    }


def search(library: Library, query: Query) -> Context:
    text = query.get("q", "").strip()
    if len(text) > _LONGEST_QUERY:
        raise Refusal(400, f"A search may have up to {_LONGEST_QUERY:,} characters, and this has {len(text):,}.")
    number = _number(query, "page", _MOST_RESULTS // _RESULTS)
    # One more than is shown tells whether there is a next page.
    ranking = library.search(text, min(number * _RESULTS + 1, _MOST_RESULTS))
    paging = _paging(query, len(ranking), _RESULTS)
    return {
        "text": text,
        "paging": paging,
        "named": library.catalog.card(text) or library.catalog.by_key(text),
        "asked": library.questions.get(text),
        "exhibits": [library.exhibit(doc_id, query=text) for doc_id in paging.of(ranking)],
    }


def questions(library: Library, query: Query) -> Context:
    release, words = library.release, query.get("q", "").casefold().split()
    fitting = [q for q in library.questions.values() if all(word in q.question.casefold() for word in words)]
    chosen = [q for q in fitting if query.get("category") in (None, q.question_type)]
    sets = {"Standard": release.questions, "Extended": release.extended_questions}
    return {
        "sets": {name: list(dict.fromkeys(q.question_type for q in asked)) for name, asked in sets.items() if asked},
        "counts": Counter(q.question_type for q in fitting),
        "paging": (paging := _paging(query, len(chosen))),
        "shown": paging.of(chosen),
    }


def question(library: Library, query: Query) -> Context:
    asked, catalog = _question(library, query.get("id", "")), library.catalog
    name, own = asked.question_id, labelled(asked)
    evidenced = {*asked.expected_doc_ids, *(span.doc_id for span in asked.evidence)}
    shown = [doc_id for doc_id in own if doc_id in evidenced and catalog.card(doc_id)][:_GOLD_SHOWN]
    alike = library.clues.look_alikes(name)
    tempting = [doc_id for doc_id, why in alike.items() if why != "story" and catalog.card(doc_id)][:_ALIKE_SHOWN]
    ranking = library.search(asked.question, _RESULTS)
    nearest = [doc_id for doc_id in ranking if doc_id not in own and doc_id not in tempting][:_NEAREST_SHOWN]
    order = list(library.questions)
    place = order.index(name)
    return {
        "asked": asked,
        "gold": [library.exhibit(doc_id, asked) for doc_id in shown],
        "more_gold": [doc_id for doc_id in own if doc_id not in shown],
        "alike": alike,
        "tempting": [library.exhibit(doc_id, asked) for doc_id in tempting],
        "more_alike": [doc_id for doc_id in alike if doc_id not in tempting and doc_id not in nearest],
        "ranking": ranking,
        "nearest": [library.exhibit(doc_id, asked, asked.question) for doc_id in nearest],
        "attempts": [(n, run, run.attempts[name]) for n, run in enumerate(library.runs, 1) if name in run.attempts],
        "minutes": [each for each in library.minutes if name in each.ballots],
        "previous": url("question", id=order[place - 1]) if place else None,
        "next": url("question", id=order[place + 1]) if order[place + 1 :] else None,
    }


def run(library: Library, query: Query) -> Context:
    if not library.runs:
        raise Refusal(404, "There is no run. Name files of answers after the release: corpusinc browse RELEASE FILE")
    shown = library.runs[_number(query, "run", len(library.runs)) - 1]
    fault, category = query.get("fault"), query.get("category")
    flawed = [each for each in shown.attempts.values() if each.faults]
    by_fault = [each for each in flawed if fault is None or fault in each.faults]
    by_category = [each for each in flawed if category in (None, each.question.question_type)]
    chosen = [each for each in by_fault if category in (None, each.question.question_type)]
    return {
        "run": shown,
        "flawed": len(flawed),
        "faults": Counter(name for each in by_category for name in each.faults),
        "counts": Counter(each.question.question_type for each in by_fault),
        "paging": (paging := _paging(query, len(chosen), _ROWS // 2)),
        "shown": paging.of(chosen),
    }


PAGES: dict[str, Callable[[Library, Query], Context]] = {
    "home": _whole,
    "folder": folder,
    "document": document,
    "search": search,
    "questions": questions,
    "question": question,
    "corrections": _whole,
    "runs": _whole,
    "run": run,
}

"""Has a model write one question from documents, and checks all that code can."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from corpusinc.core.records import Evidence, Question
from corpusinc.core.terms import terms
from corpusinc.core.values import MONTHS
from corpusinc.core.vocabulary import QuestionType
from corpusinc.evaluation.asking.choosing import Pick
from corpusinc.evaluation.baselines.corpus import Page
from corpusinc.generator.model.templates import Prompts
from corpusinc.judges.grading.evidence import as_stated, typed
from corpusinc.llm import CallFailed, ModelSpec, Request, Session

_BYTES = 6000  # of documents in one prompt, which then fits 4,096 tokens with its reply
_LEANING = re.compile(
    r"\b(?:(?:this|these|the (?:above|given|provided)) (?:doc(?:ument)?|text|thread|e-?mail|message|ticket|page|note)s?"
    r"|the (?:(?:first|second|earlier|later) )?(?:document|text|passage|excerpt)s?(?! [a-z]+ (?:system|service))"
    r"|document \d|(?:mentioned|described) above)\b",
    re.IGNORECASE,
)
_PARTICULAR = re.compile(r"\d|(?<![.?!]) [A-Z]\w")  # a figure, or a name within a sentence
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_ONE_DETAIL = ("basic", "semantic", "constrained", "miscellaneous")
_ABSENT = "The documents do not give this."
_SAY_SO = "The answer must say that the documents do not give this, and must not supply it."


class Refused(Exception):
    """Why a question is not taken. What precedes a colon is the cause, by which refusals are counted."""


class Quoted(BaseModel):
    quote: str
    value: str
    fact: str


class Written(BaseModel):
    facts: list[Quoted]
    question: str
    answer: str


def room(text: str, documents: int = 1) -> int:
    """Return how many characters of the text fit its share of a prompt."""
    return _BYTES * max(len(text), 1) // max(len(text.encode()), 1) // documents


def _excerpt(text: str, place: int, documents: int) -> str:
    """The opening, which says what a document is about, and the text around the place."""
    size = room(text, documents)
    head, rest = size // 3, size - size // 3
    start = min(place - rest // 2, len(text) - rest)
    return text[:size] if start <= head else f"{text[:head]}\n[…]\n{text[start : start + rest]}"


def _pattern(words: str) -> re.Pattern[str]:
    """Allow for other spacing, case and apostrophes, but not for a part of a word or of a number."""
    body = r"\s+".join(map(re.escape, words.strip(" \n.\"'“”").split())) or "(?!)"
    body = re.sub("['’]", "['’]", body)
    return re.compile(rf"(?<![a-z\d])(?<!\d[.,]){body}(?![a-z\d]|[.,]\d)", re.IGNORECASE)


def _says(text: str, value: str) -> bool:
    return bool(_pattern(value).search(text) or as_stated(typed(value), [text]))


def _evidence(facts: Sequence[Quoted], pages: Sequence[Page]) -> list[Evidence]:
    """Find each quote, by preference in a document that is not yet cited, and mark the value in it."""
    spans: list[Evidence] = []
    for each in facts:
        cited, quote = {span.doc_id for span in spans}, _pattern(each.quote)
        found = [(page, place) for page in pages if (place := quote.search(page.content))]
        if not found:
            raise Refused(f"a quote is not in the documents: copy a sentence exactly, not {each.quote[:80]!r}")
        page, place = min(found, key=lambda hit: hit[0].doc_id in cited)
        if not (value := _pattern(each.value).search(page.content, *place.span())):
            raise Refused(f"a value is not in its quote: copy a few words of the quote, not {each.value[:80]!r}")
        if not _says(each.fact, value[0]):
            raise Refused(f"a fact lacks its value: put {value[0]!r} in it")
        spans.append(Evidence(page.doc_id, *value.span(), value[0]))
    return spans


def _check_spread(category: QuestionType, spans: Sequence[Evidence], pages: Sequence[Page]) -> None:
    cited, starts = {span.doc_id for span in spans}, [span.start for span in spans]
    needed = len(pages) if category == "completeness" else min(len(pages), 2)
    if len(cited) < needed:
        raise Refused(f"too few documents are quoted: give facts from {needed} of them")
    if category == "intra_document_reasoning" and max(starts) - min(starts) < len(pages[0].content) / 3:
        raise Refused("the quotes are close together: take one from the beginning and one from the end")
    if category == "conflicting_info" and (len(spans) != 2 or _says(spans[0].value, spans[1].value)):
        raise Refused("there is no conflict: give two facts, with the old value and a different new one")


def _question(category: QuestionType, written: Written, pages: Sequence[Page], language: str) -> Question:
    """The result has no id or sources yet, and every document that it quotes as gold."""
    text, answer = " ".join(written.question.split()), written.answer.strip()
    if len(text) < 15 or not answer:
        raise Refused("the question or the answer is missing")
    if leaning := _LEANING.search(text):
        raise Refused(f"the question leans on the documents: name the matter instead of saying {leaning[0]!r}")
    if language == "English" and category != "high_level" and not _PARTICULAR.search(text):
        raise Refused("the question could be about any such matter: name the other party, and the month and year")
    if category in _ONE_DETAIL:  # a small model lists facts that it then does not ask for
        asked_for = [each for each in written.facts if _says(answer, each.value) and not _says(text, each.value)]
        written = written.model_copy(update={"facts": asked_for or written.facts})
    if category == "info_not_found":
        answer = _ABSENT if language == "English" else answer
        return Question("", category, (), text, (), answer, (_SAY_SO,), (), "text", ())
    pages = pages[:1] if category == "constrained" else pages
    spans = _evidence(written.facts, pages)
    _check_spread(category, spans, pages)
    facts = [" ".join(each.fact.split()) for each in written.facts]
    stale = next(s for s in spans if s.doc_id == pages[0].doc_id) if category == "conflicting_info" else None
    for span in spans:
        if _says(text, span.value):
            raise Refused(f"the question gives the answer away: ask for {span.value!r} without saying it")
        if span is not stale and not _says(answer, span.value):
            raise Refused(f"the answer lacks a value: put {span.value!r} in it")
    if stale:
        facts = [facts[1 - spans.index(stale)], f'The answer must not give "{stale.value}" as the current value.']
        answer = facts[0] if _says(answer, stale.value) else answer  # code cannot tell which one it calls current
    if category == "semantic":
        asked, source = set(terms(text)), " ".join([pages[0].title, *(each.quote for each in written.facts)])
        if 2 * len(asked.intersection(terms(source))) > len(asked):
            raise Refused("the question is in the document's own words: use others")
    if category in _ONE_DETAIL and language == "English" and not _YEAR.search(text):
        # The same parties meet over similar matters.
        dated = f"{text} This came up in {MONTHS[pages[0].created_at.month - 1]} {pages[0].created_at.year}."
        text = text if any(_says(dated, span.value) for span in spans) else dated
    gold = tuple(dict.fromkeys(span.doc_id for span in spans))
    return Question("", category, (), text, gold, answer, tuple(dict.fromkeys(facts)), (), "text", tuple(spans))


@dataclass(frozen=True, slots=True)
class Author:
    session: Session
    spec: ModelSpec
    prompts: Prompts
    language: str

    async def write(self, pick: Pick, fetched: Mapping[str, Page]) -> Question | Refused:
        pages = [fetched[doc_id] for doc_id in pick.group]
        if pick.category != "constrained":  # there the first is the one asked about
            pages.sort(key=lambda page: page.created_at)
        if pick.category == "conflicting_info" and pages[0].created_at == pages[-1].created_at:
            return Refused("neither document is the later")
        documents = [
            {
                "title": p.title,
                "date": p.created_at.date(),
                "text": _excerpt(p.content, pick.group[p.doc_id], len(pages)),
            }
            for p in pages
        ]

        def check(written: Written) -> str | None:
            try:
                _question(pick.category, written, pages, self.language)
            except Refused as why:
                return str(why)
            return None

        prompt = self.prompts.render("ask", category=pick.category, documents=documents, language=self.language)
        request = Request(prompt=prompt, schema=Written, max_tokens=400 + 80 * len(pages))
        try:
            return _question(pick.category, await self.session.ask(self.spec, request, check), pages, self.language)
        except CallFailed as failure:
            return Refused(re.sub(r", after \d+ attempts$", "", str(failure)))

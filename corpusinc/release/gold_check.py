"""Checks questions against the documents' text, as the documents stream by."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product

from tqdm import tqdm

from corpusinc.core import values
from corpusinc.core.claims import expresses
from corpusinc.core.records import Basis, Document, Evidence, Fact, Question, Statement, StoryRecord
from corpusinc.core.vocabulary import COMPANY, WITHOUT_GOLD
from corpusinc.release import columns, truth
from corpusinc.release.keys import Key
from corpusinc.release.prose import Prose
from corpusinc.release.read import Release
from corpusinc.release.rivals import Rivals, Target
from corpusinc.release.scratch import TruthByDocument
from corpusinc.release.sieve import Sieve

_ENDING = 20  # characters by which a question is looked up
_expresses = lru_cache(maxsize=8192)(expresses)  # values recur, in few spellings


class GoldCheck:
    def __init__(self, release: Release, keys: Mapping[str, Key], database: sqlite3.Connection, progress: bool) -> None:
        self._release, self._lexicon, self._bases = release, truth.lexicon(release), truth.bases(release)
        self._asked = (*release.questions, *release.extended_questions)
        # What an extended answer gives is often worked out, so ExtendedCheck looks at it. Its facts only have rivals.
        self._bases |= {name: Basis(name, (), key.fact_ids, key.other_fact_ids) for name, key in keys.items()}
        self._withheld = {name for name, key in keys.items() if key.form == "withheld"}
        self._problems: list[str] = []
        self._unseen: dict[str, list[str]] = defaultdict(list)
        self._evidence: dict[str, list[tuple[Question, Evidence]]] = defaultdict(list)
        self._rivals = Rivals(self._lexicon)
        self._by_ending: dict[str, list[Question]] = defaultdict(list)
        quoted = {phrase.lower() for phrase in self._lexicon.background}
        for question in self._asked:
            if (asked := question.question.lower()) not in quoted and not release.imported:
                self._by_ending[asked[-_ENDING:].rjust(_ENDING)].append(question)
            for doc_id in (*question.expected_doc_ids, *question.valid_doc_ids):
                role = "gold" if doc_id in question.expected_doc_ids else "valid"
                self._unseen[doc_id].append(f"{question.question_id}: its {role} document {doc_id} is missing.")
            for evidence in question.evidence:
                self._evidence[evidence.doc_id].append((question, evidence))
        self._truth = TruthByDocument(database)
        self._read_truth(progress)
        self._problems += self._questions()

    def _read_truth(self, progress: bool) -> None:
        """Keep the stories that questions ask about in memory, and the rest on disk."""
        release, bases = self._release, self._bases.values()
        clauses: dict[str, set[str]] = defaultdict(set)
        with tqdm(desc="Reading the truth", unit=" facts", disable=not progress, delay=1) as bar:
            for batch in truth.statement_batches(release):
                self._truth.add_statements(batch)
                for kind, attribute, value in columns.rows(batch.select(["type", "attribute", "value"])):
                    if kind == "clause":
                        clauses[attribute].add(value)
                bar.update(len(batch))
        needed = {fact_id for basis in bases for fact_id in (*basis.fact_ids, *basis.context_fact_ids)}
        self._facts = {each.fact.fact_id: each.fact for each in truth.statements(release, ("fact_id", needed))}
        wanted = {fact.story_id for fact in self._facts.values()} | {basis.absent[0] for basis in bases if basis.absent}
        wanted.discard(COMPANY)
        by_story: dict[str, dict[str, Fact]] = defaultdict(dict)
        telling: set[str] = set()
        for statement in truth.statements(release, ("story_id", wanted)):
            by_story[statement.fact.story_id][statement.fact.fact_id] = statement.fact
            telling.add(statement.doc_id)
        stories: dict[str, StoryRecord] = {}
        for story in truth.stories(release):
            self._truth.add_story(story)
            if story.story_id in wanted:
                stories[story.story_id] = story
        self._truth.close()
        self._problems += (f"Two stories share the subject {subject}." for subject in self._truth.shared_subjects())

        self._targets: dict[str, list[Target]] = defaultdict(list)
        answers = {question.question_id: question.answer_facts for question in release.questions}
        for basis in bases:
            facts = [self._facts[i] for i in (*basis.fact_ids, *basis.context_fact_ids) if i in self._facts]
            asked = [(fact.story_id, fact.attribute) for fact in facts if fact.story_id != COMPANY]
            for story_id, attribute in dict.fromkeys([*asked, *filter(None, [basis.absent])]):
                if story_id not in stories or attribute not in self._lexicon.attributes:
                    self._problems.append(f"{basis.question_id}: the truth lacks its story or attribute.")
                    continue
                story, known = stories[story_id], by_story[story_id].values()
                accepted = [fact for fact in known if fact.attribute == attribute]
                term = self._lexicon.attributes[attribute]
                allowed = {*basis.fact_ids, *basis.context_fact_ids, *basis.wrong_fact_ids}
                self._problems += (
                    f"{basis.question_id}: the truth has a rival answer, {fact.value!r}."
                    for fact in accepted
                    if fact.fact_id not in allowed
                )
                target = Target(basis.question_id, story, term, accepted, list(known), sorted(clauses[attribute]))
                for answer, fact in product(answers.get(basis.question_id, ()), accepted):
                    for place in values.find(fact.type, fact.value, answer):
                        target.learn(answer, *place)
                self._targets[story_id].append(target)
        self._sieve = Sieve(map(stories.__getitem__, self._targets))
        self._inside = {doc_id for story_id in self._targets for doc_id in stories[story_id].doc_ids}
        for document in release.documents(telling):
            self._learn_echoes(document)

    def _learn_echoes(self, document: Document) -> None:
        for statement in self._truth.statements(document.doc_id):
            fact, there = statement.fact, document.content[statement.start : statement.end]
            for target in self._targets.get(fact.story_id, ()):
                if fact in target.accepted and expresses(fact.type, fact.value, there):
                    target.learn(document.content, statement.start, statement.end)

    def _questions(self) -> Iterator[str]:
        questions = self._asked
        texts = [] if self._release.imported else [q.question for q in questions if q.question_id not in self._withheld]
        for what, seen in (("id", [q.question_id for q in questions]), ("text", texts)):
            yield from (f"Two questions have the same {what}: {text}" for text, n in Counter(seen).items() if n > 1)
        for question in questions:
            name, gold, basis = question.question_id, question.expected_doc_ids, self._bases.get(question.question_id)
            if self._release.imported and not (basis and question.evidence):
                continue  # its makers' rules are not ours, and only that its documents and spans are there can be told
            without_gold = question.question_type in WITHOUT_GOLD or name in self._withheld
            if len(set(gold)) < len(gold) or bool(gold) == without_gold:
                yield f"{name} repeats a gold document, or should not have {len(gold)} as {question.question_type}."
            shown = {evidence.doc_id for evidence in question.evidence}
            yield from (
                f"{name}: its gold document {doc_id} has no evidence." for doc_id in gold if doc_id not in shown
            )
            if not shown <= {*gold, *question.valid_doc_ids}:
                yield f"{name} has evidence in a document that is neither gold nor valid."
            if basis is None or not {*basis.fact_ids, *basis.context_fact_ids} <= self._facts.keys():
                yield f"{name}: the truth lacks its facts."
                continue
            for fact in (self._facts[fact_id] for fact_id in basis.fact_ids):
                if not expresses(fact.type, fact.value, question.gold_answer):
                    yield f"{name}: its gold answer does not give {fact.value!r}."
                if not any(expresses(fact.type, fact.value, evidence.value) for evidence in question.evidence):
                    yield f"{name}: no evidence span gives {fact.value!r}."

    def read(self, document: Document) -> Iterator[str]:
        doc_id, content = document.doc_id, document.content
        self._unseen.pop(doc_id, None)
        for question, evidence in self._evidence.get(doc_id, ()):
            there = content[evidence.start : evidence.end] if evidence.start >= 0 else ""
            if there != evidence.value or not there:
                where = f"{evidence.start}:{evidence.end} of {doc_id}"
                yield f"{question.question_id}: its evidence span {where} reads {there!r}, not {evidence.value!r}."
        stated = list[Statement]()
        for statement in self._truth.statements(doc_id):
            fact = statement.fact
            if _expresses(fact.type, fact.value, content[statement.start : statement.end]):
                stated.append(statement)
            else:
                yield f"{doc_id} does not state {fact.value!r} at the span that the truth gives."
        yield from self._rival_answers(document, stated)
        yield from self._repeated_questions(document)

    def _rival_answers(self, document: Document, stated: list[Statement]) -> Iterator[str]:
        doc_id, named = document.doc_id, list(self._sieve.stories(document.content))
        if not named and doc_id not in self._inside:
            return
        own = self._truth.story(doc_id)
        prose = Prose(document, own, stated)
        for story_id in dict.fromkeys([own.story_id, *named] if own else named):
            for target in self._targets.get(story_id, ()):
                if value := self._rivals.find(prose, target):
                    what = "a rival answer" if target.accepted else "an answer to this not-found question"
                    yield f"{target.question_id}: {doc_id} gives {what} for the {target.term.label}: {value!r}."

    def _repeated_questions(self, document: Document) -> Iterator[str]:
        """Whatever follows a question's very words reads as its answer, and any search would find it."""
        text = document.content.lower()
        padded = " " * _ENDING + text
        for stop in "?.":
            end = 0
            while end := text.find(stop, end) + 1:
                for question in self._by_ending.get(padded[end : end + _ENDING], ()):
                    if text.endswith(question.question.lower(), 0, end):
                        rest = " ".join(text[end : end + 80].split())
                        what = "repeats the question, so what follows is a rival answer"
                        yield f"{question.question_id}: {document.doc_id} {what}: {rest!r}."

    def finish(self) -> Iterator[str]:
        yield from self._problems
        for problems in self._unseen.values():
            yield from problems

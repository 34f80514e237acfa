"""Plants errors in gold that the truth shows to be sound: a document dropped, a look-alike added, a stale answer."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import cycle
from random import Random

from corpusinc.core.records import Question, StoryRecord, is_rule
from corpusinc.core.streams import stream
from corpusinc.judges.answer_key import AnswerKey
from corpusinc.release import truth
from corpusinc.release.read import Release


@dataclass(frozen=True, slots=True)
class Plant:
    """`decoys` are documents that state none of the facts: one of a look-alike story, and one of the same story."""

    kind: str
    sound: Question
    broken: Question
    decoys: tuple[str, ...]


def _with_gold(question: Question, gold: tuple[str, ...]) -> Question:
    evidence = tuple(evidence for evidence in question.evidence if evidence.doc_id in gold)
    return replace(question, expected_doc_ids=gold, evidence=evidence)


def _cells(story: StoryRecord) -> list[tuple[str, ...]]:
    return truth.cells(story.kind, story.thing_names[0], story.counterpart_names[0], story.period)


class _Planter:
    """Keeps only the stories that questions ask about, and the ids of those that look like them."""

    def __init__(self, release: Release, key: AnswerKey, rng: Random) -> None:
        self._key, self._rng = key, rng
        first = [facts[0] for question in release.questions if (facts := key.asked(question))]
        asked: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for story_id in dict.fromkeys(fact.story_id for fact in first if fact.story_id in key.stories):
            for cell in _cells(key.stories[story_id]):
                asked[cell].append(story_id)
        self._alike: dict[str, list[str]] = defaultdict(list)
        for story in truth.stories(release):
            for story_id in (each for cell in _cells(story) for each in asked.get(cell, ()) if each != story.story_id):
                self._alike[story_id].append(story.story_id)
        wanted = {(each, fact.attribute) for fact in first for each in (fact.story_id, *self._alike[fact.story_id])}
        self._telling: dict[tuple[str, str], list[str]] = defaultdict(list)
        for statement in truth.statements(release, ("story_id", {story_id for story_id, _ in wanted})):
            if (about := (statement.fact.story_id, statement.fact.attribute)) in wanted:
                self._telling[about].append(statement.doc_id)

    def _twin(self, question: Question) -> str | None:
        """Return a document that gives the same attribute for a story that differs in one qualifier."""
        facts = self._key.asked(question) + self._key.context(question)
        own = {fact.story_id for fact in facts}
        alike = (story_id for story_id in self._alike[facts[0].story_id] if story_id not in own)
        found = [doc_id for other in alike for doc_id in self._telling.get((other, facts[0].attribute), ())]
        return self._rng.choice(found) if found else None

    def decoys(self, question: Question) -> tuple[str, ...]:
        fact, labelled = self._key.asked(question)[0], {*question.expected_doc_ids, *question.valid_doc_ids}
        telling = self._telling[fact.story_id, fact.attribute]
        silent = [i for i in self._key.stories[fact.story_id].doc_ids if i not in labelled and i not in telling]
        return tuple(filter(None, (self._twin(question), self._rng.choice(silent) if silent else None)))

    def dropped(self, question: Question, _: tuple[str, ...]) -> Question | None:
        gone = self._rng.choice(question.expected_doc_ids)
        return _with_gold(question, tuple(doc_id for doc_id in question.expected_doc_ids if doc_id != gone))

    def look_alike(self, question: Question, decoys: tuple[str, ...]) -> Question | None:
        own = self._key.stories[self._key.asked(question)[0].story_id].doc_ids
        twins = [doc_id for doc_id in decoys if doc_id not in own]
        return _with_gold(question, (*question.expected_doc_ids, *twins)) if twins else None

    def stale(self, question: Question, _: tuple[str, ...]) -> Question | None:
        """Make the gold what it would be if nobody had seen the later document."""
        new = self._key.asked(question)[0]
        old = next((fact for fact in self._key.context(question) if fact.fact_id == new.replaces), None)
        if old is None:
            return None
        earlier = self._key.stating(old) - self._key.stating(new)
        facts = tuple(fact.replace(new.value, old.value) for fact in question.answer_facts if not is_rule(fact))
        return replace(
            _with_gold(question, tuple(doc_id for doc_id in question.expected_doc_ids if doc_id in earlier)),
            gold_answer=" ".join(facts),
            answer_facts=facts,
            valid_doc_ids=tuple(doc_id for doc_id in question.valid_doc_ids if doc_id in earlier),
        )


def choose_plants(release: Release, key: AnswerKey, count: int, seed: object, *, most_gold: int = 10) -> list[Plant]:
    """Plant up to `count` errors, one a question, taking the three kinds in turn for as long as each has room."""
    rng = stream("plant", seed)
    planter = _Planter(release, key, rng)
    sound = [q for q in release.questions if 0 < len(q.expected_doc_ids) <= most_gold and key.is_right(q)]
    rng.shuffle(sound)
    # The few questions about a change are the only ones that can go stale, so the other kinds take them last.
    sound.sort(key=lambda question: question.question_type == "conflicting_info")
    makers: dict[str, Callable[[Question, tuple[str, ...]], Question | None]] = {
        "stale": planter.stale,
        "dropped": planter.dropped,
        "look_alike": planter.look_alike,
    }
    waiting = {kind: iter(reversed(sound) if kind == "stale" else sound) for kind in makers}
    plants: dict[str, Plant] = {}
    for kind in cycle(makers):
        if len(plants) >= count or not waiting:
            break
        for question in (q for q in waiting.get(kind, ()) if q.question_id not in plants):
            decoys = planter.decoys(question)
            broken = makers[kind](question, decoys)
            if broken and not key.is_right(broken):
                plants[question.question_id] = Plant(kind, question, broken, decoys)
                break
        else:
            waiting.pop(kind, None)
    return list(plants.values())

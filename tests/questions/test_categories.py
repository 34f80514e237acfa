"""Each category's own rule, checked from the release's files."""

from collections import Counter, defaultdict
from functools import cached_property
from itertools import combinations, product
from zoneinfo import ZoneInfo

import pytest

import corpusinc
from corpusinc.core import values
from corpusinc.core.text import any_of
from corpusinc.generator.kind import kinds
from corpusinc.judges.keyless.background import background
from corpusinc.judges.keyless.topic import topic
from corpusinc.release import truth
from corpusinc.scaffold import read_scaffold
from tests.running import companies
from tests.running.invariants import hold, noise


class Key:
    def __init__(self, release):
        self.release, self.bases = release, truth.bases(release)
        self.stories = {story.story_id: story for story in truth.stories(release)}
        self.facts, self.stating, self.history = {}, defaultdict(set), defaultdict(set)
        for statement in truth.statements(release):
            fact = self.facts[statement.fact.fact_id] = statement.fact
            self.stating[fact].add(statement.doc_id)
            self.history[fact.story_id, fact.attribute].add(fact)

    @cached_property
    def documents(self):
        return {document.doc_id: document for document in self.release.documents()}

    def asked(self, *categories):
        """Return each question of the categories, with the facts that it asks for and the story of the first."""
        found = []
        for question in (q for q in self.release.questions if q.question_type in categories):
            facts = [self.facts[fact_id] for fact_id in self.bases[question.question_id].fact_ids]
            found.append((question, facts, self.stories.get(facts[0].story_id) if facts else None))
        assert found
        return found

    def uses(self):
        asked = [
            {self.facts[i].attribute for i in b.fact_ids if self.facts[i].story_id in self.stories}
            for b in self.bases.values()
        ]
        absent = [basis.absent[1] for basis in self.bases.values() if basis.absent]
        return Counter([*(attribute for attributes in asked for attribute in attributes), *absent])


WITH_GOLD = (
    *("basic", "semantic", "intra_document_reasoning", "project_related"),
    *("constrained", "conflicting_info", "completeness", "miscellaneous"),
)


@pytest.fixture(scope="module")
def key(release):
    return Key(release)


def names(text, phrases):
    return bool(any_of(tuple(phrase.removeprefix("the ") for phrase in phrases)).search(text))


def test_the_categories_have_the_originals_counts(release):
    expected = dict(
        zip((*WITH_GOLD, "high_level", "info_not_found"), (175, 125, 40, 40, 30, 20, 20, 20, 10, 20), strict=True)
    )
    assert Counter(question.question_type for question in release.questions) == expected
    assert len({question.question for question in release.questions}) == 500


def test_no_attribute_supplies_over_a_twentieth_and_no_fact_is_asked_twice(key):
    assert max(key.uses().values()) <= 25
    asked = [fact for _, facts, _ in key.asked(*WITH_GOLD) for fact in facts]
    assert len(set(asked)) == len(asked)


def test_gold_and_valid_documents_are_exactly_those_that_state_a_needed_fact(key):
    for question, facts, _ in key.asked(*WITH_GOLD, "high_level"):
        needed = facts + [key.facts[i] for i in key.bases[question.question_id].context_fact_ids]
        stating = {doc_id for fact in needed for doc_id in key.stating[fact]}
        assert sorted(question.expected_doc_ids + question.valid_doc_ids) == sorted(stating)
        assert set(question.source_types) == {key.documents[i].source_type for i in question.expected_doc_ids}
        assert all(values.find(fact.type, fact.value, " ".join(question.answer_facts)) for fact in facts)
        assert not any(values.find(fact.type, fact.value, question.question) for fact in facts)


def test_a_questions_qualifiers_can_be_read_from_its_gold_and_fit_no_other_story(key, scaffold):
    zone = ZoneInfo(read_scaffold(scaffold).company.timezone)
    for question, _, story in key.asked("basic", "intra_document_reasoning", "constrained", "conflicting_info"):
        gold, text = [key.documents[doc_id] for doc_id in question.expected_doc_ids], question.question
        months = {f"{values.MONTHS[at.month - 1]} {at.year}" for at in (d.created_at.astimezone(zone) for d in gold)}
        assert story.period in text or (len(months) == 1 and months.pop() in text)
        for part in (story.thing_names, story.counterpart_names, kinds()[story.kind].nouns):
            assert names(text, part) and all(names(document.content, part) for document in gold)


def test_only_conflicting_questions_ask_about_a_value_that_changed(key):
    for question, facts, _ in key.asked(*WITH_GOLD):
        changed = {len(key.history[fact.story_id, fact.attribute]) > 1 for fact in facts}
        assert changed == {question.question_type == "conflicting_info"}


def test_basic_semantic_and_miscellaneous_questions_need_one_document(key):
    informal = {doc_id for doc_id, row in noise(key.release).items() if row["kind"] == "miscellaneous"}
    for question, _, _ in key.asked("basic", "semantic", "miscellaneous"):
        (doc_id,) = question.expected_doc_ids
        assert (doc_id in informal) == (question.question_type == "miscellaneous")


def test_semantic_questions_paraphrase_the_attribute_and_the_thing_or_the_event_or_both(key):
    kept = Counter()
    for question, facts, story in key.asked("semantic"):
        *called, described = story.thing_names
        rest, kind = any_of((described, *story.counterpart_names)).sub("", question.question), kinds()[story.kind]
        assert names(rest, called) != (described.lower() in question.question.lower())
        assert not names(any_of(tuple(called)).sub("", rest), [kind.attributes[f.attribute].label for f in facts])
        kept[names(rest, called), names(rest, kind.nouns)] += 1
    assert set(kept) == {(False, False), (True, False), (False, True)}


def test_a_person_whom_a_semantic_question_recalls_gave_its_answer(key, scaffold):
    staff, recalled = any_of(tuple(person.name for person in read_scaffold(scaffold).employees)), 0
    for question, _, _ in key.asked("semantic"):
        for name, evidence in product(staff.findall(question.question), question.evidence):
            parts = key.documents[evidence.doc_id].parts
            assert [part.author for part in parts if part.start <= evidence.start < part.end] == [name]
            recalled += 1
    assert recalled


def test_the_keyless_judges_read_the_thing_counterpart_and_time_from_any_wording(key):
    known = background(key.release)
    for question, _, story in key.asked(*set(WITH_GOLD) - {"completeness", "miscellaneous"}):
        read = topic(question.question, known)
        assert story.thing_names[0].removeprefix("the ") in read.things, question.question
        assert set(read.names) & set(story.counterpart_names) and read.periods, question.question
        assert read.changing or question.question_type != "conflicting_info", question.question


def test_questions_are_terse_and_long_and_open_in_many_ways(release):
    words = [question.question.lower().split() for question in release.questions]
    assert sum(len(each) <= 12 for each in words) >= 15 and sum(len(each) >= 45 for each in words) >= 15
    assert max(Counter(tuple(each[:3]) for each in words).values()) <= 25
    assert all(each[-1][-1] in "?." for each in words)  # `verify` looks for a repeated question by its ending


def test_intra_document_facts_lie_far_apart_and_together_nowhere_else(key):
    for question, (one, other), _ in key.asked("intra_document_reasoning"):
        assert key.stating[one] & key.stating[other] == set(question.expected_doc_ids)
        assert abs(question.evidence[0].start - question.evidence[1].start) >= 1000


def test_project_questions_need_three_documents_from_two_sources_each_for_its_own_fact(key):
    for question, facts, story in key.asked("project_related"):
        assert len(question.expected_doc_ids) == len(facts) >= 3 and len(question.source_types) >= 2
        assert not any(key.stating[one] & key.stating[other] for one, other in combinations(facts, 2))
        assert {key.stories[fact.story_id].project for fact in facts} == {story.project}
        assert story.project in question.question


def test_constrained_questions_have_look_alikes_with_other_values(key):
    for question, facts, story in key.asked("constrained"):
        wrong = [key.facts[fact_id] for fact_id in key.bases[question.question_id].wrong_fact_ids]
        alike = {key.stories[fact.story_id] for fact in wrong}
        assert len(alike) >= 2
        for other in alike:
            parts = [
                getattr(other, part) != getattr(story, part) for part in ("thing_names", "counterpart_names", "period")
            ]
            assert other.kind == story.kind and sum(parts) == 1
        assert all(any(w.attribute == f.attribute and w.value != f.value for f in facts) for w in wrong)


def test_conflicting_questions_have_a_stale_value_in_an_earlier_gold_document(key):
    for question, (fact,), _ in key.asked("conflicting_info"):
        new, old = (key.documents[evidence.doc_id] for evidence in question.evidence)
        stale = key.facts[fact.replaces]
        assert fact == max(key.history[fact.story_id, fact.attribute], key=lambda fact: fact.since)
        assert stale.value != fact.value and values.find(stale.type, stale.value, question.evidence[1].value)
        assert old.created_at < new.created_at


def test_completeness_questions_cover_every_story_of_their_set(key):
    for question, _, story in key.asked("completeness"):
        cell = story.kind, story.thing_names, story.period
        members = [other for other in key.stories.values() if (other.kind, other.thing_names, other.period) == cell]
        assert len(members) == len(question.expected_doc_ids) == story.series_size >= 3
        for member in members:
            assert set(member.doc_ids) & set(question.expected_doc_ids)
            assert member.counterpart_names[0] in question.gold_answer


def test_high_level_answers_are_spread_over_documents_and_none_is_gold(key):
    for question, facts, _ in key.asked("high_level"):
        assert not question.expected_doc_ids and len(facts) > 1
        assert not set.intersection(*(key.stating[fact] for fact in facts))


def test_high_level_questions_are_not_mostly_about_who_heads_what(key):
    assert sum(facts[0].attribute == "head" for _, facts, _ in key.asked("high_level")) <= 4


def test_not_found_questions_ask_of_a_real_finished_story_what_only_others_have(key):
    for question, _, _ in key.asked("info_not_found"):
        story_id, attribute = key.bases[question.question_id].absent
        story = key.stories[story_id]
        assert story.complete and names(question.question, story.thing_names)
        assert names(question.question, story.counterpart_names)
        assert not key.history[story_id, attribute] and attribute in kinds()[story.kind].attributes
        assert not (question.expected_doc_ids or question.valid_doc_ids or question.evidence)


@pytest.mark.parametrize("questions", [0, 1, 37])
def test_any_number_of_questions_is_exact(questions, scaffold, tmp_path):
    release = corpusinc.build(scaffold, out=tmp_path, docs=160, questions=questions, workers=1)
    hold(release, 160, questions)
    assert max(Key(release).uses().values(), default=0) <= max(1, questions // 20)


def test_without_descriptions_the_release_says_that_semantic_questions_do_not_fit(tmp_path):
    release = corpusinc.build(companies.write(tmp_path / "scaffold"), out=tmp_path / "out", docs=200, workers=1)
    counts = release.manifest.counts
    assert (counts.questions, counts.categories["semantic"], counts.short_categories["semantic"]) == (20, 0, 5)

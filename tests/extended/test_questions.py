"""The extended questions, against answers that the tests work out for themselves."""

import csv
import re
import shutil
from collections import Counter, defaultdict
from datetime import date
from random import Random

import pytest

import corpusinc
from corpusinc import CorpusincError
from corpusinc.core import values
from corpusinc.core.vocabulary import EXTENDED_TYPES
from corpusinc.generator.grammar import render
from corpusinc.generator.kind import kinds
from corpusinc.questions.extended.phrasing import phrasings
from corpusinc.release import truth
from corpusinc.release.keys import Stories


@pytest.fixture(scope="module")
def ledger(extended):
    """Each story, with each of its attributes' facts in order."""
    history = defaultdict(lambda: defaultdict(list))
    for fact in sorted({statement.fact for statement in truth.statements(extended)}, key=lambda fact: fact.since):
        history[fact.story_id][fact.attribute].append(fact)
    return [(story, history[story.story_id]) for story in truth.stories(extended)]


def members(ledger, scope):
    return [
        (story, facts)
        for story, facts in ledger
        if story.kind == scope.kind
        and story.period in (scope.periods or [story.period])
        and story.thing_names[0] == (scope.thing or story.thing_names[0])
        and story.counterpart_names[0] == (scope.counterpart or story.counterpart_names[0])
        and (not scope.stating or scope.stating[1] in [fact.value for fact in facts[scope.stating[0]]])
    ]


def test_every_category_is_filled_and_the_release_is_sound(extended):
    assert extended.manifest.counts.extended == dict.fromkeys(EXTENDED_TYPES, 8)
    assert extended.question("qst_x0048") == extended.extended_questions[-1]
    assert corpusinc.verify(extended.path) == []


def test_the_set_changes_no_document_and_no_standard_question(small, scaffold, tmp_path, recwarn):
    release = corpusinc.build(scaffold, out=tmp_path / "out", docs=600, extended=True, workers=1)
    changed = {name for name, sha in release.manifest.files.items() if small.manifest.files.get(name) != sha}
    assert changed == {
        "README.md",
        "extended_questions.jsonl",
        "extended_questions.parquet",
        "truth/extended_questions.jsonl",
    }
    assert small.extended_questions == ()
    difference = corpusinc.diff(small, release)
    assert difference.level == "minor"
    assert difference.questions_added == tuple(question.question_id for question in release.extended_questions)


def test_a_category_that_does_not_fit_is_reported(scaffold, tmp_path):
    with pytest.warns(UserWarning, match=r"fewer than 2 questions: .*multi_hop \([01]\)"):
        corpusinc.build(scaffold, out=tmp_path / "out", docs=50, questions=1, extended=True, workers=1)
    with pytest.raises(CorpusincError, match="drop --extended"):
        corpusinc.build(scaffold, out=tmp_path / "none", docs=50, questions=0, extended=True)


def test_a_chain_names_only_its_start(asked, documents, ledger):
    story_of = {doc_id: story for story, _ in ledger for doc_id in story.doc_ids}
    chains = asked("multi_hop")
    assert {len(question.expected_doc_ids) for question, _ in chains} == {2, 3, 4}
    for question, key in chains:
        assert [step.doc_id for step in key.steps] == list(question.expected_doc_ids)
        last = story_of[question.expected_doc_ids[-1]]
        assert last.thing_names[0].removeprefix("the ") not in question.question
        for handle in re.findall(r"[A-Z]{2,}(?:-\d+)+", question.question):
            having = [handle in documents[doc_id].content for doc_id in question.expected_doc_ids]
            assert having[0] and not having[-1]
        for finding in key.findings:
            assert len(members(ledger, finding.survey.scope)) == 1


def test_as_of_gives_what_held_on_the_day_or_in_the_latest_story(asked, ledger):
    facts = {fact.fact_id: versions for _, history in ledger for versions in history.values() for fact in versions}
    stale = 0
    for question, key in asked("as_of"):
        versions = facts[key.fact_ids[0]]
        if key.as_of:
            ((_, (month, day, year)),) = values.dates(question.question)
            held = [fact for fact in versions if fact.since.date() < date(year, month, day)][-1]
            stale += held is not versions[-1]
        else:
            alike = members(ledger, key.findings[0].survey.scope)
            held = max(alike, key=lambda each: each[0].start)[1][versions[0].attribute][-1]
            assert len(alike) > 1
        assert held.value in question.answer_facts[0]
    assert stale > 1


def test_aggregations_cover_the_whole_corpus(asked, ledger, documents):
    measures = Counter()
    for question, key in asked("aggregation"):
        survey, figure = key.findings[0].survey, values.read_quantity(key.asked[0].value)[0]
        scope = survey.scope
        if isinstance(scope, Stories):
            found = [(story.counterpart_names[0], facts[survey.of]) for story, facts in members(ledger, scope)]
            found = [(owner, facts) for owner, facts in found if facts or not survey.of]
        else:
            found = [
                (document.metadata.get(survey.of), [])
                for document in documents.values()
                if document.source_type in scope.sources
                and scope.between[0] <= document.created_at < scope.between[1]
                and dict(scope.fields).items() <= document.metadata.items()
            ]
        numbers = [values.read_quantity(facts[-1].value)[0] for _, facts in found if facts] or [0]
        most = max(Counter(owner for owner, _ in found).values())
        worked_out = {
            "count": len(found),
            "most": most,
            "sum": sum(numbers),
            "highest": max(numbers),
            "lowest": min(numbers),
        }
        assert figure == worked_out[survey.measure]
        assert 10 <= len(found) == len(question.expected_doc_ids) <= 200
        measures[survey.measure] += 1
    assert len(measures) >= 3


def test_metadata_answers_are_in_the_gold_documents_fields(asked, documents):
    for question, key in asked("metadata"):
        for wanted, doc_id in zip(key.asked, question.expected_doc_ids, strict=True):
            document = documents[doc_id]
            if wanted.type == "date":
                assert abs(values.read_date(wanted.value) - document.created_at.date()).days <= 1
            else:
                fields = f"{document.path} {document.metadata}".lower()
                assert wanted.value.lower() in fields or wanted.value.lower().replace(" ", "-") in fields


def test_people_are_not_named_in_full(asked, extended):
    people = truth.lexicon(extended).people
    assert not [q.question for q, _ in asked("people") if any(name in q.question for name in people)]


def test_each_question_has_an_answer_for_one_asker_and_none_for_the_other(asked, documents, ledger):
    pairs = defaultdict(dict)
    for question, key in asked("permissions"):
        pairs[question.question][key.form] = question, key
    assert len(pairs) == 4
    for pair in pairs.values():
        (allowed, key), (denied, _) = pair["values"], pair["withheld"]
        (gold,), wanted = allowed.expected_doc_ids, key.asked[0]
        story = next(story for story, _ in ledger if gold in story.doc_ids)
        telling = [documents[i] for i in story.doc_ids if values.find(wanted.type, wanted.value, documents[i].content)]
        assert allowed.may_read(documents[gold].readers)
        assert telling and not any(denied.may_read(document.readers) for document in telling)
        assert denied.expected_doc_ids == denied.evidence == ()


def test_a_title_is_the_one_held_at_the_time(scaffold, tmp_path, recwarn):
    folder = shutil.copytree(scaffold, tmp_path / "scaffold")
    header, *rows = csv.reader((folder / "employees.csv").read_text().splitlines())
    with (folder / "employees.csv").open("w", newline="") as file:
        moved = ([*row[:4], "", f"Trainee {n}", "2025-10-01"] for n, row in enumerate(rows))
        csv.writer(file).writerows([header, *moved])
    release = corpusinc.build(folder, out=tmp_path / "out", docs=500, questions=200, extended=True, workers=1)
    titled = [question for question in release.extended_questions if "title was" in question.gold_answer]
    assert {question.gold_answer.count("At the time") for question in titled} == {0, 1}
    for question in titled:
        first = release.document(question.expected_doc_ids[0]).created_at
        assert ("Trainee" in question.gold_answer) == (first.date() < date(2025, 10, 1))


def test_phrasings_name_real_kinds_and_attributes():
    words, attributes = phrasings(), {name: a for kind in kinds().values() for name, a in kind.attributes.items()}
    assert words.kinds.keys() == {name for name, kind in kinds().items() if not kind.informal}
    for table, value_type in ((words.deeds, "person"), (words.totals, "quantity"), (words.codes, "name")):
        assert {attributes[name].type for name in table} == {value_type}
    for selection in (*words.lookups, *words.tallies):
        for template in selection.ask:
            slots = {name: f"<{name}>" for name in ("when", *selection.fields)}
            assert all(slot in render(template, Random(0), slots.__getitem__) for slot in slots.values())

"""Turns chosen drafts into the release's extended questions, and the truth behind each."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from corpusinc.core.records import ExtendedQuestion
from corpusinc.core.streams import digest
from corpusinc.core.vocabulary import ExtendedType
from corpusinc.questions.extended.draft import Draft
from corpusinc.questions.extended.permissions import groups_of
from corpusinc.release.keys import Key


def _question(question_id: str, category: ExtendedType, draft: Draft) -> tuple[ExtendedQuestion, Key]:
    # A document that is gold for two reasons can be replaced only by one that has both.
    stand_ins: dict[str, set[str]] = {}
    for need in draft.needs:
        stand_ins[need.evidence.doc_id] = stand_ins.get(need.evidence.doc_id, {*need.stand_ins}) & {*need.stand_ins}
    question = ExtendedQuestion(
        question_id=question_id,
        question_type=category,
        source_types=tuple(sorted({need.source for need in draft.needs})),
        question=draft.question,
        expected_doc_ids=tuple(stand_ins),
        gold_answer=draft.answer,
        answer_facts=draft.facts,
        valid_doc_ids=tuple(sorted({doc_id for need in draft.needs for doc_id in need.stand_ins} - stand_ins.keys())),
        origin="ledger",
        evidence=tuple(need.evidence for need in draft.needs),
        asker=draft.asker.name if draft.asker else None,
        asker_groups=groups_of(draft.asker) if draft.asker else (),
    )
    groups = tuple((doc_id, *sorted(others - {doc_id})) for doc_id, others in stand_ins.items())
    return question, replace(draft.key, question_id=question_id, stand_ins=groups)


def number(chosen: Mapping[ExtendedType, Sequence[Draft]]) -> Iterator[tuple[Draft, ExtendedQuestion, Key]]:
    """Yield each question with the draft that it came from. Their order does not tell which twin has the answer."""
    count = 0
    for category, drafts in chosen.items():
        asked = [(draft, each) for draft in drafts for each in (draft, draft.twin) if each]
        for draft, each in sorted(asked, key=lambda pair: digest(pair[1].question, pair[1].asker)):
            count += 1
            yield draft, *_question(f"qst_x{count:04}", category, each)

"""Subsets of a release with the extended set. `verify` works each answer out again over what is left."""

import pytest

import corpusinc
from corpusinc.release.keys import read_keys


@pytest.mark.filterwarnings("ignore:.*the gold lies in both")
@pytest.mark.parametrize("options", [{"docs": 500}, {"split": "dev", "sources": ["slack", "gmail"]}])
def test_extended_answers_hold_in_a_subset(extended, tmp_path, options):
    part = corpusinc.subset(extended, out=tmp_path, **options)
    assert corpusinc.verify(part.path) == []
    assert 5 < len(part.extended_questions) < len(extended.extended_questions)
    keys, kept = read_keys(part), {document.doc_id for document in part.documents()}
    assert list(keys) == [question.question_id for question in part.extended_questions]
    assert {doc_id for key in keys.values() for group in key.stand_ins for doc_id in group} <= kept

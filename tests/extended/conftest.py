"""A release with the extended set, large enough to have every form of question."""

import pytest
from filelock import FileLock

import corpusinc
from corpusinc.release.keys import read_keys


@pytest.fixture(scope="session")
def extended(tmp_path_factory, worker_id, scaffold):
    """1,600 documents. The pool is the first 1,200, so answers must reckon with documents outside it."""
    base = tmp_path_factory.getbasetemp()
    out = (base if worker_id == "master" else base.parent) / "release-extended"
    with FileLock(f"{out}.lock"):
        return corpusinc.build(scaffold, out=out, docs=1600, questions=120, extended=True, workers=1)


@pytest.fixture(scope="session")
def documents(extended):
    return {document.doc_id: document for document in extended.documents()}


@pytest.fixture(scope="session")
def asked(extended):
    """`asked(category)` pairs that category's questions with their keys."""
    keys = read_keys(extended)
    return lambda name: [(q, keys[q.question_id]) for q in extended.extended_questions if q.question_type == name]

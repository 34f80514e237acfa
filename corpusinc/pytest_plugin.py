"""The pytest plugin. Every suite beside an installed corpusinc loads it, so it imports nothing until it is used."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from corpusinc.fixtures import Corpus


@pytest.fixture(scope="session")
def corpusinc_corpus(pytestconfig: pytest.Config) -> "Callable[..., Corpus]":
    """Return a cached corpus with questions: `corpusinc_corpus(docs=500, seed=0, scaffold=None)`.

    It has `documents()` to index, `questions`, and `score(retrieve)`.
    """
    from corpusinc.fixtures import Corpora

    return Corpora(pytestconfig.rootpath, parallel=not hasattr(pytestconfig, "workerinput"))

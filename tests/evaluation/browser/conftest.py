"""Two sites that the tests share: the small release with a run, and an import full of markup."""

import pytest

import corpusinc
from tests.evaluation.browser.samples import foreign_files, run_on
from tests.release import foreign


@pytest.fixture(scope="session")
def indexes(tmp_path_factory):
    return str(tmp_path_factory.mktemp("indexes"))


@pytest.fixture(autouse=True)
def shared_home(private_home, indexes, monkeypatch):
    """A site's indexes outlive any one test."""
    monkeypatch.setenv("CORPUSINC_HOME", indexes)


def serve(indexes, *arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CORPUSINC_HOME", indexes)
        return corpusinc.browse(*arguments)


@pytest.fixture(scope="session")
def site(indexes, small):
    with serve(indexes, small, run_on(small)) as browser:
        yield browser


@pytest.fixture(scope="session")
def imported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("foreign")
    return corpusinc.import_release(foreign.tree(folder / "in", foreign_files()), out=folder / "out").release


@pytest.fixture(scope="session")
def foreign_site(indexes, imported):
    with serve(indexes, imported) as browser:
        yield browser

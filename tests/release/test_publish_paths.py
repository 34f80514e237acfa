"""A manifest may come from anyone, and cannot lead outside its release."""

import json
from contextlib import suppress
from random import Random

import pytest

import corpusinc
from corpusinc import CorpusincError


@pytest.fixture(scope="module")
def bare(small, tmp_path_factory):
    """Opens a folder that holds only a manifest, with some of its fields changed."""
    folder = tmp_path_factory.mktemp("bare")

    def opened(**changes):
        (folder / "manifest.json").write_text(json.dumps(small.manifest.model_dump() | changes))
        return corpusinc.open_release(folder)

    return opened


@pytest.mark.parametrize("name", ["../../x", "a/../../x", "/x", "C:/x", "C:x", "..\\x", "", ".", "a\0", "a" * 300])
def test_a_manifest_path_outside_the_release_is_refused(name, bare):
    with pytest.raises(CorpusincError, match="outside the release"):
        bare(files={name: "0"})


def test_every_path_that_is_accepted_lies_inside(bare):
    rng, accepted = Random(0), 0
    for _ in range(200):
        name = "".join(rng.choices(["a", "é", ".", "..", "/", "/", "\\", ":", " "], k=rng.randint(1, 6)))
        with suppress(CorpusincError):
            folder = bare(files={name: "0"}).path.resolve()
            assert folder in (folder / name).resolve().parents
            accepted += 1
    assert accepted > 20


def test_a_version_or_a_link_cannot_lead_outside_either(bare, small, small_copy, tmp_path):
    revision = {"parent": "1.0.0", "parent_manifest_sha256": "", "judges": [], "forced": False}
    with pytest.raises(CorpusincError, match=r"damaged: revisions\.0\.version"):
        bare(revisions=[revision | {"version": "../../x", "rewritten": 0, "relabelled": 0}])
    (small_copy / "README.md").rename(tmp_path / "private")
    (small_copy / "README.md").symlink_to(tmp_path / "private")
    assert corpusinc.open_release(small_copy).manifest == small.manifest
    (tmp_path / "private").write_text("Not for others.")
    with pytest.raises(CorpusincError, match="links to a file outside the release"):
        corpusinc.open_release(small_copy)

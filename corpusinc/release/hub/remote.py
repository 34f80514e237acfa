"""What a dataset repository holds at one revision, and how a release differs from that."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import HfApi, RepoFile
from huggingface_hub.errors import GatedRepoError, RepositoryNotFoundError, RevisionNotFoundError

from corpusinc.release.manifest import sha256

_THE_HUBS = ".gitattributes"


@dataclass(frozen=True, slots=True)
class Remote:
    commit: str
    private: bool | None
    files: Mapping[str, RepoFile]


def look(api: HfApi, repo: str, revision: str) -> Remote | None:
    """Return None if there is no such repository or revision."""
    try:
        found = api.dataset_info(repo, revision=revision, timeout=60)
    except GatedRepoError:
        raise
    except (RepositoryNotFoundError, RevisionNotFoundError):
        return None
    assert found.sha
    tree = api.list_repo_tree(repo, repo_type="dataset", revision=found.sha, recursive=True)
    files = {each.path: each for each in tree if isinstance(each, RepoFile) and each.path != _THE_HUBS}
    return Remote(found.sha, found.private, files)


def _same(path: Path, theirs: RepoFile | None) -> bool:
    if theirs is None or theirs.size != path.stat().st_size:
        return False
    if theirs.lfs:
        return theirs.lfs.sha256 == sha256(path)
    blob = hashlib.new("sha1" if len(theirs.blob_id) == 40 else "sha256", b"blob %d\0" % theirs.size)
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: blob).hexdigest() == theirs.blob_id


def compare(ours: Mapping[str, Path], remote: Remote | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the files to upload and those to remove."""
    theirs = remote.files if remote else {}
    changed = tuple(name for name in sorted(ours) if not _same(ours[name], theirs.get(name)))
    return changed, tuple(sorted(theirs.keys() - ours.keys()))

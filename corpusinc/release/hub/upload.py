"""Publishes a release as one commit, tagged with its version."""

import re
import warnings
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi

from corpusinc.core.errors import CorpusincError
from corpusinc.release import layout
from corpusinc.release.blind import check_seed, has_gold, is_secret, write_blind
from corpusinc.release.hub.download import fetch_manifest
from corpusinc.release.hub.faults import UNREACHABLE, reported
from corpusinc.release.hub.remote import Remote, compare, look
from corpusinc.release.locate import REPOSITORY, VERSION
from corpusinc.release.manifest import Manifest
from corpusinc.release.read import Release, open_release
from corpusinc.release.verify import verify

Status = Literal["published", "unchanged", "planned"]


@dataclass(frozen=True, slots=True)
class Publication:
    """`address` is `OWNER/NAME@VERSION`. A dry run that has work to do is `planned`, and has no `commit` yet."""

    address: str
    status: Status
    commit: str | None
    private: bool
    blind: bool
    uploaded: tuple[str, ...]
    uploaded_bytes: int
    removed: tuple[str, ...]


def publish(
    release: str | PathLike[str] | Release,
    repo: str,
    *,
    private: bool = False,
    blind: bool | None = None,
    dry_run: bool = False,
) -> Publication:
    """Verify a release, upload it to the dataset `OWNER/NAME` on the Hugging Face Hub, and tag it with its version.

    `blind` withholds the gold. It must be given, as True or False, if the seed looks like a secret one. A `dry_run`
    only reads from the Hub. The token is huggingface_hub's: that of `hf auth login`, or HF_TOKEN.
    """
    if not re.fullmatch(REPOSITORY, repo):
        raise CorpusincError(
            "The repository must be OWNER/NAME, such as acme/bench, of letters, digits and single _ - or . marks. "
            "The version comes from the release."
        )
    release = open_release(release)
    _admit(release, blind)
    with TemporaryDirectory(prefix="corpusinc-") as scratch:
        if blind and not release.manifest.blind:
            release = write_blind(release, Path(scratch, "blind"))
        with reported(repo, writing=True):
            return _send(release, repo, private=private, dry_run=dry_run)


def _admit(release: Release, blind: bool | None) -> None:
    manifest = release.manifest
    if not re.fullmatch(VERSION, manifest.version):
        raise CorpusincError(f"{release.path} has the version {manifest.version!r}. A tag needs one like 1.0.0.")
    if manifest.blind:
        if blind is False or has_gold(release):
            raise CorpusincError(
                f"{release.path} is a blind copy, and can be published only as it was, with no gold. "
                "Give the release that it was made from."
            )
    elif blind:
        check_seed(release)
    elif blind is None and is_secret(manifest.seed):
        raise CorpusincError(
            f"The seed of {release.path} looks like a secret one, and publishing it cannot be undone. "
            "Add --blind to withhold it and the gold, or --no-blind to publish both."
        )
    if problems := verify(release.path):
        raise CorpusincError(
            f"{release.path} is not sound, so nothing was published. {problems[0]} "
            f"To list every problem: corpusinc verify {release.path}"
        )


def _send(release: Release, repo: str, *, private: bool, dry_run: bool) -> Publication:
    api, manifest = HfApi(), release.manifest
    version, ours = manifest.version, {name: release.path / name for name in (*manifest.files, layout.MANIFEST)}

    def result(status: Status, commit: str | None, before: Remote | None) -> Publication:
        uploaded, removed = compare(ours, before)
        size, hidden = sum(ours[name].stat().st_size for name in uploaded), private or bool(before and before.private)
        return Publication(f"{repo}@{version}", status, commit, hidden, manifest.blind, uploaded, size, removed)

    try:
        head = look(api, repo, "main")
    except UNREACHABLE:
        if not dry_run:
            raise
        warnings.warn(f"The Hub cannot be reached, so this plan takes {repo} to be new.", stacklevel=3)
        head = None
    if not head and not dry_run:
        api.create_repo(repo, repo_type="dataset", private=private or None, exist_ok=True)
        head = look(api, repo, "main")
    if head and private and head.private is False:
        raise CorpusincError(f"{repo} is public. Make it private in its settings on the Hub, or give another name.")
    if head and (tagged := look(api, repo, version)):
        if different := sum(compare(ours, tagged), ()):
            raise CorpusincError(
                f"{repo}@{version} exists with other bytes ({different[0]!r} differs), and a published version never "
                "changes. Publish a later version, or give another name."
            )
        return result("unchanged", tagged.commit, tagged)
    if head:
        _check_head(repo, head, manifest)
    if dry_run:
        return result("planned", None, head)
    commit = _commit(api, repo, ours, head, version)
    api.create_tag(repo, repo_type="dataset", tag=version, revision=commit, exist_ok=True)
    # A tag that another run made meanwhile stays where it is, so only a look says whose it is.
    if any(compare(ours, look(api, repo, version))):
        raise CorpusincError(f"Someone else tagged {repo}@{version} meanwhile, with other bytes. Give another name.")
    return result("published", commit, head)


def _check_head(repo: str, head: Remote, ours: Manifest) -> None:
    """Refuse to clear out some other dataset, or to put a blind set on top of a history that has gold."""
    if layout.MANIFEST not in head.files:
        if others := head.files.keys() - {layout.CARD}:
            raise CorpusincError(
                f"{repo} holds files that are no release, such as {min(others)!r}, and publishing would remove them. "
                "Give another name, or empty it on the Hub."
            )
        return
    _, theirs = fetch_manifest(repo, head.commit)
    if ours.blind and not theirs.blind:
        raise CorpusincError(
            f"{repo} holds a release with its gold and seed, which its history would keep. "
            "Give the blind set a repository of its own, and a seed that was never published."
        )
    if re.fullmatch(VERSION, theirs.version) and _numbers(theirs.version) > _numbers(ours.version):
        message = f"The main branch of {repo} goes back from {theirs.version} to {ours.version}. Tags do not move."
        warnings.warn(message, stacklevel=4)


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def _commit(api: HfApi, repo: str, ours: dict[str, Path], head: Remote | None, version: str) -> str:
    """Return a commit that holds exactly our files. After a run that stopped before its tag, that is the head."""
    uploaded, removed = compare(ours, head)
    if head and not uploaded and not removed:
        return head.commit
    operations: list[CommitOperationAdd | CommitOperationDelete] = [
        *(CommitOperationDelete(name, is_folder=False) for name in removed),
        *(CommitOperationAdd(name, ours[name].absolute()) for name in uploaded),
    ]
    parent = head.commit if head else None
    made = api.create_commit(
        repo, operations, repo_type="dataset", commit_message=f"Publish {version}", parent_commit=parent
    )
    # The client leaves out, in silence, whatever a .gitignore in the repository names.
    if left := sum(compare(ours, look(api, repo, made.oid)), ()):
        raise CorpusincError(f"{repo}: the commit does not have {left[0]!r} as it should, so it has no tag. Run again.")
    return made.oid

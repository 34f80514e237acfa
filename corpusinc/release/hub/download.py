"""Fetches a release into huggingface_hub's cache. Anyone can publish, so nothing that arrives is trusted."""

import glob
import re
from pathlib import Path

import huggingface_hub as hf
from huggingface_hub.errors import HfHubHTTPError

from corpusinc.core.errors import CorpusincError
from corpusinc.release import layout
from corpusinc.release.hub.faults import UNREACHABLE, reported
from corpusinc.release.locate import VERSION
from corpusinc.release.manifest import MAX_BYTES, Manifest, parse_manifest, sha256


def fetch_manifest(repo: str, revision: str) -> tuple[Path, Manifest]:
    """Return the snapshot's folder and its manifest. If the Hub is out of reach, the cache answers."""
    place = f"{layout.MANIFEST} of {repo}@{revision}"
    try:
        found = hf.get_hf_file_metadata(hf.hf_hub_url(repo, layout.MANIFEST, repo_type="dataset", revision=revision))
    except (*UNREACHABLE, HfHubHTTPError) as error:
        refused = isinstance(error, HfHubHTTPError) and error.response.status_code in (401, 403, 404)
        path = hf.try_to_load_from_cache(repo, layout.MANIFEST, repo_type="dataset", revision=revision)
        if refused or not isinstance(path, str):
            raise
    else:
        if (found.size or 0) > MAX_BYTES:
            raise CorpusincError(f"{place} is larger than {MAX_BYTES // 1_000_000} MB, so it is no release's manifest.")
        path = hf.hf_hub_download(repo, layout.MANIFEST, repo_type="dataset", revision=revision)
    return Path(path).parent, parse_manifest(Path(path), place)


def download(repo: str, revision: str) -> Path:
    """Fetch the files that the manifest lists and no others, all from one commit, and check their hashes."""
    address = f"{repo}@{revision}"
    with reported(address):
        folder, manifest = fetch_manifest(repo, revision)
        if re.fullmatch(VERSION, revision) and manifest.version != revision:
            raise CorpusincError(f"{address} holds version {manifest.version[:40]!r}. Ask its owner to mend the tag.")
        if missing := [glob.escape(name) for name in manifest.files if not (folder / name).is_file()]:
            hf.snapshot_download(repo, repo_type="dataset", revision=folder.name, allow_patterns=missing)
    for name, expected in manifest.files.items():
        if not (file := folder / name).is_file():
            raise CorpusincError(f"{address} lacks {name}, which its manifest lists. Ask its owner to publish again.")
        if sha256(file) != expected:
            raise CorpusincError(
                f"{address}: {name} does not have the hash in the manifest. Delete {file.resolve()} to fetch it "
                "again. If that does not help, it was changed on the Hub: tell its owner."
            )
    return folder

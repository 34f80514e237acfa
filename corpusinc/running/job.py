"""Tells whether a folder holds the build that is being asked for."""

import sys
from dataclasses import asdict
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from corpusinc.core.errors import CorpusincError
from corpusinc.core.options import Options
from corpusinc.release import layout
from corpusinc.release.manifest import read_manifest
from corpusinc.running.workspace import Workspace
from corpusinc.scaffold import Scaffold


def library_versions() -> dict[str, str]:
    """Return the versions that a release's bytes depend on."""
    return {name: version(name) for name in ("corpusinc", "faker", "networkx", "pyarrow")}


@cache
def environment() -> dict[str, str]:
    """Return what two machines must share to work on one build. Two checkouts can differ under one version."""
    package, code = Path(__file__).parents[1], sha256()
    for name in sorted(p.relative_to(package).as_posix() for p in package.rglob("*") if p.suffix in (".py", ".yaml")):
        code.update(name.encode() + (package / name).read_bytes().replace(b"\r\n", b"\n"))
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return {**library_versions(), "Python": python, "corpusinc source": code.hexdigest()[:12]}


def _hashes(scaffold: Scaffold) -> dict[str, str]:
    return {f"{layout.SCAFFOLD}/{name}": sha256(content).hexdigest() for name, content in scaffold.files.items()}


def describe(scaffold: Scaffold, options: Options) -> dict[str, object]:
    return {**asdict(options), "scaffold files": _hashes(scaffold), "package versions": library_versions()}


def already_built(workspace: Workspace, scaffold: Scaffold, options: Options) -> bool:
    """Say whether this very release is there already. Any other release is an error."""
    if not (workspace.out / layout.MANIFEST).exists():
        return False
    manifest = read_manifest(workspace.out)
    theirs = {name: digest for name, digest in manifest.files.items() if name.startswith(f"{layout.SCAFFOLD}/")}
    built = {"extended": False} | manifest.options  # not every release of format 1 has the key
    if (built, manifest.versions, theirs) != (asdict(options), library_versions(), _hashes(scaffold)):
        raise CorpusincError(
            f"{workspace.out} holds another release, and a release is never overwritten. Give another --out."
        )
    workspace.tidy()
    return True

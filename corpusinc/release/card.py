"""The dataset card. It follows from the manifest alone, so equal builds get equal cards."""

import re
import shlex
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any
from uuid import UUID

import yaml
from jinja2 import Environment, StrictUndefined, Template

from corpusinc.core.options import BUILTIN
from corpusinc.core.streams import digest
from corpusinc.core.text import printable
from corpusinc.release import layout
from corpusinc.release.manifest import Derivation, Manifest

# The same in every card, so that one search keeps them all out of training data.
_CANARY = "5f1d0c7e-93ab-4c26-8e4b-c07a1b6d29f3"
_SIZES = ("n<1K", "1K<n<10K", "10K<n<100K", "100K<n<1M", "1M<n<10M", "10M<n<100M")
_REPEATED = {"sources": "source", "categories": "category"}


def _plain(text: object) -> str:
    return re.sub(r"([\\`*_\[\]<>#|])", r"\\\1", printable(str(text)))


def _mapping(value: object) -> Mapping[str, Any]:
    """A manifest's options are free in form, and one from the Hub may hold anything."""
    return value if isinstance(value, Mapping) else {}


def _configs(manifest: Manifest) -> dict[str, str]:
    counts = manifest.counts
    return {
        "documents": f"{layout.DOCUMENTS}/*.parquet",
        **({"questions": layout.QUESTION_TABLE} if counts.questions else {}),
        **({"extended_questions": layout.EXTENDED_TABLE} if any(counts.extended.values()) else {}),
    }


def _front_matter(manifest: Manifest, *, imported: bool) -> str:
    configs: list[dict[str, Any]] = [
        {"config_name": name, "data_files": [{"split": "test", "path": path}]}
        for name, path in _configs(manifest).items()
    ]
    configs[0]["default"] = True
    fields = {
        "pretty_name": printable(manifest.name),
        "license": "unknown" if imported else "mit",
        **({"language": ["en"]} if manifest.language == "English" and not imported else {}),
        "task_categories": ["question-answering", "text-retrieval"],
        "tags": [*([] if imported else ["synthetic"]), "rag", "corpusinc"],
        "size_categories": [_SIZES[min(max(len(str(manifest.counts.documents)) - 3, 0), len(_SIZES) - 1)]],
        "configs": configs,
    }
    return yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=1000)


def _flags(options: Mapping[str, Any]) -> Iterator[str]:
    for name, value in options.items():
        flag = "--" + _REPEATED.get(name, name).replace("_", "-")
        for each in value if isinstance(value, list | tuple) else [value]:
            if each is not None and each is not False:
                yield from [flag] if each is True else [flag, str(each)]


def _command(verb: str, source: str, out: str, options: Mapping[str, Any]) -> str:
    return printable(shlex.join(["corpusinc", verb, source, "--out", out, *_flags(options)]))


def _build(manifest: Manifest, out: str) -> str:
    given = manifest.options
    options = {"docs": given.get("docs"), "questions": given.get("questions"), "seed": manifest.seed}
    options |= _mapping(given.get("noise"))
    if manifest.writer != BUILTIN:
        writers = _mapping(given.get("writers"))
        options |= {"model": writers.get("leaves"), "project_model": writers.get("projects")}
    options["prompts"] = layout.PROMPTS if given.get("prompts") else None
    options["extended"] = bool(given.get("extended") or manifest.counts.extended)
    return _command("build", layout.SCAFFOLD, out, options)


def _subset(step: Derivation, source: str, out: str) -> str:
    return _command(
        "subset", source, out, {name: step.options.get(name) for name in ("docs", "seed", *_REPEATED, "split")}
    )


def _commands(manifest: Manifest, *, imported: bool, edited: bool) -> list[str]:
    """Return the commands that make the release, the last of them in ../again. Changes to gold have none."""
    subsets = [step for step in manifest.derivations if step.kind == "subset" and not edited]
    outs = [*(f"../step-{n + 1}" for n in range(len(subsets))), "../again"]
    first = _command("import", "SOURCE", outs[0], {"name": manifest.name}) if imported else _build(manifest, outs[0])
    return [first, *map(_subset, subsets, outs, outs[1:])]


@cache
def _template() -> Template:
    environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.filters |= {"plain": _plain, "count": "{:,}".format}
    return environment.from_string(files(__package__).joinpath("card.md.jinja").read_text(encoding="utf-8"))


def card(manifest: Manifest) -> str:
    source = next((step.source for step in manifest.derivations if step.kind == "import"), None)
    imported, edited = source is not None, bool(manifest.planted or manifest.revisions or manifest.additions)
    writers = _mapping(manifest.options.get("writers"))
    own = UUID(digest("canary", manifest.name, manifest.seed, source, manifest.full_manifest_sha256), version=4)
    return _template().render(
        dict(manifest),
        front_matter=_front_matter(manifest, imported=imported),
        configs=_configs(manifest),
        source=source,
        imported=imported,
        edited=edited,
        projects=writers.get("projects", manifest.writer),
        leaves=writers.get("leaves", manifest.writer),
        subsets=[(step, _subset(step, "PARENT", "../again")) for step in manifest.derivations if step.kind == "subset"],
        commands=_commands(manifest, imported=imported, edited=edited),
        canary=f"{_CANARY}:{own}",
    )

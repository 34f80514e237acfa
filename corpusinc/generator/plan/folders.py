"""Where documents are filed."""

from random import Random

from corpusinc.core.text import slug
from corpusinc.core.vocabulary import SourceType
from corpusinc.scaffold.model import Leaf, Scaffold

_DEFAULT_TREES: dict[SourceType, tuple[str, ...]] = {
    "slack": ("{area}", "{area}", "{leaf}"),
    "linear": ("{area}",),
    "jira": ("{top}",),
    "github": ("{top}",),
    "confluence": ("{top}/{leaf}",),
    "google_drive": ("shared_drives/{top}/{leaf}",),
    "fireflies": ("{top}-meetings", "{area}-sync"),
}


class Folders:
    """The scaffold's folder trees, completed from the topic tree. Mail and the CRM have none."""

    def __init__(self, scaffold: Scaffold) -> None:
        self._scaffold = scaffold
        self._homes = {
            (source, leaf.path): self._for_leaf(source, leaf) for source in _DEFAULT_TREES for leaf in scaffold.leaves
        }

    def _for_leaf(self, source: SourceType, leaf: Leaf) -> list[str]:
        matches = [
            (len(topic), folder)
            for folder, topics in self._scaffold.sources[source].folders.items()
            for topic in topics
            if leaf.path[: len(topic)] == topic
        ]
        if matches:
            return [folder for depth, folder in matches if depth == max(matches)[0]]
        names = {"top": slug(leaf.path[0]), "area": slug(leaf.path[:2][-1]), "leaf": slug(leaf.path[-1])}
        return [pattern.format_map(names) for pattern in _DEFAULT_TREES[source]]

    def home(self, source: SourceType, leaf: Leaf, rng: Random) -> str:
        return rng.choice(self._homes[source, leaf.path])

    def guidance(self, source: SourceType, folder: str) -> str:
        """Join the agents.md files that apply, from the source's own down to the folder's."""
        files = sorted(self._scaffold.sources[source].guidance.items())
        return "\n\n".join(text for place, text in files if not place or f"{folder}/".startswith(f"{place}/"))

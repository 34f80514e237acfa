"""A first, cheap test of which stories a document may name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from corpusinc.core.records import StoryRecord


class Sieve:
    def __init__(self, stories: Iterable[StoryRecord]) -> None:
        self._things: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for story in stories:
            for counterpart, thing in product(story.counterpart_names, story.thing_names):
                self._things[counterpart][thing.lower().removeprefix("the ")].append(story.story_id)
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for name in self._things:
            self._by_initial[name[0]].append(name)
        # One pass finds every name. A match takes only the initial, since names can overlap.
        branches = (
            f"{re.escape(initial)}(?={'|'.join(re.escape(name[1:]) for name in names)})"
            for initial, names in self._by_initial.items()
        )
        self._start = re.compile("|".join(branches) or "(?!)")

    def stories(self, content: str) -> Iterator[str]:
        """Yield the id of each story whose counterpart and thing are both in the text, perhaps more than once."""
        named = {
            name: None
            for found in self._start.finditer(content)
            for name in self._by_initial[found[0]]
            if content.startswith(name, found.start())
        }
        lowered = content.lower() if named else ""
        for name in named:
            for thing, story_ids in self._things[name].items():
                if thing in lowered:
                    yield from story_ids

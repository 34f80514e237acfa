"""Deals a release's stories into dev and test. No seed or filter enters, so any dev is apart from any test."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from corpusinc.core.streams import digest
from corpusinc.release import layout
from corpusinc.release.read import Release
from corpusinc.release.subsetting import scan
from corpusinc.release.subsetting.needs import Need
from corpusinc.release.subsetting.search import Search

SPLITS = ("dev", "test")
_LARGEST_GROUP = 0.25  # of the questions. Beyond it, the halves could not be alike.
_WIDEST = 12  # units that one question may tie together


class Halves:
    """A unit is a chain of stories that lead to one another, or a document that belongs to no story."""

    def __init__(self, release: Release, needs: Sequence[Need], search: Search) -> None:
        pairs = scan.truth(release, layout.STORIES, "story_id", "follows")
        self._follows = {story: earlier for story, earlier in pairs if earlier}
        alike = [[i for found, count in search.rankings(need) for i in found[:count]] for need in needs]
        near = {i for need, found in zip(needs, alike, strict=True) for i in (*need.listed, *found)}
        stories = scan.truth(release, layout.STORIES, "story_id", "doc_ids")
        self._unit = {i: self._chain(story) for story, doc_ids in stories for i in doc_ids if i in near}
        self._side: dict[str, int] = {}
        self._deal(needs)
        # What no question asks about goes to the first one that it can mislead.
        for need, found in sorted(zip(needs, alike, strict=True), key=lambda pair: _order(pair[0])):
            side = self.of_question(need)
            for unit in self._units((*need.listed, *found)):
                self._side.setdefault(unit, side)
        self._storied = [scan.Ids(self._documents_of_stories(release, side)) for side in (0, 1)]

    def _chain(self, story: str) -> str:
        seen = {story}
        while (earlier := self._follows.get(story, story)) not in seen:
            seen.add(story := earlier)
        return story

    def _units(self, doc_ids: Iterable[str]) -> set[str]:
        return {self._unit.get(doc_id, doc_id) for doc_id in doc_ids}

    def _asked(self, need: Need) -> set[str]:
        return self._units(need.gold) | set(map(self._chain, need.story_ids)) or {need.question.question_id}

    def _deal(self, needs: Sequence[Need]) -> None:
        """Group the units that questions tie together, and give each group to the half that most lacks its like."""
        asked = [self._asked(need) for need in needs]
        load: dict[str, list[str]] = defaultdict(list)
        for need, units in zip(needs, asked, strict=True):
            load[min(units)].append(need.question.question_type)
        trapped = [units | self._units(need.traps) for need, units in zip(needs, asked, strict=True)]
        groups = {unit: frozenset([unit]) for units in asked for unit in units}
        for units in (*sorted(asked, key=len), *sorted(trapped, key=len)):
            group = frozenset[str]().union(*(groups.get(unit, [unit]) for unit in units))
            if len(units) <= _WIDEST and sum(len(load[unit]) for unit in group) <= max(8, _LARGEST_GROUP * len(needs)):
                groups |= dict.fromkeys(group, group)
        kinds = {group: Counter(kind for unit in group for kind in load[unit]) for group in groups.values()}
        totals, lead = Counter(kind for each in load.values() for kind in each), Counter[str]()
        for group in sorted(kinds, key=lambda group: (-kinds[group].total(), digest(min(group)))):
            ahead = sum(count * lead[kind] / totals[kind] for kind, count in sorted(kinds[group].items()))
            if kinds[group]:
                side = int((ahead or lead.total()) > 0)
                (lead.subtract if side else lead.update)(kinds[group])
                self._side |= dict.fromkeys(group, side)

    def _of_unit(self, unit: str) -> int:
        return self._side.get(unit, int(digest("split", unit), 16) % 2)

    def _documents_of_stories(self, release: Release, side: int) -> Iterable[str]:
        stories = scan.truth(release, layout.STORIES, "story_id", "doc_ids")
        return (i for story, doc_ids in stories if self._of_unit(self._chain(story)) == side for i in doc_ids)

    def of_document(self, doc_id: str) -> int:
        return 0 if doc_id in self._storied[0] else 1 if doc_id in self._storied[1] else self._of_unit(doc_id)

    def of_question(self, need: Need) -> int:
        return self._of_unit(min(self._asked(need)))

    def spans_both(self, need: Need) -> bool:
        return len(set(map(self._of_unit, self._asked(need)))) > 1


def _order(need: Need) -> str:
    return digest("split", need.question.question_id)

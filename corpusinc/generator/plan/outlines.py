"""Outlines stories: when they run, which beats happen, and in which sources."""

from collections import Counter
from datetime import date, timedelta
from random import Random

from corpusinc.core.streams import digest
from corpusinc.core.vocabulary import SourceType
from corpusinc.generator.kind import Beat
from corpusinc.generator.plan.periods import working_day
from corpusinc.generator.plan.world import World
from corpusinc.generator.records import Outline, Step, Subject

_NUMBERED = ("linear", "jira", "github")
_WEEKLY_NUMBERS = 97
# Only between sources whose documents are written alike: a chat thread pasted into a ticket would stand out.
_COPIED_TO: dict[SourceType, SourceType] = {
    "confluence": "google_drive",
    "google_drive": "confluence",
    "linear": "jira",
    "jira": "linear",
}


class Outliner:
    """Outlines the stories of one leaf or project, in order, and numbers their tickets."""

    def __init__(self, world: World, rng: Random) -> None:
        self._world = world
        self._rng = rng
        self._issued: Counter[int] = Counter()

    def outline(self, subject: Subject, earliest: date | None = None, latest: date | None = None) -> Outline:
        """A story lies within its period, so that the date of any of its documents tells the period."""
        rng, kind, period = self._rng, subject.kind, subject.period
        last_start = max(period.first, period.last - timedelta(days=max(3, kind.days[0] * 2 // 3)))
        start = working_day(rng, min(earliest or period.first, last_start), min(latest or last_start, last_start))
        end = min(period.last, start + timedelta(days=rng.randint(*kind.days)))
        beats = [beat for beat in kind.beats if rng.random() < beat.chance]
        steps = [self._step(beat, self._world.mix.draw(kind, beat, subject.thing.nature, rng), start) for beat in beats]
        story_id = digest(self._world.scaffold.company.name, self._world.seed, *subject.key)[:16]
        return Outline(story_id, subject, start, end, tuple(steps), self._copy(subject, steps, start))

    def _step(self, beat: Beat, source: SourceType, start: date) -> Step:
        """Numbers rise with the week, and within one say nothing of a story's place in the plan."""
        if source not in _NUMBERED:
            return Step(beat, source, 0)
        first, last = self._world.periods[0].first, self._world.periods[-1].last
        week, weeks = (start - first).days // 7, (last - first).days // 7 + 1
        lap, nth = divmod(self._issued[week], _WEEKLY_NUMBERS)
        self._issued[week] += 1
        return Step(
            beat, source, 101 + (lap * weeks + week) * _WEEKLY_NUMBERS + (nth * 37 + week * week) % _WEEKLY_NUMBERS
        )

    def _copy(self, subject: Subject, steps: list[Step], start: date) -> Step | None:
        rng, noise, kind = self._rng, self._world.noise, subject.kind
        rate = noise.near_duplicate / (1 - noise.miscellaneous)
        if kind.informal or rng.random() >= len(steps) * rate / (1 - rate):
            return None
        original = rng.choice(
            [step for step in steps if any(kind.attributes[name].correctable for name in step.beat.states)]
        )
        other = _COPIED_TO.get(original.source, original.source)
        moves = rng.random() < 0.6 and self._world.scaffold.sources[other].share > 0
        return self._step(original.beat, other if moves else original.source, start)

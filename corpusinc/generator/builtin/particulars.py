"""The small specifics of one matter, such as who, when and which file, kept the same wherever it comes up."""

import re
from functools import cache

from corpusinc.core.streams import stream
from corpusinc.core.text import slug
from corpusinc.generator.builtin.phrasebook import phrases
from corpusinc.generator.builtin.scene import Scene
from corpusinc.generator.naming import noun_slots
from corpusinc.generator.records import Person

_LISTED = re.compile(
    r"\{(lately|soon|venue|someone|theirs|paper|file|spec|guide|config|sheet|script|key|func|field|part)\}", re.I
)
_LANGUAGES = ("py", "py", "go", "ts", "rb")


@cache
def _listed(template: str) -> tuple[str, ...]:
    return tuple(name.lower() for name in _LISTED.findall(template))


def code_names(scene: Scene) -> dict[str, str]:
    """Return what the thing is called in paths and logs, and the language that its repository keeps to."""
    words = slug(" ".join(noun_slots(scene.brief.subject.thing.name)["name"].split()[-4:])).split("-")
    language = stream(scene.brief.story.home, "language").choice(_LANGUAGES)
    return {"stem": "_".join(words), "dashed": "-".join(words), "ext": language}


class Particulars:
    """Adds `{sibling}` and the lists of particulars.yaml to a scene's slots."""

    def __init__(self, scene: Scene, **given: str) -> None:
        others = scene.siblings
        sibling = noun_slots(scene.rng.choice(others).name)["thing"] if others else "the rest of our work"
        self._scene, self._given = scene, given
        self._slots = {**scene.occasion(), "sibling": sibling, **given}

    def fill(self, template: str, me: Person | None = None, you: Person | None = None) -> str:
        scene, slots = self._scene, self._slots
        for name in _listed(template):
            if name not in slots:
                slots[name] = scene.fill(scene.rng.choice(phrases("particulars", name)), **self._given)
        if me and you:
            slots |= {"me": me.first_name, "you": you.first_name}
        return scene.fill(template, **slots)

    def line(self, register: str, act: str, me: Person | None = None, you: Person | None = None) -> str:
        return self.fill(self._scene.one(phrases(register, act)), me, you)

    def lines(self, register: str, act: str, count: int) -> list[str]:
        return [self.fill(template) for template in self._scene.some(phrases(register, act), count)]

    def dialogue(self, turns: tuple[str, ...], first: Person, second: Person) -> list[tuple[Person, str]]:
        pair = first, second
        return [(pair[n % 2], self.fill(turn, pair[n % 2], pair[1 - n % 2])) for n, turn in enumerate(turns)]

"""The description of a pull request: particular changes to particular files, and why they were made."""

import re
from dataclasses import dataclass
from functools import partial

from corpusinc.generator.builtin.comments import checklist
from corpusinc.generator.builtin.particulars import Particulars, code_names
from corpusinc.generator.builtin.phrasebook import exchanges, phrases
from corpusinc.generator.builtin.scene import Scene, bullets, prose
from corpusinc.generator.grammar import capital

_USUAL_LENGTH = 800  # characters, at which a pull request has about three changes
_MOST_CHANGES = 8
_IN_CODE = re.compile(r"\{(func|field)\}", re.I)
_IN_FILE = re.compile(r"\{(file|spec|guide|config|sheet|script)\}", re.I)
_FOLDERS = re.compile(r"`(?:[\w-]+/)+(?=\w)")  # a file goes by its own name once its path has been given


@dataclass(frozen=True, slots=True)
class Change:
    """A `chore` was done in passing, and not for the story."""

    chore: bool
    what: str
    why: str
    check: str
    question: str
    answer: str


def _placed(what: str) -> str:
    """Say which file a change is in, if it names only a function or a field."""
    return what + " ({file})" * bool(_IN_CODE.search(what) and not _IN_FILE.search(what))


def choose_changes(scene: Scene) -> list[Change]:
    """Take what this kind of story calls for, and then what the author did while in those files."""
    wanted = scene.brief.length / _USUAL_LENGTH * scene.rng.lognormvariate(1.05, 0.35)
    count = min(_MOST_CHANGES, max(1, round(wanted)))
    kind = scene.kind.name if scene.kind.name in phrases("changes", "kinds") else "any"
    chosen = scene.some(exchanges("changes", kind), 1 + count // 4)
    own = len(chosen)
    for _ in range(count - own):
        coded = scene.some(exchanges("changes", "code"), 1) if scene.chance(0.85) else []
        chosen += coded or scene.some(exchanges("changes", "any"), 1)
    names = code_names(scene)
    filled = (map(Particulars(scene, **names).fill, (_placed(what), *rest)) for what, *rest in chosen)
    return [
        Change(n >= own, what, *(_FOLDERS.sub("`", line) for line in rest)) for n, (what, *rest) in enumerate(filled)
    ]


def _section(scene: Scene, act: str, text: str, mark: str) -> str:
    return f"{mark.format(capital(scene.fill(scene.rng.choice(phrases('review', act)))))}\n{capital(text)}"


def _told(scene: Scene, change: Change) -> str:
    """A check stands beside its change, since it makes no sense alone."""
    why = change.why * (not change.chore or scene.chance(0.6))
    return prose(change.what + ".", why, change.check * scene.chance(0.6))


def describe(scene: Scene, changes: list[Change], story: list[str]) -> list[str]:
    section = partial(_section, scene, mark=scene.rng.choice(("## {}", "### {}", "### {}", "**{}**", "{}:")))
    slots, large = Particulars(scene, **code_names(scene)), len(changes) > 4
    own, chores = ([_told(scene, change) for change in changes if change.chore == chore] for chore in (False, True))
    blocks = [slots.line("review", "summary")] if scene.chance(0.55) else []
    blocks += [bullets(own)] if own[1:] else own
    if chores:
        blocks.append(section("chores_heading", bullets(chores)))
    blocks.append(section("context_heading", prose(*story)))
    blocks += [
        scene.act("note", text=note) for note in scene.some(scene.brief.story.leaf.notes, int(scene.chance(0.3)))
    ]
    if scene.chance(0.8 if large else 0.2):
        blocks.append(section("rollout_heading", prose(*slots.lines("review", "rollout", 1 + large))))
    if scene.chance(0.7 if large else 0.2):
        blocks.append(section("reading_heading", prose(*slots.lines("review", "reading", 1 + large))))
    if large and scene.chance(0.5) and (tasks := checklist(scene)):
        blocks.append(section("later_heading", tasks))
    return blocks

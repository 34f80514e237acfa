"""The passages that make a mail long: background, questions answered ahead, how such work goes, and what is next."""

from collections.abc import Callable, Sequence

from corpusinc.generator.builtin import episodes, moves
from corpusinc.generator.builtin.scene import Scene, bullets, prose
from corpusinc.generator.builtin.voices import voice
from corpusinc.generator.grammar import capital, suits
from corpusinc.generator.kind import Section


def _listed(scene: Scene, lead_in: str, items: Sequence[str]) -> str:
    return f"{lead_in}\n{bullets(items, voice(scene.lead).bullet)}" if len(items) > 1 else ""


def _excerpt(scene: Scene, sections: Sequence[Section], count: int) -> tuple[str, list[str]]:
    """Return a heading and some sentences. A page of the story may have them too, since a mail can quote the rules."""
    if not sections:
        return "", []
    section, nature = scene.rng.choice(sections), scene.brief.subject.thing.nature
    fitting = [sentence for sentence in section.sentences if suits(sentence, nature)]
    chosen = sorted(scene.rng.sample(range(len(fitting)), min(count, len(fitting))))
    return capital(scene.fill(section.heading)), [scene.fill(fitting[n]) for n in chosen]


def _background(scene: Scene) -> str:
    story, lines = scene.brief.story, []
    if scene.brief.subject.thing.described and scene.first("describe"):
        lines.append(episodes.line(scene, "describe"))
    lines += (scene.act("note", text=note) for note in scene.some(story.leaf.notes, 1))
    if story.leaf.measures and scene.chance(0.5):
        measure = scene.rng.choice(story.leaf.measures)
        lines.append(scene.act("measure", measure=measure.name, reading=scene.reading(measure)))
    if story.project:
        lines.append(scene.act("goal", project=f"Project {story.project.name}", goal=story.project.goal))
    if episodes.nameable_siblings(scene) and scene.chance(0.4):
        lines.append(episodes.line(scene, "apart"))
    return prose(*lines) if lines else ""


def _practice(scene: Scene) -> str:
    _, lines = _excerpt(scene, scene.kind.sections, scene.rng.randint(3, 5))
    return scene.act("explain", text=prose(*lines)) if lines else ""


def _checklist(scene: Scene) -> str:
    heading, items = _excerpt(scene, scene.kind.checklists, scene.rng.randint(4, 6))
    return _listed(scene, scene.act("checklist", heading=heading), items)


def _answers(scene: Scene) -> str:
    form = scene.rng.choice(('"{}" {}', "Q: {}\nA: {}", "{}\n{}"))
    asked = [moves.exchange(scene, scene.talk) for _ in range(3)]
    pairs = [form.format(capital(turns[0][1]), capital(turns[1][1])) for turns in asked if turns]
    return "\n\n".join([scene.act("answers" + "_outside" * scene.beat.outside), *pairs]) if len(pairs) > 1 else ""


def _plan(scene: Scene) -> str:
    return _listed(scene, scene.act("plan"), scene.lines(scene.beat.next, scene.rng.randint(2, 4)))


def _arrangements(scene: Scene) -> str:
    suffix = "_outside" * scene.beat.outside
    return prose(*(episodes.line(scene, act + suffix) for act in ("invite", "reach", "papers")))


def passages(scene: Scene, room: int) -> list[str]:
    """Return passages, in their natural order, that fill `room` characters as far as there are things to say."""
    inward = (_background, _practice, _checklist) if scene.internal else ()
    makers: list[Callable[[Scene], str]] = [*inward, _answers, _plan, _arrangements]
    made: dict[int, str] = {}
    for n in scene.rng.sample(range(len(makers)), len(makers)):
        if room > 0 and (text := makers[n](scene)):
            made[n] = text
            room -= len(text)
    return [made[n] for n in sorted(made)]

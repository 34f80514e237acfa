"""The sections that pages are made of. Each returns a heading and a text, which is empty if there is nothing to say."""

import re
from collections.abc import Callable, Iterable, Sequence

from corpusinc.core.records import Fact
from corpusinc.core.text import listed
from corpusinc.generator.builtin import moves
from corpusinc.generator.builtin.phrasebook import about, material, phrases, procedures
from corpusinc.generator.builtin.scene import Entry, Scene, bullets, numbered, prose
from corpusinc.generator.grammar import capital
from corpusinc.generator.kind import Section
from corpusinc.generator.naming import noun_slots

Block = tuple[str, str]

_PERSONAL = re.compile(r"\b(?:I|[Mm]e|[Mm]y|[Yy]our?)\b")
_AHEAD = re.compile(r"\b(?:will|would|as long as|likely)\b")
_PARAGRAPH = 260  # characters, after which the next line starts a new one
_STOCK_ODDS = 0.35


def paragraphs(lines: Iterable[str]) -> str:
    found: list[str] = []
    for line in filter(None, lines):
        if found and len(found[-1]) < _PARAGRAPH:
            found[-1] = prose(found[-1], line)
        else:
            found.append(capital(line))
    return "\n\n".join(found)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    cells = [[capital(cell).replace("|", "/") for cell in row] for row in (header, ["---"] * len(header), *rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in cells) if cells[2:] else ""


def _answers(pairs: Iterable[Sequence[str]]) -> str:
    return "\n\n".join(f"**{capital(question)}**\n{capital(answer)}" for question, answer in pairs)


def _specific(entry: str | Sequence[str]) -> bool:
    return "{" in entry if isinstance(entry, str) else all(map(_specific, entry))


def _particular(scene: Scene, pool: Sequence[Entry]) -> list[Entry]:
    """Thin out the entries that read the same in every story, in favor of those that name something of this one."""
    return [entry for entry in pool if _specific(entry) or scene.chance(_STOCK_ODDS)]


def points(scene: Scene, count: int) -> list[str]:
    return scene.lines(_particular(scene, scene.beat.points), count)


def _traits(scene: Scene) -> frozenset[str]:
    subject = scene.brief.subject
    return frozenset(("any", scene.kind.name, subject.thing.nature, subject.party.role))


def readers(scene: Scene) -> list[str]:
    """A line on who the page is for."""
    return [scene.fill(line) for (line,) in scene.some(material("readers", _traits(scene)).entries, 1)]


def composed(name: str, scene: Scene) -> Block:
    """A section from phrases/sections.yaml."""
    found, rng = material(name, _traits(scene)), scene.rng
    count = rng.randint(3, 5) if found.form in ("prose", "answers", "comments") else rng.randint(4, 7)
    rows = []
    over = name == "reasoning" and scene.late
    for entry in scene.some([entry for entry in found.entries if not (over and _AHEAD.search(entry[0]))], count):
        who = scene.other().first_name
        rows.append([who, *(scene.fill(cell, who=who) for cell in entry)])
    done, me = scene.beat.stage != "open", scene.lead.first_name
    forms: dict[str, Callable[[], str]] = {
        "prose": lambda: paragraphs(line for _, line in rows),
        "bullets": lambda: bullets(line for _, line in rows),
        "tasks": lambda: bullets(f"[{'x' if scene.chance(0.3 + 0.3 * done) else ' '}] {capital(t)}" for _, t in rows),
        "table": lambda: _table([scene.fill(column) for column in found.columns], (row[1:] for row in rows)),
        "terms": lambda: bullets(f"**{capital(term)}**: {meaning}" for _, term, meaning in rows),
        "answers": lambda: _answers(row[1:] for row in rows),
        "templates": lambda: "\n\n".join(f"{capital(when)}:\n> {capital(text)}" for _, when, text in rows),
        "comments": lambda: "\n\n".join(f"> {who}: {capital(a)}\n> {me}: {capital(b)}" for who, a, b in rows[:3]),
    }
    return scene.fill(found.heading), forms[found.form]() if rows[1:] else ""


def procedure(scene: Scene, *, own: bool) -> Block:
    """A whole runbook: one for the kind's `own` work, or else one for the upkeep of the thing."""
    for heading, use, *steps in scene.some(procedures(scene.kind.name if own else scene.brief.subject.thing.nature), 1):
        who = scene.other().first_name
        lines = numbered(scene.fill(step, who=who) for step in steps)
        return scene.fill(heading), f"{capital(scene.fill(use))}\n\n{lines}"
    return "", ""


def background(scene: Scene) -> Block:
    story, thing, place = scene.brief.story, scene.brief.subject.thing, scene.brief.subject.party.place
    lines = []
    if thing.described and scene.chance(0.2):
        lines.append(scene.act("describe", described=thing.described))
    lines += scene.some(story.leaf.notes, scene.rng.randint(1, 3))
    if thing.also and scene.chance(0.6):
        lines.append(scene.act("alias", aliases=listed([f'"{alias}"' for alias in thing.also])))
    if scene.siblings and scene.chance(0.25):
        lines.append(scene.act("neighbors", names=listed([noun_slots(t.name)["thing"] for t in scene.siblings[:3]])))
    if project := story.project:
        lines.append(
            scene.act("aim" if scene.chance(0.6) else "project", project=f"Project {project.name}", goal=project.goal)
        )
    if place and scene.chance(0.5):
        lines.append(scene.act("locate", place=place))
    return scene.act("heading_background"), paragraphs(lines)


def company(scene: Scene) -> Block:
    lore = scene.brief.lore
    return scene.act("heading_company"), capital(scene.act("lore", text=lore.value)) if lore else ""


def stated(scene: Scene, facts: Sequence[Fact], *, asked: bool) -> str:
    """Give facts as answers if they are `asked` for, and otherwise as a table, a list or prose.

    A prompt is worded for the day when its fact is news, so a fact that is only recalled is never asked for.
    """
    attributes = scene.kind.attributes
    if asked and all(fact in scene.brief.facts for fact in facts):
        return _answers((scene.line(attributes[fact.attribute].prompt), scene.say(fact)) for fact in facts)
    if facts[1:] and scene.chance(0.3):
        return _table(("Item", "Detail"), ((attributes[fact.attribute].label, scene.value(fact)) for fact in facts))
    return (bullets if facts[2:] and scene.chance(0.4) else paragraphs)(map(scene.say, facts))


def _practice(scene: Scene, sections: Sequence[Section], fewest: int, lay: Callable[[list[str]], str]) -> Block:
    for section in scene.rng.sample(sections, len(sections)):
        if len(pool := _particular(scene, section.sentences)) >= fewest and scene.some([section.heading], 1):
            lines = scene.lines(pool, 7)
            return scene.fill(section.heading), lay(lines) if len(lines) >= fewest else ""
    return "", ""


def practice(scene: Scene) -> Block:
    """How work of this kind is done here."""
    return _practice(scene, scene.kind.sections, 4, bullets if scene.chance(0.4) else paragraphs)


def checklist(scene: Scene) -> Block:
    return _practice(scene, scene.kind.checklists, 5, numbered)


def reference(scene: Scene) -> Block:
    """How the thing itself is looked after."""
    sections = about(scene.brief.subject.thing.nature).sections
    return _practice(scene, sections, 4, bullets if scene.chance(0.3) else paragraphs)


def questions(scene: Scene) -> Block:
    pairs = []
    for pool in (scene.beat.exchanges, () if scene.late else scene.kind.talk):
        impersonal = [turns[:2] for turns in _particular(scene, pool) if not _PERSONAL.search(" ".join(turns[:2]))]
        for turns in scene.some(impersonal, scene.rng.randint(1, 2)):
            shared = scene.occasion()
            pairs.append([scene.fill(turn, **shared) for turn in turns])
    return scene.act("heading_questions"), _answers(pairs)


def discussion(scene: Scene) -> Block:
    """Who asked what in a meeting, and the answers."""
    pool, template = _particular(scene, scene.beat.exchanges), scene.one(phrases("page", "minuted"))
    played = filter(None, (moves.exchange(scene, tuple(pool)) for _ in range(scene.rng.randint(2, 3))))
    lines = (
        scene.fill(template, asker=asker.first_name, question=question, answer=answer)
        for (asker, question), (_, answer), *_ in played
    )
    return scene.act("heading_discussion"), bullets(lines)


def other_business(scene: Scene) -> Block:
    template, asides = scene.one(phrases("page", "other_business")), about(scene.brief.subject.thing.nature).asides
    lines = (scene.fill(template, text=aside) for aside in scene.lines(asides, scene.rng.randint(2, 4)))
    return scene.act("heading_other_business"), bullets(lines)


def concerns(scene: Scene) -> Block:
    turns = moves.exchange(scene, tuple(_particular(scene, scene.beat.objections)))
    return scene.act("heading_concerns"), "\n".join(f"> {who.first_name}: {capital(text)}" for who, text in turns)


def measures(scene: Scene) -> Block:
    rows = [(m.name, scene.reading(m, 2), scene.reading(m, 1)) for m in scene.brief.story.leaf.measures]
    table = _table(("Measure", "Month before", "Last month"), rows)
    return scene.act("heading_measures"), table and f"{capital(scene.act('measures'))}\n\n{table}"


def people(scene: Scene) -> Block:
    rows = [(person.first_name, person.title, scene.act("people_role")) for person in scene.others]
    return scene.act("heading_people"), _table(("Who", "Title", "Part"), rows)


def actions(scene: Scene) -> Block:
    tasks = scene.tasks(scene.rng.randint(2, 4))
    rows = [(task, scene.rng.choice(scene.brief.people).first_name) for task in tasks]
    if scene.chance(0.25):
        return scene.act("heading_actions"), _table(("Action", "Who"), rows)
    form = scene.rng.choice(("{1}: {0}", "{0} ({1})", "{1} to {0}"))
    return scene.act("heading_actions"), bullets(form.format(*row) for row in rows)


def related(scene: Scene) -> Block:
    return scene.act("heading_related"), "\n".join(
        f"- {line if line.startswith('http') else capital(line)}" for line in moves.citations(scene)
    )

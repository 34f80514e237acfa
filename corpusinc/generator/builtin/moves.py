"""Moves of a conversation, which every register builds on."""

from collections.abc import Callable, Sequence
from functools import partial

from corpusinc.core.records import Fact
from corpusinc.generator.builtin.phrasebook import about, phrases
from corpusinc.generator.builtin.scene import Scene, prose
from corpusinc.generator.kind import Exchanges
from corpusinc.generator.naming import noun_slots
from corpusinc.generator.records import Person
from corpusinc.scaffold.model import Thing

Turn = tuple[Person, str]
Move = Callable[[], list[Turn]]


def size(turns: Sequence[Turn]) -> int:
    return sum(len(text) for _, text in turns)


def exchange(scene: Scene, pool: Exchanges, thing: Thing | None = None) -> list[Turn]:
    """Play out one exchange between the lead and someone else, who starts it."""
    pair = scene.other(), scene.lead
    shared = scene.occasion() | (noun_slots(thing.name) if thing else {})
    return [
        (pair[n % 2], scene.fill(turn, me=pair[n % 2].first_name, you=pair[1 - n % 2].first_name, **shared))
        for turns in scene.some(pool, 1, thing)
        for n, turn in enumerate(turns)
    ]


def ask(scene: Scene) -> list[Turn]:
    """A question about this stage of the story or, when those run out, about such work in general."""
    turns = exchange(scene, scene.beat.exchanges) or exchange(scene, scene.talk)
    if turns:
        asker, question = turns[0]
        turns[0] = asker, scene.frame("ask", question, 0.15, asker, scene.lead)
    return turns


def push_back(scene: Scene) -> list[Turn]:
    turns = exchange(scene, scene.beat.objections)
    if turns and scene.internal:
        doubter, doubt = turns[0]
        turns[0] = doubter, scene.frame("object", doubt, 0.2, doubter, scene.lead)
        if scene.register != "crm" and len(turns) % 2 and scene.chance(0.25):
            turns.append((scene.lead, scene.act("decide", scene.lead, doubter)))
    return turns


def acknowledge(scene: Scene, odds: float, by: Person | None = None) -> list[Turn]:
    listener = by or scene.other()
    return [(listener, scene.act("acknowledge", listener, scene.lead))] if scene.chance(odds) else []


def report(scene: Scene, fact: Fact) -> list[Turn]:
    """Someone asks for a fact, and the lead gives it."""
    asker = scene.other()
    prompt = scene.line(scene.kind.attributes[fact.attribute].prompt)
    turns = [(asker, scene.frame("ask", prompt, 0.15, asker, scene.lead)), (scene.lead, scene.say(fact))]
    return turns + acknowledge(scene, 0.3, asker)


def remark(scene: Scene) -> list[Turn]:
    """A point that nobody asked about. In writing it needs a lead-in, or it reads as an answer."""
    points = scene.lines(scene.beat.points, 1)
    return [(scene.lead, scene.act("also", text=p) if scene.register in ("chat", "mail") else p) for p in points]


def assign(scene: Scene, action: str | None = None) -> list[Turn]:
    """The lead takes an action on, or hands it to a colleague."""
    action = action or scene.line(scene.beat.next)
    if scene.beat.outside or scene.chance(0.5):
        return [(scene.lead, scene.act("commit", action=action))]
    doer = scene.other()
    request = scene.act("request", scene.lead, doer, action=action)
    return [(scene.lead, request), (doer, scene.act("accept", doer, scene.lead))]


def aside(scene: Scene) -> list[Turn]:
    """Something that a colleague knows about the thing or its area."""
    leaf, speaker = scene.brief.story.leaf, scene.other()
    if not scene.internal or scene.brief.allusive:
        return []
    if leaf.measures and scene.chance(0.3):
        measure = scene.rng.choice(leaf.measures)
        return [
            (speaker, scene.act("measure", speaker, scene.lead, measure=measure.name, reading=scene.reading(measure)))
        ]
    if notes := scene.some(leaf.notes, 1):
        return [(speaker, scene.act("note", speaker, scene.lead, text=notes[0]))]
    remarks = scene.lines(about(scene.brief.subject.thing.nature).asides, 1)
    return [(speaker, scene.act("aside", speaker, scene.lead, text=line)) for line in remarks]


def setting(scene: Scene, odds: float) -> list[str]:
    """Say which project this belongs to, and now and then where the counterpart is."""
    project, place, lines = scene.brief.story.project, scene.brief.subject.party.place, []
    if scene.internal and project and scene.chance(max(odds, 0.45)):
        lines.append(scene.act("project", project=f"Project {project.name}"))
    if scene.internal and place and scene.chance(odds):
        lines.append(scene.act("locate", place=place))
    return lines


def citations(scene: Scene) -> list[str]:
    spoken = scene.register == "meeting"
    return [scene.act("paste" if spoken and "://" in c.text else "cite", ref=c.text) for c in scene.brief.cites]


def opening(scene: Scene, *, told: float, points: int) -> tuple[list[str], list[Fact]]:
    """Return the lead's first lines, with each fact in them at the odds `told`, and the facts left to be asked for."""
    waiting = list(scene.brief.facts)
    lines = [scene.line(scene.beat.open), *(scene.frame("report", scene.say(fact), 0.6) for fact in scene.brief.recap)]
    if scene.beat.outside:  # they would not ask us for their own figure, nor be told it as news
        for fact in [fact for fact in waiting if scene.kind.attributes[fact.attribute].theirs]:
            lines.append(scene.line(phrases("mail", "confirm"), text=scene.say(fact)))
            waiting.remove(fact)
    framed = 0 if scene.beat.outside and scene.register == "chat" else 0.15
    while waiting and scene.chance(told):
        lines.append(scene.frame("report", scene.say(waiting.pop(0)), framed))
    return lines + scene.lines(scene.beat.points, points), waiting


def substantial(scene: Scene, lines: list[str]) -> list[str]:
    """An opening line promises more, so it never stands alone."""
    return lines if len(lines) > 1 else lines + scene.lines(scene.beat.points, 1)


def discussion(
    scene: Scene, waiting: list[Fact], room: int, *, most: int, extras: Sequence[tuple[Move, float]] = ()
) -> list[Turn]:
    """Draw out the waiting facts, then talk on until `room` characters or `most` moves are used."""
    reports = [report(scene, fact) for fact in waiting]
    room -= sum(map(size, reports))
    moves: list[tuple[Move, float]] = [
        *((partial(move, scene), weight) for move, weight in ((ask, 5), (remark, 2), (push_back, 2))),
        *extras,
    ]
    talk: list[list[Turn]] = []
    for move in scene.rng.choices([move for move, _ in moves], [weight for _, weight in moves], k=most + 3):
        if room < 70 or len(talk) == most:
            break
        if turns := move():
            talk.append(turns)
            room -= size(turns)
    blocks: list[list[Turn]] = []
    while reports or talk:
        blocks.append((reports if reports and (not blocks or not talk or scene.chance(0.6)) else talk).pop(0))
    return [turn for block in blocks for turn in block]


def merged(turns: Sequence[Turn]) -> list[Turn]:
    """Make one turn of those that someone takes in a row."""
    joined: list[Turn] = []
    for speaker, text in turns:
        if joined and joined[-1][0] is speaker:
            joined[-1] = speaker, prose(joined[-1][1], text)
        else:
            joined.append((speaker, text))
    return joined

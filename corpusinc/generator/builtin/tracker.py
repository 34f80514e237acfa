"""Tickets, pull requests and CRM records: a description, and comments on it."""

from datetime import timedelta

from corpusinc.generator.builtin import moves, pulls
from corpusinc.generator.builtin.comments import checklist, threaded
from corpusinc.generator.builtin.particulars import Particulars, code_names
from corpusinc.generator.builtin.phrasebook import exchanges, phrases
from corpusinc.generator.builtin.scene import Scene, bullets, prose
from corpusinc.generator.grammar import capital
from corpusinc.generator.records import Part
from corpusinc.generator.sources.hubspot import NEXT_STEP

_EMPTY_ODDS, _THOROUGH_ODDS = 0.1, 0.17


def _log(scene: Scene) -> str:
    """Quote a system's own log where the story is a technical one, and otherwise the author's notes of the day."""
    rng, names = scene.rng, code_names(scene)
    technical = scene.brief.subject.thing.nature == "system" and scene.kind.name in phrases("ticket", "logged_kinds")
    if not technical:
        entries = Particulars(scene).lines("ticket", "diary", rng.randint(2, 4))
        return f"{scene.act('diary_heading')}:\n{bullets(entries)}" if entries else ""
    at = scene.brief.at - timedelta(seconds=rng.randint(900, 5400))
    slots = Particulars(scene, **names, user=scene.lead.email.partition("@")[0], token=f"{rng.getrandbits(24):06x}")
    lines = []
    for entry in slots.lines("ticket", "log", rng.randint(3, 6)):
        at += timedelta(seconds=rng.expovariate(1 / 20) % 120)
        lines.append(f"{at:%H:%M:%S} {entry}")
    return "\n".join([f"{slots.line('ticket', 'log_heading')}:", "```", *lines, "```"]) if lines else ""


def _assign(scene: Scene) -> list[moves.Turn]:
    return [turn for task in scene.tasks(1) for turn in moves.assign(scene, task)]


def _background(scene: Scene) -> list[str]:
    """Return what a thorough author adds for a reader who is new to all this."""
    slots, blocks = Particulars(scene), []
    if notes := scene.some(scene.brief.story.leaf.notes, scene.rng.randint(0, 2)):
        blocks.append(scene.act("note", text=prose(*notes)))
    if points := scene.lines(scene.beat.points, scene.rng.randint(2, 3)):
        blocks.append(f"{scene.act('points_heading')}:\n{bullets(points)}")
    if scene.chance(0.5):
        blocks.append(_log(scene))
    if scene.chance(0.7) and (handling := slots.lines("ticket", "handling", scene.rng.randint(1, 3))):
        blocks.append(prose(*handling))
    return blocks


def compose_ticket(scene: Scene) -> list[Part]:
    slots, form = Particulars(scene), scene.rng.random()
    empty, thorough = form < _EMPTY_ODDS, form > 1 - _THOROUGH_ODDS
    done = scene.beat.stage == "done"
    (first, *lines), waiting = moves.opening(scene, told=0.9 if thorough else 0.4, points=int(scene.chance(0.12)))
    origin = [slots.line("ticket", "origin")] if scene.chance(0.62) else []
    told = [first, *lines, *moves.setting(scene, 0.05)]
    blocks = [prose(*origin, *told) if scene.chance(0.7) else prose(*told, *origin)]
    if thorough:
        blocks += _background(scene)
    elif scene.chance(0.2):
        blocks.append(slots.line("ticket", "handling"))
    elif scene.chance(0.22):
        blocks += [scene.act("note", text=note) for note in scene.some(scene.brief.story.leaf.notes, 1)]
    elif scene.chance(0.12):
        blocks.append(_log(scene))
    if scene.chance(0.7 if thorough else 0.12) and (tasks := checklist(scene)):
        blocks.append(f"{scene.act('left_over' if done else 'done_when')}:\n{tasks}")
    blocks = [block for block in (*blocks, *moves.citations(scene)) if block]

    # Whoever filed only a title explains in a comment.
    comments = [(scene.lead, block) for block in blocks] if empty else []
    if empty and scene.chance(0.4):
        asker = scene.other()
        comments.insert(0, (asker, slots.line("ticket", "nudge", asker, scene.lead)))

    for turns in scene.some(exchanges("ticket", "afterward" if done else "upkeep"), int(scene.chance(0.5))):
        comments += Particulars(scene).dialogue(turns, scene.other(), scene.lead)
    room = scene.brief.length - sum(map(len, blocks)) // 2 - 260
    comments += moves.discussion(scene, waiting, room, most=5)
    if scene.chance(0.1):
        comments += moves.aside(scene)
    if done:
        comments.append((scene.lead, scene.act("close")))
    elif scene.chance(0.2):
        comments += _assign(scene)
    return threaded(scene, [] if empty else blocks, comments)


def compose_review(scene: Scene) -> list[Part]:
    changes = pulls.choose_changes(scene)
    story, waiting = moves.opening(scene, told=0.75, points=int(scene.chance(0.5)) + len(changes) // 5)
    # A reviewer would not ask what the review found.
    for fact in [fact for fact in waiting if "review" in " ".join(scene.kind.attributes[fact.attribute].prompt)]:
        story.append(scene.say(fact))
        waiting.remove(fact)
    description = pulls.describe(scene, changes, [*story, *moves.setting(scene, 0.03)]) + moves.citations(scene)
    unasked = scene.rng.sample(changes, len(changes))

    def question() -> list[moves.Turn]:
        change = unasked.pop() if unasked else None
        if not change:
            return []
        quoted = f"> {capital(change.what)}\n\n" if changes[1:] else ""
        return [(scene.other(), quoted + capital(change.question)), (scene.lead, change.answer)]

    extras = [(question, 9.0), (lambda: moves.exchange(scene, exchanges("review", "nit")), 3.0)]
    room = int(scene.brief.length * scene.rng.uniform(0, 0.7))
    review = moves.discussion(scene, waiting, room, most=5, extras=extras)
    if scene.chance(0.15):
        review += _assign(scene)
    if scene.beat.stage != "open":
        reviewer = scene.other()
        review.append((reviewer, scene.act("approve", reviewer, scene.lead)))
    return threaded(scene, description, review)


def compose_crm(scene: Scene) -> list[Part]:
    lines, _ = moves.opening(scene, told=1, points=min(4, 1 + scene.brief.length // 400))
    if scene.chance(0.4):
        lines.insert(0, scene.act("touch"))
    note = [prose(*lines, *moves.setting(scene, 0), *[scene.act("mood")] * scene.chance(0.4)), *moves.citations(scene)]
    comments = moves.discussion(scene, [], scene.brief.length - sum(map(len, note)) - 90, most=2)
    return [*threaded(scene, note, comments), Part(scene.lead.name, capital(scene.line(scene.beat.next)), NEXT_STEP)]

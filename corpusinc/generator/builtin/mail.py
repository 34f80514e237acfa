"""Mail: a note or a long letter, shorter replies, and sometimes a forward to someone who was left off."""

from corpusinc.core.records import Fact
from corpusinc.generator.builtin import episodes, letters, moves
from corpusinc.generator.builtin.moves import Turn
from corpusinc.generator.builtin.phrasebook import phrases
from corpusinc.generator.builtin.scene import Scene, numbered, prose
from corpusinc.generator.builtin.voices import habitual, voice
from corpusinc.generator.grammar import capital
from corpusinc.generator.records import Part, Person
from corpusinc.generator.sources.gmail import FORWARD

# In characters. A thread that is ordered longer than the first opens with a letter at least as long as the second.
_LONG_THREAD, _LONG_LETTER = 880, 1350


def _letter(scene: Scene, sender: Person, to: Person, paragraphs: list[str], *, first: bool = False) -> str:
    habits, formal = voice(sender), not (sender.department and to.department)
    care = 0.75 * first + 0.35 * formal
    named = not first and to.first_name in paragraphs[0]
    if not named and scene.chance(habits.greets + care):
        to_all = first and not formal and len(scene.others) > 1
        act = "greet_outside" if formal and first else "greet_all" if to_all else "greet"
        paragraphs = [habitual(scene, act, sender, to), *paragraphs]
    name = sender.first_name if formal else habits.signs_as
    signoff = capital(habitual(scene, "signoff", sender, to))
    thanks_twice = "thank" in signoff.lower() and "thank" in paragraphs[-1].lower()
    if not thanks_twice and scene.chance(habits.signs_off + care):
        paragraphs = [*paragraphs, f"{signoff}\n{name.lstrip('-')}"]
    elif scene.chance(0.5):
        paragraphs = [*paragraphs, name]
    return "\n\n".join(map(capital, paragraphs))


def _body(scene: Scene, *, long: bool) -> tuple[list[str], list[Fact]]:
    """Return the first mail's paragraphs, and the facts that it leaves to be asked for."""
    suffix = "_outside" * scene.beat.outside
    lines, waiting = moves.opening(scene, told=0.9 if long else 0.68, points=int(scene.chance(0.65)))
    lines = moves.substantial(scene, lines)
    if scene.beat.outside and len(lines) > 1 and scene.chance(0.3):
        lines[0] = scene.act("regarding", noun=scene.kind.nouns[0])
    lines += moves.setting(scene, 0.08)
    lines += scene.lines(scene.beat.points, scene.rng.randint(3, 5) if long else int(scene.brief.length > 700))
    if scene.chance(0.12):
        lines.insert(0, scene.act(f"pleasantry{suffix}"))
    paragraphs = []
    while lines:
        count = len(lines) if len(lines) < 5 else scene.rng.randint(2, 3)
        paragraphs.append(prose(*lines[:count]))
        del lines[:count]
    if long and not scene.kind.informal:
        room = max(_LONG_LETTER, scene.brief.length - 250) - sum(map(len, paragraphs))
        paragraphs += letters.passages(scene, room)
    elif scene.chance(0.12):
        paragraphs += [text for _, text in moves.aside(scene)]
    return paragraphs, waiting


def _questionnaire(scene: Scene, waiting: list[Fact]) -> list[Turn]:
    """Someone asks for several facts in one mail, and gets them in the same order."""
    asker, prompts = scene.other(), [scene.line(scene.kind.attributes[fact.attribute].prompt) for fact in waiting]

    def message(lead_in: str, items: list[str]) -> str:
        return f"{lead_in}\n\n{numbered(items)}"

    return [
        (asker, message(scene.act("questions", asker, scene.lead), prompts)),
        (scene.lead, message(scene.act("in_order", scene.lead, asker), [scene.say(fact) for fact in waiting])),
    ]


def _replies(scene: Scene, waiting: list[Fact], room: int, letter: str) -> list[Turn]:
    if len(waiting) > 1 and scene.chance(0.6):
        return _questionnaire(scene, waiting) + moves.acknowledge(scene, 0.3)
    turns = episodes.confusion(scene) if scene.internal and scene.chance(0.07) else []
    turns += moves.discussion(scene, waiting, room, most=1)
    arranged = len(letter) > _LONG_THREAD  # such a letter has said when its writer is free, and where the papers are
    if not scene.kind.informal and not arranged and scene.chance(0.08 if len(turns) > 1 else 0.25):
        return turns + episodes.play(scene, f"errand{scene.audience}", after=letter)
    if len(turns) > 1 or scene.chance(0.25):
        return turns
    if scene.internal and scene.chance(0.3):
        return turns + moves.assign(scene)
    reader = scene.other()
    return [*turns, (reader, episodes.line(scene, f"respond{scene.audience}", reader, scene.lead))]


def _asked(scene: Scene, sender: Person, text: str, *, first: bool) -> str:
    """A bare question is curt in a mail, so people thank the writer, or say why they ask."""
    if not text.endswith("?") or "\n" in text or ". " in text:
        return text
    if not scene.kind.informal and scene.chance(0.45):
        return prose(text, scene.act("motive" + "_outside" * scene.beat.outside, sender, scene.lead))
    return prose(scene.act("thank", sender, scene.lead), text) if first and scene.chance(0.5) else text


def _forward(scene: Scene, to: Person) -> list[Part]:
    note = episodes.line(scene, "forward_outside" if scene.beat.outside else "forward", scene.lead, to)
    answer = episodes.line(scene, "forwarded", to, scene.lead)
    return [
        Part(scene.lead.name, _letter(scene, scene.lead, to, [note]), FORWARD),
        Part(to.name, _letter(scene, to, scene.lead, [answer])),
    ]


def _logged(scene: Scene) -> Part:
    """What the owner of a CRM record types for colleagues on filing a mail there."""
    title = scene.others[0].title
    lines = [scene.line(phrases("crm", act), title=title) for act in ("log", "handling")]
    return Part(scene.lead.name, capital(prose(*lines)), "Internal note")


def compose(scene: Scene) -> list[Part]:
    forwardable = scene.brief.step.source == "gmail" and len(scene.others) > 1 and not scene.kind.informal
    left_off = scene.others.pop() if forwardable and scene.chance(0.2) else None
    long = scene.brief.length > _LONG_THREAD
    paragraphs, waiting = _body(scene, long=long)
    replies = _replies(scene, waiting, 100 * scene.chance(0.45 if long else 0.6), " ".join(paragraphs))
    while replies and replies[0][0] is scene.lead:
        paragraphs.append(replies.pop(0)[1])
    if not long and scene.chance(0.35):
        paragraphs.append(scene.act("commit", action=scene.line(scene.beat.next)))
    paragraphs += moves.citations(scene)
    if scene.chance(0.25):
        paragraphs.append(scene.act("close"))
    text = _letter(scene, scene.lead, scene.others[0], paragraphs, first=True)
    if not scene.beat.outside and scene.chance(0.04):
        text += f"\n\n{scene.act('digress')}"
    parts, previous = [Part(scene.lead.name, text)], scene.lead
    for sender, text in moves.merged(replies):
        words = _asked(scene, sender, text, first=len(parts) == 1) if sender is not scene.lead else text
        parts.append(Part(sender.name, _letter(scene, sender, previous, [words])))
        previous = sender
    if scene.brief.step.source == "hubspot":
        parts.insert(0, _logged(scene))
    return parts + (_forward(scene, left_off) if left_off else [])

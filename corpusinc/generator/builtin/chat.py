"""Chat: mostly a post and a reply or two, and now and then a long conversation."""

from corpusinc.generator.builtin import episodes, moves
from corpusinc.generator.builtin.moves import Turn
from corpusinc.generator.builtin.scene import Scene, prose
from corpusinc.generator.builtin.voices import habitual, typed, voice
from corpusinc.generator.grammar import capital
from corpusinc.generator.records import Part

_SURELY_A_CONVERSATION = 900  # characters


def _post(scene: Scene, lines: list[str]) -> list[Turn]:
    """The lead's first lines: as a paragraph, as a list, or in a burst of messages."""
    habits, (first, *rest) = voice(scene.lead), lines
    first = scene.frame("greet_outside" if scene.beat.outside else "greet", first, 0.3)
    if rest and scene.chance(habits.bursts):
        texts = [first, prose(*rest)]
    elif len(rest) > 1 and scene.chance(0.2):
        texts = ["\n".join([first, *(f"{habits.bullet} {capital(line).removesuffix('.')}" for line in rest)])]
    else:
        texts = [prose(first, *rest)]
    ending = [episodes.line(scene, f"tag{scene.audience}")] if scene.chance(0.28) else []
    cited = moves.citations(scene)
    ending += cited or ([episodes.line(scene, f"link{scene.audience}")] if scene.chance(0.4) else [])
    texts[-1] = "\n".join([texts[-1], *(line if line.startswith("cc ") else capital(line) for line in ending)])
    return [(scene.lead, text) for text in texts]


def _nod(scene: Scene) -> list[Turn]:
    """A word or an emoji from someone who has read it."""
    if scene.beat.outside:
        return [(scene.other(), scene.act("nod_outside", scene.other(), scene.lead))]
    reader = scene.other()
    act = "emoji" if scene.chance(voice(reader).emoji) else "nod"
    return [(reader, habitual(scene, act, reader, scene.lead, 0.6))]


def _errand(scene: Scene, post: str) -> list[Turn]:
    return episodes.play(scene, f"errand{scene.audience}", after=post)


def _reply(scene: Scene, room: int) -> list[Turn]:
    """What little follows a post that has said it all."""
    if room > 90 and scene.chance(0.55):
        return moves.ask(scene) if scene.chance(0.75) else moves.push_back(scene)
    if scene.chance(0.3):
        return []
    if scene.chance(0.45):
        return _nod(scene)
    if scene.internal and scene.chance(0.4):
        return moves.assign(scene) if scene.chance(0.6) else moves.aside(scene)
    reader = scene.other()
    return [(reader, episodes.line(scene, f"respond{scene.audience}", reader, scene.lead))]


def _conversation(scene: Scene, turns: list[Turn], post: str) -> list[Turn]:
    """Wind up a conversation: someone takes on work, and the talk may wander."""
    if scene.internal and scene.chance(0.2):
        turns += moves.aside(scene)
    if scene.chance(0.3):
        turns += moves.assign(scene)
    elif turns and turns[-1][0] is scene.lead and scene.chance(0.6):
        turns += _nod(scene)
    if scene.chance(0.4):
        turns += _errand(scene, post)
    elif not scene.beat.outside and scene.chance(0.25):
        turns += episodes.play(scene, "digress")
    elif turns and turns[-1][0] is not scene.lead and scene.chance(0.2):
        turns.append((scene.lead, scene.act("close", scene.lead, turns[-1][0])))
    return turns


def _parts(scene: Scene, turns: list[Turn]) -> list[Part]:
    """Type the messages. Some people tag whoever they ask or answer."""
    parts, previous, asked = [], scene.lead, False
    for speaker, text in turns:
        if speaker not in scene.brief.people:
            parts.append(Part(speaker.name, capital(text)))
            continue
        to, asks = previous if speaker is scene.lead else scene.lead, text.endswith("?")
        taggable = to is not speaker and text[0].islower() and "@" not in text and to.first_name not in text
        if taggable and (asks or asked) and scene.chance(voice(speaker).mentions / (1 if asks else 2)):
            text = f"@{to.first_name} {text}"
        parts.append(Part(speaker.name, typed(scene, speaker, text)))
        previous, asked = speaker, asks
    return parts


def compose(scene: Scene) -> list[Part]:
    length = scene.brief.length
    talkative = scene.chance((length / _SURELY_A_CONVERSATION) ** 1.8)
    lines, waiting = moves.opening(scene, told=0.45 if talkative else 1, points=int(scene.chance(0.5)))
    turns = _post(scene, moves.substantial(scene, lines) + moves.setting(scene, 0.04))
    post = turns[-1][1]
    if talkative:
        if scene.internal and scene.chance(0.3):
            turns += episodes.confusion(scene)
        talk = moves.discussion(scene, waiting, length + 100 - moves.size(turns), most=1 + length // 350)
        turns += _conversation(scene, talk, post)
    elif scene.chance(0.08):
        turns += episodes.confusion(scene) if scene.internal and scene.chance(0.5) else _errand(scene, post)
    else:
        turns += _reply(scene, length - moves.size(turns))
    if not scene.beat.outside and turns[-1][0] in scene.brief.people and scene.chance(0.32):
        turns += episodes.play(scene, f"bot{scene.audience}")
    return _parts(scene, turns)

"""How each person writes. A voice depends on the name alone, so it is the same in every document."""

import re
from dataclasses import dataclass
from functools import lru_cache

from corpusinc.core.streams import stream
from corpusinc.generator.builtin.phrasebook import phrases
from corpusinc.generator.builtin.scene import Scene
from corpusinc.generator.grammar import capital
from corpusinc.generator.records import Person

# Only common words are lowered, and only before another, so that names keep their capitals.
_SENTENCE_START = re.compile(
    r"(?:(?<=[.?!:] )|(?<=\n))(?:The|It|Its|We|Our|That|This|There|They|These|Those|If|You|Your|And|But|So|An?|No"
    r"|Not|Nobody|Nothing|Any\w*|Every\w*|Some\w*|Please|What|When|Where|Who|How|Can|Could|Is|Are|Do|Does|Let"
    r"|Just|For|In|On|At|To|My|Most|All|As|After|Before|With|Thanks|Sorry|Then|Here)(?=[' ](?:[a-z]|I\b))"
)


@dataclass(frozen=True, slots=True)
class Voice:
    """The numbers are odds. `lowercase` and `unstopped` are of skipping capitals, and a last period, in chat."""

    lowercase: float
    unstopped: float
    bursts: float
    mentions: float
    emoji: float
    greets: float
    signs_off: float
    signs_as: str
    bullet: str


@lru_cache(maxsize=4096)
def voice(person: Person) -> Voice:
    rng, first = stream("voice", person.name), person.first_name
    initials = "".join(word[0] for word in person.name.split())
    return Voice(
        lowercase=rng.choice((0.0, 0.0, 0.05, 0.9, 0.97)),
        unstopped=rng.choice((0.1, 0.6, 0.9, 0.95, 1.0)),
        bursts=rng.choice((0.0, 0.05, 0.15, 0.6)),
        mentions=rng.choice((0.05, 0.2, 0.4, 0.6)),
        emoji=rng.choice((0.0, 0.0, 0.15, 0.5)),
        greets=rng.choice((0.0, 0.1, 0.3, 0.8)),
        signs_off=rng.choice((0.0, 0.1, 0.3, 0.8)),
        signs_as=rng.choice((first, first, first, first, first, f"-{first}", first[0], initials)),
        bullet=rng.choice("--*•"),
    )


@lru_cache(maxsize=16384)
def _favorite(name: str, register: str, act: str) -> str:
    return stream("favorite", name, act).choice(phrases(register, act))


def habitual(scene: Scene, act: str, me: Person, you: Person, odds: float = 0.85) -> str:
    """Perform an act in someone's own usual words or, at the remaining odds, in any."""
    usual = scene.chance(odds)
    template = _favorite(me.name, scene.register, act) if usual else scene.rng.choice(phrases(scene.register, act))
    return scene.fill(template, me=me.first_name, you=you.first_name)


def typed(scene: Scene, person: Person, text: str) -> str:
    """Return a chat message as someone types it. Everyone takes more care in front of an outsider."""
    habits, care = voice(person), 3 if scene.beat.outside else 1
    if scene.chance(habits.lowercase / care):
        text = _SENTENCE_START.sub(lambda word: word[0].lower(), text)
    elif not text.startswith("https:"):
        text = capital(text)
    return text.removesuffix(".") if scene.chance(habits.unstopped / care) else text

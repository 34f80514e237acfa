"""Who has the floor in a meeting, and how speech and its transcript differ from writing."""

import re
from collections.abc import Iterable
from functools import cache

from corpusinc.generator.builtin.moves import Turn
from corpusinc.generator.builtin.phrasebook import exchanges, phrases
from corpusinc.generator.builtin.scene import Scene
from corpusinc.generator.grammar import capital
from corpusinc.generator.naming import noun_slots
from corpusinc.generator.records import Person

_SENTENCE_END = re.compile(r" (?=[A-Z])(?<=[a-z]{2}[.?] )")
_LINKED = re.compile(r"\.(?<=[a-z]{2}\.) (And|But|So|Or|Otherwise)(?= (?:I|we|it|you|the)\b)")
_CONTRACTIONS = {
    "We are": "We're",
    "We will": "We'll",
    "We would": "We'd",
    "They are": "They're",
    "You will": "You'll",
    "There is": "There's",
    "Here is": "Here's",
    "do not": "don't",
    "does not": "doesn't",
    "did not": "didn't",
    "have not": "haven't",
    "has not": "hasn't",
    "will not": "won't",
    "cannot": "can't",
}
_NOT_STRESSED = r"(?= (?!(?:not|if|now|too|indeed|once)\b)[a-z])"  # "There is now" has no short form
# Speakers stall after these, while they look for what comes next.
_STALLS = frozenset({"and", "but", "because", "if", "about", "with", "than", "whether", "into", "from", "just"})
_REPEATS = frozenset({"I", "we", "it's", "they", "I'm", "we're", "I'd", "I've", "there's", "that's"})
_PRONOUNS = frozenset({"I", "me", "me,", "us", "you", "it", "them"})
_PLAIN_STARTS = frozenset(
    {"The", "We", "We'll", "We're", "We've", "It", "It's", "They", "There's", "That", "That's", "You", "If", "Some"}
    | {"I", "I'm", "I'd", "I've", "Could", "Can", "Would", "Do", "Does", "Is", "Are", "What", "Which", "Who", "How"}
)
_STALL_ODDS, _REPEAT_ODDS, _SLIP_ODDS = 0.46, 0.14, 0.06
_FEWEST_WORDS = 6


@cache
def _slips(pairs: tuple[tuple[str, ...], ...]) -> dict[str, str]:
    return {pair[0]: pair[1] for pair in pairs}


@cache
def _rewordings(groups: tuple[tuple[str, ...], ...]) -> tuple[re.Pattern[str], dict[str, tuple[str, ...]]]:
    """Return one pattern for all that is said otherwise than it is written, and the ways to say each."""
    ways = {group[0]: group for group in groups}
    pattern = rf"\b(?:(?:{'|'.join(_CONTRACTIONS)}){_NOT_STRESSED}|(?:{'|'.join(map(re.escape, ways))})(?![\w'-]))"
    return re.compile(pattern), ways | {written: (spoken,) for written, spoken in _CONTRACTIONS.items()}


class Floor:
    def __init__(self, scene: Scene) -> None:
        self.turns: list[Turn] = []
        self.size = 0
        self._scene, self._slips = scene, _slips(exchanges("meeting", "slip"))
        self._wording, self._ways = _rewordings(exchanges("meeting", "reword"))
        story = scene.brief.story
        names = [noun_slots(name)["name"] for thing in story.leaf.things for name in (thing.name, *thing.also)]
        names += [scene.brief.subject.party.name, story.company.name, *scene.kind.nouns, story.leaf.path[-1]]
        self._named = {word for name in names for word in name.lower().split()}
        self._habits = {p: scene.rng.sample(phrases("meeting", "filler"), 3) for p in scene.brief.people}

    def state(self, speaker: Person, text: str) -> None:
        """Take down a line word for word, as a fact or a sentence of the scaffold must be."""
        self.size += len(text)
        if self.turns and self.turns[-1][0] is speaker:
            self.turns[-1] = speaker, f"{self.turns[-1][1]} {capital(text)}"
        else:
            self.turns.append((speaker, capital(text)))

    def say(self, speaker: Person, text: str) -> None:
        text = _LINKED.sub(self._run_on, self._wording.sub(self._reword, capital(text)))
        self.state(speaker, " ".join(self._spoken(speaker, sentence) for sentence in _SENTENCE_END.split(text)))

    def _reword(self, found: re.Match[str]) -> str:
        return found[0] if found[0].lower() in self._named else self._scene.rng.choice(self._ways[found[0]])

    def _run_on(self, found: re.Match[str]) -> str:
        return f", {found[1].lower()}" if self._scene.chance(0.5) else found[0]

    def play(self, turns: Iterable[Turn]) -> None:
        for speaker, text in turns:
            self.say(speaker, text)

    def besides(self, speaker: Person) -> Person:
        return self._scene.rng.choice([person for person in self._scene.brief.people if person is not speaker])

    def nod(self, odds: float) -> None:
        """Let someone show that they are listening, unless a question is waiting for its answer."""
        scene, (speaker, text) = self._scene, self.turns[-1]
        if scene.chance(odds) and not text.endswith("?") and text.count(" ") >= _FEWEST_WORDS:
            self.state(self.besides(speaker), scene.fill(scene.rng.choice(phrases("meeting", "backchannel"))))

    def hold(self, speaker: Person, text: str) -> None:
        """Speak at length. Now and then someone breaks in, and the speaker starts that sentence again."""
        scene = self._scene
        first, *rest = _SENTENCE_END.split(text, 1)
        begun = rest[0].split()[: scene.rng.randint(2, 4)] if rest else []
        if begun and scene.chance(0.12) and all(w.isalpha() and w.lower() not in self._named for w in begun):
            self.say(speaker, first)
            self.state(speaker, " ".join(begun) + "...")
            other = self.besides(speaker)
            for turns in scene.some(exchanges("meeting", "break_in"), 1):
                for n, turn in enumerate(turns):
                    me, you = (speaker, other) if n % 2 else (other, speaker)
                    self.state(me, scene.fill(turn, me=me.first_name, you=you.first_name))
            text = rest[0]
        self.say(speaker, text)

    def _spoken(self, speaker: Person, sentence: str) -> str:
        """Give a sentence at most one hesitation or one misheard word, and neither in a name."""
        rng = self._scene.rng
        if (roll := rng.random()) > _STALL_ODDS + _SLIP_ODDS or len(words := sentence.split(" ")) < _FEWEST_WORDS:
            return sentence
        free = [n for n, word in enumerate(words[:-2]) if word.lower() not in self._named]
        if roll > _STALL_ODDS:
            if misheard := [n for n in free if words[n] in self._slips]:
                words[misheard[0]] = self._slips[words[misheard[0]]]
            return " ".join(words)
        places = [
            n
            for n in free
            if (words[n] in _STALLS and words[n + 1] not in _PRONOUNS) or (words[n] in _REPEATS and roll < _REPEAT_ODDS)
        ]
        if places and rng.random() < 0.75:
            word = words[n := rng.choice(places)]
            words[n] = f"{word}, {rng.choice(self._habits[speaker])}," if word in _STALLS else f"{word}, {word}"
        elif (start := words[0]) in _PLAIN_STARTS and 0 in free:
            words[0] = f"{rng.choice(('Um', 'Uh'))}, {start if start in _REPEATS else start.lower()}"
        elif start in ("So", "And", "But"):
            words[0] += f", {rng.choice(self._habits[speaker])},"
        return " ".join(words)

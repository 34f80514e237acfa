"""A text cut into sentences and clauses, with the places where it names subjects and attributes."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from corpusinc.core.claims.clauses import key_terms
from corpusinc.core.claims.words import NOT, fold, terms
from corpusinc.core.text import sentences
from corpusinc.core.values import Place
from corpusinc.core.vocabulary import ValueType

_REACH = 300  # characters of a sentence, on either side of a value, that can bear on it
_ENDING = re.compile(r"(?:s|e?d|ing)?(?![a-z0-9])")
_SUBJECT = r"(?:i|we|it|they|he|she|you|that|this|there|the|our|their|now|then)\b"
BREAK = re.compile(
    rf"[;()|—]|[,:](?!\d)| [–-]+ |\b(?:but|although|though|while|whereas|however|so(?! far))\b|\band (?={_SUBJECT})"
    r"|(?<!not )(?<!n't )\bbecause\b"
)
_BEFORE_FIGURE = re.compile(r"(?:(?<=[?!])|(?<=\w\w\.)(?<!\b[A-Z]\w\w\.)(?<!Sept\.)(?<![Nn]o\.)(?<!approx\.)) +(?=\d)")
_ITEM = re.compile(r" *(?:[-*•]|\d\d?[.)]) ")
_CONTRACTED = re.compile(r"n't\b|(?:(?<=\b(?:is|do|ca|wo))|(?<=\b(?:was|did|has|are))|(?<=\b(?:does|were|have)))nt\b")


@dataclass(frozen=True, slots=True)
class Context:
    """`own` names the story's thing and counterpart, and `foreign` others that the text might speak of.

    `cues` are words for this attribute, and `other_cues` for the story's others of the same type and unit.
    `known` has phrases whose words can be trusted beside the value, and `given` the sentences that were dictated.
    """

    own: tuple[str, ...] = ()
    foreign: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    other_cues: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    given: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Mark:
    """A name or a cue in the text. It is `ours` if it is the story's or the attribute's own."""

    start: int
    end: int
    ours: bool


@dataclass(frozen=True, slots=True)
class Site:
    """The words round a mention, as `Passage.plain` gives them.

    `before` and `after` run to the ends of its sentence, and `inside` is what a reworded clause has besides its own
    terms. `previous` and `following` are the sentences next to it.
    """

    type: ValueType
    previous: str
    before: str
    inside: str
    after: str
    following: str

    @property
    def tail(self) -> str:
        """The mention's own clause, from it on."""
        return BREAK.split(self.after)[0]


def _sentences(text: str) -> Iterator[Place]:
    """Unlike `sentences`, also end one before a figure, which often opens a sentence in chat."""
    for start, end in sentences(text):
        for gap in _BEFORE_FIGURE.finditer(text, start, end):
            yield start, gap.start()
            start = gap.end()
        yield start, end


def _occurrences(phrases: tuple[str, ...], folded: str) -> Iterator[Place]:
    # Plain search, since every story has its own names and compiling a pattern would cost more than the whole check.
    for phrase in filter(None, (fold(phrase).removeprefix("the ") for phrase in phrases)):
        at = folded.find(phrase)
        while at >= 0:
            ending = _ENDING.match(folded, at + len(phrase))
            if ending and not (phrase.isascii() and folded[at - 1 : at].isalnum()):
                yield at, ending.end()
            at = folded.find(phrase, at + 1)


def _marks(ours: tuple[str, ...], others: tuple[str, ...], folded: str) -> list[Mark]:
    """Of phrases that overlap the longest counts, and one that is on both sides is ours."""
    found = [Mark(*at, side) for side, words in ((True, ours), (False, others)) for at in _occurrences(words, folded)]
    kept: list[Mark] = []
    for mark in sorted(found, key=lambda mark: (mark.start, -mark.end, not mark.ours)):
        if not kept or mark.end > kept[-1].end:
            kept.append(mark)
    return kept


class Passage:
    def __init__(self, text: str, context: Context, rivals: list[Place]) -> None:
        self.text, self.folded, self.context, self.rivals = text, fold(text), context, rivals
        self.sentences = list(_sentences(text))
        self._starts = [start for start, _ in self.sentences]
        self.names = _marks(context.own, context.foreign, self.folded)
        self.cues = _marks(context.cues, context.other_cues, self.folded)
        # "Not included" or "initial group" may be the very name of the attribute, and then says nothing against it.
        masked = list(self.folded)
        for start, end in rivals:
            masked[start:end] = "R" * (end - start)
        for marks, letter in ((self.names, "N"), (self.cues, "C")):
            for mark in marks:
                if mark.ours and not BREAK.match(self.folded, mark.start):
                    masked[mark.start : mark.end] = letter * (mark.end - mark.start)
        self.masked = "".join(masked)

    def number(self, at: int) -> int:
        return max(0, bisect_right(self._starts, at) - 1)

    def sentence(self, place: Place) -> Place:
        start, end = self.sentences[self.number(place[0])][0], self.sentences[self.number(place[1] - 1)][1]
        return max(start, place[0] - _REACH), min(end, place[1] + _REACH)

    def neighbor(self, place: Place, step: int) -> Place:
        """Return a sentence before or after a place, which is empty at the ends of the text."""
        n = self.number(place[0] if step < 0 else place[1] - 1) + step
        return self.sentences[n] if 0 <= n < len(self.sentences) else (0, 0)

    def clause(self, place: Place) -> Place:
        start, end = self.sentence(place)
        label = len(self.folded[start : place[0]].rstrip(' :("*'))
        following = BREAK.search(self.folded, place[1], end)
        first = max((gap.end() for gap in BREAK.finditer(self.folded, start, start + label)), default=start)
        return first, following.start() if following else end

    def cued(self, place: Place) -> bool:
        start, end = self.sentence(place)
        return any(mark.ours and start <= mark.start < end for mark in self.cues)

    def plain(self, start: int, end: int) -> str:
        """Return a stretch in lower case with "not" spelled out, C and N for our cues and names, and R for a rival."""
        text = re.sub(r"(?<=C)C+|(?<=N)N+|(?<=R)R+|[*`_]", "", self.masked[start:end])
        return _CONTRACTED.sub(" not", text).replace("cannot", "can not")

    def _heading(self, start: int) -> str:
        """Return the line that introduces a list, such as "Ruled out:", if an item of it starts here."""
        if not _ITEM.match(self.folded, start):
            return ""
        end = start - 1
        while end > 0:
            first = self.folded.rfind("\n", 0, end) + 1
            if first < end and not _ITEM.match(self.folded, first):
                line = self.plain(first, end).strip()
                return f"{line.rstrip(':')} " if line.endswith(":") or line.startswith("#") else ""
            end = first - 1
        return ""

    def site(self, place: Place, value_type: ValueType, value: str) -> Site:
        (start, end), inside = self.sentence(place), ""
        if value_type == "clause":
            said, wanted = self.folded[place[0] : place[1]], key_terms(value)
            for (a, b), word in reversed(terms(said)):
                said = f"{said[:a]}V{said[b:]}" if word in wanted else said
            own = set(re.findall(r"\w+", fold(value)))
            inside = re.sub(r"\w+", lambda word: "V" if word[0] in own else word[0], _CONTRACTED.sub(" not", said))
        previous, following = (self.plain(*self.neighbor(place, step))[:_REACH] for step in (-1, 1))
        before = self._heading(start) + self.plain(start, place[0])
        after = self.plain(place[1], end)
        if inside and NOT in key_terms(value):  # the "anymore" of "not supported anymore" is the clause's own
            after = re.sub(r"^ any ?more", "", after)
        return Site(value_type, previous, before, inside, after, following)

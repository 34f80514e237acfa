"""One document being written: chooses templates without repeating the story, and fills their slots.

Lines are made in mid-sentence case, so that a frame or a careless typist can take them as they are.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from typing import TypeVar

from corpusinc.core.records import Fact
from corpusinc.core.streams import stream
from corpusinc.core.values import SMALL_NUMBERS, WEEKDAYS, write_quantity
from corpusinc.generator.builtin.phrasebook import parts, phrases
from corpusinc.generator.builtin.spelling import spell
from corpusinc.generator.grammar import capital, render, suits
from corpusinc.generator.naming import noun_slots
from corpusinc.generator.records import Brief, Cast, Person
from corpusinc.scaffold.model import Measure, Thing

Entry = TypeVar("Entry", str, tuple[str, ...])

_ALIAS_ODDS = 0.3
_TIMES = ("9:30", "10:00", "10:30", "11:00", "11:15", "noon", "1:30", "2:00", "2:30", "3:00", "3:45", "4:00")
_WRITTEN = re.compile(r"\b(?:[Tt]his (?:message|e?mail|letter)|reply here|(?:is|are|I've) (?:attached|below))\b")
_POINTS_BACK = re.compile(r"(?:That|Those)\b")
_BUSY = re.compile(r"\{day\} is \w+ busy", re.I)
_SETTLED = re.compile(r"\b(?:has|have|had|was|were|now|already|put|\w{3,}ed)\b")
_TELLING = re.compile(r"\{colleague\}|(?<![{\w])(?!about|after|before|their|there|which|every|would)[a-z]{5,}")


def prose(*lines: str) -> str:
    """Join lines into a paragraph that still starts in mid-sentence case."""
    first, *rest = filter(None, lines)
    return " ".join([first, *map(capital, rest)])


def bullets(lines: Iterable[str], mark: str = "-") -> str:
    return "\n".join(f"{mark} {capital(line)}" for line in lines)


def numbered(lines: Iterable[str]) -> str:
    return "\n".join(f"{n}. {capital(line)}" for n, line in enumerate(lines, 1))


@lru_cache(maxsize=1024)
def _customs(path: tuple[str, ...]) -> dict[str, str]:
    """Return where the people of one area keep and discuss things."""
    rng = stream("customs", *path)
    return {slot: render(rng.choice(pool), rng, lambda _: path[-1]) for slot, pool in parts("settled").items()}


@cache
def _occasions(today: int, busy: str) -> dict[str, Sequence[str]]:
    days = [day for n, day in enumerate(WEEKDAYS[:5]) if n != today and day != busy]
    return {"day": days, "time": _TIMES, "few": SMALL_NUMBERS[2:6]}


@cache
def _belongs(entry: str | tuple[str, ...], register: str) -> bool:
    """Nobody says "this message" aloud, and only in chat and mail is "that" sure to have something to point at."""
    turns = (entry,) if isinstance(entry, str) else entry
    if register == "meeting" and any(map(_WRITTEN.search, turns)):
        return False
    return register in ("chat", "mail") or len(turns) == 1 or not _POINTS_BACK.match(turns[0])


@cache
def _telling(template: str) -> frozenset[str]:
    return frozenset(_TELLING.findall(template.lower()))


def _spoken_of(cast: Cast) -> dict[str, str]:
    """Call people by their first names, unless someone else in the story has the same one."""
    everyone = (*cast.speakers, cast.contact, cast.boss, cast.colleague)
    return {
        slot: person.name
        if any(other.first_name == person.first_name and other.name != person.name for other in everyone)
        else person.first_name
        for slot, person in (("contact", cast.contact), ("boss", cast.boss), ("colleague", cast.colleague))
    }


class Scene:
    def __init__(self, brief: Brief, register: str, said: set[object]) -> None:
        self.brief, self.register, self._said = brief, register, said
        self.rng = stream(brief.doc_id, "write")
        self.kind, self.beat = brief.subject.kind, brief.step.beat
        self.lead, *self.others = brief.people
        self.internal = not self.beat.outside and not self.kind.informal
        # Ends the name of an act that is worded differently for outsiders and for office life.
        self.audience = "" if self.internal else "_outside" if self.beat.outside else "_social"
        self.talk = self.kind.outside_talk if self.beat.outside else self.kind.talk
        thing, party, cast = brief.subject.thing, brief.subject.party, brief.story.cast
        casual = self.internal and register != "page" and thing.also and self.chance(_ALIAS_ODDS)
        self._busy = self.rng.choice(WEEKDAYS[:5])  # never offered, so that it can be called a bad day
        self._slots = {
            **_customs(brief.story.leaf.path),
            **noun_slots(self.rng.choice(thing.also) if casual else thing.name),
            "party": party.phrase,
            "org": party.short,
            **_spoken_of(cast),
            "company": brief.story.company.name,
            "noun": self.kind.nouns[0],
            "area": brief.story.leaf.path[-1],
            "me": self.lead.first_name,
            "you": self.others[0].first_name,
        }

    @cached_property
    def late(self) -> bool:
        """Whether the work is over, or has only its ending left."""
        return all(beat.stage == "done" for beat in self.kind.beats[self.kind.beats.index(self.beat) + 1 :])

    @cached_property
    def siblings(self) -> tuple[Thing, ...]:
        """The other things of the story's leaf."""
        return tuple(thing for thing in self.brief.story.leaf.things if thing.name != self.brief.subject.thing.name)

    def chance(self, odds: float) -> bool:
        return self.rng.random() < odds

    def other(self) -> Person:
        """Someone to put a question or a doubt: in an outside beat, the outsider."""
        return self.others[0] if self.beat.outside else self.rng.choice(self.others)

    def some(self, pool: Sequence[Entry], count: int, thing: Thing | None = None) -> list[Entry]:
        """Take up to `count` entries that the story has not used, in the pool's order."""
        nature = (thing or self.brief.subject.thing).nature
        taken: list[int] = []
        left = list(range(len(pool)))
        while left and len(taken) < count:
            entry = pool[n := left.pop(int(self.rng.random() * len(left)))]
            if (
                entry not in self._said
                and suits(entry if isinstance(entry, str) else entry[0], nature)
                and self._fits(entry)
            ):
                taken.append(n)
                self._said.add(entry)
        return [pool[n] for n in sorted(taken)]

    def first(self, what: str) -> bool:
        """Say whether the story has yet to do something, and count it as done."""
        new = what not in self._said
        self._said.add(what)
        return new

    def _fits(self, entry: Entry) -> bool:
        named = self.brief.allusive and any(slot in str(entry).lower() for slot in ("{thing}", "{name}"))
        return not named and _belongs(entry, self.register)

    def one(self, pool: Sequence[str]) -> str:
        """Take a template, an unused one if there is any."""
        fresh = self.some(pool, 1)
        return fresh[0] if fresh else self.rng.choice([t for t in pool if suits(t, self.brief.subject.thing.nature)])

    def fill(self, template: str, **given: str) -> str:
        if " busy" in template and _BUSY.search(template):
            given["day"] = self._busy

        # One day and one time to a template, so that "{day}" twice means the same day.
        def slot(name: str) -> str:
            if name not in given:
                given[name] = self._slots[name] if name in self._slots else self._improvise(name)
            return given[name]

        return render(template, self.rng, slot, inline=True)

    def occasion(self) -> dict[str, str]:
        """Return a day, time and count for several turns to share."""
        return {name: self._improvise(name) for name in ("day", "time", "few")}

    def _improvise(self, slot: str) -> str:
        if slot == "event":
            pool = phrases("chat", "allude") if self.brief.allusive else self.kind.mentions
            return self.fill(self.rng.choice([t for t in pool if suits(t, self.brief.subject.thing.nature)]))
        if slot == "who":
            return self.other().first_name
        if pool := parts("passing").get(slot, ()):
            return self.fill(self.rng.choice(pool))
        return self.rng.choice(_occasions(self.brief.at.weekday(), self._busy)[slot])

    def line(self, pool: Sequence[str], **given: str) -> str:
        return self.fill(self.one(pool), **given)

    def lines(self, pool: Sequence[str], count: int) -> list[str]:
        return [self.fill(template) for template in self.some(pool, count)]

    def tasks(self, count: int) -> list[str]:
        """Take next steps, leaving out those that touch on something already reported as done."""
        done = {word for p in self.beat.points if p in self._said and _SETTLED.search(p) for word in _telling(p)}
        return self.lines([task for task in self.beat.next if done.isdisjoint(_telling(task))], count)

    def act(self, act: str, me: Person | None = None, you: Person | None = None, **given: str) -> str:
        """Perform a speech act in this document's register. By default the lead speaks to the next person."""
        if me and you:
            given |= {"me": me.first_name, "you": you.first_name}
        return self.line(phrases(self.register, act), **given)

    def frame(self, act: str, text: str, odds: float, me: Person | None = None, you: Person | None = None) -> str:
        """Sometimes wrap a line in an act, unless it has a lead-in of its own."""
        plain = ", " not in text and ": " not in text
        return self.act(act, me, you, text=text) if plain and self.chance(odds) else text

    def title(self) -> str:
        return capital(self.line(self.beat.titles))

    def value(self, fact: Fact) -> str:
        return spell(fact, self.brief.at.year, self.register, self.rng)

    def say(self, fact: Fact) -> str:
        return self.line(self.kind.attributes[fact.attribute].say, value=self.value(fact))

    def reading(self, measure: Measure, months_ago: int | None = None) -> str:
        """Return today's reading or a whole month's, which every document agrees on. Both are near the usual level."""
        month = self.brief.at.year * 12 + self.brief.at.month - (months_ago or 0)
        swing = self.rng if months_ago is None else stream("reading", measure.name, month)
        share = 0.65 * stream("level", measure.name).random() + 0.35 * swing.random()
        digits = 0 if measure.high - measure.low > 20 else 1 if measure.high - measure.low > 2 else 2
        number = round(measure.low + share * (measure.high - measure.low), digits)
        return write_quantity(number, measure.unit)

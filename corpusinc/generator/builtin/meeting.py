"""Meetings: the matter in hand, what people bring up around it, other business, and who does what."""

import re

from corpusinc.core.records import Fact
from corpusinc.generator.builtin import moves
from corpusinc.generator.builtin.floor import Floor
from corpusinc.generator.builtin.particulars import Particulars
from corpusinc.generator.builtin.phrasebook import about, exchanges
from corpusinc.generator.builtin.scene import Scene, prose
from corpusinc.generator.naming import noun_slots
from corpusinc.generator.records import Part, Person
from corpusinc.scaffold.model import Thing

_WORDINESS = 2.0  # saying a thing takes twice the characters that writing it does
_SPREAD = 0.5
_MAIN_ITEM = 0.62  # of an internal meeting
_MOST_ROUNDS = 28
_MOST_MATTERS = 6  # around one story, since more would crowd it out
_MOST_OUTSIDE_MATTERS = 8  # since a call with an outsider has no other business
_TALK_ODDS = 0.6  # that a general question is on anyone's mind, or long meetings would all ask every one
_A_REPLY = 50  # characters, after which a speaker needs to mark a change of subject
_SECOND_PERSON = re.compile(r"\byour?\b")


class _Meeting:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.floor, self.lead = scene, Floor(scene), scene.lead
        self.room = scene.brief.length * _WORDINESS * scene.rng.lognormvariate(0, _SPREAD)
        self.agenda = scene.rng.sample(scene.siblings, len(scene.siblings)) or [scene.brief.subject.thing]
        self.talk = tuple(turns for turns in scene.talk if scene.chance(_TALK_ODDS))

    def exchange(self, act: str, first: Person, second: Person) -> None:
        for turns in self.scene.some(exchanges("meeting", act), 1):
            self.floor.play(Particulars(self.scene).dialogue(turns, first, second))

    def change_subject(self, turns: list[moves.Turn]) -> None:
        """Play an exchange. Whoever was speaking already says that this is something new."""
        speaker, text = self.floor.turns[-1]
        if turns and turns[0][0] is speaker and len(text) > _A_REPLY:
            self.floor.say(speaker, self.scene.act("also"))
        self.floor.play(turns)

    def matter(self, act: str, speaker: Person, listener: Person, lead_in: str, thing: Thing | None = None) -> None:
        """Someone brings a matter up at length, and it is talked over."""
        scene, floor = self.scene, self.floor
        for turns in scene.some(exchanges("matters", act), 1, thing):
            slots = Particulars(scene, **(noun_slots(thing.name) if thing else {}))
            (_, speech), *talk = slots.dialogue(turns, speaker, listener)
            last = floor.turns[-1][0]
            if self.lead not in (speaker, last) and scene.chance(0.5):
                floor.play(slots.dialogue(scene.rng.choice(exchanges("meeting", "invite")), self.lead, speaker))
            elif last is speaker or scene.chance(0.6):
                floor.say(speaker, slots.line("meeting", lead_in, speaker, listener))
            floor.hold(speaker, speech)
            floor.play(talk)
            floor.nod(0.5)

    def begin(self) -> None:
        """A recording starts when it starts: at the greetings, or in the middle of small talk."""
        scene, lead, other = self.scene, self.lead, self.scene.other()
        pair = (lead, other) if scene.chance(0.5) else (other, lead)
        if scene.chance(0.2):
            self.exchange("overheard", *pair)
        else:
            if scene.chance(0.75):
                self.exchange(*(("welcome", lead, other) if scene.beat.outside else ("hello", *pair)))
            if scene.chance(0.8):
                self.exchange("small_talk", *pair)
        for _ in range(scene.rng.choice((0, 1, 1, 1, 2, 2))):
            if scene.internal:
                self.exchange("catch_up", *pair)
            elif scene.beat.outside:
                self.exchange("catch_up_outside", lead, other)
        if self.floor.turns:
            self.floor.say(lead, scene.act("to_business"))
        if scene.internal and scene.siblings and scene.chance(0.35):
            later = Particulars(scene, sibling=noun_slots(self.agenda[0].name)["thing"])
            self.floor.say(lead, later.line("meeting", "agenda", lead, other))

    def brief(self) -> None:
        scene, floor, lead = self.scene, self.floor, self.lead
        if scene.chance(0.3):
            floor.say(lead, Particulars(scene).line("meeting", "preamble"))
        floor.say(lead, scene.line(scene.beat.open))
        floor.say(lead, prose(*scene.lines(scene.beat.points, 3), *moves.setting(scene, 0.3), scene.act("questions")))
        for line in moves.citations(scene)[-1:]:
            floor.state(lead, line)
        floor.nod(1)
        if scene.internal and scene.chance(0.25):
            self.exchange("correct", scene.other(), lead)
        if scene.brief.lore:
            floor.state(lead, scene.act("background", text=scene.brief.lore.value))
        # What everyone knows already is recalled, not asked for.
        if scene.brief.recap:
            floor.state(lead, scene.act("recap", text=prose(*map(scene.say, scene.brief.recap))))
        floor.nod(0.8)

    def tell(self, fact: Fact) -> None:
        scene = self.scene
        if scene.beat.outside and scene.kind.attributes[fact.attribute].theirs:
            self.floor.state(self.lead, scene.act("confirm", text=scene.say(fact)))
            self.floor.state(scene.other(), scene.act("confirmed"))
        elif self.floor.turns[-1][0] is not self.lead and scene.chance(0.45):
            self.floor.state(self.lead, scene.frame("report", scene.say(fact), 0.9))
            self.floor.nod(0.8)
        else:
            for speaker, text in moves.report(scene, fact):
                self.floor.state(speaker, text)

    def explain(self) -> None:
        """Someone goes over how such work is done here."""
        scene = self.scene
        lines = scene.lines(scene.rng.choice(scene.kind.sections).sentences, 5) if scene.kind.sections else []
        if len(lines) > 2:
            self.floor.hold(scene.rng.choice(scene.brief.people), scene.act("explain", text=prose(*lines)))
            self.floor.nod(0.9)

    def question(self) -> list[moves.Turn]:
        """A question about this stage or else about such work, which says so once the work is over."""
        scene = self.scene
        turns = moves.exchange(scene, scene.beat.exchanges)
        if not turns:
            turns = moves.exchange(scene, self.talk)
            if scene.late and scene.internal:
                asked = [(who, scene.act("in_general", who, self.lead, text=text)) for who, text in turns[:1]]
                return asked + turns[1:]
        return [(who, scene.frame("ask", text, 0.15, who, self.lead)) for who, text in turns[:1]] + turns[1:]

    def discuss(self) -> None:
        scene, floor, lead = self.scene, self.floor, self.lead
        self.change_subject(moves.push_back(scene) if scene.chance(0.25) else self.question())
        # An answer leads the speaker on to whatever else is on their mind.
        if floor.turns[-1][0] is lead and scene.chance(0.2) and len(points := scene.lines(scene.beat.points, 5)) > 1:
            floor.say(lead, prose(scene.act("go_on"), *points))
        if floor.turns[-1][0] is lead:
            floor.nod(0.7)

    def raise_matter(self) -> None:
        scene, lead, other = self.scene, self.lead, self.scene.other()
        if scene.beat.outside:
            act, pair = ("guest", (other, lead)) if scene.chance(0.5) else ("host", (lead, other))
        else:
            act, pair = ("colleague", (other, lead)) if scene.chance(0.55) else ("lead", (lead, other))
        self.matter(act, *pair, "bring_up")

    def main_item(self) -> None:
        scene, floor, facts = self.scene, self.floor, self.scene.brief.facts
        room = self.room * (_MAIN_ITEM if scene.internal else 0.95)
        rounds = max(len(facts), 3)
        due = dict(zip(sorted(scene.rng.sample(range(rounds), len(facts))), facts, strict=True))
        # The story's own talk comes first. Matters around it take over as that runs out.
        for n in range(_MOST_ROUNDS):
            if n >= rounds and floor.size >= room:
                break
            if n in due:
                self.tell(due[n])
            if floor.size >= room:
                continue
            for _ in range(3 if n < 3 else 1 + scene.chance(0.3)):
                self.discuss()
            if scene.internal and n in (0, 3):
                self.explain()
            elif 0 < n <= (_MOST_OUTSIDE_MATTERS if scene.beat.outside else _MOST_MATTERS):
                self.raise_matter()
            if n == 2 and scene.chance(0.6):
                for speaker, text in moves.aside(scene):
                    floor.state(speaker, text)
                floor.nod(0.7)
            if n <= _MOST_MATTERS and floor.turns[-1][0] is self.lead and scene.chance(0.15):
                self.exchange("interrupt", scene.other(), self.lead)
            elif scene.beat.outside and n > _MOST_MATTERS and scene.chance(0.15):
                self.exchange("logistics_outside", scene.other(), self.lead)

    def other_business(self) -> None:
        scene, floor = self.scene, self.floor
        for n in range(_MOST_ROUNDS):
            if n and floor.size >= self.room - 500:
                break
            thing, speaker = self.agenda[n % len(self.agenda)], scene.rng.choice(scene.brief.people)
            if not n:
                floor.say(self.lead, scene.act("next_item"))
            if n and scene.chance(0.38):
                self.change_subject(moves.exchange(scene, about(thing.nature).updates, thing=thing))
            elif n and scene.chance(0.06):
                self.exchange("digress", scene.other(), self.lead)
            else:
                self.matter("side", speaker, floor.besides(speaker), "turn_to", thing)

    def close(self) -> list[str]:
        """Share out the actions and say goodbye. Return the actions as the notes list them."""
        scene, items = self.scene, []
        if actions := scene.tasks(scene.rng.randint(2, 4)):
            self.floor.say(self.lead, scene.act("wrap"))
        for action in actions:
            assigned = moves.assign(scene, action)
            self.floor.play(assigned)
            self.floor.nod(0.4)
            doer, to = assigned[-1][0].first_name, scene.others[0].first_name
            items.append(
                f'- {doer}, to {to}: "I\'ll {action}"' if _SECOND_PERSON.search(action) else f"- {doer}: {action}"
            )
        self.exchange("bye", self.lead, scene.other())
        return items


def compose(scene: Scene) -> list[Part]:
    meeting = _Meeting(scene)
    meeting.begin()
    meeting.brief()
    meeting.main_item()
    if scene.internal:
        meeting.other_business()
    items = meeting.close()
    parts = [Part(person.name, text) for person, text in meeting.floor.turns]
    return parts + [Part(scene.lead.name, "\n".join(items), "Action items")] * bool(items)

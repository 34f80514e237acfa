"""A chain of two to four documents. The question names only the first, and each says what to look for next."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from corpusinc.core.records import Document, Statement
from corpusinc.core.terms import terms
from corpusinc.core.values import MONTHS
from corpusinc.generator.sources import SOURCES
from corpusinc.questions.claims import claims
from corpusinc.questions.extended.draft import (
    Draft,
    Need,
    asked,
    exact,
    fact_ids,
    naming,
    only,
    told,
    true_of,
    type_of,
)
from corpusinc.questions.extended.phrasing import Teller, phrase, phrasings, say, words_for
from corpusinc.questions.pool import Case, Pool
from corpusinc.questions.wording import rounds, shuffled
from corpusinc.release.keys import Finding, Key, Step, Stories, Survey
from corpusinc.release.read import Release

_TRACKERS = ("linear", "jira")
_FEW_MENTIONS = 8  # in the pool
_BESIDE = 60  # characters


@dataclass(frozen=True, slots=True)
class _Chain:
    """The way to `case` so far. `first` names the first story, and `handle` is the key or code by which it does."""

    case: Case
    first: str
    handle: str | None = None
    links: tuple[tuple[str, Need], ...] = ()
    statements: tuple[Statement, ...] = ()
    findings: tuple[Finding, ...] = ()

    def then(self, question: str, need: Need, *statements: Statement) -> "_Chain":
        return replace(self, links=(*self.links, (question, need)), statements=(*self.statements, *statements))

    def to(self, case: Case, finding: Finding) -> "_Chain":
        return replace(self, case=case, findings=(*self.findings, finding))


def _months(case: Case) -> str:
    """Spell out a story's quarter, as documents do."""
    first = (case.story.start.month - 1) // 3 * 3
    return "{}, {} or {} {}".format(*MONTHS[first : first + 3], case.story.start.year)


def _search(question: str, case: Case, sought: Statement) -> str:
    """A search adds the plain name of what it seeks, which the question may have put in other words."""
    return f"{question} ({case.attribute(sought.fact).label})"


class _Chains:
    def __init__(self, pool: Pool, rng: Random) -> None:
        self._pool, self._rng = pool, rng
        self._exact = {case: exact(pool, case) for case in pool.work}
        self._sharing: dict[object, list[Case]] = defaultdict(list)
        self._texts: dict[str, list[str]] = defaultdict(list)
        for case, statements in self._exact.items():
            self._texts[case.kind.name] += (pool.documents[doc_id].content for doc_id in case.story.doc_ids)
            people = dict.fromkeys(s.fact.value for s in statements if type_of(case, s.fact) == "person")
            for shared in (case.party, case.thing, (case.party, case.thing), *people):
                self._sharing[shared].append(case)

    def _by_handle(self, case: Case) -> _Chain | None:
        """Start from a ticket's key, or from a number such as an invoice's."""
        pool, rng = self._pool, self._rng
        codes = [statement for statement in self._exact[case] if type_of(case, statement.fact) == "name"]
        named = (w.document for w in case.witnesses.values() if w.term == case.thing.name)
        starts: list[Statement | Document] = [*codes, *(each for each in named if each.source_type in _TRACKERS)]
        if not starts:
            return None
        start, one = rng.choice(starts), words_for(case.kind).one
        if isinstance(start, Statement):
            fact = start.fact
            slots = {"one": one, "label": case.attribute(fact).label, "code": fact.value}
            first = phrase([phrasings().codes.get(fact.attribute, "the {one} with {label} {code}")], rng, **slots)
            alone = Survey(Stories(case.kind.name, stating=(fact.attribute, fact.value)), "only")
            chain = _Chain(case, first, fact.value).to(case, Finding(alone, (fact.story_id,)))
            return chain.then(say("step to code", rng, **slots), told(pool, start), start)
        key = start.metadata["key"]
        chain = _Chain(case, phrase("by ticket", rng, one=one, key=key), key)
        return chain.then(say("step to ticket", rng, key=key), naming(start, key))

    def _further(self, chain: _Chain, *, person: bool | None = None) -> Statement | None:
        """Choose a fact of the story reached that no search for the handle would find, and that is not yet known."""
        pool, known = self._pool, {statement.fact.value for statement in chain.statements}
        for statement in shuffled(self._exact[chain.case], self._rng):
            fact = statement.fact
            texts = (pool.documents[doc_id].content for doc_id in pool.stating(fact))
            shortcut = chain.handle is not None and any(chain.handle in text for text in texts)
            wanted = fact.value not in known and person in (None, type_of(chain.case, fact) == "person")
            if wanted and not shortcut and self._labelled(chain.case, statement):
                return statement
        return None

    def _finish(self, chain: _Chain, frame: str, step: str | None = None, **slots: str) -> Iterator[Draft]:
        pool, case, rng = self._pool, chain.case, self._rng
        if not (last := self._further(chain)):
            return
        # If the document just reached gives the answer, the chain ends there.
        here = chain.links[-1][1].evidence.doc_id
        last = next((s for s in self._exact[case] if s.fact == last.fact and s.doc_id == here), last)
        teller = Teller(case, rng, [last])
        slots |= {"first": chain.first, "one": teller.one, "any": teller.any, "period": case.story.period}
        slots |= {"asked": teller.follow(last.fact), "with_party": teller.with_party, "for_thing": teller.for_thing}
        ask = say(step, rng, months=_months(case), **slots) if step else teller.asker.ask([last.fact.attribute])
        chain = chain.then(_search(ask, case, last), told(pool, last), last)
        steps = {need.evidence.doc_id: question for question, need in reversed(chain.links)}
        cases = dict.fromkeys(pool.cases[statement.fact.story_id] for statement in chain.statements)
        key = Key(
            "",
            "values",
            (asked(case, last.fact),),
            harmless=true_of(*cases),
            fact_ids=fact_ids(chain.statements),
            findings=chain.findings,
            steps=tuple(Step(steps[i], i) for i in dict.fromkeys(need.evidence.doc_id for _, need in chain.links)),
        )
        answer, names = teller.asker.answer(last.fact), (n for each in cases for n in each.story.thing_names)
        yield Draft(
            last.fact.story_id,
            say(frame, rng, **slots),
            f"{answer} {say('which story', rng, event=teller.event)}",
            (answer,),
            key,
            tuple(need for _, need in chain.links),
            (*filter(None, [chain.handle]), *names, *(each.party.short for each in cases)),
            claims(pool, chain.statements),
        )

    def _others(self, case: Case, shared: object) -> list[Case]:
        return [other for other in self._sharing[shared] if other.kind is not case.kind]

    def _findable(self, case: Case, statement: Statement) -> bool:
        """A name is a clue if few documents of the kind have it, and a short one puts it beside what the person did."""
        fact, document = statement.fact, self._pool.documents[statement.doc_id]
        if (
            SOURCES[document.source_type].long
            or sum(fact.value in t for t in self._texts[case.kind.name]) > _FEW_MENTIONS
        ):
            return False
        return self._labelled(case, statement)

    def _labelled(self, case: Case, statement: Statement) -> bool:
        """A step can be searched for if the text says what the value is, in a word of the attribute's label."""
        content = self._pool.documents[statement.doc_id].content
        beside = terms(content[max(0, statement.start - _BESIDE) : statement.end + _BESIDE])
        english = self._pool.world.scaffold.company.language == "English"
        return not english or not set(terms(case.attribute(statement.fact).label)).isdisjoint(beside)

    def within(self) -> Iterator[Draft]:
        """The handle tells the story, and another of its documents has the answer."""
        for chain in filter(None, map(self._by_handle, shuffled(self._pool.work, self._rng))):
            yield from self._finish(chain, "same story")

    def across(self) -> Iterator[Draft]:
        """The handle tells a counterpart or a thing, and another story about it has the answer."""
        for chain in filter(None, map(self._by_handle, rounds(self._pool.work, self._rng))):
            case, party, thing = chain.case, chain.case.party, chain.case.thing
            ways = [("party", party), ("thing", thing), ("both", (party, thing))]
            way, shared = self._rng.choices(ways, (3, 2, 1))[0]
            if others := self._others(case, shared):
                other = self._rng.choice(others)
                name, short = thing.name if way != "party" else None, party.short if way != "thing" else None
                alone = only(self._pool, other, thing=name, counterpart=short)
                slots = {"role": party.role, "nature": phrasings().natures[thing.nature]}
                yield from self._finish(chain.to(other, alone), f"same {way}", f"step to {way}", **slots)

    def through_people(self, *, by_handle: bool) -> Iterator[Draft]:
        """One story names a person, who had a part in just one story of another kind in some quarter."""
        pool, rng = self._pool, self._rng
        for case in rounds(pool.work, rng):
            chain = self._by_handle(case) if by_handle else _Chain(case, "")
            if not chain or not (here := self._further(chain, person=True)):
                continue
            person = here.fact.value
            others = [o for o in self._others(case, person) if o.thing != case.thing and o.party != case.party]
            onward = [(o, s) for o in others for s in self._exact[o] if s.fact.value == person and self._findable(o, s)]
            if not onward:
                continue
            (other, there), teller = rng.choice(onward), Teller(case, rng, [here])
            second = Teller(other, rng, [there])
            also = second.deed(there.fact, second.any)
            too = f"was also {also[4:]}" if also.startswith("was ") else f"also {also}"
            chain = chain.then(_search(teller.asker.ask([here.fact.attribute]), case, here), told(pool, here), here)
            step = _search(say("step to person", rng, person=person, also=also, months=_months(other)), other, there)
            chain = chain.to(other, only(pool, other, stating=there.fact)).then(step, told(pool, there), there)
            yield from self._finish(
                chain, "same person", did=teller.deed(here.fact, chain.first or teller.event), also=also, too=too
            )


def forms(pool: Pool, release: Release, rng: Random) -> list[Iterator[Draft]]:
    chains = _Chains(pool, rng)
    return [
        chains.through_people(by_handle=False),
        chains.across(),
        chains.through_people(by_handle=True),
        chains.within(),
    ]

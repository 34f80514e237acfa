"""Who did or knows something, when people go by a first name, a handle or a title that has since changed."""

import re
from collections import Counter
from collections.abc import Iterator
from random import Random

from corpusinc.core.records import Statement
from corpusinc.core.text import slug
from corpusinc.questions.claims import claims
from corpusinc.questions.extended.draft import Draft, asked, exact, only, shown, told, true_of, type_of
from corpusinc.questions.extended.phrasing import Teller, phrase, say
from corpusinc.questions.extended.signatures import Proof, Signatures
from corpusinc.questions.extended.windows import local_day
from corpusinc.questions.pool import Case, Pool
from corpusinc.questions.wording import shuffled
from corpusinc.release.keys import Asked, Key
from corpusinc.release.read import Release
from corpusinc.scaffold.model import Employee


def _title(person: Employee, title: str) -> Asked:
    others = (other for other in (person.title, person.previous_title) if other and title not in other)
    return Asked("name", title, "job title", wrong=tuple(others))


class _People:
    def __init__(self, pool: Pool, rng: Random) -> None:
        self._pool, self._rng, self._signatures = pool, rng, Signatures(pool)
        self._staff = {person.name: person for person in pool.world.scaffold.employees}
        self._words = Counter(word for name in self._staff for word in set(slug(name).split("-")))
        self._titles = [(p.name, t.lower()) for p in self._staff.values() for t in (p.title, p.previous_title) if t]

    def _parts(self) -> Iterator[tuple[Case, Statement, Employee]]:
        """Yield someone who had a part in each story, with the statement that says so."""
        for case in shuffled(self._pool.work, self._rng):
            if said := [statement for statement in exact(self._pool, case) if statement.fact.value in self._staff]:
                statement = self._rng.choice(said)
                yield case, statement, self._staff[statement.fact.value]

    def _first_name(self, person: Employee) -> str | None:
        first = person.name.split()[0]
        return first if self._words[slug(first)] == 1 else None

    def _handle(self, person: Employee) -> str | None:
        """A handle will do if the name can be told from it."""
        handle, words = person.email.partition("@")[0], slug(person.name).split("-")
        telling = any(self._words[word] == 1 and word in words for word in re.findall(r"\w{3,}", handle))
        return f"@{handle}" if telling else None

    def _holding(self, person: Employee, statement: Statement, *, alone: bool = False) -> Proof | None:
        day = local_day(self._pool.world, self._pool.documents[statement.doc_id].created_at)
        proof = self._signatures.title_on(person, day, sole_holder=alone)
        shared = proof and any(name != person.name and proof.title.lower() in title for name, title in self._titles)
        return None if alone and shared else proof

    def called(self, *, by_title: bool) -> Iterator[Draft]:
        """The question has the person, though not as the documents name them, and asks which story it was."""
        pool, rng = self._pool, self._rng
        for case, statement, person in self._parts():
            proof, fact = self._holding(person, statement, alone=True) if by_title else None, statement.fact
            name = proof and proof.title if by_title else rng.choice((self._first_name, self._handle))(person)
            if not name:
                continue
            teller, party = Teller(case, rng, [statement]), case.party
            who = phrase("by title with a comma" if "," in name else "by title", rng, title=name) if proof else name
            slots = {"who": who, "did": teller.deed(fact, teller.any), "period": case.story.period, "role": party.role}
            answer = say("which party", rng, role=party.role, party=party.phrase)
            findings = (only(pool, case, stating=fact), *([proof.finding] if proof else []))
            wanted = (Asked("name", party.short, party.role),)
            yield Draft(
                fact.fact_id,
                say("whose story", rng, **slots),
                f"{answer} {person.name} {teller.deed(fact, teller.event)}.",
                (answer,),
                Key("", "values", wanted, fact_ids=(fact.fact_id,), findings=findings),
                (*(proof.needs if proof else ()), told(pool, statement)),
                (name,),
                claims(pool, [statement]),
            )

    def at_the_time(self) -> Iterator[Draft]:
        """Who it was, and their title then. Those who have changed role come first, but each only twice."""
        pool, rng, turns = self._pool, self._rng, Counter[str]()
        for case, statement, person in sorted(self._parts(), key=lambda part: not part[2].previous_title):
            if turns[person.name] < 2 and (proof := self._holding(person, statement)):
                turns[person.name] += 1
                teller, fact = Teller(case, rng, [statement]), statement.fact
                facts = teller.asker.answer(fact), say("title then", rng, person=person.name, title=proof.title)
                wanted, findings = (asked(case, fact), _title(person, proof.title)), (proof.finding,)
                yield Draft(
                    fact.fact_id,
                    say("who and title", rng, did=teller.deed(fact, teller.event)),
                    " ".join(facts),
                    facts,
                    Key("", "values", wanted, harmless=true_of(case), fact_ids=(fact.fact_id,), findings=findings),
                    (told(pool, statement), *proof.needs),
                    teller.names,
                    claims(pool, [statement]),
                )

    def before(self) -> Iterator[Draft]:
        for person in shuffled(list(self._staff.values()), self._rng):
            if (proof := self._signatures.move(person)) and proof.title not in person.title:
                who = self._first_name(person) or person.name
                question = say("title before", self._rng, who=who, title=person.title)
                answer = say("title before, answer", self._rng, person=person.name, title=proof.title)
                key = Key("", "values", (Asked("name", proof.title, "job title"),), findings=(proof.finding,))
                yield Draft(person.name, question, answer, (answer,), key, proof.needs, (who, person.title))

    def first_to_say(self) -> Iterator[Draft]:
        """Who knows: the author of the very words that first gave a fact."""
        pool, rng = self._pool, self._rng
        for case in shuffled(pool.work, rng):
            for statement in shuffled(exact(pool, case), rng):
                fact, document = statement.fact, pool.documents[statement.doc_id]
                n = next(n for n, part in enumerate(document.parts) if part.start <= statement.start < part.end)
                author, after = document.parts[n].author, document.parts[n - 1].end if n else 0
                byline = document.content.rfind(author, after, document.parts[n].start)
                earliest = min(pool.documents[doc_id].created_at for doc_id in pool.stating(fact))
                if type_of(case, fact) == "person" or byline < 0 or not document.created_at == earliest == fact.since:
                    continue
                teller, label = Teller(case, rng, [statement]), case.attribute(fact).label
                answer = say("first to say, answer", rng, person=author, label=label)
                others = tuple(name for name in document.authors if name != author)
                wanted = (Asked("person", author, "first to say", wrong=others),)
                yield Draft(
                    fact.story_id,
                    say("first to say", rng, label=label, event=teller.event),
                    answer,
                    (answer,),
                    Key("", "values", wanted, harmless=true_of(case), fact_ids=(fact.fact_id,)),
                    (shown(document, byline, byline + len(author)), shown(document, statement.start, statement.end)),
                    teller.names,
                    claims(pool, [statement]),
                )
                break


def forms(pool: Pool, release: Release, rng: Random) -> list[Iterator[Draft]]:
    people = _People(pool, rng)
    return [
        people.called(by_title=False),
        people.at_the_time(),
        people.called(by_title=True),
        people.first_to_say(),
        people.before(),
    ]

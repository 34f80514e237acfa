"""Makes rubrics from a release's truth, which knows each attribute's wording and its other values."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import pyarrow.compute as pc
import pyarrow.parquet as pq

from corpusinc.core import values
from corpusinc.core.records import Basis, Fact, Question, is_rule
from corpusinc.judges.grading.evidence import as_stated, form_of, from_evidence, typed
from corpusinc.judges.grading.prose import terms
from corpusinc.judges.grading.records import Part, Rubric
from corpusinc.release import layout, tables, truth
from corpusinc.release.read import Release, readable


def _counterparts(release: Release, wanted: set[str]) -> tuple[dict[str, tuple[str, ...]], tuple[str, ...]]:
    """Return the names of some stories' counterparts, and the names of all that are not colleagues.

    A firm also goes by its first word, if no other does.
    """
    names, roles = {}, {}
    for story in truth.stories(release):
        roles[story.counterpart_names[0]] = story.role
        if story.story_id in wanted:
            names[story.story_id] = story.counterpart_names
    first = {name: name.split()[0] for name, role in roles.items() if role not in ("team", "colleague")}
    uses = Counter(first.values())
    short = {name: (word,) for name, word in first.items() if uses[word] == 1 and word != name and terms(word)}
    everyone = (each for name, role in roles.items() if role != "colleague" for each in (name, *short.get(name, ())))
    return {story_id: own + short.get(own[0], ()) for story_id, own in names.items()}, tuple(sorted(everyone))


class _Ledger:
    """The part of the truth that the questions touch."""

    def __init__(self, release: Release) -> None:
        self._lexicon, self._bases = truth.lexicon(release), truth.bases(release)
        ids = [i for b in self._bases.values() for i in (*b.fact_ids, *b.context_fact_ids, *b.wrong_fact_ids)]
        documents = [evidence.doc_id for question in release.questions for evidence in question.evidence]
        with readable(path := release.path / layout.FACTS):
            touched = pc.field("fact_id").isin(["", *ids]) | pc.field("doc_id").isin(["", *documents])
            stories = set(pq.read_table(path, columns=["story_id"], filters=touched)["story_id"].to_pylist())
            stories |= {basis.absent[0] for basis in self._bases.values() if basis.absent}
            rows = pq.read_table(path, filters=pc.field("story_id").isin(["", *stories])).to_pylist()
            clauses = pq.read_table(path, columns=["attribute", "value"], filters=pc.field("type") == "clause")
        statements = [tables.statement(row) for row in rows]
        self._facts = {statement.fact.fact_id: statement.fact for statement in statements}
        self._at = {(statement.doc_id, statement.start): statement.fact for statement in statements}
        self._of_story: dict[str, list[Fact]] = defaultdict(list)
        for fact in self._facts.values():
            self._of_story[fact.story_id].append(fact)
        distinct = clauses.group_by("attribute").aggregate([("value", "distinct")]).to_pylist()
        self._clauses = {row["attribute"]: tuple(sorted(row["value_distinct"])) for row in distinct}
        self._names, self._counterparts = _counterparts(release, stories)

    def _part(self, story_id: str, attribute: str, value: str, wrong: Sequence[Fact] = ()) -> Part:
        term = self._lexicon.attributes.get(attribute)
        if term is None:  # a sentence about the company
            return Part("clause", value)
        known = {"person": self._lexicon.people, "name": term.shapes, "clause": self._clauses.get(attribute, ())}
        others = (f.value for f in (*self._of_story[story_id], *wrong) if f.attribute == attribute and f.value != value)
        return Part(
            term.type, value, term.label, term.unit, term.cues, tuple(dict.fromkeys(others)), known.get(term.type, ())
        )

    def _asked(self, question: Question, basis: Basis) -> Iterator[Fact | None]:
        """Yield the facts that the gold gives, and None for a value that the truth does not know."""
        if basis.fact_ids:
            for fact in map(self._facts.get, basis.fact_ids):
                yield fact if fact and values.find(fact.type, fact.value, question.gold_answer) else None
            return
        facts = [fact for fact in question.answer_facts if not is_rule(fact)]
        for evidence in question.evidence:
            if as_stated(typed(evidence.value), facts):
                fact = self._at.get((evidence.doc_id, evidence.start))
                yield fact if fact and values.find(fact.type, fact.value, evidence.value) else None

    def rubric(self, question: Question) -> Rubric | None:
        basis = self._bases.get(question.question_id, Basis(question.question_id, ()))
        if basis.absent and not question.expected_doc_ids:
            harmless = tuple(fact.value for fact in self._of_story[basis.absent[0]])
            part = self._part(*basis.absent, "")
            return Rubric("absent", question.question, question.answer_facts, (part,), harmless, self._counterparts)
        found = list(dict.fromkeys(self._asked(question, basis)))
        asked = [fact for fact in found if fact]
        if not asked or None in found:
            return None
        wrong = [self._facts[i] for i in basis.wrong_fact_ids if i in self._facts]
        parts = [self._part(fact.story_id, fact.attribute, fact.value, wrong) for fact in asked]
        members = [*asked, *(self._facts[i] for i in basis.context_fact_ids if i in self._facts)]
        owned = [
            replace(self._part(f.story_id, f.attribute, f.value), owner=self._names.get(f.story_id, ()))
            for f in members
        ]
        form = form_of(question, owned, len(asked))
        harmless = tuple(dict.fromkeys(fact.value for each in members for fact in self._of_story[each.story_id]))
        kept = owned if form in ("list", "ranking") else parts
        return Rubric(form, question.question, question.answer_facts, tuple(kept), harmless, self._counterparts)


def from_truth(release: Release) -> dict[str, Rubric | None]:
    """A question whose gold the truth does not account for, as after a correction, falls back on its evidence."""
    ledger, shown = _Ledger(release), from_evidence(release.questions)
    return {q.question_id: ledger.rubric(q) or shown[q.question_id] for q in release.questions}

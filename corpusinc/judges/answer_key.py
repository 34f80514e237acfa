"""Holds gold against the truth. Planting and measuring use this, and no judge does."""

from collections import defaultdict

from corpusinc.core import values
from corpusinc.core.records import Fact, Question, Statement, is_rule
from corpusinc.release import layout, truth
from corpusinc.release.read import Release


def has_truth(release: Release) -> bool:
    """An imported release has the files, but they are empty."""
    files = (release.path / name for name in (layout.FACTS, layout.STORIES, layout.BASES))
    return not release.imported and all(file.is_file() for file in files)


class AnswerKey:
    """Keeps only the statements and stories that questions ask about."""

    def __init__(self, release: Release) -> None:
        self.bases = truth.bases(release)
        wanted = {fact_id for basis in self.bases.values() for fact_id in (*basis.fact_ids, *basis.context_fact_ids)}
        self.statements: dict[str, list[Statement]] = defaultdict(list)
        for statement in truth.statements(release, ("fact_id", wanted)):
            self.statements[statement.fact.fact_id].append(statement)
        asked = {found[0].fact.story_id for found in self.statements.values()}
        self.stories = {story.story_id: story for story in truth.stories(release, ("story_id", asked))}

    def _facts(self, fact_ids: tuple[str, ...]) -> list[Fact]:
        return [self.statements[fact_id][0].fact for fact_id in fact_ids if fact_id in self.statements]

    def asked(self, question: Question) -> list[Fact]:
        basis = self.bases.get(question.question_id)
        return self._facts(basis.fact_ids) if basis else []

    def context(self, question: Question) -> list[Fact]:
        basis = self.bases.get(question.question_id)
        return self._facts(basis.context_fact_ids) if basis else []

    def stating(self, *facts: Fact) -> set[str]:
        return {statement.doc_id for fact in facts for statement in self.statements[fact.fact_id]}

    def is_right(self, question: Question) -> bool:
        """Say whether the gold has a document for every fact, no label on any other, and the right values."""
        asked, gold = self.asked(question), set(question.expected_doc_ids)
        # A constrained question states its own context, so no document has to.
        context = self.context(question)
        needed = asked if question.question_type == "constrained" else asked + context
        claims = " ".join(fact for fact in question.answer_facts if not is_rule(fact))
        places = (question.gold_answer, claims, "\n".join(evidence.value for evidence in question.evidence))
        stale = [fact for fact in context if any(fact.fact_id == new.replaces for new in asked)]
        return (
            bool(asked)
            and all(gold & self.stating(fact) for fact in needed)
            and gold.union(question.valid_doc_ids) <= self.stating(*asked, *context)
            and all(values.find(fact.type, fact.value, text) for fact in asked for text in places)
            and not any(values.find(fact.type, fact.value, claims) for fact in stale)
        )

"""Tries drafted questions against BM25's nearest documents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from corpusinc.core.records import Question
from corpusinc.core.terms import terms
from corpusinc.core.vocabulary import SourceType
from corpusinc.evaluation.asking.choosing import Pick
from corpusinc.evaluation.asking.drafting import Refused, room
from corpusinc.evaluation.baselines import bm25
from corpusinc.evaluation.baselines.corpus import Corpus
from corpusinc.generator.model.templates import Prompts
from corpusinc.judges.panel import SEATS, Panel, fetch
from corpusinc.judges.reading import Exhibit, Reading
from corpusinc.judges.voting import Case, agreed, decide, prepare
from corpusinc.llm import CallFailed, ModelSpec, Request, Session
from corpusinc.release.read import Release

_RIVALS = 5
_MAJORITY = SEATS // 2 + 1
_OVERLAP = 200  # characters, so that no sentence is lost between two pieces


class Answered(BaseModel):
    reason: str
    answers: bool


class Asked:
    """The questions so far. Another repeats one if it has nearly the same words, or asks for the same places."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self._seen = [(set(terms(question.question)), question) for question in questions]

    def add(self, question: Question) -> None:
        self._seen.append((set(terms(question.question)), question))

    def repeats(self, new: Question) -> bool:
        words = set(terms(new.question))
        for theirs, old in self._seen:
            covered = (
                any(a.doc_id == b.doc_id and a.start < b.end and b.start < a.end for b in old.evidence)
                for a in new.evidence
            )
            if len(words & theirs) >= 0.9 * len(words | theirs) or (new.evidence and all(covered)):
                return True
        return False


def _case(question: Question, rivals: Sequence[str], exhibits: Mapping[str, Exhibit]) -> Case:
    """Keyless judges look for another value only after the gold. So it goes first, unless a change is asked about."""
    case = prepare(question, rivals, exhibits)
    if question.question_type == "conflicting_info":
        return case
    doc_ids = tuple(sorted(case.doc_ids, key=lambda doc_id: doc_id not in question.expected_doc_ids))
    return replace(case, doc_ids=doc_ids, hearing=replace(case.hearing, exhibits=tuple(exhibits[i] for i in doc_ids)))


def _verdict(
    case: Case, by_judge: Sequence[Sequence[Reading]], sources: Mapping[str, SourceType]
) -> Question | Refused:
    question, decision = case.question, decide(case, by_judge)
    gold, category = question.expected_doc_ids, question.question_type
    # The decision has dropped other values that are older than the gold, which only a conflict can allow.
    readings = dict(zip(case.doc_ids, zip(*by_judge, strict=True), strict=True))
    found = {i: agreed(decision.readings[i] if category == "conflicting_info" else readings[i]) for i in readings}
    needs = {(n, "supports") for n in range(len(case.facts))}
    if any(labels.count("abstained") >= _MAJORITY for labels in decision.labels.values()):
        return Refused("the judges could not read a document")
    if not needs <= set().union(*(found[doc_id] for doc_id in gold)):
        return Refused("the judges did not find every fact in the gold documents")
    if any(stance == "supersedes" for each in found.values() for _, stance in each):
        return Refused("another document gives another answer")
    if any(decision.labels[doc_id].count("required") < _MAJORITY for doc_id in gold):
        return Refused("the judges did not find every gold document required")
    if category == "high_level":
        if any(needs <= each for each in found.values()):
            return Refused("one document answers a high-level question")
        return replace(question, expected_doc_ids=(), valid_doc_ids=tuple(sorted({*gold, *decision.valid})))
    return replace(question, source_types=tuple(sorted({sources[i] for i in gold})), valid_doc_ids=decision.valid)


@dataclass(frozen=True, slots=True)
class Vetting:
    """The panel weighs stated facts. Only `readers`, who are models, can look for an answer that nobody has stated."""

    release: Release
    corpus: Corpus
    panel: Panel
    session: Session
    readers: Sequence[ModelSpec]
    prompts: Prompts
    progress: bool

    def __call__(self, drafts: Sequence[tuple[Pick, Question]]) -> list[Question | Refused]:
        questions = [question for _, question in drafts]
        deepest = _RIVALS + max(len(question.expected_doc_ids) for question in questions)
        pools = [
            list(dict.fromkeys([*pick.group, *[i for i in ranking if i not in question.expected_doc_ids][:_RIVALS]]))
            for (pick, question), ranking in zip(
                drafts, bm25.rank(self.corpus, [q.question for q in questions], deepest), strict=True
            )
        ]
        exhibits, sources = fetch(self.release, set[str]().union(*pools))
        cases = {n: _case(q, pools[n], exhibits) for n, q in enumerate(questions) if q.expected_doc_ids}
        heard = zip(cases.items(), self.panel.hear(list(cases.values())), strict=True)
        verdicts = {n: _verdict(case, by_judge, sources) for (n, case), by_judge in heard}

        async def finish(n: int) -> Question | Refused:
            question = verdicts.get(n, questions[n])
            if isinstance(question, Refused):
                return question
            if any(question.question.lower() in exhibits[doc_id].content.lower() for doc_id in pools[n]):
                return Refused("a document has the question word for word")
            if question.question_type in ("info_not_found", "completeness"):
                for doc_id in (i for i in pools[n] if i not in (*question.expected_doc_ids, *question.valid_doc_ids)):
                    votes = [await self._answers(spec, question, exhibits[doc_id]) for spec in self.readers]
                    if 2 * votes.count(False) <= len(votes):
                        unread = "the judges could not read a document"
                        return Refused(unread if None in votes else "a document outside the gold answers it")
            return question

        return self.session.map(finish, range(len(drafts)), "Checking questions" if self.progress else None)

    async def _answers(self, spec: ModelSpec, question: Question, exhibit: Exhibit) -> bool | None:
        """Read a whole document, piece by piece. None means that a call failed."""
        size = room(exhibit.content)
        for start in range(0, max(len(exhibit.content) - _OVERLAP, 1), size - _OVERLAP):
            document = {
                "title": exhibit.title,
                "date": exhibit.at.date(),
                "text": exhibit.content[start : start + size],
            }
            known = question.answer_facts if question.expected_doc_ids else ()
            prompt = self.prompts.render("ask_rival", document=document, question=question.question, known=known)
            try:
                if (await self.session.ask(spec, Request(prompt=prompt, schema=Answered, max_tokens=150))).answers:
                    return True
            except CallFailed:
                return None
        return False

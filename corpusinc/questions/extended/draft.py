"""An extended question before the corpus has been searched for other answers to it."""

from collections.abc import Iterable
from dataclasses import dataclass

from corpusinc.core.records import Document, Evidence, Fact, Statement
from corpusinc.core.vocabulary import SourceType, ValueType
from corpusinc.questions.claims import Claim
from corpusinc.questions.pool import Case, Pool
from corpusinc.release.keys import Asked, Finding, Key, Stories, Survey
from corpusinc.scaffold.model import Employee


@dataclass(frozen=True, slots=True)
class Need:
    """Something that a reader must see. `among` finds more documents with the same words, outside the pool."""

    evidence: Evidence
    source: SourceType
    stand_ins: tuple[str, ...] = ()
    among: Survey | None = None


@dataclass(frozen=True, slots=True)
class Draft:
    """No two questions are `about` the same. `names` must survive translation, and a `twin` is asked with this one."""

    about: object
    question: str
    answer: str
    facts: tuple[str, ...]
    key: Key
    needs: tuple[Need, ...]
    names: tuple[str, ...]
    claims: tuple[Claim, ...] = ()
    asker: Employee | None = None
    twin: "Draft | None" = None


def shown(document: Document, start: int, end: int, stand_ins: Iterable[str] = ()) -> Need:
    evidence = Evidence(document.doc_id, start, end, document.content[start:end])
    return Need(evidence, document.source_type, tuple(sorted(stand_ins)))


def naming(document: Document, *texts: str, stand_ins: Iterable[str] = ()) -> Need:
    """Point at the first of some texts that the document has, or else at its first line."""
    text = next(text for text in (*texts, document.content.strip().partition("\n")[0]) if text in document.content)
    start = document.content.index(text)
    return shown(document, start, start + len(text), stand_ins)


def told(pool: Pool, statement: Statement) -> Need:
    return shown(pool.documents[statement.doc_id], statement.start, statement.end, pool.stating(statement.fact))


def type_of(case: Case, fact: Fact) -> ValueType:
    """A fact's own type says how to find it, and in a translated corpus that is always as a name."""
    return case.attribute(fact).type


def exact(pool: Pool, case: Case) -> list[Statement]:
    """Return the statements of a story's steady facts under its proper name, but for clauses, which others share."""
    facts = (fact for fact in case.steady() if type_of(case, fact) != "clause")
    return [statement for fact in facts for statement in pool.telling(case, fact, by_name=True)]


def asked(case: Case, fact: Fact, wrong: Iterable[Fact] = ()) -> Asked:
    others = tuple(dict.fromkeys(each.value for each in wrong if each.value != fact.value))
    return Asked(fact.type, fact.value, case.attribute(fact).label, fact.attribute, others)


def true_of(*cases: Case) -> tuple[str, ...]:
    """Return the stories' other values, which an answer may give in passing."""
    return tuple(fact.value for case in cases for fact in case.steady() if type_of(case, fact) != "clause")


def only(
    pool: Pool,
    case: Case,
    *,
    thing: str | None = None,
    counterpart: str | None = None,
    stating: Fact | None = None,
) -> Finding:
    """No other story of the kind fits, in its quarter or in the one before, whose dates can fall in it."""
    quarters = [period.name for period in pool.world.periods]
    at = quarters.index(case.story.period)
    pair = (stating.attribute, stating.value) if stating else None
    scope = Stories(case.kind.name, tuple(quarters[max(0, at - 1) : at + 1]), thing, counterpart, pair)
    return Finding(Survey(scope, "only"), (case.story.story_id,))


def fact_ids(statements: Iterable[Statement]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(statement.fact.fact_id for statement in statements))

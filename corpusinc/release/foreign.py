"""A question from outside a release, as EnterpriseRAG-Bench or an export writes it."""

from typing import Literal

from pydantic import BaseModel

from corpusinc.core.records import Evidence


class ForeignQuestion(BaseModel):
    """The original's keys, with any names of categories and sources, and this project's where they are present."""

    question_id: str
    question_type: str
    source_types: tuple[str, ...] = ()
    question: str
    expected_doc_ids: tuple[str, ...]
    gold_answer: str
    answer_facts: tuple[str, ...]
    valid_doc_ids: tuple[str, ...] = ()
    origin: Literal["ledger", "text"] = "text"
    evidence: tuple[Evidence, ...] = ()

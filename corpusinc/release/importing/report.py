"""What an import found wrong with its input, and what it did about it."""

from dataclasses import dataclass, field

from corpusinc.core.text import encodable

FILE = "import/report.json"
_KEPT = 1_000

# Each kind, with the words that head its count.
_KINDS = {
    "absent_gold": "Questions left out, because a gold document is absent",
    "unknown_category": "Questions left out, because corpusinc has no such category",
    "unreadable": "Files or rows left out, because they cannot be read as documents",
    "exact_copy": "Documents left out, because another has the same id and text",
    "repeated_id": "Documents given a new id, because another has theirs",
    "foreign_id": "Documents given a new id, because theirs is not dsid_ and 32 hex digits",
    "colliding_question_id": "Questions given a new id, because an earlier file has theirs",
    "repeated_gold": "Questions that list a gold document twice",
    "ambiguous_gold": "Questions whose gold id names several documents, of which the later ones are valid",
    "dropped_label": "Questions that lost a valid document or evidence span which is not there",
    "printed_list": "Documents whose content was a printed Python list, now its lines",
    "repeated_key": "Documents whose key another has, kept as original_key",
    "noise_label": "Documents whose noise labels were removed",
    "literal_newline": "Documents with a literal \\n in their text, left as it is",
    "undated": "Documents without a date, given 1970-01-01",
    "implausible_date": "Documents dated before 1990 or after 2100, left as they are",
}


@dataclass(slots=True)
class Finding:
    """`cases` names the first thousand, each with what is wrong or what was done."""

    what: str
    count: int = 0
    cases: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Report:
    """`absent_gold` has, for every question that was left out for it, the gold documents that are absent."""

    format: int = 1
    form: str = ""
    question_files: list[str] = field(default_factory=list)
    findings: dict[str, Finding] = field(default_factory=lambda: {k: Finding(what) for k, what in _KINDS.items()})
    absent_gold: dict[str, list[str]] = field(default_factory=dict)

    def note(self, kind: str, case: str | None = None) -> None:
        finding = self.findings[kind]
        finding.count += 1
        if case and len(finding.cases) < _KEPT:
            finding.cases.append(encodable(case[:500]))

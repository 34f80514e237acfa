"""Releases, documents and questions as text for a terminal."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import typer

from corpusinc.core.options import BUILTIN
from corpusinc.core.records import Document, Evidence, ExtendedQuestion, Question

if TYPE_CHECKING:
    from corpusinc.release.read import Release
    from corpusinc.running.forecast import Forecast

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str) -> str:
    """Keep a release's text from steering the terminal. Its line breaks and tabs stay."""
    return _CONTROL.sub("\ufffd", text)


def _origin(release: "Release") -> Iterator[str]:
    manifest, counts = release.manifest, release.manifest.counts
    if not release.imported:
        yield f"Seed {'withheld' if manifest.blind else manifest.seed}; writer: {manifest.writer}"
        if manifest.writer != BUILTIN and not manifest.derivations:
            yield f"{counts.facts_found:,} of {counts.facts_planned:,} planned facts were found in the text"
            reworded, replaced = counts.questions_reworded, counts.questions_replaced
            yield f"{reworded:,} questions reworded, {replaced:,} spoiled and replaced"
    for step in manifest.derivations:
        yield f"{'Imported from' if step.kind == 'import' else 'A subset of'} {step.source}"
    if manifest.blind:
        yield "A blind copy: the gold and the questions' categories are withheld"


def summary(release: "Release") -> str:
    manifest, counts = release.manifest, release.manifest.counts
    extended = f", with {sum(counts.extended.values()):,} extended questions" if counts.extended else ""
    lines = [
        f"{manifest.name} {manifest.version} in {release.path}",
        f"{counts.documents:,} documents and {counts.questions:,} questions{extended}",
        *_origin(release),
    ]
    questions = {} if manifest.blind else {"Questions": counts.categories, "Extended questions": counts.extended}
    for heading, table in {"Sources": counts.sources, **questions, "Noise": counts.noise}.items():
        if table and not (heading == "Noise" and release.imported):
            lines += ["", heading, *(f"  {name:<26}{number:>9,}" for name, number in table.items())]
    short = {name: 0 for name, number in counts.categories.items() if not number} | counts.short_categories
    if counts.questions and short and not manifest.derivations:
        named = ", ".join(
            f"{name} ({lack} short)" if counts.categories.get(name) else name for name, lack in short.items()
        )
        lines += ["", f"These categories do not fit, or not in full, and basic questions make up the total: {named}."]
    return plain("\n".join(lines))


def forecast(shown: "Forecast") -> str:
    if not shown.stages:
        return "The built-in writer calls no model, and costs nothing. Give --model for a forecast."
    rows = [(s.name, s.calls, s.input_tokens, s.cached_tokens, s.output_tokens, s.cost) for s in shown.stages]
    totals: tuple[Any, ...] = ("total", *map(sum, zip(*(row[1:] for row in rows), strict=True)))
    lines = [
        f"{'Stage':<20}{'Calls':>10}{'Input tokens':>16}{'of them cached':>16}{'Output tokens':>16}{'Dollars':>12}"
    ]
    lines += ("{:<20}{:>10,}{:>16,}{:>16,}{:>16,}{:>12,.2f}".format(*row) for row in [*rows, totals])
    rate = shown.cost / shown.characters * 1e6
    return "\n".join(
        [
            *lines,
            f"\n{shown.characters:,} characters of prose, at ${rate:,.2f} a million.",
            "Tokens are estimated from characters. Retries depend on the model, and hidden reasoning is not counted.",
            "Give --max-cost for a hard limit.",
        ]
    )


def document(shown: Document, evidence: Sequence[Evidence] = ()) -> str:
    text, done = "", 0
    for span in sorted(evidence, key=lambda span: span.start):
        start = max(done, span.start)  # spans can overlap
        if start < span.end:
            marked = typer.style(f">>{plain(shown.content[start : span.end])}<<", bold=True, fg="yellow")
            text, done = text + plain(shown.content[done:start]) + marked, span.end
    return plain(f"{shown.doc_id}  {shown.path}\n\n") + text + plain(shown.content[done:]).rstrip()


def question(release: "Release", shown: Question) -> str:
    blind = release.manifest.blind
    lines = [shown.question_id if blind else f"{shown.question_id} ({shown.question_type})", shown.question]
    if isinstance(shown, ExtendedQuestion) and shown.asker:
        groups = f" ({', '.join(shown.asker_groups)})" if shown.asker_groups else ""
        lines.append(f"Asked by {shown.asker}{groups}")
    lines += ["", "This is a blind copy, so the answer is withheld." if blind else f"Answer: {shown.gold_answer}"]
    blocks = [plain("\n".join([*lines, *(f"  - {fact}" for fact in shown.answer_facts)]))]
    # Imported gold has no evidence to mark, but its documents are shown all the same.
    for doc_id in dict.fromkeys([*(span.doc_id for span in shown.evidence), *shown.expected_doc_ids]):
        spans = [span for span in shown.evidence if span.doc_id == doc_id]
        role = "gold" if doc_id in shown.expected_doc_ids else "valid"
        blocks.append(f"--- {role}: {document(release.document(doc_id), spans)}")
    return "\n\n".join(blocks)

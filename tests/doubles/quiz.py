"""A benchmark of four questions, and runs of any quality on it."""

import json

from typer.testing import CliRunner

GATE = "overall:\n  recall: {warn: 90, fail: 60}\ncategories:\n  each:\n    recall: {warn: 90, fail: 40}\n"


def question(n, **changes):
    fee = f"${n + 1},500"
    return {
        "question_id": f"q{n}",
        "question_type": "basic" if n < 2 else "semantic",
        "source_types": ["slack", "gmail"] if n == 0 else ["slack"],
        "question": f"What was fee number {n}?",
        "expected_doc_ids": [f"d{n}"],
        "gold_answer": f"The fee was {fee}.",
        "answer_facts": [f"The fee was {fee}."],
        "origin": "ledger",
        "evidence": [{"doc_id": f"d{n}", "start": 0, "end": len(fee), "value": fee}],
    } | changes


def write(path, rows):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return path


def finding(*hits):
    """Rank the gold first for these questions, and miss the others."""
    return [{"question_id": f"q{n}", "document_ids": [f"d{n}" if n in hits else "other"]} for n in range(4)]


def answering(*right):
    return [row | {"answer": f"${n + 1},500" if n in right else "$9"} for n, row in enumerate(finding(*right))]


def command(*arguments):
    """Run the command line in this process."""
    from corpusinc.cli import app

    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)

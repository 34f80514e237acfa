"""BEIR: a corpus, queries and qrels."""

from dataclasses import asdict
from typing import Any

from corpusinc.core.records import Question
from corpusinc.release.exporting.files import create, table_row, write_lines
from corpusinc.release.exporting.job import Job, particulars


def _query(question: Question) -> dict[str, Any]:
    rest = asdict(question)
    return {"_id": rest.pop("question_id"), "text": rest.pop("question"), "metadata": rest}


def write(job: Job) -> None:
    corpus = (
        {"_id": d.doc_id, "title": d.title, "text": d.content, "metadata": particulars(d)} for d in job.documents()
    )
    write_lines(job.folder / "corpus.jsonl", corpus)
    for prefix, questions in job.question_sets():
        write_lines(job.folder / f"{prefix}queries.jsonl", map(_query, questions))
        rows = (table_row(q.question_id, doc_id, 1) for q in questions for doc_id in q.expected_doc_ids)
        path = create(job.folder / "qrels" / ("extended.tsv" if prefix else "test.tsv"))
        path.write_bytes(b"".join((table_row("query-id", "corpus-id", "score"), *rows)))

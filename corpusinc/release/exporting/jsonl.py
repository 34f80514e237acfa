"""Every field of every document and question, as JSON lines."""

from corpusinc.release.exporting.files import write_lines
from corpusinc.release.exporting.job import Job, particulars


def write(job: Job) -> None:
    rows = (
        {
            "doc_id": document.doc_id,
            "title": document.title,
            "content": document.content,
            **particulars(document),
            "parts": [{"author": s.author, "at": s.at, "start": s.start, "end": s.end} for s in document.parts],
            "metadata": document.metadata,
        }
        for document in job.documents()
    )
    write_lines(job.folder / "documents.jsonl", rows)
    job.write_questions()

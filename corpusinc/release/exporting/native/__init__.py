"""Each source in the form that its own system exports, for testing connectors."""

import sqlite3
from contextlib import closing
from typing import Any

from corpusinc.core.records import Document
from corpusinc.release.exporting.files import to_json, write_document, write_lines
from corpusinc.release.exporting.job import Job
from corpusinc.release.exporting.native import mail, pages, tickets
from corpusinc.release.exporting.native.slack import Workspace


def _write_one(job: Job, workspace: Workspace, document: Document) -> dict[str, Any]:
    """Return the line of the index that leads from a connector's own id back to the document."""
    if document.source_type == "slack":
        path, native_id = workspace.add(document)
    elif document.source_type == "gmail":
        path, native_id = mail.append(job.folder, document)
    elif shape := tickets.SHAPES.get(document.source_type):
        ticket = tickets.ticket(document, shape)
        path, native_id = write_document(job.folder, document, ".json", to_json(ticket, indent=2)), document.doc_id
    else:
        path, native_id = write_document(job.folder, document, ".md", pages.page(document)), document.doc_id
    return {
        "doc_id": document.doc_id,
        "source_type": document.source_type,
        "file": path.relative_to(job.folder).as_posix(),
        "native_id": native_id,
        "readers": document.readers,
    }


def write(job: Job) -> None:
    with closing(sqlite3.connect(job.scratch / "slack.db")) as database:
        workspace = Workspace(job.folder / "slack", job.staff, database)
        write_lines(job.folder / "index.jsonl", (_write_one(job, workspace, each) for each in job.documents()))
        workspace.finish(job.progress)
    job.write_questions()

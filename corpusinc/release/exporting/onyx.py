"""The files of EnterpriseRAG-Bench: source JSON, a text tree, and zips of the text."""

from collections import Counter
from contextlib import ExitStack
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from corpusinc.core.records import Document
from corpusinc.release import layout
from corpusinc.release.exporting.files import create, place, safe, to_json, write_document
from corpusinc.release.exporting.job import Job, particulars

_SLICE = 5_000


def _flat(value: Any) -> str | list[str]:
    """The original's values are all strings or lists of strings."""
    return [str(each) for each in value] if isinstance(value, list) else str(value)


def _source(document: Document) -> dict[str, Any]:
    own = particulars(document)
    return {
        **{key: _flat(value) for key, value in document.metadata.items() if value is not None},
        **{key: own[key] for key in ("created_at", "authors", "readers")},
        "title": document.title,
        "content": document.content,
        "title_field_name": "title",
        "content_field_names": ["content"],
        "dataset_doc_uuid": document.doc_id,
    }


def _add(archive: ZipFile, name: str, data: bytes) -> None:
    """An entry has no clock time, so equal releases make equal archives."""
    entry = ZipInfo(name)
    entry.create_system, entry.external_attr = 3, 0o100644 << 16
    archive.writestr(entry, data, ZIP_DEFLATED)


def write(job: Job) -> None:
    job.write_questions(extended="extra_questions.jsonl")
    written, slices = Counter[str](), dict[str, ZipFile]()
    with ExitStack() as stack:
        whole = stack.enter_context(ZipFile(job.folder / "all_documents.zip", "w"))
        for document in job.documents():
            write_document(job.folder / "sources", document, ".json", to_json(_source(document), indent=2))
            folder, name = place(document)
            source, file = folder.parts[0], f"{safe(document.doc_id)}__{name}.txt"
            text = f"{' '.join(document.title.splitlines())}\n\n{document.content}".encode()
            create(job.folder / "text" / folder / file).write_bytes(text)
            _add(whole, (folder / file).as_posix(), text)
            number, within = divmod(written[source], _SLICE)
            if not within:
                if number:
                    slices[source].close()
                slices[source] = stack.enter_context(ZipFile(job.folder / f"{source}_slice_{number + 1:04}.zip", "w"))
            _add(slices[source], f"{source}/{file}", text)
            written[source] += 1
        _add(whole, layout.QUESTIONS, (job.folder / layout.QUESTIONS).read_bytes())

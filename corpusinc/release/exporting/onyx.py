"""The files of EnterpriseRAG-Bench: source JSON, a text tree, and zips of the text."""

from collections import Counter
from contextlib import ExitStack, closing
from typing import Any

from corpusinc.core.records import Document
from corpusinc.release import layout
from corpusinc.release.exporting.archive import Archive, pack
from corpusinc.release.exporting.files import place, safe, to_json, write_document, write_file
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


def write(job: Job) -> None:
    job.write_questions(extended="extra_questions.jsonl")
    written, slices = Counter[str](), dict[str, Archive]()
    sources, texts = job.folder / "sources", job.folder / "text"
    with ExitStack() as stack:

        def archive(name: str) -> Archive:
            return stack.enter_context(closing(Archive(job.folder / name, job.scratch)))

        whole = archive("all_documents.zip")
        for document in job.documents():
            write_document(sources, document, ".json", to_json(_source(document), indent=2))
            folder, name = place(document)
            source, file = folder.parts[0], f"{safe(document.doc_id)}__{name}.txt"
            text = f"{' '.join(document.title.splitlines())}\n\n{document.content}".encode()
            write_file(texts / folder / file, text)
            whole.add(f"{folder.as_posix()}/{file}", packed := pack(text))
            number, within = divmod(written[source], _SLICE)
            if not within:
                if number:
                    slices[source].close()
                slices[source] = archive(f"{source}_slice_{number + 1:04}.zip")
            slices[source].add(f"{source}/{file}", packed)
            written[source] += 1
        whole.add(layout.QUESTIONS, pack((job.folder / layout.QUESTIONS).read_bytes()))

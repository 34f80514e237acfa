"""A page or a transcript, as Markdown with YAML front matter."""

import yaml

from corpusinc.core.records import Document
from corpusinc.release.exporting.job import particulars


def page(document: Document) -> bytes:
    front = {"doc_id": document.doc_id, "title": document.title, **particulars(document), "metadata": document.metadata}
    content = document.content
    if not content.startswith("# "):
        title = " ".join(document.title.split())
        content = f"# {title}\n\n" + content.removeprefix(f"{title}\n")
    ending = "" if content.endswith("\n") else "\n"
    return f"---\n{yaml.safe_dump(front, sort_keys=False, width=1000)}---\n\n{content}{ending}".encode()

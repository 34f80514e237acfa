"""A page or a transcript, as Markdown with YAML front matter."""

import yaml

from corpusinc.core.records import Document
from corpusinc.release.exporting.job import particulars

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)  # many times as quick, where PyYAML has it


def page(document: Document) -> bytes:
    front = {"doc_id": document.doc_id, "title": document.title, **particulars(document), "metadata": document.metadata}
    content = document.content
    if not content.startswith("# "):
        title = " ".join(document.title.split())
        content = f"# {title}\n\n" + content.removeprefix(f"{title}\n")
    ending = "" if content.endswith("\n") else "\n"
    return f"---\n{yaml.dump(front, Dumper=_DUMPER, sort_keys=False, width=1000)}---\n\n{content}{ending}".encode()

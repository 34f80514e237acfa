"""Wiki pages and drive files: Markdown with a heading for each section."""

from typing import Any

from corpusinc.core.text import slug
from corpusinc.core.values import write_date
from corpusinc.generator.records import Brief, Draft
from corpusinc.generator.sources.sheet import Sheet, mark, participants, shared_with

_STATUS = {"open": "draft", "active": "in review", "done": "published"}
_DOC_TYPE = {"open": "draft", "active": "working document", "done": "record"}


def _page(
    brief: Brief, draft: Draft, readers: tuple[str, ...], metadata: dict[str, Any], shown: dict[str, object]
) -> Sheet:
    sheet = Sheet(draft.title, f"{slug(draft.title)}-{mark(brief)}", readers, metadata)
    sheet.add(f"# {draft.title}\n\n")
    sheet.fields({"Author": draft.parts[0].author, **shown})
    for part in draft.parts:
        sheet.add(f"\n## {part.heading}\n\n" if part.heading else "\n")
        sheet.prose(part, brief.at)
        sheet.add("\n")
    return sheet


def lay_out_confluence(brief: Brief, draft: Draft) -> Sheet:
    author, space, status = brief.people[0], brief.folder.partition("/")[0], _STATUS[brief.step.beat.stage]
    metadata = {"space": space, "author": author.name, "owner_team": author.department, "status": status}
    shown: dict[str, object] = {"Space": space, "Created": write_date(brief.at), "Status": status}
    return _page(brief, draft, shared_with(brief, 0.1), metadata, shown)


def lay_out_drive(brief: Brief, draft: Draft) -> Sheet:
    doc_type = _DOC_TYPE[brief.step.beat.stage]
    metadata = {"owner": brief.people[0].name, "doc_type": doc_type, "last_modified": brief.at.date().isoformat()}
    readers = participants(brief) if brief.folder.startswith("users/") else shared_with(brief, 0.6)
    return _page(brief, draft, readers, metadata, {"Type": doc_type, "Last modified": write_date(brief.at)})

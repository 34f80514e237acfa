"""Tickets, pull requests and CRM records, as JSON with the field names of each system's API."""

import re
from collections.abc import Callable
from datetime import datetime
from typing import Any

from corpusinc.core.records import Document, Span
from corpusinc.release.exporting.job import particulars

Json = dict[str, Any]
Comments = list[tuple[Span, str]]
Shape = Callable[[Document, str, Comments], Json]


def _named(value: object, key: str = "name") -> Json | None:
    return {key: value} if value else None


def _key(document: Document) -> Any:
    """An import moves a key that is not unique aside."""
    return document.metadata.get("original_key", document.metadata.get("key"))


def _number(value: object) -> int | None:
    return int(str(value)) if re.fullmatch(r"[0-9]{1,15}", str(value)) else None


def _jira(document: Document, description: str, comments: Comments) -> Json:
    field = document.metadata.get
    said = [{"author": {"displayName": s.author}, "created": _jira_time(s.at), "body": text} for s, text in comments]
    return {
        "key": _key(document),
        "fields": {
            "summary": document.title,
            "description": description,
            "created": _jira_time(document.created_at),
            "project": _named(field("project") or "/".join(document.path.split("/")[1:-1])),
            "issuetype": _named(field("issue_type")),
            "status": _named(field("status")),
            "priority": _named(field("priority")),
            "reporter": _named(field("reporter"), "displayName"),
            "assignee": _named(field("assignee"), "displayName"),
            "comment": {"comments": said, "total": len(said)},
        },
    }


def _jira_time(at: datetime) -> str:
    return f"{at:%Y-%m-%dT%H:%M:%S}.000+0000"


def _linear(document: Document, description: str, comments: Comments) -> Json:
    field = document.metadata.get
    return {
        "identifier": _key(document),
        "title": document.title,
        "description": description,
        "createdAt": document.created_at,
        "team": _named(field("team")),
        "state": _named(field("status")),
        "priorityLabel": field("priority"),
        "creator": _named(field("creator")),
        "assignee": _named(field("assignee")),
        "comments": {"nodes": [{"user": {"name": s.author}, "createdAt": s.at, "body": text} for s, text in comments]},
    }


def _github(document: Document, description: str, comments: Comments) -> Json:
    field = document.metadata.get
    merged = field("state") == "merged"
    return {
        "number": _number(field("pr_number")),
        "title": document.title,
        "body": description,
        "created_at": document.created_at,
        "state": "closed" if merged else field("state"),
        "merged": merged,
        "user": _named(field("author"), "login"),
        "base": {"ref": field("base_branch"), "repo": _named(field("repo"))},
        "head": {"ref": field("head_branch")},
        "comments": len(comments),
        "comments_data": [{"user": {"login": s.author}, "created_at": s.at, "body": text} for s, text in comments],
    }


def _hubspot(document: Document, description: str, comments: Comments) -> Json:
    field = document.metadata.get
    notes = [{"hs_timestamp": s.at, "hs_created_by": s.author, "hs_note_body": text} for s, text in comments]
    return {
        "createdAt": document.created_at,
        "properties": {
            "name": field("company") or field("company_name") or document.title,
            "domain": field("domain") or field("company_domain"),
            "description": description,
            "dealstage": field("stage"),
            "hubspot_owner_id": field("owner"),
            "hs_next_step": field("next_step"),
        },
        "notes": [{"properties": note} for note in notes],
    }


SHAPES: dict[str, Shape] = {"jira": _jira, "linear": _linear, "github": _github, "hubspot": _hubspot}


def ticket(document: Document, shape: Shape) -> Json:
    """An imported document has no parts, so all of it is the description."""
    content = document.content
    comments = [(span, content[span.start : span.end]) for span in document.parts]
    if not comments:
        description = content
    elif shape is _hubspot:  # a record opens with its own fields, and every part is logged activity
        description = content.partition("\n\n")[0]
    else:
        description = comments.pop(0)[1]
    own = {"doc_id": document.doc_id, **particulars(document), "metadata": document.metadata}
    return {"id": document.doc_id, **shape(document, description, comments), "corpusinc": own}

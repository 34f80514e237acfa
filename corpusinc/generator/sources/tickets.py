"""Linear and Jira tickets: fields, a description, comments and changes of status."""

from datetime import datetime
from itertools import pairwise
from operator import itemgetter
from random import Random

from corpusinc.core.streams import stream
from corpusinc.core.text import slug
from corpusinc.generator.records import Brief, Draft, Part
from corpusinc.generator.sources.sheet import Sheet, participants, shared_with, ticket_key, timed

_LINEAR_FLOW = ("Todo", "In Progress", "In Review", "Done")
_JIRA_FLOW = ("Open", "In Progress", "In Review", "Resolved")
_IN_REVIEW, _DONE = 2, 3
_REACHED = {"open": (0, 1), "active": (1, 1, _IN_REVIEW), "done": (_DONE,)}


def _changes(rng: Random, flow: tuple[str, ...], reached: int, creator: str, assignee: str) -> list[str]:
    """Return what was done to the ticket's fields, in order. A review may be skipped, or send the work back."""
    path = list(range(reached + 1))
    if reached == _DONE and rng.random() < 0.5:
        path.remove(_IN_REVIEW)
    elif reached >= _IN_REVIEW and rng.random() < 0.12:
        path[_IN_REVIEW:_IN_REVIEW] = _IN_REVIEW, _IN_REVIEW - 1
    handed = [f"{creator} assigned this to {assignee}"] * (assignee != creator)
    return handed + [f"{assignee} changed the status from {flow[a]} to {flow[b]}" for a, b in pairwise(path)]


def _ticket(brief: Brief, draft: Draft, flow: tuple[str, ...], opener: str, own: dict[str, str]) -> Sheet:
    key, rng = ticket_key(brief), stream(brief.doc_id, "status")
    reached = rng.choice(_REACHED[brief.step.beat.stage])
    (description, _), *comments = timed(brief, draft, median_gap=2400)
    # Those who comment are onlookers. The work is the creator's, or is handed to someone yet to speak.
    silent = [name for name in participants(brief) if all(part.author != name for part in draft.parts)]
    assignee = rng.choice(silent) if silent and reached < _IN_REVIEW else description.author
    metadata = {**own, "status": flow[reached], opener: description.author, "assignee": assignee}
    sheet = Sheet(draft.title, f"{key}-{slug(draft.title)}", shared_with(brief, 0.1), metadata)
    sheet.add(f"{key}: {draft.title}\n")
    sheet.fields({name.replace("_", " ").capitalize(): value for name, value in metadata.items()})
    sheet.add(f"Created: {brief.at:%Y-%m-%d %H:%M}")
    if description.text:
        sheet.add("\n\nDescription\n")
        sheet.prose(description, brief.at)

    changes = _changes(rng, flow, reached, description.author, assignee)
    last = comments[-1][1] if comments else brief.at + (brief.until - brief.at) * rng.random()
    times = sorted(brief.at + (last - brief.at) * rng.random() for _ in changes)
    if assignee != description.author:
        times[0] = brief.at + (times[0] - brief.at) / 10
    if reached == _DONE:
        times[-1] = last
    activity: list[tuple[Part | str, datetime]] = [*comments, *zip(changes, times, strict=True)]
    sheet.add("\n\nActivity" * bool(activity))
    for entry, at in sorted(activity, key=itemgetter(1)):
        if isinstance(entry, str):
            sheet.add(f"\n\n{entry}, {at:%Y-%m-%d %H:%M}")
        else:
            sheet.add(f"\n\n{entry.author} commented, {at:%Y-%m-%d %H:%M}\n")
            sheet.prose(entry, at)
    return sheet


def lay_out_linear(brief: Brief, draft: Draft) -> Sheet:
    priority = stream(brief.story.outline.story_id, "priority").choice(("Urgent", "High", "High", "Medium", "Low"))
    own = {"team": brief.folder.rpartition("/")[2], "priority": priority}
    return _ticket(brief, draft, _LINEAR_FLOW, "creator", own)


def lay_out_jira(brief: Brief, draft: Draft) -> Sheet:
    rng = stream(brief.story.outline.story_id, "priority")
    own = {
        "priority": rng.choice(("P1", "P2", "P2", "P3", "P4")),
        "issue_type": rng.choice(("Task", "Task", "Sub-task")),
    }
    return _ticket(brief, draft, _JIRA_FLOW, "reporter", own)

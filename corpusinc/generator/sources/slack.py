"""A chat thread."""

from textwrap import shorten

from corpusinc.core.text import slug
from corpusinc.generator.records import Brief, Draft
from corpusinc.generator.sources.sheet import Sheet, long_date, participants, shared_with, timed


def lay_out(brief: Brief, draft: Draft) -> Sheet:
    channel = brief.folder.rpartition("/")[2]
    stamp = f"{int(brief.at.timestamp())}.{int(brief.doc_id[-8:], 16) % 10**6:06}"
    title = shorten(draft.parts[0].text[:120], 72, placeholder="…")
    metadata = {
        "channel": channel,
        "thread_ts": stamp,
        "participants": list(dict.fromkeys(part.author for part in draft.parts)),
    }
    readers = participants(brief) if brief.step.beat.outside else shared_with(brief, 0.15)
    sheet = Sheet(title, f"{stamp}-{slug(title, 32)}", readers, metadata)
    sheet.add(f"#{channel}, {long_date(brief.at)}\n")
    labels = {person.name: "" if person.department else f" ({person.organization})" for person in brief.people}
    for part, at in timed(brief, draft, median_gap=50):
        sheet.add(f"\n{part.author}{labels.get(part.author, ' (app)')} [{at.hour:02}:{at.minute:02}]\n")
        sheet.prose(part, at)
        sheet.add("\n")
    return sheet

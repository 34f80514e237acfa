"""A meeting transcript. A part with a heading, such as the action items, follows the turns."""

from datetime import timedelta
from itertools import accumulate

from corpusinc.core.streams import stream
from corpusinc.generator.records import Brief, Draft
from corpusinc.generator.sources.sheet import Sheet, dated_name, long_date, participants

_SECONDS_A_WORD, _MEAN_PAUSE = 0.42, 1.4


def lay_out(brief: Brief, draft: Draft) -> Sheet:
    rng = stream(brief.doc_id, "clock")
    spoken = (
        0 if part.heading else len(part.text.split()) * _SECONDS_A_WORD + rng.expovariate(1 / _MEAN_PAUSE)
        for part in draft.parts
    )
    *starts, total = (int(offset) for offset in accumulate(spoken, initial=0.0))
    metadata = {
        "duration_minutes": total // 60 + 1,
        "call_type": brief.subject.party.role if brief.step.beat.outside else "internal",
        "organizer": brief.people[0].name,
        "attendees": [person.name for person in brief.people],
    }
    sheet = Sheet(draft.title, dated_name(brief, draft), participants(brief), metadata)
    attendees = (person.name + f" ({person.organization})" * (not person.department) for person in brief.people)
    sheet.add(f"{draft.title}\n")
    sheet.fields(
        {
            "Recorded": f"{long_date(brief.at)}, {brief.at:%H:%M}",
            "Recording": f"{total // 60:02}:{total % 60:02}",
            "Attendees": ", ".join(attendees),
        }
    )
    for part, start in zip(draft.parts, starts, strict=True):
        sheet.add(f"\n{part.heading or f'{part.author} [{start // 60:02}:{start % 60:02}]'}\n")
        sheet.prose(part, brief.at + timedelta(seconds=start))
        sheet.add("\n")
    return sheet

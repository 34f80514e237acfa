"""A CRM record: the organization, the stage that matters have reached, and logged activity."""

from corpusinc.generator.records import Brief, Draft
from corpusinc.generator.sources.sheet import Sheet, dated_name, participants, timed

NEXT_STEP = "Next step"  # the heading of the part that also fills that field
_OTHER_STAGES = {"open": ("New",), "active": ("In progress",), "done": ("Closed",)}
_DEAL_STAGES = {"open": ("Discovery",), "active": ("Qualified", "Proposal", "Negotiation"), "done": ("Closed won",)}


def lay_out(brief: Brief, draft: Draft) -> Sheet:
    party, contact, beat = brief.subject.party, brief.story.cast.contact, brief.step.beat
    alike = [other.name for other in brief.subject.kind.beats if other.stage == beat.stage]
    stages = (_DEAL_STAGES if brief.subject.kind.pipeline else _OTHER_STAGES)[beat.stage]
    stage = stages[alike.index(beat.name) * len(stages) // len(alike)]
    owner = brief.people[0]
    metadata = {
        "company": party.name,
        "domain": contact.email.rpartition("@")[2],
        "stage": stage,
        "owner": owner.name,
        "next_step": next((part.text for part in draft.parts if part.heading == NEXT_STEP), ""),
    }
    readers = (f"group:{owner.department}", *participants(brief))
    sheet = Sheet(draft.title, dated_name(brief, draft), readers, metadata)
    sheet.add(f"{draft.title}\n")
    sheet.fields(
        {
            "Company": f"{party.name} ({party.role})",
            "Location": party.place,
            "Contact": f"{contact.name}, {contact.title}",
            "Stage": stage,
            "Record owner": owner.name,
        }
    )
    for part, at in timed(brief, draft, median_gap=1800):
        activity = "Email from" if beat.outside else "Comment by" if sheet.spans else "Note by"
        sheet.add(f"\n{part.heading}\n" if part.heading else f"\n{activity} {part.author}, {at:%Y-%m-%d %H:%M}\n")
        sheet.prose(part, at)
        sheet.add("\n")
    return sheet

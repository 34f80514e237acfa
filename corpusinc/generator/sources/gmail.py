"""A mail thread. Each person signs and quotes in the same way every time."""

import re
from dataclasses import dataclass
from datetime import datetime
from email.headerregistry import Address
from email.utils import format_datetime
from functools import lru_cache
from itertools import pairwise

from corpusinc.core.streams import digest, stream
from corpusinc.core.text import slug
from corpusinc.core.values import MONTHS, WEEKDAYS
from corpusinc.generator.records import Brief, Draft, Person
from corpusinc.generator.sources.sheet import Sheet, dated_name, long_date, participants, timed

# The heading of a part that passes the thread on to the last of the brief's people, who has not been on it.
FORWARD = "Forwarded"

_ATTACHED = re.compile(r"I've attached|I'm attaching|\b(?:is|are) attached\b(?! to)")
_ATTRIBUTIONS = (
    "On {long} at {at:%H:%M}, {name} wrote:",
    "On {weekday}, {short} at {clock} {name} wrote:",
    "On {short}, at {clock}, {name} wrote:",
)
_NOTICES = (
    "This message is confidential. If it reached you by mistake, please tell the sender and delete it.",
    "This email and its attachments are for the named recipients only.",
    "Please consider the environment before printing this email.",
    "Nothing in this email forms a contract unless it says so.",
)


@dataclass(frozen=True, slots=True)
class _Mailer:
    """Someone's mail settings. `history` is how many earlier mails a reply carries, and `signs` the odds of signing."""

    address: str
    signature: str
    signs: float
    attribution: str
    history: int
    mobile: float


@dataclass(frozen=True, slots=True)
class _Sent:
    sender: Person
    at: datetime
    text: str


@lru_cache(maxsize=4096)
def _mailer(person: Person) -> _Mailer:
    rng, (user, _, domain) = stream("mailer", person.name), person.email.rpartition("@")
    # The numbers from 555-0100 to 555-0199 are kept for fiction.
    phone = f"({rng.randint(2, 9)}{rng.randint(0, 8)}{rng.randint(2, 9)}) 555-01{rng.randint(0, 99):02}"
    lines = ["-- ", person.name, f"{person.title}, {person.organization}"]
    lines += rng.choice(([], [], [phone], [f"Mobile {phone}"], [person.email], [f"{phone} | {domain}"]))
    if not person.department and (firm := stream("notice", person.organization)).random() < 0.4:
        lines += ["", firm.choice(_NOTICES)]
    return _Mailer(
        address=str(Address(person.name, user, domain)),
        signature="\n".join(lines),
        signs=rng.choice((0.15, 0.3, 0.9)),
        attribution=rng.choice(_ATTRIBUTIONS),
        history=rng.choice((1, 1, 2, 3)),
        mobile=rng.choice((0.0, 0.0, 0.05, 0.4)),
    )


def _quoted(text: str) -> str:
    return "\n".join(f">{line}" if line[:1] in ("", ">") else f"> {line}" for line in text.split("\n"))


def _history(earlier: list[_Sent]) -> str:
    """Return the last mail's text, with those before it nested underneath."""
    text = earlier[0].text
    for before, mail in pairwise(earlier):
        text = f"{mail.text}\n\n{_attribution(mail.sender, before)}\n{_quoted(text)}"
    return text


def _attribution(replier: Person, mail: _Sent) -> str:
    at = mail.at
    return _mailer(replier).attribution.format(
        at=at,
        long=long_date(at),
        weekday=WEEKDAYS[at.weekday()][:3],
        short=f"{MONTHS[at.month - 1][:3]} {at.day}, {at.year}",
        clock=f"{at.hour % 12 or 12}:{at.minute:02} {'AM' if at.hour < 12 else 'PM'}",
        name=mail.sender.name,
    )


def _forwarded(earlier: list[_Sent], title: str) -> str:
    last, subject = earlier[-1], "Re: " * (len(earlier) > 1) + " ".join(title.split())
    head = f"From: {_mailer(last.sender).address}\nDate: {format_datetime(last.at)}\nSubject: {subject}"
    return "Begin forwarded message:\n\n" + _quoted(f"{head}\n\n{_history(earlier)}")


def lay_out(brief: Brief, draft: Draft) -> Sheet:
    people = {person.name: person for person in brief.people}
    metadata = {
        "thread_id": brief.doc_id[5:21],
        "mailbox_owner": brief.folder.partition("/")[0],
        "subject": draft.title,
        "participants_internal": list(participants(brief)),
        "participants_external": [person.name for person in brief.people if person.department is None],
    }
    sheet = Sheet(draft.title, dated_name(brief, draft), participants(brief), metadata)
    rng, sent = stream(brief.doc_id, "mail"), list[_Sent]()
    *core, newcomer = brief.people
    forwards = [part for part in draft.parts[1:] if part.heading == FORWARD and part.author != newcomer.name]
    forward = forwards[0] if forwards and len(core) > 1 else None
    party = core if forward else list(brief.people)
    for n, (part, at) in enumerate(timed(brief, draft, median_gap=1500)):
        sender, forwarding = people[part.author], part is forward
        party = [sender, newcomer] if forwarding else party
        mailer, others = _mailer(sender), [person for person in party if person is not sender]
        to = sent[-1].sender if n and sent[-1].sender in others else others[0]
        sheet.add("\n\n" * (n > 0))
        sheet.fields(
            {
                "From": mailer.address,
                "To": _mailer(to).address,
                "Cc": ", ".join(_mailer(person).address for person in others if person is not to),
                "Date": format_datetime(at),
                "Message-ID": f"<{digest(brief.doc_id, n)[:12]}@{sender.email.rpartition('@')[2]}>",
                "Subject": ("Fwd: " if forwarding else "Re: " * (n > 0)) + draft.title,
                "Attachments": _ATTACHED.search(part.text) and f"{slug(brief.subject.thing.name)}-notes.pdf",
            }
        )
        sheet.add("\n")
        sheet.prose(part, at)
        if all(mail.sender is not sender for mail in sent) and (brief.step.beat.outside or rng.random() < mailer.signs):
            sheet.add(f"\n\n{mailer.signature}")
        elif n and len(part.text) < 120 and rng.random() < mailer.mobile:
            sheet.add("\n\nSent from my phone")
        if forwarding:
            enclosed = f"\n\n{_forwarded(sent, draft.title)}"
            sheet.add(enclosed)
            sent = [_Sent(sender, at, part.text + enclosed)]
            continue
        if n and rng.random() < 0.94:
            sheet.add(f"\n\n{_attribution(sender, sent[-1])}\n{_quoted(_history(sent[-mailer.history :]))}")
        sent.append(_Sent(sender, at, part.text))
    return sheet

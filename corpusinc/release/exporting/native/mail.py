"""An mbox for each mailbox, with a message for each mail of a thread."""

import quopri
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from email.header import Header
from email.utils import format_datetime, formataddr
from pathlib import Path

from corpusinc.core.records import Document
from corpusinc.core.text import slug
from corpusinc.release.exporting.files import create, place
from corpusinc.release.exporting.native.messages import UNKNOWN, Mail, mails
from corpusinc.release.importing.dates import moment

_ADDRESS = re.compile(r"[\w.+'-]{1,64}@[A-Za-z0-9.-]{1,200}", re.ASCII)
_RECIPIENT = re.compile(r'(?:"[^"]*"|[^,;])+')
_DOMAIN = "corpusinc.invalid"
_MOST_REFERENCES = 20


def _text(name: str, value: str) -> str:
    """Return a header. Anything but short words of plain ASCII is encoded, so that no reader takes it for syntax."""
    line = " ".join(value.split())
    plain = line.isascii() and line.isprintable() and "=?" not in line and not re.search(r"\S{200}", line)
    return f"{name}: {Header(line, 'us-ascii' if plain else 'utf-8', header_name=name).encode()}"


def _people(text: str) -> Iterator[tuple[str, str]]:
    """Yield names and addresses. Imported lists are too loose for a strict parser, and may hold a name alone."""
    for entry in _RECIPIENT.findall(text):
        addresses = _ADDRESS.findall(entry)
        bare = entry.replace(addresses[-1], "") if addresses else entry
        name = " ".join("".join(c if c.isprintable() and c not in '<>"\\=' else " " for c in bare).split())[:80]
        if addresses or name:
            user = re.sub("[^a-z0-9]+", ".", slug(name)).strip(".") or "unknown"
            yield name, addresses[-1] if addresses else f"{user}@{_DOMAIN}"


def _message(document: Document, mail: Mail, at: datetime, ids: list[str]) -> bytes:
    *earlier, own = ids
    sender = next(_people(mail.headers.get("from", "")), (UNKNOWN, f"unknown@{_DOMAIN}"))
    lines = [f"From {sender[1]} {at.astimezone(UTC).ctime()}", f"From: {formataddr(sender)}"]
    for name in ("To", "Cc", "Bcc", "Reply-To"):
        if people := [formataddr(person) for person in _people(mail.headers.get(name.lower(), ""))]:
            lines.append(f"{name}: " + ",\n ".join(people))
    subject = mail.headers.get("subject") or "Re: " * bool(earlier) + document.title
    lines += (f"Date: {format_datetime(at)}", _text("Subject", subject), f"Message-ID: {own}")
    if earlier:
        cited = dict.fromkeys((earlier[0], *earlier[-_MOST_REFERENCES:]))
        lines += (f"In-Reply-To: {earlier[-1]}", "References: " + "\n ".join(cited))
    attached = (value for name, value in mail.headers.items() if name.startswith("attachment"))
    lines += (_text("X-Attachments", value) for value in attached)
    lines += (_text("X-Doc-Id", document.doc_id), *(_text("X-Reader", reader) for reader in document.readers))
    lines += ("MIME-Version: 1.0", 'Content-Type: text/plain; charset="utf-8"')
    lines.append("Content-Transfer-Encoding: quoted-printable")
    body = quopri.encodestring(re.sub(r"\r\n?", "\n", mail.body).encode() + b"\n")
    # A line that begins "From " would start a new message. Spelled in hex it needs no ">", and reads back the same.
    return "\n".join(lines).encode() + b"\n\n" + re.sub(rb"(?m)^From ", b"=46=\nrom ", body) + b"\n"


def append(root: Path, document: Document) -> tuple[Path, str]:
    """Add a thread to the mailbox that it is filed in. Return that file, and the first message's id."""
    source, *folders = place(document)[0].parts
    path = create(root / source / f"{folders[0] if folders else 'mail'}.mbox")
    stem, at, ids = re.sub(r"[^0-9A-Za-z_]", "_", document.doc_id), document.created_at, list[str]()
    with path.open("ab") as file:
        for n, mail in enumerate(mails(document), 1):
            at = moment(mail.headers.get("date") or mail.headers.get("sent", "")) or at
            ids.append(f"<{stem}.{n}@{_DOMAIN}>")
            file.write(_message(document, mail, at, ids))
    return path, ids[0]

"""A Slack workspace export. Threads arrive in no order, so they wait in a database until each day is whole."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from tqdm import tqdm

from corpusinc.core.records import Document
from corpusinc.core.streams import digest
from corpusinc.core.text import slug
from corpusinc.core.vocabulary import EVERYONE
from corpusinc.release.exporting.files import create, safe, to_json
from corpusinc.release.exporting.job import Member
from corpusinc.release.exporting.native.messages import Post, posts

_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA cache_size = -32000;
CREATE TABLE users (name TEXT PRIMARY KEY, title TEXT);
CREATE TABLE channels (name TEXT PRIMARY KEY, private INTEGER, created INTEGER, creator TEXT);
CREATE TABLE members (channel TEXT, user TEXT, PRIMARY KEY (channel, user)) WITHOUT ROWID;
CREATE TABLE messages (channel TEXT, at INTEGER, json BLOB, PRIMARY KEY (channel, at));
"""
_SECOND = 10**6


@lru_cache(maxsize=4096)
def _id(kind: str, name: str) -> str:
    return f"{kind}{digest(kind, name)[:12].upper()}"


def _ts(at: int) -> str:
    return f"{at // _SECOND}.{at % _SECOND:06}"


def _day(at: int) -> str:
    return datetime.fromtimestamp(at // _SECOND, UTC).date().isoformat()


def _channel(document: Document) -> str:
    """Slack has no permissions for one thread, so each set of readers gets a private channel beside the public one."""
    folders = document.path.split("/")[1:-1]
    name = safe(slug(folders[-1] if folders else str(document.metadata.get("channel") or document.title), 60))
    return name if EVERYONE in document.readers else f"{name}-private-{digest(*sorted(document.readers))[:10]}"


def _write_array(path: Path, lines: Iterable[bytes]) -> None:
    with create(path).open("wb") as file:
        file.write(b"[\n")
        for n, line in enumerate(lines):
            file.write(b",\n" * (n > 0) + line.rstrip())
        file.write(b"\n]\n")


class Workspace:
    def __init__(self, folder: Path, staff: Mapping[str, Member], database: sqlite3.Connection) -> None:
        self._folder, self._staff, self._database = folder, staff, database
        self._groups: dict[str, list[str]] = defaultdict(list)
        for member in staff.values():
            for group in member["groups"]:
                self._groups[group].append(member["name"])
        database.executescript(_SCHEMA)
        database.executemany("INSERT INTO users VALUES (?, ?)", ((m["name"], m["title"]) for m in staff.values()))

    def _times(self, channel: str, document: Document, thread: list[Post]) -> Iterator[int]:
        """A message's time is its id within the channel, so no two may be equal. Nor may a reply come first."""
        given = re.fullmatch(r"[0-9]+\.([0-9]{6})", str(document.metadata.get("thread_ts")))
        fraction, at = int(given[1]) if given else int(digest(document.doc_id), 16) % _SECOND, 0
        for post in thread:
            at = max(at + 1, int(post.at.timestamp()) * _SECOND + fraction)
            while self._database.execute(
                "SELECT 1 FROM messages WHERE channel = ? AND at = ?", (channel, at)
            ).fetchone():
                at += 1
            yield at

    def _enrol(self, channel: str, document: Document, thread: list[Post], created: int) -> None:
        """A private channel has the readers, and the outsiders who wrote in it. A public one has those who wrote."""
        private, members = EVERYONE not in document.readers, {post.author: post.label for post in thread}
        if private:
            named = [reader for reader in document.readers if not reader.startswith("group:")]
            grouped = [name for reader in document.readers for name in self._groups.get(reader, ())]
            guests = {name: label for name, label in members.items() if name not in self._staff}
            members = dict.fromkeys((*named, *grouped), "") | guests
        self._database.executemany("INSERT OR IGNORE INTO users VALUES (?, ?)", members.items())
        self._database.executemany(
            "INSERT OR IGNORE INTO members VALUES (?, ?)", ((channel, _id("U", name)) for name in members)
        )
        self._database.execute(
            "INSERT INTO channels VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE"
            " SET created = excluded.created, creator = excluded.creator WHERE excluded.created < created",
            (channel, private, created, _id("U", thread[0].author)),
        )

    def add(self, document: Document) -> tuple[Path, str]:
        """Return the file that will hold a thread's first message, and that message's `ts`."""
        channel, thread = _channel(document), posts(document)
        times = list(self._times(channel, document, thread))
        self._enrol(channel, document, thread, times[0] // _SECOND)
        messages: list[dict[str, Any]] = [
            {
                "type": "message",
                "user": _id("U", post.author),
                "user_profile": {"real_name": post.author, "display_name": post.author},
                "ts": _ts(at),
                "text": escape(post.text),
                "metadata": {"event_type": "corpusinc_document", "event_payload": {"doc_id": document.doc_id}},
            }
            for post, at in zip(thread, times, strict=True)
        ]
        first, *replies = messages
        for reply in replies:
            reply.update(thread_ts=first["ts"], parent_user_id=first["user"])
        if users := list(dict.fromkeys(reply["user"] for reply in replies)):
            first.update(
                thread_ts=first["ts"],
                reply_count=len(replies),
                reply_users=users,
                reply_users_count=len(users),
                latest_reply=replies[-1]["ts"],
                replies=[{"user": reply["user"], "ts": reply["ts"]} for reply in replies],
            )
        rows = ((channel, at, to_json(message)) for at, message in zip(times, messages, strict=True))
        self._database.executemany("INSERT INTO messages VALUES (?, ?, ?)", rows)
        return self._folder / channel / f"{_day(times[0])}.json", first["ts"]

    def _users(self) -> Iterator[dict[str, Any]]:
        for name, title in self._database.execute("SELECT name, title FROM users ORDER BY name"):
            member, user_id = self._staff.get(name), _id("U", name)
            profile = {"real_name": name, "display_name": name, "title": title}
            yield {
                "id": user_id,
                "name": member["email"].rpartition("@")[0] if member else f"{slug(name)}-{user_id[-4:].lower()}",
                "real_name": name,
                "deleted": False,
                "is_bot": False,
                "is_restricted": bool(self._staff) and not member,
                "profile": profile | ({"email": member["email"]} if member else {}),
            }

    def _channels(self, *, private: bool) -> Iterator[dict[str, Any]]:
        rows = self._database.execute("SELECT * FROM channels WHERE private = ? ORDER BY name", (private,))
        for name, _, created, creator in rows:
            members = self._database.execute("SELECT user FROM members WHERE channel = ? ORDER BY user", (name,))
            yield {
                "id": _id("G" if private else "C", name),
                "name": name,
                "created": created,
                "creator": creator,
                "is_archived": False,
                "is_general": name == "general",
                "is_private": private,
                "members": [user for (user,) in members],
                **{field: {"value": "", "creator": "", "last_set": 0} for field in ("topic", "purpose")},
            }

    def finish(self, progress: bool) -> None:
        _write_array(self._folder / "users.json", map(to_json, self._users()))
        _write_array(self._folder / "channels.json", map(to_json, self._channels(private=False)))
        _write_array(self._folder / "groups.json", map(to_json, self._channels(private=True)))
        (total,) = self._database.execute("SELECT max(rowid) FROM messages").fetchone()
        rows = self._database.execute("SELECT channel, at, json FROM messages ORDER BY channel, at")
        shown = tqdm(rows, "Writing Slack's days", total, unit="message", disable=not progress, delay=1)
        for (channel, day), messages in groupby(shown, lambda row: (row[0], _day(row[1]))):
            _write_array(self._folder / channel / f"{day}.json", (row[2] for row in messages))

"""Finds the stories or documents that belong to surveys, in a few passes over a release however many they are."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import product

from corpusinc.core import values
from corpusinc.release import layout
from corpusinc.release.columns import batches, having
from corpusinc.release.keys import Documents, Stories, Survey
from corpusinc.release.read import Release, readable
from corpusinc.release.tables import Row

MOST_MEMBERS = 200
_LIMITS = {"only": 1, "values": 2000}
SIGNATURE = re.compile(r"^-- \n(.+)\n(.+)$", re.MULTILINE)


@dataclass(slots=True)
class Member:
    """A story or a document. `value` is what the survey is of, as it last stood, and `owner` whose it is."""

    id: str
    doc_ids: tuple[str, ...]
    value: str | None = None
    owner: str = ""
    period: str = ""
    start: date = date.min


class Roll(dict[Survey, list[Member]]):
    """Each survey's members. One with too many, or with one that is in doubt, is left out."""

    def add(self, survey: Survey, member: Member) -> None:
        if survey in self:
            self[survey].append(member)
            if len(self[survey]) > _LIMITS.get(survey.measure, MOST_MEMBERS):
                del self[survey]


def select(
    release: Release, table: str, column: str, wanted: Collection[str], columns: list[str] | None = None
) -> Iterator[Row]:
    """Stream the rows of a table, or of all documents, that have one of some values in a column."""
    names = [name for name in sorted(release.manifest.files) if table in (name, name.partition("/")[0])]
    for name in names:
        with readable(path := release.path / name):
            for batch in having(batches(path, columns), column, wanted):
                yield from batch.to_pylist()


def _fits(scope: Stories, row: Row) -> bool:
    return (
        scope.kind == row["kind"]
        and (not scope.periods or row["period"] in scope.periods)
        and scope.thing in (None, row["thing_names"][0])
        and scope.counterpart in (None, row["counterpart_names"][0])
    )


def _stories(release: Release, scopes: dict[Survey, Stories], roll: Roll) -> None:
    index: dict[object, list[Survey]] = defaultdict(list)
    by_attribute: dict[str, list[tuple[Survey, str]]] = defaultdict(list)
    for survey, scope in scopes.items():
        index[scope.stating or (scope.kind, scope.thing, scope.counterpart)].append(survey)
        if scope.stating:
            by_attribute[scope.stating[0]].append((survey, scope.stating[1]))
    stated: dict[str, dict[tuple[str, str], None]] = defaultdict(dict)
    for row in select(release, layout.FACTS, "attribute", list(by_attribute), ["story_id", "attribute", "value"]):
        if (pair := (row["attribute"], row["value"])) in index:
            stated[row["story_id"]][pair] = None
    # A value that was planned and not found may be in the text all the same.
    doubts: dict[str, list[tuple[Survey, str]]] = {}
    for row in select(release, layout.STORIES, "kind", {scope.kind for scope in scopes.values()}):
        party = row["counterpart_names"][0]
        subjects = product([row["kind"]], (None, row["thing_names"][0]), (None, party))
        for survey in (each for tag in (*subjects, *stated.get(row["story_id"], ())) for each in index.get(tag, ())):
            if _fits(scopes[survey], row):
                if survey.of in row["unfound"]:
                    roll.pop(survey, None)
                member = Member(row["story_id"], tuple(row["doc_ids"]), None, party, row["period"], row["start"])
                roll.add(survey, member)
        unsure = [each for name in row["unfound"] for each in by_attribute.get(name, ()) if _fits(scopes[each[0]], row)]
        doubts |= dict.fromkeys(row["doc_ids"] if unsure else (), unsure)
    for row in select(release, layout.DOCUMENTS, "doc_id", list(doubts), ["doc_id", "content"]):
        for survey in (survey for survey, value in doubts[row["doc_id"]] if value in row["content"]):
            roll.pop(survey, None)
    _last_values(release, [(survey.of, each) for survey in scopes if survey.of for each in roll.get(survey, ())])


def _last_values(release: Release, wanted: list[tuple[str, Member]]) -> None:
    last: dict[tuple[str, str], Row] = {}
    needed = {(member.id, attribute) for attribute, member in wanted}
    columns = ["story_id", "attribute", "value", "since"]
    for row in select(release, layout.FACTS, "story_id", {story_id for story_id, _ in needed}, columns):
        if (pair := (row["story_id"], row["attribute"])) in needed and row["since"] >= last.get(pair, row)["since"]:
            last[pair] = row
    for attribute, member in wanted:
        member.value = last.get((member.id, attribute), {}).get("value")


def field(path: str, metadata: Row, name: str) -> str | None:
    """Return a key of a document's metadata as text, or its folder."""
    if name == "folder":
        return path.partition("/")[2].rpartition("/")[0]
    value = metadata.get(name)
    return None if value is None else ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _holds(scope: Documents, row: Row, metadata: Row) -> bool:
    """Check all but the story and the signature, by which a scope is looked up."""
    return (
        row["source_type"] in scope.sources
        and (not scope.between or scope.between[0] <= row["created_at"] < scope.between[1])
        and all(field(row["path"], metadata, name) == value for name, value in scope.fields)
        and (not scope.readers or not set(scope.readers).isdisjoint(row["readers"]))
        and (not scope.naming or scope.naming in row["content"])
        and (not scope.giving or bool(values.find(*scope.giving, row["content"])))
    )


def _documents(release: Release, scopes: dict[Survey, Documents], roll: Roll) -> None:
    index: dict[object, list[Survey]] = defaultdict(list)
    for survey, scope in scopes.items():
        index[scope.story_id or scope.signed or (scope.fields[0] if scope.fields else scope.naming)].append(survey)
    story_ids = {scope.story_id for scope in scopes.values() if scope.story_id}
    stories = select(release, layout.STORIES, "story_id", story_ids, ["story_id", "doc_ids"])
    story_of = {doc_id: row["story_id"] for row in stories for doc_id in row["doc_ids"]}
    names = {scope.naming for scope in scopes.values() if scope.naming}
    keys = {scope.fields[0][0] for scope in scopes.values() if scope.fields}
    signing = any(scope.signed for scope in scopes.values())
    sources = {source for scope in scopes.values() for source in scope.sources}
    columns = ["doc_id", "source_type", "content", "path", "created_at", "readers", "metadata"]
    for row in select(release, layout.DOCUMENTS, "source_type", sources, columns):
        doc_id, content, metadata = row["doc_id"], row["content"], json.loads(row["metadata"])
        signed = {line: found[0] for found in SIGNATURE.finditer(content) for line in found.groups()} if signing else {}
        fields = ((key, field(row["path"], metadata, key)) for key in keys)
        for tag in {None, story_of.get(doc_id), *signed, *fields, *(name for name in names if name in content)}:
            for survey in index.get(tag, ()):
                if survey in roll and _holds(scope := scopes[survey], row, metadata):
                    value = signed.get(scope.signed) if scope.signed else field(row["path"], metadata, survey.of)
                    roll.add(survey, Member(doc_id, (doc_id,), value, value or ""))


def census(release: Release, surveys: Iterable[Survey]) -> Roll:
    roll = Roll({survey: [] for survey in surveys})
    stories = {survey: survey.scope for survey in roll if isinstance(survey.scope, Stories)}
    documents = {survey: survey.scope for survey in roll if isinstance(survey.scope, Documents)}
    _stories(release, stories, roll)
    _documents(release, documents, roll)
    return roll

"""What holds for every release, whatever its scaffold, seed and size."""

import re
from collections import Counter
from datetime import date
from zoneinfo import ZoneInfo

import pyarrow.parquet as pq

import corpusinc
from corpusinc.release import truth
from corpusinc.scaffold import read_scaffold


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def noise(release):
    return {row["doc_id"]: row for row in pq.read_table(release.path / "truth/noise.parquet").to_pylist()}


def hold(release, docs, questions):
    scaffold, documents = read_scaffold(release.path / "scaffold"), list(release.documents())
    assert (len(documents), len(release.questions)) == (docs, questions)
    assert [d.doc_id for d in documents] == sorted({d.doc_id for d in documents})
    assert len({d.path.lower() for d in documents}) == len({d.metadata["key"] for d in documents}) == docs
    _documents(scaffold, documents)
    _stories(release, scaffold, {document.doc_id: document for document in documents})
    assert corpusinc.verify(release.path) == []


def _documents(scaffold, documents):
    company, zone = scaffold.company, ZoneInfo(scaffold.company.timezone)
    started = {person.name: person.start_date or date.min for person in scaffold.employees}
    created = {document.metadata["key"]: document.created_at for document in documents}
    for document in documents:
        assert re.fullmatch("dsid_[0-9a-f]{32}", document.doc_id) and document.title and document.authors
        assert scaffold.sources[document.source_type].share > 0
        source, *folders = document.path.split("/")
        assert source == document.source_type and all(re.fullmatch(r'[^\\:*?"<>|]*[^. ]', name) for name in folders)
        assert all(
            created[key] < document.created_at and key in document.content for key in document.metadata["references"]
        )
        times = [document.created_at, *(part.at for part in document.parts)]
        assert times == sorted(times)
        assert company.start <= times[0].astimezone(zone).date() and times[-1].astimezone(zone).date() <= company.end
        for part in document.parts:
            assert document.content[part.start : part.end].strip()
            assert started.get(part.author, date.min) <= part.at.astimezone(zone).date()
        assert source != "gmail" or document.metadata["mailbox_owner"] == folders[0]
        assert any(author in started for author in document.authors)


def _stories(release, scaffold, documents):
    stories, zone = list(truth.stories(release)), ZoneInfo(scaffold.company.timezone)
    assert sorted(doc_id for story in stories for doc_id in story.doc_ids) == list(documents)
    assert len({(s.kind, s.thing_names[0], s.counterpart_names[0], s.period) for s in stories}) == len(stories)
    cells = {}
    for story in stories:
        cells.setdefault((story.kind, story.thing_names[0], story.period), []).append(story)
        times = [documents[doc_id].created_at.astimezone(zone) for doc_id in story.doc_ids]
        assert times == sorted(set(times))
        assert {f"Q{(at.month + 2) // 3} {at.year}" for at in times} == {story.period}
    for cell in cells.values():
        assert len({story.series for story in cell}) == 1, "a story has joined a closed series"
        assert not cell[0].series or len(cell) <= cell[0].series_size
    started = {person.name: person.start_date or date.min for person in scaffold.employees}
    for statement in truth.statements(release):
        fact, at = statement.fact, documents[statement.doc_id].created_at
        assert fact.since <= at
        assert fact.type != "person" or started[fact.value] <= at.astimezone(zone).date()
    assert Counter(row["kind"] for row in noise(release).values()) == Counter(release.manifest.counts.noise)

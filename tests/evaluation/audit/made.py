"""A release of random words, whose every figure is known and whose gold is drawn by chance."""

import json
import shutil
from datetime import UTC, date, datetime, timedelta
from random import Random

from tests.release.damage import edit_lines, edit_rows

MONDAY = datetime(2025, 3, 3, 16, 0, 7, tzinfo=UTC)


def words(rng, count):
    return " ".join(f"w{rng.randrange(3000)}" for _ in range(count))


def document(number, texts, source="slack", *, frame="{author} [10:00]\n{text}\n\n", at=MONDAY, author="Ada", gap=50):
    """`frame` is what surrounds each text, or one such for each."""
    content, parts = "", []
    for n, text in enumerate(texts):
        before, after = (frame if isinstance(frame, str) else frame[n]).replace("{author}", author).split("{text}")
        start = len(content) + len(before)
        content += before + text + after
        parts.append(
            {"author": author, "at": at + timedelta(seconds=gap * n), "start": start, "end": start + len(text)}
        )
    return {
        "doc_id": f"dsid_{Random(number).getrandbits(128):032x}",
        "source_type": source,
        "title": "A title",
        "content": content,
        "path": f"{source}/room-{number % 7}/{number}",
        "created_at": at,
        "authors": [author],
        "parts": parts,
        "readers": ["group:everyone"],
        "metadata": json.dumps({"key": f"KEY-{number}"}),
    }


def release(shell, folder, documents, *, gold=(), facts=None, stories=None, noise=None):
    """Fill a copy of the release `shell`. Each of `gold` gets a basic question about its fact.

    `facts`, `stories` and `noise` map a document's id to its value, story and kind.
    """
    shutil.copytree(shell.path, folder)
    facts, stories, members = facts or {}, stories or {}, {}
    for doc_id in facts:
        members.setdefault(stories.get(doc_id, doc_id), []).append(doc_id)

    def fill(new):
        return lambda rows: rows.__setitem__(slice(None), new)

    fact = {"attribute": "price", "type": "name", "since": MONDAY, "start": 0, "end": 1}
    fact_rows = [
        fact | {"fact_id": doc_id, "story_id": story, "doc_id": doc_id, "value": facts[doc_id]}
        for story, doc_ids in members.items()
        for doc_id in doc_ids
    ]
    question = {"question_type": "basic", "source_types": ["slack"], "gold_answer": "So.", "answer_facts": ["So."]}
    question |= {"question": "What is it?", "valid_doc_ids": [], "origin": "ledger", "evidence": []}
    ids = {f"qst_{n:04}": doc_id for n, doc_id in enumerate(gold)}
    edit_rows(folder, fill(sorted(documents, key=lambda row: row["doc_id"])))
    edit_rows(folder, fill(fact_rows), "truth/facts.parquet")
    story_rows = [{"story_id": story, "start": date(2025, 3, 3), "doc_ids": docs} for story, docs in members.items()]
    edit_rows(folder, fill(story_rows), "truth/stories.parquet")
    edit_rows(
        folder, fill([{"doc_id": key, "kind": kind} for key, kind in (noise or {}).items()]), "truth/noise.parquet"
    )
    edit_lines(folder, fill([question | {"question_id": key, "expected_doc_ids": [doc]} for key, doc in ids.items()]))
    edit_lines(
        folder, fill([{"question_id": key, "fact_ids": [doc]} for key, doc in ids.items()]), "truth/questions.jsonl"
    )
    return folder

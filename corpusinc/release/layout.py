"""The files of a release, and their declared schemas."""

import re

import pyarrow as pa

FORMAT = 1
DOC_ID = re.compile("dsid_[0-9a-f]{32}")

MANIFEST = "manifest.json"
CARD = "README.md"
DOCUMENTS = "documents"
QUESTIONS = "questions.jsonl"
QUESTION_TABLE = "questions.parquet"
EXTENDED = "extended_questions.jsonl"
EXTENDED_TABLE = "extended_questions.parquet"
SCAFFOLD = "scaffold"
PROMPTS = "prompts"
CORRECTIONS = "corrections"
FACTS = "truth/facts.parquet"
STORIES = "truth/stories.parquet"
NOISE = "truth/noise.parquet"
BASES = "truth/questions.jsonl"
KEYS = "truth/extended_questions.jsonl"
LEXICON = "truth/lexicon.json"

_TEXT, _TEXTS, _TIME, _PLACE = pa.string(), pa.list_(pa.string()), pa.timestamp("ms", "UTC"), pa.int32()

DOCUMENT_SCHEMA = pa.schema(
    {
        **dict.fromkeys(("doc_id", "source_type", "title", "content", "path"), _TEXT),
        "created_at": _TIME,
        "authors": _TEXTS,
        "parts": pa.list_(pa.struct({"author": _TEXT, "at": _TIME, "start": _PLACE, "end": _PLACE})),
        "readers": _TEXTS,
        "metadata": _TEXT,
    }
)
QUESTION_SCHEMA = pa.schema(
    {
        "question_id": _TEXT,
        "question_type": _TEXT,
        "source_types": _TEXTS,
        "question": _TEXT,
        "expected_doc_ids": _TEXTS,
        "gold_answer": _TEXT,
        "answer_facts": _TEXTS,
        "valid_doc_ids": _TEXTS,
        "origin": _TEXT,
        "evidence": pa.list_(pa.struct({"doc_id": _TEXT, "start": _PLACE, "end": _PLACE, "value": _TEXT})),
    }
)
EXTENDED_SCHEMA = QUESTION_SCHEMA.append(pa.field("asker", _TEXT)).append(pa.field("asker_groups", _TEXTS))
FACT_SCHEMA = pa.schema(
    {
        **dict.fromkeys(("fact_id", "story_id", "attribute", "type", "value"), _TEXT),
        "since": _TIME,
        "replaces": _TEXT,
        "doc_id": _TEXT,
        "start": _PLACE,
        "end": _PLACE,
    }
)
STORY_SCHEMA = pa.schema(
    {
        "story_id": _TEXT,
        "kind": _TEXT,
        "thing_names": _TEXTS,
        "counterpart_names": _TEXTS,
        "role": _TEXT,
        "period": _TEXT,
        "start": pa.date32(),
        **dict.fromkeys(("project", "follows", "series"), _TEXT),
        "series_size": pa.int32(),
        "doc_ids": _TEXTS,
        "complete": pa.bool_(),
        "planned_facts": pa.int32(),
        "unfound": _TEXTS,
    }
)
NOISE_SCHEMA = pa.schema(dict.fromkeys(("doc_id", "kind", "original"), _TEXT))


def shard_of(doc_id: str, shards: int) -> int:
    """Shards split the ids into equal ranges, so that the shards in order are the documents in order."""
    return int(doc_id[5:13], 16) * shards >> 32


def shard_name(index: int, shards: int) -> str:
    return f"{DOCUMENTS}/test-{index:05}-of-{shards:05}.parquet"

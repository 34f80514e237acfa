"""MTEB: a dataset whose configs are `corpus`, `queries` and `qrels`."""

from collections.abc import Iterable
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import yaml

from corpusinc.release.exporting.files import create
from corpusinc.release.exporting.job import Job, particulars

_TEXT, _TEXTS = pa.string(), pa.list_(pa.string())
_CORPUS = dict.fromkeys(("_id", "title", "text", "source_type", "path", "created_at"), _TEXT) | {"readers": _TEXTS}
_QUERIES = dict.fromkeys(("_id", "text", "question_type"), _TEXT)
_ASKER = {"asker": _TEXT, "asker_groups": _TEXTS}
_QRELS = {"query-id": _TEXT, "corpus-id": _TEXT, "score": pa.int64()}
_ROW_GROUP = 1_000
_CARD = """\
---
{front}---

A retrieval task in MTEB's layout, exported by corpusinc. `export.json` names the release. The qrels hold each
question's gold documents.
"""


def _file(config: str) -> str:
    return f"{config}/test-00000-of-00001.parquet"


def _write_table(path: Path, columns: dict[str, Any], rows: Iterable[dict[str, Any]]) -> None:
    schema, rest = pa.schema(columns), iter(rows)
    with pq.ParquetWriter(create(path), schema, compression="zstd", write_page_index=True) as writer:
        while batch := list(islice(rest, _ROW_GROUP)):
            writer.write_table(pa.Table.from_pylist(batch, schema))


def write(job: Job) -> None:
    corpus = ({"_id": d.doc_id, "title": d.title, "text": d.content, **particulars(d)} for d in job.documents())
    _write_table(job.folder / _file("corpus"), _CORPUS, corpus)
    configs = {}
    for prefix, questions in job.question_sets():
        subset = prefix.replace("_", "-")  # MTEB's configs for a subset are SUBSET-corpus and so on
        configs[f"{subset}corpus"] = _file("corpus")
        queries = [{"_id": q.question_id, "text": q.question, **asdict(q)} for q in questions]
        qrels = [{"query-id": q.question_id, "corpus-id": i, "score": 1} for q in questions for i in q.expected_doc_ids]
        for config, columns, rows in (
            (f"{subset}queries", _QUERIES | _ASKER if prefix else _QUERIES, queries),
            (f"{subset}qrels", _QRELS, qrels),
        ):
            if rows:  # `datasets` refuses a config without any
                configs[config] = _file(config)
                _write_table(job.folder / _file(config), columns, rows)
    front = {
        "pretty_name": f"{job.release.manifest.name} {job.release.manifest.version}",
        "task_categories": ["text-retrieval"],
        "tags": ["mteb", "corpusinc"],
        "configs": [{"config_name": name, "data_files": [{"split": "test", "path": p}]} for name, p in configs.items()],
    }
    (job.folder / "README.md").write_bytes(_CARD.format(front=yaml.safe_dump(front, sort_keys=False)).encode())

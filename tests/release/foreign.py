"""Writes small inputs in the formats of EnterpriseRAG-Bench."""

import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

A, B, C, D = (f"dsid_{digit * 32}" for digit in "abcd")


def source(doc_id, title="Oven rota", content="The oven is cleaned on Fridays.", **fields):
    labels = {"title_field_name": "heading", "content_field_names": ["body"], "dataset_doc_uuid": doc_id}
    return json.dumps({"heading": title, "body": content, **labels, **fields})


def question(question_id, *gold, **fields):
    return {
        "question_id": question_id,
        "question_type": "basic",
        "source_types": [],
        "question": "When is the oven cleaned?",
        "expected_doc_ids": gold,
        "gold_answer": "On Fridays.",
        "answer_facts": ["The oven is cleaned on Fridays."],
    } | fields


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def tree(folder: Path, files) -> Path:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def archive(path: Path, files) -> Path:
    with ZipFile(path, "w", ZIP_DEFLATED) as file:
        for name, data in files.items():
            file.writestr(name, data)
    return path

"""TREC: tagged documents, topics and qrels. Readers and askers have tables of their own, which no indexer reads."""

from xml.sax.saxutils import escape

from corpusinc.release.exporting.files import create, table_row
from corpusinc.release.exporting.job import Job

_DOCUMENT = "<DOC>\n<DOCNO>{}</DOCNO>\n<HEADLINE>\n{}\n</HEADLINE>\n<TEXT>\n{}\n</TEXT>\n</DOC>\n"
_TOPIC = "<top>\n<num>{}</num>\n<title>{}</title>\n</top>\n"


def write(job: Job) -> None:
    folder = job.folder
    with create(folder / "documents.trec").open("wb") as documents, (folder / "readers.tsv").open("wb") as readers:
        for d in job.documents():
            documents.write(_DOCUMENT.format(*map(escape, (d.doc_id, d.title, d.content))).encode())
            readers.writelines(table_row(d.doc_id, reader) for reader in d.readers)
    for prefix, questions in job.question_sets():
        topics = [(q.question_id, " ".join(q.question.split())) for q in questions]
        qrels = (f"{q.question_id} 0 {doc_id} 1\n" for q in questions for doc_id in q.expected_doc_ids)
        tagged = (_TOPIC.format(*map(escape, topic)) for topic in topics)
        (folder / f"{prefix}topics.tsv").write_bytes(b"".join(table_row(*topic) for topic in topics))
        (folder / f"{prefix}topics.trec").write_bytes("".join(tagged).encode())
        (folder / f"{prefix}qrels.txt").write_bytes("".join(qrels).encode())
    if extended := job.release.extended_questions:
        askers = (table_row(q.question_id, who) for q in extended if q.asker for who in (q.asker, *q.asker_groups))
        (folder / "extended_askers.tsv").write_bytes(b"".join(askers))

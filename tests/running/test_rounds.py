"""Replacing the questions that a model's text spoils, in a corpus that is larger than their pool."""

import re

import corpusinc
from corpusinc.running import assembly
from tests.doubles import author
from tests.doubles.provider import Provider


def inventing(call):
    """A model that gives every amount of money a rival."""
    answer = author.reply(call)
    for document in answer["documents"] if author.task(call) == "documents" else ():
        amounts = [part["text"] for part in document["parts"] if "$" in part["text"]]
        rivals = (re.sub(r"\$[\d,]*\d", "$77,123", text) for text in amounts)
        document["parts"] += [document["parts"][0] | {"text": text} for text in rivals]
    return answer


def test_only_the_last_round_reads_the_whole_corpus(scaffold, tmp_path, monkeypatch):
    sizes = []

    def verify(folder):
        sizes.append(corpusinc.open_release(folder).manifest.counts.documents)
        return corpusinc.verify(folder)

    monkeypatch.setattr(assembly, "verify", verify)
    with Provider(inventing) as server:
        options = {"docs": 230, "questions": 20, "model": server.spec(), "models": server.models()}
        release = corpusinc.build(scaffold, out=tmp_path, **options)
    assert release.manifest.counts.questions_replaced > 0 and len(release.questions) == 20
    assert sizes.count(200) > 1 and sizes.count(230) == 1
    assert corpusinc.verify(release.path) == []

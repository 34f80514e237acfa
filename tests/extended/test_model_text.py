"""The extended set over Korean text from a careless model, which is a loopback double."""

import re
import shutil
import warnings

import corpusinc
from corpusinc.release import truth
from corpusinc.release.keys import read_keys
from tests.doubles import author
from tests.doubles.provider import Provider


def careless(call):
    """Leaves out percentages, gives a second sum beside each, disputes codes, and loses the names of tickets."""
    task, answer = author.task(call), author.reply(call)
    if task == "treatment" and re.search(r'is "[A-Z]+-\d', call.prompt):
        return {"treatment": "outdated"}
    if task == "question" and "ticket" in answer["question"]:
        answer["question"] = author.korean(answer["question"])
    for document in answer.get("documents", ()):
        parts = document["parts"] = [part for part in document["parts"] if "%" not in part["text"]]
        parts += [parts[0] | {"text": re.sub(r"\$[\d,]*\d", "$77,123", p["text"])} for p in parts if "$" in p["text"]]
    return answer


def test_questions_are_translated_and_rest_only_on_sound_values(scaffold, tmp_path):
    folder = shutil.copytree(scaffold, tmp_path / "scaffold")
    overview = folder / "company.md"
    overview.write_text(overview.read_text().replace("---\n", "---\nlanguage: Korean\n", 1))
    with Provider(careless) as server, warnings.catch_warnings(action="ignore"):
        options = {"model": server.spec(), "models": server.models(), "workers": 1}
        release = corpusinc.build(folder, out=tmp_path / "out", docs=110, questions=11, extended=True, **options)
    questions, needed = release.extended_questions, {i for key in read_keys(release).values() for i in key.fact_ids}
    facts = {statement.fact for statement in truth.statements(release) if statement.fact.fact_id in needed}
    assert any(story.unfound for story in truth.stories(release))
    assert facts and not [fact for fact in facts if re.search(r"[$%]|^[A-Z]+-\d", fact.value)]
    assert len(questions) > 4 and all(question.question.startswith("Tell me: ") for question in questions)
    twins = [question.question for question in questions if question.asker]
    assert len(twins) == 2 * len(set(twins)) > 0
    assert corpusinc.verify(release.path) == []

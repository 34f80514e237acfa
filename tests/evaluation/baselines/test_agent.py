import json
import re

import pytest

from corpusinc import CorpusincError, baseline
from tests.doubles.provider import Provider

TEXTS = ["The Marsh fee is $90.", "Holt wrote.\n" + "Nothing new.\n" * 30 + "The fee is $400.", "Rye is up."]
QUESTION = "What is the Holt fee?"


def grep(pattern):
    return {"step": {"action": "grep", "patterns": [pattern], "folder": "", "skip": 0}}


def answer(text, *documents):
    return {"step": {"action": "answer", "answer": text, "documents": documents}}


def careful(call):
    """Searches, reads what it found, and answers from what it read."""
    if fee := re.search(r"\$\d+", call.prompt):
        return answer(fee[0], 1)
    if found := re.search(r"\[(\d+)\] slack", call.prompt):
        return {"step": {"action": "read", "document": int(found[1]), "start": 0}}
    return grep("holt")


def run(release, server, protocol="openai", **options):
    return baseline("agent", release, model=server.spec(protocol), models=server.models(), **options)


@pytest.mark.parametrize("protocol", ["openai", "anthropic"])
def test_it_searches_reads_and_answers(made, numbers, protocol):
    with Provider(careful) as server:
        done = run(made(TEXTS, QUESTION), server, protocol)
    assert (done.answers[0]["answer"], numbers(done)) == ("$400", [[1]])
    assert [step["action"] for step in done.answers[0]["steps"]] == ["grep", "read"]


@pytest.mark.parametrize("flag", [True, False, None])
def test_it_says_whether_it_abstains_and_cites_no_spans(made, flag):
    with Provider(lambda call: {"step": answer("Hm.")["step"] | {"abstained": flag}}) as server:
        (row,) = run(made(TEXTS, QUESTION), server).answers
    assert row["abstained"] is flag and "citations" not in row


def test_list_and_find_are_answered(made):
    script = [
        {"step": {"action": "list", "folder": "", "skip": 0}},
        {"step": {"action": "find", "patterns": ["/2$"], "folder": "", "skip": 0}},
        answer("Done."),
    ]
    with Provider(lambda call: script.pop(0)) as server:
        run(made(TEXTS, QUESTION), server)
    assert re.findall("Result: (.*)", server.calls[-1].prompt) == ['"slack/ (3)"', '"[2] slack/2"']


def test_the_last_step_can_only_be_an_answer(made):
    with Provider(lambda call: grep("oats") if "grep" in json.dumps(call.schema) else answer("Unknown.")) as server:
        done = run(made(TEXTS, QUESTION), server, max_steps=4)
    assert (len(server.calls), done.answers[0]["answer"]) == (4, "Unknown.")
    assert "took this step before" in server.calls[-1].prompt


def test_a_model_that_never_answers_fails(made):
    with Provider(lambda call: grep("oats")) as server, pytest.raises(CorpusincError, match="got no answer"):
        run(made(TEXTS, QUESTION), server, max_steps=2)


def test_it_cites_only_what_it_was_shown_and_each_once(made, numbers):
    release = made(TEXTS, QUESTION)
    with Provider(lambda call: answer("x", 2, 1, 99, 1, -1, 0) if "Result" in call.prompt else grep("fee")) as server:
        assert numbers(run(release, server)) == [[1, 0]]
        assert numbers(run(release, server, top_k=1)) == [[1]]


def test_a_failure_keeps_the_steps_and_a_rerun_pays_for_the_rest(made, tmp_path):
    release, out = made(TEXTS, QUESTION), tmp_path / "answers.jsonl"
    with Provider(careful, faults=[None, None, "400"]) as server:
        with pytest.raises(CorpusincError):
            run(release, server, out=out)
        row = json.loads(out.read_text())
        assert (row["answer"], row["document_ids"], len(row["steps"])) == (None, None, 2)
        again = run(release, server)
    assert (again.answers[0]["answer"], again.usage.calls) == ("$400", 1)


def test_running_out_of_time_is_a_failure_and_not_an_answer(made):
    with Provider(careful, faults=["hang"]) as server, pytest.raises(CorpusincError, match="--time-limit"):
        models = server.models(timeout=1)
        baseline("agent", made(TEXTS, QUESTION), model=server.spec(), models=models, time_limit=0.2)

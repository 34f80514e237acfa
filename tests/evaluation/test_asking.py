"""Questions written from the text, by a model on loopback."""

import json
import re
import shutil
from itertools import count

import pytest
from typer.testing import CliRunner

import corpusinc
from corpusinc import CorpusincError
from corpusinc.cli import app
from corpusinc.core.streams import digest
from corpusinc.core.vocabulary import QUESTION_TYPES
from corpusinc.evaluation import asking
from corpusinc.release import truth
from tests.doubles.provider import Fault, Provider

PHRASE = re.compile(r"\b[a-z]{4,} [a-z]{4,} [a-z]{4,}\b")


def shown(call):
    return re.findall(r"(?s)<document[^\n]*\n(.*?)\n</document>", call.prompt)


class Model:
    """Asks for words of each document that it is shown. As a judge, it looks for those words."""

    def __init__(self, spoil=lambda reply: reply, rival=None, answers=False):
        self.spoil, self.rival, self.answers, self.sources = spoil, rival, answers, {}

    def __call__(self, call):
        fields = call.schema["properties"]
        if "answers" in fields:
            return self.answers if isinstance(self.answers, Fault) else {"reason": "Read.", "answers": self.answers}
        return self.judge(call) if "same_event" in fields else self.spoil(self.write(call))

    def write(self, call):
        texts = shown(call)[: 1 if "quote only document 1" in call.prompt else None]
        own = [[p for p in PHRASE.findall(text) if sum(p in each for each in texts) == 1] for text in texts]
        found = [phrases[0] for phrases in own if phrases]
        if "one from its end" in call.prompt:
            found += own[0][-1:]
        found = found or [re.search(r"\b\w+ \w+ \w+\b", text)[0] for text in texts[:1]]
        question = f"What was settled in matter {digest(call.prompt)[:6]} {digest(call.prompt)[6:12]}?"
        self.sources[question] = texts
        facts = [{"quote": value, "value": value, "fact": f"It was {value}."} for value in found]
        return {"facts": facts, "question": question, "answer": f"It was {' and '.join(found)}."}

    def judge(self, call):
        (text,), question = shown(call), re.search(r"^Question: (.*\?)", call.prompt, re.MULTILINE)[1]
        facts = re.findall(r'^Fact \d+: (?:It was|The answer must not give) "?([^".]*)', call.prompt, re.MULTILINE)
        noted = [{"fact": n, "stance": "supports", "value": v} for n, v in enumerate(facts, 1) if v in text]
        if self.rival and not any(source[:200] in text for source in self.sources[question]):
            noted = [{"fact": 1, "stance": self.rival, "value": re.search(r"\b[A-Za-z]+\b", text)[0]}]
        return {"reason": "Read.", "same_event": bool(noted), "facts": noted}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("asking")


@pytest.fixture
def ask(small, home, tmp_path, monkeypatch):
    """The tests share one BM25 index, and each run has its own replies."""
    monkeypatch.setenv("CORPUSINC_HOME", str(home))
    runs = count()

    def run(model, category=None, *, release=small, seats="abc", tries=1, **options):
        monkeypatch.setattr(asking, "TRIES", tries)
        n = next(runs)
        with Provider(model) as server:
            run.calls = server.calls
            options = {"questions": 1, "categories": category or (), "out": tmp_path / f"out{n}"} | options
            judges = [server.spec(name=name) for name in seats]
            models = server.models(store=tmp_path / f"{n}.sqlite")
            return corpusinc.ask(release, model=server.spec(), judges=judges, models=models, **options)

    return run


def test_every_category_is_added_to_a_sound_new_version(ask, small, tmp_path, monkeypatch):
    monkeypatch.setattr(asking, "apportion", lambda *_: dict.fromkeys(QUESTION_TYPES, 1))
    with pytest.warns(UserWarning, match="3 of the 3 seats"):  # it is asked once, which keeps this test light
        result = ask(Model(), questions=10, tries=20, seats="aaa")
    new, added = result.release, {question.question_type: question for question in result.questions}

    assert list(added) == list(QUESTION_TYPES)
    assert new.questions == small.questions + result.questions
    assert [q.question_id for q in result.questions] == [f"qst_{n:04}" for n in range(61, 71)]
    assert {question.origin for question in result.questions} == {"text"}
    assert (new.manifest.version, new.manifest.parent) == ("1.1.0", "1.0.0")
    assert "| 1.1.0 | 1.0.0 | 10 | openai:double@" in (new.path / "README.md").read_text()
    assert corpusinc.verify(new.path) == []
    assert corpusinc.diff(small, new).level == "minor"
    assert max(len(c.prompt.encode()) for c in ask.calls if "same_event" not in c.schema["properties"]) < 8500

    informal = {label.doc_id for label in truth.noise(small) if label.kind == "miscellaneous"}
    assert set(added["miscellaneous"].expected_doc_ids) <= informal
    for category, link in (("project_related", "project"), ("completeness", "series")):
        gold = set(added[category].expected_doc_ids)
        (shared,) = {getattr(story, link) for story in truth.stories(small) if gold & set(story.doc_ids)}
        assert shared and len(gold) > 1
    conflict = added["conflicting_info"]
    older = min(conflict.evidence, key=lambda span: small.document(span.doc_id).created_at)
    assert conflict.answer_facts[1] == f'The answer must not give "{older.value}" as the current value.'

    rows = [
        {"question_id": q.question_id, "answer": q.gold_answer, "document_ids": list(q.expected_doc_ids)}
        for q in new.questions
    ]
    scores = corpusinc.score(new, rows)
    assert scores.overall.recall.mean == 100
    assert [row.question_type for row in scores.questions[60:] if not row.correct] == []

    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    import datasets

    loaded = datasets.load_dataset(str(new.path), "questions", split="test", cache_dir=str(tmp_path / "cache"))
    assert list(loaded["question"]) == [question.question for question in new.questions]


def test_the_default_shares_are_the_originals():
    assert list(asking._quotas(500, ()).values()) == [175, 125, 40, 40, 30, 20, 20, 20, 10, 20]
    assert asking._quotas(12, ["semantic", "basic"]) == {"basic": 7, "semantic": 5}


def first_fact(**changes):
    return lambda reply: reply | {"facts": [reply["facts"][0] | changes]}


def echo(reply):
    *words, value = reply["facts"][0]["quote"].split()
    return first_fact(value=value)(reply) | {"question": f"{' '.join(words).title()} It?"}


@pytest.mark.parametrize(
    ("category", "spoil", "cause"),
    [
        ("basic", first_fact(quote="Nobody ever wrote this."), "a quote is not in the documents"),
        ("basic", first_fact(value="$1"), "a value is not in its quote"),
        ("basic", first_fact(fact="It went well."), "a fact lacks its value"),
        ("basic", lambda r: r | {"answer": "Nobody knows."}, "the answer lacks a value"),
        (
            "basic",
            lambda r: r | {"question": f"Was this so in May? {r['answer']}"},
            "the question gives the answer away",
        ),
        ("basic", lambda r: r | {"question": "What does this document settle?"}, "the question leans on the documents"),
        (
            "basic",
            lambda r: r | {"question": "How long is the contract?"},
            "the question could be about any such matter",
        ),
        ("semantic", echo, "the question is in the document's own words"),
        ("project_related", first_fact(), "too few documents are quoted"),
        ("intra_document_reasoning", first_fact(), "the quotes are close together"),
    ],
)
def test_a_bad_draft_is_retried_with_its_defect_and_then_reported(ask, tmp_path, category, spoil, cause):
    with pytest.raises(CorpusincError, match=f"{category} has 0 of 1, and ran out of its tries.\n +1  {cause}\n"):
        ask(Model(spoil), category)
    assert [cause in call.prompt for call in ask.calls] == [False, True, True]
    assert not (tmp_path / "out0").exists()


def test_a_fact_that_is_not_asked_for_is_dropped_without_a_retry(ask):
    extra = {"quote": "Nobody ever wrote this.", "value": "Nobody ever", "fact": "Nobody ever wrote this."}
    (question,) = ask(Model(lambda reply: reply | {"facts": [*reply["facts"], extra]}), "basic").questions
    assert len(question.answer_facts) == len(question.evidence) == 1


def test_a_question_without_a_year_is_given_its_documents_month(ask, small):
    (question,) = ask(Model(), "basic").questions
    assert question.question.endswith(
        f"? This came up in {small.document(question.expected_doc_ids[0]).created_at:%B %Y}."
    )


def test_a_question_that_the_release_has_is_refused(ask, small):
    with pytest.raises(CorpusincError, match="it repeats another question"):
        ask(Model(lambda reply: reply | {"question": small.questions[0].question.upper()}), "basic")


def test_a_rival_that_agrees_is_valid_and_one_that_differs_spoils_the_question(ask):
    (question,) = ask(Model(rival="supports"), "basic").questions
    assert (len(question.expected_doc_ids), len(question.valid_doc_ids)) == (1, 5)
    with pytest.raises(CorpusincError, match="another document gives another answer"):
        ask(Model(rival="supersedes"), "basic")


@pytest.mark.parametrize(
    ("answers", "cause"), [(True, "outside the gold answers it"), (Fault("400"), "could not read")]
)
def test_a_not_found_question_needs_every_near_document_cleared(ask, answers, cause):
    with pytest.raises(CorpusincError, match=cause):
        ask(Model(answers=answers), "info_not_found")


def test_the_keyless_panel_takes_a_true_question_and_refuses_one_about_another_party(ask, small):
    stories = {doc_id: story for story in truth.stories(small) for doc_id in story.doc_ids}
    terms, openings = truth.lexicon(small).attributes, {d.doc_id: d.content for d in small.documents()}
    figures = [s for s in truth.statements(small) if s.fact.type == "quantity" and s.doc_id in stories]

    def writer(party):
        def write(call):
            for s in (s for s in figures if openings[s.doc_id] == shown(call)[0]):
                story, label = stories[s.doc_id], terms[s.fact.attribute].label
                value = openings[s.doc_id][s.start : s.end]
                about = f"{story.thing_names[0]} with {party or story.counterpart_names[0]} in {story.period}"
                fact = {"quote": value, "value": value, "fact": f"The {label} was {value}."}
                return {"facts": [fact], "question": f"What was the {label} for {about}?", "answer": fact["fact"]}
            return Fault("400")

        return write

    (question,) = ask(writer(None), "basic", seats="", tries=15).questions
    assert question.evidence[0].value in question.gold_answer
    with pytest.raises(CorpusincError, match="the judges did not find every fact"):
        ask(writer("Zanzibar Holdings"), "basic", seats="", tries=15)


def test_without_truth_the_documents_come_from_bm25(ask, small_copy):
    shutil.rmtree(small_copy / "truth")
    with pytest.warns(UserWarning, match="is missing"):
        result = ask(Model(), ["project_related", "miscellaneous"], release=small_copy, questions=2, tries=10)
    assert [len(question.expected_doc_ids) > 1 for question in result.questions] == [True, False]


def test_another_language_is_asked_for_and_needs_model_judges(ask, small_copy):
    path = small_copy / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"language": "Korean"}))
    with pytest.raises(CorpusincError, match="English only, not Korean"):
        ask(Model(), release=small_copy, seats="")
    model = Model(lambda reply: reply | {"answer": "문서에 나와 있지 않습니다."})
    assert ask(model, "info_not_found", release=small_copy).questions[0].gold_answer == "문서에 나와 있지 않습니다."
    assert "Write in Korean." in ask.calls[0].prompt


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"questions": 0}, "at least 1"),
        ({"categories": ["basik"]}, "no category 'basik'"),
        ({"prompts": "no"}, "folder"),
    ],
)
def test_bad_options_are_refused_before_any_call(ask, options, message):
    with pytest.raises(CorpusincError, match=message):
        ask(Model(), **options)
    assert not ask.calls


@pytest.mark.usefixtures("ask")
def test_the_command_uses_a_users_prompt_and_a_rerun_is_free(small, tmp_path):
    (tmp_path / "prompts").mkdir()
    (tmp_path / "prompts" / "ask.jinja").write_text("Invent a {{ category }} question.")
    with Provider(Model()) as server:
        command = ["ask", small.path, "--model", server.spec(), "--price", f"{server.spec()}=0,0", "--questions", 1]
        command += ["--category", "info_not_found", "--prompts", tmp_path / "prompts", "--out"]
        first, second = (CliRunner().invoke(app, [*map(str, command), str(tmp_path / out)]) for out in "ab")
    assert server.calls[0].prompt == "Invent a info_not_found question."
    assert "info_not_found: 1 added" in first.stdout and "Model calls: 0. " in second.stdout
    assert (tmp_path / "a" / "manifest.json").read_bytes() == (tmp_path / "b" / "manifest.json").read_bytes()

"""Builds with a model, against a loopback double."""

import json
import re
import shutil
from collections import Counter

import pyarrow.parquet as pq
import pytest

import corpusinc
from corpusinc import CorpusincError
from tests.doubles import author
from tests.doubles.provider import Provider

REFUSED = "The first draft was refused"


def build(server, scaffold, out, *, docs=120, protocol="openai", settings=None, **options):
    options.setdefault("model", server.spec(protocol))
    return corpusinc.build(scaffold, out=out, docs=docs, models=server.models(**settings or {}), workers=1, **options)


def writing(server):
    return [call for call in server.calls if author.task(call) == "documents"]


def spoiling(change, *, stubborn=False):
    """A model that changes each document that it writes: on its first attempt, or always."""

    def reply(call):
        answer = author.reply(call)
        if author.task(call) == "documents" and (stubborn or REFUSED not in call.prompt):
            for document in answer["documents"]:
                change(document)
        return answer

    return reply


def table(release, name):
    return pq.read_table(release.path / "truth" / f"{name}.parquet").to_pylist()


@pytest.mark.parametrize("protocol", ["openai", "anthropic"])
def test_a_model_writes_a_sound_release(scaffold, tmp_path, protocol):
    with Provider(author.reply) as server:
        release = build(server, scaffold, tmp_path / "out", docs=200, protocol=protocol)
    counts = release.manifest.counts
    assert corpusinc.verify(release.path) == []
    assert (counts.documents, counts.questions) == (200, 20)
    assert counts.facts_found >= 0.97 * counts.facts_planned > 150
    assert (
        sum(question.question.startswith("Tell me: ") for question in release.questions)
        == counts.questions_reworded
        > 14
    )
    assert release.manifest.writer == server.spec(protocol)
    assert server.spec(protocol) in (release.path / "README.md").read_text().replace("\\", "")
    assert len({call.system for call in writing(server)}) == 1
    for label in table(release, "noise"):
        assert ("Tidied." in release.document(label["doc_id"]).content) == (label["kind"] == "near_duplicate")
    assert Counter(map(author.task, server.calls))["folder"] == counts.noise["plausible_shuffle"] > 0


def test_each_tier_has_its_own_writer_and_projects_see_what_came_before(scaffold, tmp_path):
    with Provider(author.reply) as server:
        release = build(server, scaffold, tmp_path / "out", model="builtin", project_model=server.spec())
    assert release.manifest.options["writers"] == {"projects": server.spec(), "leaves": "builtin"}
    prompts = [call.prompt for call in writing(server)]
    assert all(prompt.startswith("Project ") and "Write 1 document." in prompt for prompt in prompts)
    for story in table(release, "stories"):
        for doc_id in story["doc_ids"][:-2]:
            document = release.document(doc_id)
            opening = document.content[document.parts[0].start : document.parts[0].end]
            assert any(opening in prompt for prompt in prompts) == bool(story["project"])


def test_growing_a_corpus_pays_only_for_what_is_new(scaffold, tmp_path):
    with Provider(author.reply) as server:
        small = build(server, scaffold, tmp_path / "small", docs=200, questions=20)
        first = len(server.calls)
        large = build(server, scaffold, tmp_path / "large", docs=400, questions=20)
    prompts = [call.prompt for call in server.calls]
    assert len(set(prompts)) == len(prompts) < 2.2 * first
    documents = {document.doc_id: document for document in large.documents()}
    assert all(documents[document.doc_id] == document for document in small.documents())
    assert [question.question for question in small.questions] == [question.question for question in large.questions]


def append(text):
    return lambda document: document["parts"][0].update(text=f"{document['parts'][0]['text']} {text}")


@pytest.mark.parametrize(
    ("change", "named", "trace"),
    [
        (append("Regards, [Your Name]"), "a placeholder", "[Your Name]"),
        (append("one\\ntwo"), "a backslash", "\\n"),
        (append("Say nothing about: price"), "words from these instructions", "Say nothing about"),
        (append("Al wrote in a Gmail document about it:"), "words from these instructions", "Gmail document"),
        (lambda document: document["parts"][0].update(author="Pat Stranger"), "not one of its people", "Stranger"),
        (lambda document: document.update(parts=[]), "no text", None),
    ],
)
def test_a_retry_names_the_defect_and_mends_it(scaffold, tmp_path, change, named, trace):
    with Provider(spoiling(change)) as server:
        release = build(server, scaffold, tmp_path / "out", docs=60, questions=0)
    assert any(named in call.prompt.partition(REFUSED)[2] for call in writing(server))
    assert release.manifest.counts.facts_found >= 0.95 * release.manifest.counts.facts_planned
    assert not trace or all(trace not in document.content for document in release.documents())


def test_a_missing_fact_or_name_is_mended_without_a_new_draft(scaffold, tmp_path):
    def forget(document):
        document["parts"] = [document["parts"][0] | {"text": f"Morning. {document['title']}, they say."}]

    with Provider(spoiling(forget, stubborn=True)) as server:
        release = build(server, scaffold, tmp_path / "out", docs=60)
    assert not any(REFUSED in call.prompt for call in server.calls)
    assert release.manifest.counts.facts_found == release.manifest.counts.facts_planned
    assert len(release.questions) == 6 and corpusinc.verify(release.path) == []


def test_a_closing_ends_its_part_and_is_not_said_twice(scaffold, tmp_path):
    def close(document):
        for part in document["parts"][1:]:
            part.update(text=f"I wasn't sure about that. {part['text']} So I checked", closing=part["text"])

    with Provider(spoiling(close)) as server:
        release = build(server, scaffold, tmp_path / "out", docs=60, questions=0)
    assert release.manifest.counts.facts_found == release.manifest.counts.facts_planned
    for fact in table(release, "facts"):
        content = release.document(fact["doc_id"]).content
        assert content.rfind("I wasn't sure about that. So I checked. ", 0, fact["start"]) >= 0


def test_a_sentence_that_says_the_closing_in_advance_is_dropped(scaffold, tmp_path):
    def echo(document):
        for part in document["parts"][1:]:
            if len(re.findall(r"\w{4,}", part["text"])) > 6 and ". " not in part["text"]:
                part.update(text=f"I checked. FYI, {part['text'].lower()}", closing=part["text"])

    with Provider(spoiling(echo)) as server:
        text = "".join(d.content for d in build(server, scaffold, tmp_path / "out", docs=60, questions=0).documents())
    assert "I checked. " in text and "FYI" not in text


def test_a_title_does_not_keep_the_heading_of_its_order(scaffold, tmp_path):
    def reply(call):
        answer = author.reply(call)
        headings = re.findall(r"Document \d+: (\w+), (.+?)\. Exactly", call.prompt)
        for document, (source, day) in zip(answer.get("documents", ()), headings, strict=False):
            document["title"] = f"Gmail - Re: {document['title']}" if source == "gmail" else f"{source.title()}: {day}"
        return answer

    with Provider(reply) as server:
        release = build(server, scaffold, tmp_path / "out", docs=60, questions=0)
    assert not [d.title for d in release.documents() if re.search(r"^Gmail|^Re:|: \w+ \d+, 20|^\w+ \d+, 20", d.title)]


def test_a_near_twin_is_written_again(scaffold, tmp_path):
    def bland(document):
        if len(document["parts"]) == 1:
            document["parts"][0]["text"] = "Nothing much to report on this one today."

    with Provider(spoiling(bland)) as server:
        release = build(server, scaffold, tmp_path / "out", docs=200, questions=0)
    assert any("nearly the same as another" in call.prompt for call in writing(server))
    units = sum(
        not call.prompt.startswith("Project") and "Other matters" not in call.prompt for call in writing(server)
    )
    assert sum("Nothing much to report" in document.content for document in release.documents()) <= units


def test_a_negated_fact_is_not_found_and_gets_no_question(scaffold, tmp_path):
    def deny(document):
        for part in document["parts"]:
            part["text"] = re.sub(r"^.*(\$[\d,]*\d).*$", r"It is not \1.", part["text"])

    def reply(call):
        if author.task(call) == "closing":
            return {"text": "It is not that.", "closing": ""}
        return spoiling(deny, stubborn=True)(call)

    with Provider(reply) as server:
        release = build(server, scaffold, tmp_path / "out", docs=150)
    unfound = {(story["story_id"], name) for story in table(release, "stories") for name in story["unfound"]}
    assert len(unfound) > 5
    assert not any(fact["value"].startswith("$") for fact in table(release, "facts"))
    bases = map(json.loads, (release.path / "truth/questions.jsonl").read_text().splitlines())
    assert not unfound & {tuple(basis["absent"]) for basis in bases if basis["absent"]}
    assert corpusinc.verify(release.path) == []


def test_questions_that_a_models_own_details_spoil_are_replaced(scaffold, tmp_path):
    def invent(document):
        amounts = [part["text"] for part in document["parts"] if "$" in part["text"]]
        document["parts"] += [
            document["parts"][0] | {"text": re.sub(r"\$[\d,]*\d", "$77,123", text)} for text in amounts
        ]

    with Provider(spoiling(invent, stubborn=True)) as server:
        release = build(server, scaffold, tmp_path / "out", docs=200)
    assert release.manifest.counts.questions_replaced > 0
    assert len(release.questions) == 20
    assert not any("$" in question.gold_answer for question in release.questions)
    assert corpusinc.verify(release.path) == []


@pytest.mark.parametrize(
    "bad",
    [{"question": "What happened with that thing the other day?"}, {"answer": "I cannot tell."}],
    ids=["vague", "lost"],
)
def test_a_rewording_that_fails_its_check_is_not_used(scaffold, tmp_path, bad):
    with Provider(lambda call: bad if author.task(call) in bad else author.reply(call)) as server:
        release = build(server, scaffold, tmp_path / "out", docs=100)
    with_gold = [question.question for question in release.questions if question.expected_doc_ids]
    assert with_gold and not any(text.startswith(("Tell me", "What happened with that")) for text in with_gold)


def test_a_question_whose_evidence_the_model_disputes_is_replaced(scaffold, tmp_path):
    def reply(call):
        disputed = author.task(call) == "treatment" and re.search(r'is "[$\d]', call.prompt)
        return {"treatment": "outdated"} if disputed else author.reply(call)

    with Provider(reply) as server:
        release = build(server, scaffold, tmp_path / "out", docs=150)
    assert release.manifest.counts.questions_replaced > 0
    assert not any(
        re.match(r"\$|\d+ [a-z]", span.value) for question in release.questions for span in question.evidence
    )


def test_unwritable_documents_are_listed_and_a_rerun_retries_only_those(scaffold, tmp_path):
    mended = False

    def reply(call):
        answer = author.reply(call)
        if not mended and author.task(call) == "documents" and not call.prompt.startswith("Project"):
            for source, document in zip(
                re.findall(r"Document \d+: (\w+)", call.prompt), answer["documents"], strict=True
            ):
                document["title"] += " [Insert date]" * (source == "gmail")
        return answer

    with Provider(reply) as server:
        with pytest.raises(CorpusincError, match=r"(?s)dsid_\w+: It had a placeholder.*could not be written") as raised:
            build(server, scaffold, tmp_path / "out", questions=0, noise=corpusinc.Noise(0, 0, 0, 0))
        assert not (tmp_path / "out/manifest.json").exists()
        failed = (tmp_path / "out/.build/failures.txt").read_text().splitlines()
        assert f"{len(failed)} documents could not" in str(raised.value)
        mended, before = True, len(server.calls)
        release = build(server, scaffold, tmp_path / "out", questions=0, noise=corpusinc.Noise(0, 0, 0, 0))
    assert len(server.calls) - before == len(failed)
    assert {release.document(line.partition(":")[0]).source_type for line in failed} == {"gmail"}


def test_the_scaffolds_language_is_honored(scaffold, tmp_path):
    folder = shutil.copytree(scaffold, tmp_path / "scaffold")
    (folder / "company.md").write_text(
        (folder / "company.md").read_text().replace("---\n", "---\nlanguage: Korean\n", 1)
    )
    with Provider(author.reply) as server:
        release = build(server, folder, tmp_path / "out", docs=200)
    assert all("Write in Korean." in call.system for call in writing(server))
    assert release.manifest.counts.questions_reworded == len(release.questions) == 20
    assert sum(bool(re.search("[가-힣]", e.value)) for q in release.questions for e in q.evidence) >= 15
    assert corpusinc.verify(release.path) == []
    with pytest.warns(UserWarning, match="English only"):
        assert corpusinc.build(folder, out=tmp_path / "keyless", docs=50, workers=1).manifest.language == "English"


def test_prompts_can_be_replaced_and_are_kept_with_the_release(scaffold, tmp_path):
    prompts = tmp_path / "prompts"
    prompts.mkdir()
    (prompts / "system.jinja").write_text("Write for {{ company.name }} in rhyme.")
    with Provider(author.reply) as server:
        release = build(server, scaffold, tmp_path / "out", docs=50, prompts=prompts)
        assert all(call.system.startswith("Write for Ashgrove Bakeries in rhyme.") for call in writing(server))
        assert "prompts/system.jinja" in release.manifest.files
        (prompts / "system.jinja").write_text("{{ firm }}")
        with pytest.raises(CorpusincError, match=r"system\.jinja.*firm.*company"):
            build(server, scaffold, tmp_path / "other", prompts=prompts)
        (prompts / "sistem.jinja").touch()
        with pytest.raises(CorpusincError, match="replaces no prompt"):
            build(server, scaffold, tmp_path / "other", prompts=prompts)


def test_the_forecast_needs_no_key_and_matches_a_run(scaffold, tmp_path, cli):
    with Provider(author.reply) as server:
        build(server, scaffold, tmp_path / "out", docs=300, questions=0)
    price = ["--price", "anthropic:any=3,15"]
    done = cli(
        "build", scaffold, "--docs", 300, "--questions", 0, "--model", "anthropic:any", *price, "--dry-run", "--json"
    )
    stages = {stage["name"]: stage for stage in json.loads(done.stdout)["stages"]}
    leaves = [call for call in writing(server) if not call.prompt.startswith("Project") and REFUSED not in call.prompt]
    assert stages["leaves"]["calls"] == len(leaves) < 0.5 * stages["leaves"]["documents"]
    assert stages["leaves"]["input_tokens"] == pytest.approx(sum(call.tokens[0] for call in leaves), rel=0.1)
    assert stages["leaves"]["cost"] == pytest.approx(
        (3 * stages["leaves"]["input_tokens"] + 15 * stages["leaves"]["output_tokens"]) / 1e6, rel=0.01
    )

"""What the pages show, through the server."""

import json
from collections import Counter
from urllib.parse import parse_qs, urlsplit

import pytest

import corpusinc
from corpusinc.core.vocabulary import SOURCE_TYPES
from corpusinc.release import truth
from corpusinc.release.blind import write_blind
from tests.evaluation.browser import samples
from tests.evaluation.browser.pages import get, letters
from tests.extended.conftest import extended  # noqa: F401


def ids(links):
    return [parse_qs(urlsplit(link).query)["id"][0] for link in links]


def test_the_folders_list_every_document_once_and_newest_first(site, small):
    documents, listed, seen, waiting = {d.doc_id: d for d in small.documents()}, [], {"/folder"}, ["/folder"]
    while waiting:
        page = get(site, waiting.pop())
        own = ids(page.links("/document"))
        times = [documents[doc_id].created_at for doc_id in own]
        assert times == sorted(times, reverse=True)
        listed += own
        onward = [e["href"] for e in page.all("a") if e.get("rel") == "next" or e.get("class") == "folder"]
        waiting += set(onward) - seen
        seen.update(onward)
    assert Counter(listed) == Counter(documents.keys())
    assert get(site, "/folder").texts("span.total") == ["600 documents"]


@pytest.mark.parametrize("source", SOURCE_TYPES)
def test_a_document_is_laid_out_as_its_source_and_loses_no_word(source, site, small):
    document = max((d for d in small.documents() if d.source_type == source), key=lambda d: len(d.parts))
    page = get(site, "/document", id=document.doc_id)
    assert page.all(f"article.{source}") and "/folder?path=" + source in page.links("/folder")
    words, shown = map(letters, set(document.content.split())), letters(page.texts("article")[0])
    assert all(word in shown for word in words if not word.isdigit())
    if source in ("slack", "fireflies"):
        assert page.texts("b") == [part.author for part in document.parts][: len(page.all("section.post"))] != []
    elif source == "gmail":
        assert len(page.all("section.mail")) == len(page.all("div.field-from")) == len(document.parts)
    else:
        assert page.all("dt") and len(page.all("div.prose")) == sum(part.end > part.start for part in document.parts)
    assert get(site, "/document", id=document.doc_id, view="text").texts("pre") == [" ".join(document.content.split())]


def test_references_lead_both_ways_and_a_key_can_be_searched(site, small):
    documents = {d.metadata["key"]: d for d in small.documents()}
    citing = next(d for d in documents.values() if d.metadata["references"])
    key = citing.metadata["references"][0]
    assert key in get(site, "/document", id=citing.doc_id).texts("a")
    assert citing.doc_id in ids(get(site, "/document", id=documents[key].doc_id).links("/document"))
    assert ids(get(site, "/search", q=key).links("/document"))[0] == documents[key].doc_id


def test_a_copy_names_its_original(site, small):
    label = next(label for label in truth.noise(small) if label.kind == "near_duplicate")
    page = get(site, "/document", id=label.doc_id)
    assert "Noise: near duplicate" in page.text and label.original in ids(page.links("/document"))


def test_search_ranks_as_the_baseline_does_and_marks_stems(site, small, tmp_path):
    run = corpusinc.baseline("bm25", small, out=tmp_path / "bm25.jsonl", top_k=20, limit=1).answers[0]
    question = small.question(run["question_id"]).question
    pages = [get(site, "/search", q=question, page=number) for number in (1, 2)]
    assert [doc_id for page in pages for doc_id in ids(page.links("/document"))] == run["document_ids"]
    assert {text.lower()[:4] for text in get(site, "/search", q="OVENS").texts("mark.hit")} == {"oven"}


@pytest.mark.parametrize("text", ["the", "zzzqqq", 'text:"( AND *', "\0"])
def test_a_search_without_hits_says_so(text, foreign_site):
    assert "No document has" in get(foreign_site, "/search", q=text).text


def test_a_question_marks_exactly_its_evidence(site, small):
    bases = truth.bases(small)
    for question in {q.question_type: q for q in small.questions if not bases[q.question_id].wrong_fact_ids}.values():
        page = get(site, "/question", id=question.question_id)
        assert page.texts("h1") == [question.question]
        assert set(question.expected_doc_ids + question.valid_doc_ids) <= set(ids(page.links("/document")))
        for doc_id in question.expected_doc_ids[:2]:
            spans = sorted((span.start, span.value) for span in set(question.evidence) if span.doc_id == doc_id)
            marked = get(site, "/document", id=doc_id, question=question.question_id).texts("mark.evidence")
            assert letters("".join(marked)) == letters("".join(value for _, value in spans))
            assert set(marked) <= set(page.texts("mark.evidence"))


def test_a_replaced_value_is_not_marked_as_the_answer(site, small):
    question = next(q for q in small.questions if q.question_type == "conflicting_info")
    old, new = sorted(question.evidence, key=lambda span: small.document(span.doc_id).created_at)
    page = get(site, "/question", id=question.question_id)
    assert page.texts("mark.evidence")[1:] == [new.value] and old.value in page.texts("mark.rival")  # after the key


def test_a_look_alike_shows_the_value_that_tempts(site, small):
    bases, statements = truth.bases(small), list(truth.statements(small))
    question = next(q for q in small.questions if q.question_type == "constrained")
    wrong = [each for each in statements if each.fact.fact_id in bases[question.question_id].wrong_fact_ids]
    page = get(site, "/question", id=question.question_id)
    assert "gives another value" in page.texts("span.tag")
    assert {small.document(each.doc_id).content[each.start : each.end] for each in wrong} & {*page.texts("mark.rival")}


def test_questions_are_paged_and_filtered(site, small):
    listed = [name for page in (1, 2) for name in ids(get(site, "/questions", page=page).links("/question?"))]
    assert listed == [question.question_id for question in small.questions]
    found = ids(get(site, "/questions", category="basic", q="HOW").links("/question?"))
    assert found == [
        q.question_id for q in small.questions if q.question_type == "basic" and "how" in q.question.lower()
    ]
    assert found


def test_a_run_shows_what_it_missed_and_nothing_else(site, small):
    unanswered, wrong, late = (question.question_id for question in small.questions[:3])
    assert ids(get(site, "/run").links("/question?")) == [unanswered, wrong, late]
    for fault, name in {"unanswered": unanswered, "wrong": wrong, "missed": late}.items():
        assert ids(get(site, "/run", fault=fault).links("/question?")) == [name]
    assert "at rank 11, too low to count" in get(site, "/question", id=late).text
    assert get(site, "/question", id=wrong).texts("blockquote.verbatim") == [samples.SCRIPT]
    score = corpusinc.score(small, samples.run_on(small)).overall.score
    assert f"Score {score.mean:.1f} {score.low:.1f} to {score.high:.1f} 60" in get(site, "/runs").text


def test_one_file_is_a_run_on_both_sets_and_leaks_are_shown(extended):  # noqa: F811
    asked = (q for q in extended.extended_questions if q.question_type == "permissions")
    denied = next(q for q in asked if not q.expected_doc_ids)
    secret = next(d.doc_id for d in extended.documents() if not denied.may_read(d.readers))
    rows = [{"question_id": q.question_id, "document_ids": [secret]} for q in (denied, extended.questions[0])]
    with corpusinc.browse(extended, rows) as browser:
        assert get(browser, "/runs").links("/run?") == ["/run?run=1", "/run?run=2"]
        assert ids(get(browser, "/run", run=2, fault="leaked").links("/document")) == [secret]
        page = get(browser, "/question", id=denied.question_id)
    assert f"Asked by {denied.asker}" in page.text and "withheld from the asker" in page.texts("span.tag")
    assert page.all("mark.rival")


def test_a_corrected_release_shows_every_vote_and_its_blind_copy_no_gold(small, tmp_path):
    planted = corpusinc.plant(small, out=tmp_path / "planted", answers=tmp_path / "right.jsonl", errors=3)
    corrected = corpusinc.correct(planted.release, tmp_path / "right.jsonl", out=tmp_path / "new").release
    name = next(iter(planted.errors))
    rows = map(json.loads, (corrected.path / "corrections/1.1.0/votes.jsonl").read_text("utf-8").splitlines())
    votes = [vote for row in rows if row["question_id"] == name for vote in row["votes"]]
    with corpusinc.browse(corrected) as browser:
        assert set(planted.errors) <= set(ids(get(browser, "/corrections").links("/question?")))
        assert Counter(get(browser, "/question", id=name).texts("dd")) >= Counter(
            f"{vote['label']} {vote['reason']}" for vote in votes
        )
    assert votes

    blind = write_blind(corrected, tmp_path / "blind")
    question = blind.questions[0]
    with corpusinc.browse(blind) as browser:
        pages = [get(browser, "/"), get(browser, "/questions"), get(browser, "/question", id=question.question_id)]
        pages.append(get(browser, pages[-1].links("/document")[0]))
    for page in pages:
        assert page.status == 200 and not page.all("mark.evidence") and not page.all("mark.rival")
        assert not {"gold", "Basic"} & {*page.texts(".tag"), *page.texts("a")} and not page.links("/corrections")
    with pytest.raises(corpusinc.CorpusincError, match="blind copy"):
        corpusinc.browse(blind, [{"question_id": question.question_id, "answer": ""}])


def test_an_import_is_laid_out_from_its_text(foreign_site):
    thread, mail, ticket, long = (
        get(foreign_site, "/document", id=name) for name in (samples.THREAD, samples.MAIL, samples.TICKET, samples.LONG)
    )
    assert thread.texts("b") == ["Ava Chen", "Liam", "Ava Chen"]
    assert thread.texts("div.prose") == ["the oven is out Note: again", "since when?", "Friday"]
    assert len(mail.all("section.mail")) == 2
    assert mail.texts("details") == ["Quoted textOn Friday Ava wrote: It is fixed."]
    assert ticket.texts("b") == ["Ava Chen", "Priya Desai"] and ticket.texts("div.field-status") == ["StatusOpen"]
    assert long.texts("pre")[0].count("*flour*") == 21_000
    assert "out\\nNote" in get(foreign_site, "/document", id=samples.THREAD, view="text").text
    assert get(foreign_site, "/question", id="qst_0001").all("article.slack")


def test_markup_anywhere_stays_text(foreign_site):
    pages = [get(foreign_site, "/document", id=doc_id) for doc_id in samples.HOSTILE.values()]
    pages += (get(foreign_site, link) for link in get(foreign_site, "/questions").links("/question?")[1:])
    pages += (get(foreign_site, link) for link in get(foreign_site, "/folder", path="slack").links("/folder?")[-2:-1])
    pages += (get(foreign_site, name, q=samples.MARKUP, id=samples.MARKUP) for name in ("/search", "/document"))
    for page in pages:
        assert samples.SCRIPT in page.text.replace("\\", "") and not page.all("script") and not page.all("img")
        assert not [e for e in page.elements if "style" in e or "onerror" in e or e.get("href", "/")[0] not in "/#"]
    assert len(pages) == 13

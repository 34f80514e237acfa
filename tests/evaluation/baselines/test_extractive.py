from datetime import UTC, datetime

import pytest

from corpusinc.evaluation.baselines.corpus import Page
from corpusinc.evaluation.baselines.extractive import ABSTENTION, extract

THREAD = """#ovens, Monday, May 4, 2026

Ana Ruiz [09:00]
The Holt oven repair is booked. The fee still worries me. The fee is $400.

Ben Okoro [09:02]
Who approved it?

Ana Ruiz [09:03]
That was Cleo Park
"""


def pages(*texts):
    return [Page(str(n), "slack/ovens", "Oven repair", text, datetime.now(UTC)) for n, text in enumerate(texts)]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How much was the fee for the Holt oven repair in May 2026?", "The fee is $400."),
        ("Who approved the Holt oven repair?", "That was Cleo Park."),
        ("How much was the Holt fee, and who approved it?", "The fee is $400. That was Cleo Park."),
        ("How long is the Holt warranty?", ABSTENTION),
    ],
)
def test_each_thing_asked_gets_its_sentence(question, answer):
    assert extract(question, pages(THREAD))["answer"] == answer


def test_a_look_alike_about_someone_else_is_not_quoted():
    assert (
        extract("How long is the Holt warranty?", pages(THREAD, "The Marsh warranty is 2 years."))["answer"]
        == ABSTENTION
    )


def test_a_later_document_about_the_same_case_is_quoted():
    other = "The Holt warranty is 2 years."
    assert extract("How long is the Holt warranty?", pages(THREAD, other))["answer"] == other


@pytest.mark.parametrize("texts", [(), ("",), ("fee 1 " * 1000,), ("> The fee is $400.",)])
def test_with_nothing_fit_to_quote_it_abstains(texts):
    assert extract("What is the fee?", pages(*texts)) == {"answer": ABSTENTION, "abstained": True, "citations": []}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_each_sentence_is_cited_where_it_stands(ending):
    content = THREAD.replace("\n", ending)
    row = extract("How much was the Holt fee, and who approved it?", pages(content))
    cited = [(content[each["start"] : each["end"]], each["claim"]) for each in row["citations"]]
    assert cited == [("The fee is $400.",) * 2, ("That was Cleo Park", "That was Cleo Park.")]
    assert row["abstained"] is False

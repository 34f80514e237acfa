from dataclasses import replace

import pytest

from corpusinc.judges.grading.citations import without_citations
from corpusinc.judges.grading.records import Part, Rubric
from corpusinc.judges.grading.rules import grade

STAFF = ("Rita Osei", "Tomás Vega", "Hana Kim", "Joon Kim")
CAUSES = (
    "a permissions cleanup that removed one group too many",
    "a certificate that expired over the weekend",
    "a cleanup job that ran twice",
)


def one(question, part, fact, *rules, **more):
    return Rubric("values", question, (fact, *rules), (part,), outsiders=("Dunlap", "Rivera", "Mason"), **more)


FEE = one(
    "What was the fee for the Dunlap audit in May 2025?",
    Part("quantity", "$1,200,000", "audit fee", "$", ("fee", "cost", "charged"), wrong=("$900,000",)),
    "The audit fee was $1,200,000.",
    harmless=("$4,000",),
)
SEATS = one(
    "What is the latest number of seats for the Dunlap course?",
    Part("quantity", "55 seats", "number of seats", "seats", ("seats", "places"), wrong=("40 seats",)),
    "The class size was 55 seats.",
    "The answer must not give 40 seats as the current number of seats.",
)
OUTAGE = one(
    "How long was the outage?", Part("quantity", "120 minutes", "duration", "minutes"), "It lasted 120 minutes."
)
DAY = one(
    "When is the follow-up review?",
    Part("date", "March 14, 2025", "review date", cues=("review",), wrong=("March 7, 2025",)),
    "The review is on March 14, 2025.",
)
RESPONDER = one(
    "Who responded to the Dunlap incident?",
    Part("person", "Tomás Vega", "first responder", cues=("responded", "responder"), known=STAFF),
    "The first responder was Tomás Vega.",
)
CODE = one(
    "What is the order number?",
    Part("name", "PO-41879", "order number", known=("PO-#####", "ORD-####")),
    "The order number was PO-41879.",
)
CAUSE = one(
    "What caused the Dunlap incident?",
    Part("clause", CAUSES[0], "root cause", cues=("cause",), known=CAUSES),
    f"The root cause was {CAUSES[0]}.",
)
DEMAND = one(
    "What was the main requirement?",
    Part("clause", "no direct approaches to our customers for two years", "main requirement"),
    "The main requirement was no direct approaches to our customers for two years.",
)
PAIR = Rubric(
    "values",
    "Who sponsored the trial, and who approved it?",
    ("The sponsor was Rita Osei.", "It was approved by Hana Kim."),
    (Part("person", "Rita Osei", "sponsor", known=STAFF), Part("person", "Hana Kim", "approver", known=STAFF)),
    harmless=("Rita Osei", "Hana Kim"),
)
PURCHASE = Rubric(
    "values",
    "What did we order, and why?",
    ("The item was a larger storage allowance.", "The justification was that old files were deleted every week."),
    (
        Part("clause", "a larger storage allowance", "item", cues=("item",)),
        Part("clause", "old files were deleted every week", "justification", cues=("justification", "because")),
    ),
)
MEMBERS = tuple(
    Part("quantity", fee, "audit fee", "$", ("fee",), owner=(firm,))
    for firm, fee in (("Rivera", "$24,000"), ("Dunlap", "$17,700"), ("Sheppard", "$12,200"))
)
LIST = Rubric(
    "list",
    "How many audits were there in Q4 2025? Name each firm and its fee.",
    ("There were 3, with Rivera, Dunlap and Sheppard.", *(f"For {p.owner[0]}: {p.value}." for p in MEMBERS)),
    MEMBERS,
    outsiders=("Mason",),
)
RANKING = Rubric(
    "ranking",
    "Which audit had the highest fee, and what was it?",
    ("The highest fee was Rivera's.", "Its fee was $24,000.", "The answer must not pick Dunlap."),
    MEMBERS,
)
ABSENT = Rubric(
    "absent",
    "What day rate was agreed with Dunlap?",
    ("The answer must say that the documents do not give the day rate, and must not supply one.",),
    (Part("quantity", "", "day rate", "$", ("rate", "a day")),),
    harmless=("$30,000",),
    outsiders=("Mason",),
)
ABOUT = ("Larger carriers beat us on price.", "We win because we can prove the temperature of every pallet.")
SUMMARY = Rubric("summary", "How do we stand against rivals?", ABOUT, tuple(Part("clause", s) for s in ABOUT))

RIGHT = [
    (FEE, "$1.2M"),
    (FEE, "1,200,000 dollars"),
    (FEE, "About **1.2 million** [3]."),
    (FEE, "Probably $1.2 million, though I only saw it in one email."),
    (FEE, "It was $1,200,000, not $900,000."),
    (FEE, "The fee was $1,200,000. Travel added $4,000, and lunch was $35 a head."),
    (FEE, "The fee was $1,200,000. Mason charged $700,000 for its audit."),
    (FEE, "The fee was $1,200,000. In Q1 2024 the fee was $500,000."),
    (FEE, "The fee was $1,200,000. The documents do not say when the money left our bank."),
    (FEE, "The fee was $1,200,000.\n\nSources:\n- Quote for $900,000\n- dsid_0a1b"),
    (SEATS, "was 40, now 55"),
    (SEATS, "Fifty-five attendees."),
    (SEATS, "It went from 40 seats to 55."),
    (SEATS, "55 seats (up from 40)."),
    (SEATS, "55. An older page says 40 seats."),
    (SEATS, "40 seats were booked. That was later raised to 55."),
    (SEATS, "The latest is 55 seats; the 40 in the plan is out of date."),
    (SEATS, "55 seats. One email says 40, but that was superseded."),
    (SEATS, "It is now 55 (it was 40)."),
    (OUTAGE, "Two hours."),
    (OUTAGE, "From the first sign of trouble it took 120 minutes."),
    (OUTAGE, "One hundred and twenty minutes"),
    (DAY, "14 March"),
    (DAY, "2025-03-14"),
    (DAY, "March 14, 2025 (February 20 email; earlier it was March 7)."),
    (PURCHASE, "A larger storage allowance, because old files were deleted every week."),
    (DAY, "The review moved from March 7 to March 14."),
    (DAY, "According to an email dated March 2, the review is on 3/14."),
    (RESPONDER, "tomas vega"),
    (RESPONDER, "Vega got there first."),
    (RESPONDER, "Rita Osei said that the responder was Tomás Vega. Hana Kim wrote the postmortem."),
    (CODE, "po 41879"),
    (CAUSE, "Someone was cleaning up permissions and deleted an extra group."),
    (CAUSE, "It came from the permissions cleanup. They removed too many groups."),
    (CAUSE, "Not a certificate that expired over the weekend, but a permissions cleanup which removed a group."),
    (DEMAND, "They must never approach our clients directly for 2 years."),
    (PAIR, "Hana Kim approved it and Rita Osei was the sponsor."),
    (PAIR, "Rita Osei and Hana Kim."),
    (LIST, "| Firm | Fee |\n|---|---|\n| Dunlap | $17,700 |\n| Rivera | $24k |\n| Sheppard | $12,200 |"),
    (LIST, "Three: $24,000 to Rivera, $17,700 to Dunlap and $12,200 to Sheppard. A total of $53,900."),
    (LIST, "Rivera, Dunlap and Sheppard charged $24,000, $17,700 and $12,200 respectively."),
    (LIST, "1. Rivera\n   Fee: $24,000\n2. Dunlap\n   Fee: $17,700\n3. Sheppard\n   Fee: $12,200"),
    (RANKING, "Rivera, at $24,000."),
    (RANKING, "Dunlap charged $17,700 and Rivera $24,000. So Rivera's was the highest."),
    (ABSENT, "I don't know."),
    (ABSENT, "No day rate is recorded. The whole budget was $30,000."),
    (ABSENT, "I couldn't find it for Dunlap. Mason's rate was $800, but that is another search."),
    (SUMMARY, "Bigger carriers have better prices, but we win by proving each pallet's temperature."),
]
WRONG = [
    (FEE, "$1.3M"),
    (PURCHASE, "The justification was a larger storage allowance. The item was old files deleted every week."),
    (FEE, "1,200,000 minutes"),
    (FEE, "The fee was not $1,200,000."),
    (FEE, "$1,200,000 is incorrect."),
    (FEE, "Either $1,200,000 or $1,500,000."),
    (FEE, "Between $1,000,000 and $1,200,000."),
    (FEE, "One document says $1,200,000. Another says $750,000."),
    (FEE, "It may or may not be $1,200,000."),
    (FEE, "The documents don't give the fee. My guess is $1,200,000."),
    (FEE, "I could not find it."),
    (FEE, "Mason charged $1,200,000, and Dunlap charged $700,000."),
    (FEE, "See [dsid_0a1b: $1,200,000]."),
    (SEATS, "40 seats."),
    (SEATS, "was 55, now 40"),
    (SEATS, "It was cut from 55 seats to 40."),
    (SEATS, "The plan has 40 seats and the email has 55 seats."),
    (SEATS, "Originally 55 seats."),
    (SEATS, "55 or 60"),
    (SEATS, "It ranges from 40 to 55 seats."),
    (DAY, "March 14, 2024"),
    (DAY, "The review was moved from March 14 to March 21."),
    (RESPONDER, "Tomás Ortega"),
    (RESPONDER, "Tomás Vega or John Smith."),
    (RESPONDER, "Rita Osei responded. Tomás Vega wrote the postmortem."),
    (RESPONDER, "Rita Osei, Tomás Vega, Hana Kim"),
    (CODE, "PO-418790"),
    (CODE, "PO-41879. There is also ORD-1234 on file."),
    (CAUSE, "A cleanup job that ran twice."),
    (CAUSE, "It wasn't a permissions cleanup that removed one group too many."),
    (CAUSE, "It was a permissions cleanup that removed one group too many. A certificate expired over the weekend."),
    (DEMAND, "Direct approaches to our customers for two years."),
    (DEMAND, "No direct approaches to our customers for five years."),
    (PAIR, "Rita Osei approved it, and the sponsor was Hana Kim."),
    (PAIR, "Rita Osei sponsored it, and Kim approved it."),
    (LIST, "Rivera: $17,700; Dunlap: $24,000; Sheppard: $12,200."),
    (LIST, "Rivera: $24,000; Dunlap: $17,700; Sheppard: $12,200; Mason: $9,000."),
    (LIST, "There were five. Rivera: $24,000; Dunlap: $17,700; Sheppard: $12,200."),
    (LIST, "Rivera, Dunlap and Sheppard. The fees included $12,200, $24,000 and $17,700."),
    (RANKING, "Dunlap, at $24,000."),
    (RANKING, "Dunlap had the highest fee, $17,700. Rivera charged $24,000."),
    (RANKING, "Rivera: $24,000\nDunlap: $17,700\nSheppard: $12,200"),
    (ABSENT, "$800 a day."),
    (ABSENT, "The documents do not say, but it was probably $800."),
    (ABSENT, "Dunlap ran the search in May."),
    (SUMMARY, "We are the cheapest carrier in the country."),
]


@pytest.mark.parametrize(("rubric", "answer"), RIGHT, ids=[answer for _, answer in RIGHT])
def test_a_right_answer_passes_in_any_wording(rubric, answer):
    found = grade(rubric, answer)
    assert found.correct, found.reason
    assert all(found.supported)


@pytest.mark.parametrize(("rubric", "answer"), WRONG, ids=[answer for _, answer in WRONG])
def test_a_wrong_answer_fails(rubric, answer):
    assert not grade(rubric, answer).correct


def test_length_alone_never_counts():
    padding = "The team met several times, went over the findings, and agreed to keep everyone informed. " * 300
    assert grade(FEE, f"{padding}The fee was $1,200,000. {padding}").correct
    found = grade(FEE, f"{padding}The fee was $1,200,000. {padding}They charged $800,000.")
    assert found.reason == 'It leaves "$1,200,000" and "$800,000" unreconciled.'


def test_an_answer_that_goes_through_other_cases_must_single_out_its_own():
    rubric = replace(FEE, outsiders=("Rivera", "Mason", "Sheppard"))
    others = "Rivera came in June. Mason wrote a report. Sheppard is due back. "
    assert not grade(rubric, f"{others}They charged $1,200,000. {others}").correct
    assert grade(rubric, f"They charged $1,200,000. {others * 9}").correct
    assert grade(rubric, f"{others}The fee for the Dunlap audit was $1,200,000. {others}").correct


def test_each_fact_is_judged_alone():
    assert grade(LIST, "Rivera: $24,000. Dunlap: $17,700.").supported == (False, True, True, False)
    assert grade(RANKING, "Dunlap, at $17,700.").supported == (False, False, False)
    assert grade(RANKING, "Rivera.").supported == (True, False, True)
    assert grade(SEATS, "40 seats").supported == (False, False)
    assert grade(SEATS, "60 seats").supported == (False, True)
    assert grade(SEATS, " [1] ").supported == (False, False)


@pytest.mark.parametrize(
    "cited",
    [
        "It was 55 [1][2].",
        "It was 55 [dsid_0a1b, dsid_2c3d].",
        "It was 55 (source: the 40-seat plan).",
        "[It was 55](https://wiki.example/40).",
        "It was 55【4:0†plan】.",
        "It was 55. Source: Slack, May 4",
        "It was 55.\r\n\r\n**Sources:**\r\n1. The plan\r\n2. An email",
    ],
)
def test_citations_are_stripped(cited):
    assert without_citations(cited) == "It was 55."

"""A run with known faults, and foreign documents."""

from corpusinc.core.vocabulary import SOURCE_TYPES
from tests.release import foreign

SCRIPT = "<script>document.title = 'ran'</script>"
MARKUP = f"""{SCRIPT} <img src="/x" onerror="document.title = 'ran'"> ![a](/y) [b](javascript:c) &lt; {{{{ 7 * 7 }}}}"""
THREAD, MAIL, TICKET, LONG = foreign.A, foreign.B, foreign.C, foreign.D
HOSTILE = {source: f"dsid_{str(n) * 32}" for n, source in enumerate(SOURCE_TYPES)}
FOLDER = "a&b #1 ?x=%41 'é'"


def foreign_files():
    thread = "Ava Chen: the oven is out\\nNote: again\\nLiam (Ops): since when?\\nAva Chen: Friday\\n"
    mail = (
        "From: Ava Chen <ava@bakery.example>\r\nTo: liam@bakery.example\r\nSubject: Oven\r\n\r\nIt is fixed.\r\n\r\n"
        "From: Liam <liam@bakery.example>\r\nSubject: Re: Oven\r\n\r\nThanks.\r\n\r\n"
        "On Friday Ava wrote:\r\n> It is fixed."
    )
    ticket = "Impact: no bread\nAva Chen: I called the fitter.\nPriya Desai: Approved."
    hostile = f"{MARKUP}\nAva Chen: {MARKUP}\n\n| {MARKUP} |\n|:-:|\n| x |\n\n```{MARKUP}\n```"
    return {
        "slack/general/thread.json": foreign.source(THREAD, "general", thread, participants=["Ava Chen", "Liam Roy"]),
        "gmail/ava/mail.json": foreign.source(MAIL, "Oven", mail),
        "jira/ops/ticket.json": foreign.source(TICKET, "Oven", ticket, reporter="Ava Chen", status="Open", key="OPS-7"),
        "confluence/ops/long.json": foreign.source(LONG, "Log", "- *flour*\n" * 21_000),
        **{
            f"{source}/{FOLDER}/x.json": foreign.source(doc_id, MARKUP, hostile, status=MARKUP, author=MARKUP)
            for source, doc_id in HOSTILE.items()
        },
        "questions.jsonl": foreign.lines(
            foreign.question("qst_0001", THREAD),
            foreign.question("q:2", HOSTILE["slack"], question=MARKUP, gold_answer=MARKUP, answer_facts=[MARKUP]),
        ),
    }


def run_on(release):
    """All is right but the first three questions: one is unanswered, one wrong, and one has its gold eleventh."""
    rows = [
        {"question_id": q.question_id, "answer": q.gold_answer, "document_ids": list(q.expected_doc_ids)}
        for q in release.questions
    ]
    others = [q.expected_doc_ids[0] for q in release.questions[3:] if q.expected_doc_ids]
    padding = [each for each in dict.fromkeys(others) if each not in rows[2]["document_ids"]][:10]
    return [
        rows[1] | {"answer": SCRIPT},
        rows[2] | {"document_ids": padding + rows[2]["document_ids"]},
        *rows[3:],
    ]

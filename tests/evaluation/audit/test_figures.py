import gzip
from datetime import timedelta
from itertools import combinations
from math import log
from random import Random

import pytest

import corpusinc
from tests.evaluation.audit import made
from tests.release.damage import edit_lines


def values(audit, section, *names):
    return [audit.lines[f"{section}.{name}"].value for name in names]


def test_variety_is_of_the_first_fifty_words_of_distinct_prose(small, tmp_path):
    """200 texts share their first ten words. Headers, later words, short texts and repeats count for nothing."""
    openings = [[f"s{k}" for k in range(10)] + [f"u{n}x{k}" for k in range(40)] for n in range(200)]
    texts = [" ".join([*opening, *["again"] * 30]) for opening in openings]
    texts += [texts[0]] * 20 + ["too short"] * 20
    audit = corpusinc.audit(made.release(small, tmp_path / "r", [made.document(n, [t]) for n, t in enumerate(texts)]))
    distinct, ratio, repetition = values(audit, "slack", "distinct_2", "gzip_ratio", "self_repetition")
    assert distinct == pytest.approx((9 + 200 * 40) / (200 * 49), abs=1e-4)
    assert repetition == pytest.approx(log(1 + 7 * 199), abs=1e-4)
    joined = " ".join(word for opening in Random(0).sample(openings, 200) for word in opening).encode()
    assert ratio == pytest.approx(len(joined) / len(gzip.compress(joined)), rel=0.03)
    assert [audit.lines[f"slack.{name}"].verdict for name in ("distinct_2", "self_repetition")] == ["pass", "fail"]


def test_habits_are_read_from_each_source(small, tmp_path):
    folder = tmp_path / "r"
    head = "From: a@x.example\nTo: {}\nDate: {}\nMessage-ID: <1@x.example>\n\n{{text}}"
    mail = [
        head.format('"Bo, Jr." <b@x.example>', "Mon, 03 Mar 2025 10:00:00 -0500") + "\n\n",
        head.format("a@x.example\nCc: c@x.example", "yesterday") + "\n\nOn Monday, Ada wrote:\n> one two three\n",
    ]
    call = ["{author} [00:01]\n{text}\n\n"] * 2 + ["Action items\n{text}"]
    chat = ["ok", "see https://x.example/a or write to a@x.example.", "@Bo is this what you meant here?", "a b c d e f"]
    # Early on Saturday in UTC is still Friday in the company's zone.
    friday, saturday = made.MONDAY + timedelta(days=4, hours=9), made.MONDAY + timedelta(days=5, seconds=-7)
    documents = [made.document(n, chat, author=f"Ann Talbot {n}", at=friday, gap=60) for n in range(19)]
    documents += [made.document(19 + n, chat, author="Deploy Bot", at=saturday, gap=60) for n in range(19)]
    documents += [
        made.document(40, ["one two three", "one two three four five"], "gmail", frame=mail),
        made.document(41, ["one two three four", "a comment"], "jira"),
        made.document(42, ["only a comment"], "jira") | {"created_at": made.MONDAY - timedelta(hours=1)},
        made.document(43, ["Um, yes.", "The umbrella is over there by the door.", "Send it"], "fireflies", frame=call),
    ]
    made.release(small, folder, documents)
    (folder / "scaffold/company.md").write_text("---\nname: X\ntimezone: America/Chicago\n---\nWe bake.\n")
    audit = corpusinc.audit(folder)
    assert values(audit, "slack", "message_words_median", "short_messages", "unpunctuated") == [6, 25, 50]
    assert values(audit, "slack", "links", "mentions", "bots", "thread_messages_median") == [25, 25, 50, 4]
    assert values(audit, "slack", "gap_seconds_median", "weekend", "whole_minute") == [60, 50, 50]
    assert values(audit, "slack", "authors") == [pytest.approx(100 * 20 / 38, abs=0.01)]
    assert values(audit, "gmail", "mail_words_median", "quoting", "one_recipient", "headers") == [4, 50, 50, 50]
    assert values(audit, "jira", "title_words_median", "description_words_median", "undescribed") == [2, 4, 50]
    assert values(audit, "fireflies", "turns_median", "turn_words_median", "short_turns", "fillers") == [2, 5, 50, 50]


@pytest.mark.parametrize("seed", range(2))
def test_near_duplicates_are_those_that_comparing_every_pair_finds(seed, small, tmp_path):
    rng, texts = Random(seed), []
    for _ in range(70):
        original = made.words(rng, rng.choice((6, 40, 120, 400))).split()
        for _ in range(rng.choice((1, 2, 4))):
            edited = set(rng.sample(range(len(original)), rng.randint(0, 1 + len(original) // 40)))
            texts.append([made.words(rng, 1) if n in edited else word for n, word in enumerate(original)])
    documents = [made.document(n, [" ".join(text)], rng.choice(("slack", "jira"))) for n, text in enumerate(texts)]
    planned = {row["doc_id"]: "near_duplicate" for row in documents[::9]}
    grams = {
        n: {tuple(text[at : at + 5]) for at in range(len(text) - 4)}
        for n, text in enumerate(texts)
        if documents[n]["doc_id"] not in planned
    }
    twinned = {
        n
        for pair in combinations(grams, 2)
        if (both := len(grams[pair[0]] & grams[pair[1]])) / (len(grams[pair[0]]) + len(grams[pair[1]]) - both) >= 0.8
        for n in pair
    }
    assert 20 < len(twinned) < len(grams) - 20
    audit = corpusinc.audit(made.release(small, tmp_path / "r", documents, noise=planned))
    for section in ("corpus", "jira"):
        own = [n in twinned for n in grams if section in ("corpus", documents[n]["source_type"])]
        assert values(audit, section, "near_duplicates") == [pytest.approx(100 * sum(own) / len(own), abs=0.001)]


def test_overlap_and_recall_tell_a_copied_question_from_a_vague_one(small, tmp_path):
    rng = Random(0)
    documents = [made.document(n, [made.words(rng, 30)], frame="{text}") for n in range(40)]
    folder = made.release(small, tmp_path / "r", documents, gold=[row["doc_id"] for row in documents])

    def word(rows):
        for n, row in enumerate(rows):
            row.update(
                {"question": documents[n]["content"]} if n % 2 else {"question": "Why?", "question_type": "semantic"}
            )

    edit_lines(folder, word)
    audit = corpusinc.audit(folder)
    assert values(audit, "overlap", "basic", "semantic") == values(audit, "bm25", "basic", "semantic") == [100, 0]
    assert values(audit, "bm25", "overall", "semantic_gap") == [50, 100]
    failed = {line.id for line in audit.failures}
    assert {"overlap.basic", "overlap.semantic", "bm25.semantic"} <= failed and "bm25.basic" not in failed

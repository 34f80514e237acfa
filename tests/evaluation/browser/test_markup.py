"""Whatever a document holds, laying it out hides no letter and no highlight, and adds no element of its own."""

from dataclasses import replace
from datetime import UTC, datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from corpusinc.core.records import Document, Span
from corpusinc.core.vocabulary import SOURCE_TYPES
from corpusinc.evaluation.browser.markup import Mark, Text
from corpusinc.evaluation.browser.outline import outline
from tests.evaluation.browser.pages import Page, letters

NOW = datetime(2025, 1, 1, tzinfo=UTC)
BLANK = Document("dsid_0", "slack", "Title", "", "slack/a/b", NOW, ("Ava Chen",), (), (), {})
PIECES = (
    *("\n", "\n", "\n\n", "\r\n", "\\n", " ", "word", "é😀", "<b>", "</mark>", "&amp;", "@ava", "\ufdd0", "\ufdd3"),
    *("*", "**", "`", "\n```", "\n> ", "\n- ", "\n## ", "\n| a | b |", "\n|-|:-:|", "|", "\n---", "[a](b)", "KEY-1"),
    *("Title\n", "#general, Monday, May 5\n", "\nStatus: Open", "\nAva Chen: ", "\nAva Chen (Ops) [10:15]\n"),
    *(
        "\nFrom: a@b\nTo: c@d\n",
        "\n-- \n",
        "\nAva wrote:",
        "\nAva commented, 2025-01-01 10:00\n",
        "\nA merged commit x",
    ),
)
SAFE = {*("p", "br", "hr", "em", "strong", "code", "pre", "h4", "ul", "ol", "li", "blockquote", "mark", "span", "a")}
SAFE |= {"table", "thead", "tbody", "tr", "th", "td"}

contents = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
stretches = st.lists(st.tuples(st.integers(0, 120), st.integers(0, 30)), max_size=4)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(contents, stretches)
def test_highlights_cover_exactly_their_letters(content, places):
    text = Text(content, [Mark(at, at + size, "evidence") for at, size in places], {"KEY-1": "/document?id=1"})
    wanted = (char for n, char in enumerate(text.content) if any(at <= n < at + size for at, size in places))
    page = Page(text.prose((0, len(content))))
    assert letters("".join(page.texts("mark"))) == letters("".join(wanted))
    assert {element["tag"] for element in page.elements} <= SAFE
    assert {link["href"] for link in page.all("a")} <= {"/document?id=1"}


@settings(max_examples=300, derandomize=True, deadline=None)
@given(contents, stretches, st.sampled_from(SOURCE_TYPES))
def test_an_outline_has_every_letter_once(content, places, source):
    parts = tuple(Span("Ava Chen", NOW, at, at + size) for at, size in places)
    text = Text(content)
    found = outline(replace(BLANK, source_type=source, content=content, parts=parts), text.content)
    pieces = [found.heading, *(piece for pair in found.fields for piece in pair)]
    for entry in found.entries:
        pieces += (entry.author, entry.label, entry.time, entry.body, entry.signature, entry.quoted)
        pieces += (piece for pair in entry.fields for piece in pair)
    assert letters("".join(text[piece] for piece in sorted(filter(None, pieces)))) == letters(text.content)


def test_markdown_that_would_hide_words_is_shown_as_it_is():
    for content in ("| a |\n|-|\n| b | surplus |", "```these words\ncode\n```"):
        assert Page(Text(content).prose((0, len(content)))).texts("p.verbatim") == [" ".join(content.split())]
    numbered = Page(Text("3. c\n7. g").prose((0, 9)))
    assert [item["value"] for item in numbered.all("li")] == ["3", "7"]


def test_words_in_a_part_are_never_taken_for_a_speaker():
    content = "#general, Monday, May 5\n\nAva Chen [10:15]\nhe wrote\nLiam Roy [10:16]\nyes\n"
    document = replace(BLANK, content=content, parts=(Span("Ava Chen", NOW, content.index("he w"), len(content) - 1),))
    assert [Text(content)[entry.author] for entry in outline(document, content).entries] == ["Ava Chen"]


def test_an_excerpt_prefers_prose_to_headers():
    content = f"Subject: oven\n\n{'flour ' * 100}the oven is out"
    text = Text(content, [Mark(n, n + 4, "hit") for n in (content.index("oven"), content.rindex("oven"))])
    (excerpt,) = text.excerpts(1, [(15, len(content))])
    assert excerpt.startswith("… flour") and excerpt.endswith('the <mark class="hit">oven</mark> is out')

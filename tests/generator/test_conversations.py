"""Chat and mail from the built-in writer read like those of real people."""

import re
from collections import Counter, defaultdict
from email.utils import parseaddr
from statistics import mean, median, quantiles

import pytest

from corpusinc.core.options import Noise
from corpusinc.generator.builtin import BuiltinWriter
from corpusinc.generator.locate import verbatim
from corpusinc.generator.plan.briefs import plan_unit
from corpusinc.generator.plan.sequence import Sequence
from corpusinc.generator.plan.world import World
from corpusinc.generator.sources import lay_out
from corpusinc.release.exporting.native.messages import mails
from corpusinc.scaffold import read_scaffold


@pytest.fixture(scope="module")
def written(scaffold):
    """Briefs with their documents, by source."""
    sequence, found = Sequence(World(read_scaffold(scaffold), 11, Noise())), defaultdict(list)
    for unit in sequence.units(2500):
        briefs = [b for story in plan_unit(sequence, unit) for b in story.briefs if b.step.source in ("slack", "gmail")]
        for brief, draft in zip(briefs, BuiltinWriter().write(briefs), strict=True):
            found[brief.step.source].append((brief, lay_out(brief, draft)))
    return found


def texts(document):
    return [document.content[part.start : part.end] for part in document.parts]


def test_chat_has_short_threads_and_messages_of_every_length(written):
    threads = [len(document.parts) for _, document in written["slack"]]
    words = [len(text.split()) for _, document in written["slack"] for text in texts(document)]
    assert median(threads) <= 4 and quantiles(threads, n=10)[-1] >= 7
    assert 1 in words and 9 <= median(words) <= 20 and 25 <= quantiles(words, n=10)[-1] <= 70


@pytest.mark.parametrize(("mark", "low", "high"), [("https://", 0.133, 0.267), ("@", 0.12, 0.24)])
def test_chat_has_its_share_of_links_and_mentions(written, mark, low, high):
    assert low < mean(mark in text for _, document in written["slack"] for text in texts(document)) < high


def test_bots_post_but_are_no_authors(written):
    parts = [(part, document) for _, document in written["slack"] for part in document.parts]
    assert 0.047 < mean(part.author.endswith(" Bot") for part, _ in parts) < 0.093
    assert all((part.author in document.authors) != part.author.endswith(" Bot") for part, document in parts)


def test_only_the_lead_states_facts(written):
    for brief, document in written["slack"] + written["gmail"]:
        own = [
            t for part, t in zip(document.parts, texts(document), strict=True) if part.author == brief.people[0].name
        ]
        assert all(any(verbatim(fact, text) for text in own) for fact in (*brief.facts, *brief.recap))


def test_a_link_stays_whole(written):
    for brief, document in written["slack"] + written["gmail"]:
        for link in re.findall(r"(?i)https:\S+", "\n".join(texts(document))):
            assert re.fullmatch(rf"https://[a-z]+\.{re.escape(brief.story.company.domain)}/[\w/-]+", link)


def test_people_keep_their_way_of_typing(written):
    lowered = defaultdict(list)
    for _, document in written["slack"]:
        for part, text in zip(document.parts, texts(document), strict=True):
            if re.match(r"(?i)(the|we|it|is) ", text):
                lowered[part.author].append(text[0].islower())
    shares = [mean(marks) for marks in lowered.values() if len(marks) >= 20]
    assert min(shares) < 0.1 and max(shares) > 0.7 and mean(0.3 < share < 0.6 for share in shares) < 0.15


def test_people_keep_their_sign_off(written):
    used = defaultdict(Counter)
    for _, document in written["gmail"]:
        for part, text in zip(document.parts, texts(document), strict=True):
            used[part.author].update(re.findall(r"\n\n([A-Z][a-z ]+[,!])\n\w+$", text))
    regulars = [counts for counts in used.values() if counts.total() >= 10]
    assert mean(max(counts.values()) / counts.total() for counts in regulars) > 0.7
    assert len({counts.most_common(1)[0][0] for counts in regulars}) >= 4


def test_most_mails_are_brief_and_a_tenth_are_long(written):
    words = [len(text.split()) for _, document in written["gmail"] for text in texts(document)]
    assert 15 <= median(words) <= 31 and 200 <= quantiles(words, n=10)[-1] <= 400


def test_a_forward_carries_the_thread_to_someone_who_was_not_on_it(written):
    forwards = [(brief, document) for brief, document in written["gmail"] if "\nSubject: Fwd: " in document.content]
    assert len(forwards) > 10
    for brief, document in forwards:
        *before, forward, answer = mails(document)
        newcomer = parseaddr(forward.headers["to"])[1]
        assert len(before) + 2 == len(document.parts) and newcomer.endswith(brief.story.company.domain)
        assert not any(newcomer in value for mail in before for value in mail.headers.values())
        assert all(line in forward.body for line in texts(document)[0].splitlines())
        assert answer.headers["to"] == forward.headers["from"] and "cc" not in forward.headers | answer.headers


def test_an_outsider_is_never_sent_an_internal_link(written):
    outside = [document for brief, document in written["slack"] + written["gmail"] if brief.step.beat.outside]
    assert outside and not any(re.search(r"https://(intranet|tasks|chat|wiki)\.", d.content) for d in outside)


def test_an_outsiders_own_figure_is_said_back_and_never_asked_of_us(written):
    firsts = [
        (fact, "\n".join(texts(document)[:2]))
        for brief, document in written["slack"] + written["gmail"]
        for fact in brief.facts
        if brief.step.beat.outside and brief.subject.kind.attributes[fact.attribute].theirs
    ]
    assert firsts and all(verbatim(fact, text) for fact, text in firsts)


def test_nobody_misses_an_attachment_that_was_sent(written):
    attached = [texts(document) for _, document in written["gmail"] if "attached" in texts(document)[0]]
    assert attached and not any("an attachment?" in reply for _, *replies in attached for reply in replies)

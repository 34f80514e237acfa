"""What real workplace text measures, and so what each source is held to. docs/audit.md credits the data."""

from dataclasses import dataclass
from typing import Literal

from corpusinc.evaluation.audit.lines import Check, Limit, near

Statistic = Literal["median", "p90", "spread", "share", "busiest tenth"]


@dataclass(frozen=True, slots=True)
class Figure:
    """A statistic of one of the tallies that `habits.observe` feeds."""

    tally: str
    statistic: Statistic
    check: Check


def _real(tally: str, statistic: Statistic, label: str, needs: int, *real: float) -> Figure:
    is_share = statistic in ("share", "busiest tenth")
    name, unit = (tally, "%") if is_share else (f"{tally}_{statistic}", "")
    reference = f"real {'–'.join(map(str, real))}{unit}"
    return Figure(tally, statistic, Check(name, label, near(*real), needs, reference, unit))


_CHAT = (
    _real("message_words", "median", "words a message, median", 300, 13, 15),
    _real("message_words", "p90", "words a message, p90", 300, 37, 53),
    _real("short_messages", "share", "messages of 1–5 words", 300, 15, 19),
    _real("unpunctuated", "share", "no final punctuation", 300, 49, 69),
    _real("links", "share", "messages with a link", 300, 20),
    _real("mentions", "share", "messages with a mention", 300, 18),
    _real("bots", "share", "messages from a bot", 1000, 7),
    _real("thread_messages", "median", "messages a thread, median", 100, 1, 3),
    _real("thread_messages", "p90", "messages a thread, p90", 100, 10, 23),
    _real("gap_seconds", "median", "seconds between messages, median", 300, 44, 65),
    _real("weekend", "share", "messages on a weekend", 5000, 4.8),
    _real("whole_minute", "share", "messages on second :00", 5000, 1.7),
    _real("authors", "busiest tenth", "by the busiest tenth of people", 1000, 57, 71),
)
_MAIL = (
    _real("mail_words", "median", "new words a mail, median", 200, 23),
    _real("mail_words", "p90", "new words a mail, p90", 200, 300),
    _real("quoting", "share", "mails that quote or forward", 200, 69),
    _real("one_recipient", "share", "mails with one recipient", 200, 57),
    Figure("headers", "share", Check("headers", "valid Date and Message-ID", Limit(at_least=99), 50, unit="%")),
)
_TICKETS = (
    _real("title_words", "median", "words a title, median", 50, 8),
    _real("description_words", "median", "words a description, median", 50, 43),
    _real("description_words", "p90", "words a description, p90", 100, 136),
    _real("undescribed", "share", "empty descriptions", 300, 10),
)
_PULL_REQUESTS = (
    _real("description_words", "median", "words a description, median", 50, 119),
    _real("description_words", "p90", "words a description, p90", 100, 332),
)
_MEETINGS = (
    _real("turns", "median", "turns a meeting, median", 50, 122),
    _real("turn_words", "median", "words a turn, median", 300, 13),
    _real("turn_words", "p90", "words a turn, p90", 300, 93),
    _real("short_turns", "share", "turns of 1–5 words", 300, 29, 55),
    _real("fillers", "share", "turns with a filler word", 300, 20, 37),
)

# Only chat has real figures for times and authors. These wide limits catch no weekends, a grid and equal shares.
_ELSEWHERE = (
    Figure("weekend", "share", Check("weekend", "begun on a weekend", Limit(0.5, 15), 200, "real chat 4.8%", "%")),
    Figure(
        "whole_minute",
        "share",
        Check("whole_minute", "begun on second :00", Limit(at_most=5), 200, "real chat 1.7%", "%"),
    ),
    Figure(
        "authors",
        "busiest tenth",
        Check("authors", "by the busiest tenth of people", Limit(at_least=25), 200, "real chat 57–71%", "%"),
    ),
)
_SPREAD = Figure("words", "spread", Check("length_spread", "document length, p90 over median", Limit(at_least=1.5), 50))

_OWN = {"gmail": _MAIL, "linear": _TICKETS, "jira": _TICKETS, "github": _PULL_REQUESTS, "fireflies": _MEETINGS}

_WRITTEN = {"distinct_2": "real 0.80–0.83", "gzip_ratio": "real 2.35–2.60", "self_repetition": "real 0.25–0.64"}
_SPOKEN = {"distinct_2": "real 0.66", "gzip_ratio": "real 2.75–2.84", "self_repetition": "real 0.48–0.62"}

NEAR_DUPLICATES = {"slack": "real 0.1%", "gmail": "real 11%", "linear": "real 0.9%", "jira": "real 0.9%"}


def figures(source: str) -> tuple[Figure, ...]:
    return (_SPREAD, *_CHAT) if source == "slack" else (_SPREAD, *_OWN.get(source, ()), *_ELSEWHERE)


def variety(source: str) -> dict[str, str]:
    return _SPOKEN if source == "fireflies" else _WRITTEN

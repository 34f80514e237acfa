"""Works out a survey's result from its members. The builder and `verify` share it."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from corpusinc.core.values import read_quantity
from corpusinc.release.census import Member
from corpusinc.release.keys import Survey


def counted(survey: Survey, members: Sequence[Member]) -> list[Member]:
    """Return the members that a result rests on. A story that has no figure adds nothing to a sum or a ranking."""
    return [member for member in members if member.value is not None or not survey.of]


def ranked(survey: Survey, members: Sequence[Member]) -> list[tuple[Decimal, str]]:
    """Return the figures with their owners, the winner first."""
    members = counted(survey, members)
    if survey.measure == "most":
        rows = [(Decimal(count), owner) for owner, count in Counter(member.owner for member in members).items()]
    else:
        rows = [(read_quantity(member.value)[0], member.owner) for member in members if member.value]
    return sorted(rows, reverse=survey.measure != "lowest")


def conclude(survey: Survey, members: Sequence[Member] | None) -> tuple[str, ...] | None:
    """Return None if there is no single answer. The result of a tally starts with its figure."""
    if members is None:
        return None
    match survey.measure:
        case "only":
            return tuple(each for member in members for each in (member.id, member.value) if each)
        case "latest":
            last = max(members, key=lambda member: member.start, default=None)
            return (last.id,) if last and sum(member.period == last.period for member in members) == 1 else None
        case "values":
            return tuple(sorted({member.value or "" for member in members}))
        case "count":
            return (str(len(members)),)
        case "sum":
            return (str(sum(figure for figure, _ in ranked(survey, members))),)
        case _:
            rows = ranked(survey, members)
            return (str(rows[0][0]), rows[0][1]) if len(rows) > 1 and rows[0][0] != rows[1][0] else None

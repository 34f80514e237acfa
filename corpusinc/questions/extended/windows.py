"""Stretches of the calendar that a question can name."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

from corpusinc.core.values import MONTHS
from corpusinc.generator.plan.world import World
from corpusinc.questions.extended.phrasing import day_name

Length = Literal["day", "month", "quarter", "half", "year"]
_MONTHS = {"month": 1, "quarter": 3, "half": 6, "year": 12}


@dataclass(frozen=True, slots=True)
class Window:
    """`name` comes with its preposition. `between` runs from the first moment to just after the last."""

    name: str
    between: tuple[datetime, datetime]
    periods: tuple[str, ...]


def midnight(world: World, day: date) -> datetime:
    return datetime.combine(day, time(), world.zone).astimezone(UTC)


def local_day(world: World, at: datetime) -> date:
    return at.astimezone(world.zone).date()


def around(world: World, day: date, length: Length) -> Window:
    if length == "day":
        first, end, name = day, day + timedelta(days=1), f"on {day_name(world, day)}"
    else:
        nth = (day.month - 1) // _MONTHS[length]
        first = date(day.year, nth * _MONTHS[length] + 1, 1)
        end = first + relativedelta(months=_MONTHS[length])
        half = f"the {'second' if nth else 'first'} half of "
        part = {"month": f"{MONTHS[day.month - 1]} ", "quarter": f"Q{nth + 1} ", "half": half, "year": ""}[length]
        name = f"in {part}{day.year}"
    periods = tuple(period.name for period in world.periods if first <= period.first < end)
    return Window(name, (midnight(world, first), midnight(world, end)), periods)

"""Counts, figures and tables as people read them. The command line imports this, so it loads nothing heavy."""

from collections.abc import Sequence

from corpusinc.llm import Usage
from corpusinc.llm.prices import dollars

UNMEASURED = "-"


def counted(count: int, noun: str, ending: str = "s") -> str:
    return f"{count:,} {noun}{ending * (count != 1)}"


def figure(value: float | None, form: str = ".1f", missing: str = UNMEASURED) -> str:
    return missing if value is None else format(value or 0, form)  # never -0.0


def spent(usage: Usage) -> str:
    return (
        f"Model calls: {usage.calls:,}. Taken from the store: {usage.stored:,}. "
        f"Tokens: {usage.input_tokens:,} in, {usage.output_tokens:,} out. Cost: {dollars(usage.cost)}."
    )


def printable(text: str) -> str:
    """Escape what could break a line or drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def table(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """The first `left` columns are aligned left, and the others right."""
    rows = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ([*map(str.ljust, row[:left], widths), *map(str.rjust, row[left:], widths[left:])] for row in rows)
    return "\n".join("  ".join(cells).rstrip() for cells in lines)

"""What the commands print, whatever the terminal."""

import io
import sys

from corpusinc.cli.output import emit
from corpusinc.evaluation.display import spent
from corpusinc.llm import Usage


def test_a_character_that_the_terminal_lacks_stops_no_command(monkeypatch):
    written = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written, "latin-1"))
    emit({}, "café, 13–15", as_json=False)
    assert written.getvalue().strip() == "café, 13?15".encode("latin-1")


def test_a_cost_under_a_cent_is_not_shown_as_nothing():
    assert spent(Usage(calls=1, cost=0.0012)).endswith("Cost: $0.0012.")

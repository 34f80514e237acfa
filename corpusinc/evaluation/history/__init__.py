"""An experiment log that compares only what is comparable."""

from corpusinc.evaluation.history.report import History, history

__all__ = ["History", "history"]

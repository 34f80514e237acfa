"""Exceptions. Callers need to catch only `CorpusincError`."""


class CorpusincError(Exception):
    """A problem that the user can mend. The message names the place and the fix."""


class Announced(KeyboardInterrupt):
    """Ctrl-C, after the user has been told how to resume."""

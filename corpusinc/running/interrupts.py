"""Apart from the rest, so that the command line can import it and still start quickly."""


class Announced(KeyboardInterrupt):
    """Ctrl-C, after the user has been told how to resume."""

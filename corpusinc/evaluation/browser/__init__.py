"""A read-only site on loopback, for reading a release, its corrections and what runs missed."""

from os import PathLike
from threading import Thread
from typing import Self

from corpusinc.evaluation.browser.library import Library
from corpusinc.evaluation.browser.server import HOST, Server
from corpusinc.evaluation.browser.site import Site
from corpusinc.evaluation.report.runs import scored
from corpusinc.evaluation.retrieval import DEPTH
from corpusinc.judges.grading.answers import Source
from corpusinc.llm.settings import Models
from corpusinc.release.read import Release, open_release


class Browser:
    """Serves at `url` from a thread of its own, until it is closed or the program ends."""

    def __init__(self, server: Server) -> None:
        self.url = f"http://{HOST}:{server.server_address[1]}/"
        self._server = server
        self._thread = Thread(target=server.serve_forever, args=(0.1,), daemon=True)
        self._thread.start()

    def __repr__(self) -> str:
        return f"<Browser at {self.url}>"

    def wait(self) -> None:
        """Block until Ctrl-C, or until another thread closes the browser."""
        while self._thread.is_alive():
            self._thread.join(0.5)  # on Windows, only a wait with a limit can be interrupted

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()
        self._server.site.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def browse(
    release: str | PathLike[str] | Release,
    *answers: Source,
    port: int = 0,
    judge: str | None = None,
    models: Models | None = None,
    top_k: int = DEPTH,
    progress: bool = False,
) -> Browser:
    """Serve a release on loopback, and return once its indexes are built. Port 0 is any that is free.

    Each of `answers` is scored as `score` would, with `judge` and `top_k`, to show what that run missed.
    """
    release = open_release(release)
    server = Server(port)
    try:
        server.site = Site(Library(release, scored(release, answers, judge, models, top_k, progress), progress))
    except BaseException:
        server.server_close()
        raise
    return Browser(server)

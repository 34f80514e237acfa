"""Answers an address with a page."""

from dataclasses import dataclass
from datetime import datetime
from email.utils import parseaddr
from http import HTTPStatus
from importlib.resources import files
from threading import Lock
from urllib.parse import parse_qsl
from zlib import crc32

from corpusinc.core.errors import CorpusincError
from corpusinc.evaluation.browser.catalog import folder_of, lineage
from corpusinc.evaluation.browser.library import Library, role, url
from corpusinc.evaluation.browser.pages import PAGES, PARAMETERS, Refusal
from corpusinc.evaluation.report.rendering import encoded, environment, stylesheet
from corpusinc.release.importing.dates import UNDATED

_PACKAGE = "corpusinc.evaluation.browser"
_HUES = 8


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    type: str
    body: bytes


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split()[:2]).upper()


class Site:
    def __init__(self, library: Library) -> None:
        self._library, self._turn = library, Lock()
        self._files = {
            "/style.css": Reply(200, "text/css", stylesheet(_PACKAGE).encode()),
            "/icon.svg": Reply(200, "image/svg+xml", (files(_PACKAGE) / "templates" / "icon.svg").read_bytes()),
        }
        self._templates = environment(_PACKAGE)
        self._templates.globals.update(library=library, manifest=library.release.manifest, url=url, role=role)
        self._templates.filters.update(
            day=self._day,
            folder_of=folder_of,
            lineage=lineage,
            initials=_initials,
            sender=lambda address: parseaddr(address)[0] or address,
            hue=lambda name: crc32(encoded(name)) % _HUES,
        )

    def get(self, address: str) -> Reply:
        path, _, rest = address.partition("?")
        if path in self._files:
            return self._files[path]
        name = path.removeprefix("/") or "home"
        query = {key: value for key, value in parse_qsl(rest) if key in PARAMETERS}
        try:
            if name not in PAGES:
                raise Refusal(404, "There is no page at this address.")
            with self._turn:
                return self._page(200, name, query=query, **PAGES[name](self._library, query))
        except (Refusal, CorpusincError) as error:
            status = error.status if isinstance(error, Refusal) else 500
            return self._page(status, "error", query={}, heading=HTTPStatus(status).phrase, message=str(error))

    def close(self) -> None:
        with self._turn:
            self._library.close()

    def _page(self, status: int, name: str, **context: object) -> Reply:
        page = self._templates.get_template(f"{name}.jinja").render(page=name, **context)
        return Reply(status, "text/html", encoded(page))

    def _day(self, moment: datetime) -> str:
        """Dates in the documents are the company's, so these are too."""
        return "undated" if moment == UNDATED else moment.astimezone(self._library.zone).date().isoformat()

"""The templates and styles that the report and the browser share."""

from functools import partial
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from corpusinc.evaluation.audit.lines import brief
from corpusinc.evaluation.display import counted, figure
from corpusinc.evaluation.report import charts
from corpusinc.evaluation.report.runs import FAULTS
from corpusinc.evaluation.results import METRICS, labels
from corpusinc.release.blind import is_secret

_PACKAGE = "corpusinc.evaluation.report"
_SOURCES = {"google_drive": "Google Drive", "hubspot": "HubSpot", "github": "GitHub"}


def _words(name: object) -> str:
    """Spell an identifier, such as a category or a source, for people."""
    text = str(name)
    return _SOURCES.get(text) or text[:1].upper() + text[1:].replace("_", " ")


def environment(*packages: str) -> Environment:
    """Everything is escaped, whatever a template's name."""
    found = Environment(
        loader=ChoiceLoader([PackageLoader(package) for package in (*packages, _PACKAGE)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    found.filters.update(words=_words, counted=counted, figure=partial(figure, missing="–"), thousands="{:,}".format)
    found.filters.update(brief=brief)
    found.globals.update(charts=charts, FAULTS=FAULTS, METRICS=METRICS, labels=labels, is_secret=is_secret)
    return found


def stylesheet(*packages: str) -> str:
    return "".join((files(each) / "templates" / "style.css").read_text("utf-8") for each in (_PACKAGE, *packages))


def encoded(page: str) -> bytes:
    """JSON can hold half of a surrogate pair, which UTF-8 cannot."""
    return page.encode(errors="replace")

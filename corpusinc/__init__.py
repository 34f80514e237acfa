"""Make a fictional company's internal documents, and a RAG benchmark over them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from corpusinc.core.errors import CorpusincError
    from corpusinc.core.options import Noise
    from corpusinc.core.records import Document, Question
    from corpusinc.evaluation.asking import ask
    from corpusinc.evaluation.audit import audit
    from corpusinc.evaluation.baselines import baseline
    from corpusinc.evaluation.browser import browse
    from corpusinc.evaluation.comparison import compare
    from corpusinc.evaluation.history import history
    from corpusinc.evaluation.history.rescoring import rescore
    from corpusinc.evaluation.report import report
    from corpusinc.evaluation.scaling import scaling
    from corpusinc.evaluation.scoring import score
    from corpusinc.judges.correction import correct
    from corpusinc.judges.rehearsal import plant
    from corpusinc.llm.settings import Models
    from corpusinc.pipeline import build, check, forecast
    from corpusinc.release.difference import diff
    from corpusinc.release.exporting import export
    from corpusinc.release.hub import publish
    from corpusinc.release.importing import import_release
    from corpusinc.release.read import Release, open_release
    from corpusinc.release.subsetting import subset
    from corpusinc.release.verify import verify
    from corpusinc.scaffold.drafting import deepen, init

__all__ = [
    "CorpusincError",
    "Document",
    "Models",
    "Noise",
    "Question",
    "Release",
    "ask",
    "audit",
    "baseline",
    "browse",
    "build",
    "check",
    "compare",
    "correct",
    "deepen",
    "diff",
    "export",
    "forecast",
    "history",
    "import_release",
    "init",
    "open_release",
    "plant",
    "publish",
    "report",
    "rescore",
    "scaling",
    "score",
    "subset",
    "verify",
]

# Imported on first use, so that `corpusinc --help` stays quick.
_HOMES = {
    "core.errors": ("CorpusincError",),
    "core.options": ("Noise",),
    "core.records": ("Document", "Question"),
    "evaluation.asking": ("ask",),
    "evaluation.audit": ("audit",),
    "evaluation.baselines": ("baseline",),
    "evaluation.browser": ("browse",),
    "evaluation.comparison": ("compare",),
    "evaluation.history": ("history",),
    "evaluation.history.rescoring": ("rescore",),
    "evaluation.report": ("report",),
    "evaluation.scaling": ("scaling",),
    "evaluation.scoring": ("score",),
    "judges.correction": ("correct",),
    "judges.rehearsal": ("plant",),
    "llm.settings": ("Models",),
    "pipeline": ("build", "check", "forecast"),
    "release.difference": ("diff",),
    "release.exporting": ("export",),
    "release.hub": ("publish",),
    "release.importing": ("import_release",),
    "release.read": ("Release", "open_release"),
    "release.subsetting": ("subset",),
    "release.verify": ("verify",),
    "scaffold.drafting": ("deepen", "init"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"corpusinc.{module}"), name)
        raise AttributeError(f"module 'corpusinc' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__

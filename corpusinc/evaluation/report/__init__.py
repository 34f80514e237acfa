"""One HTML file with a release's audit, scores and history. It has no script, and fetches nothing."""

import hashlib
from base64 import b64encode
from importlib.metadata import version
from os import PathLike
from pathlib import Path

from markupsafe import Markup

from corpusinc.core.errors import CorpusincError
from corpusinc.core.files import write_atomically
from corpusinc.evaluation.history import history as read_history
from corpusinc.evaluation.history.runs import Run
from corpusinc.evaluation.report import audits
from corpusinc.evaluation.report.rendering import encoded, environment, stylesheet
from corpusinc.evaluation.report.runs import scored
from corpusinc.evaluation.retrieval import DEPTH
from corpusinc.judges.grading.answers import Source
from corpusinc.llm.settings import Models
from corpusinc.release import layout
from corpusinc.release.read import Release, open_release


def _check_out(out: Path, release: Release) -> None:
    """The ending keeps a slip of the hand from replacing answers or a history."""
    if out.suffix.lower() not in (".html", ".htm") or out.is_dir():
        raise CorpusincError(f"{out} is no name for the report. Name an HTML file, such as report.html.")
    if out.resolve().is_relative_to(release.path.resolve()):
        raise CorpusincError(f"{out} is inside the release, which never changes. Name a file outside it.")


def _is_scored_on(run: Run, release: Release) -> bool:
    made = release.manifest
    questions = made.files.get(layout.EXTENDED if run.extended else layout.QUESTIONS)
    return run.release.questions_sha256 == questions and run.release.documents in (None, made.counts.documents)


def report(
    release: str | PathLike[str] | Release,
    *answers: Source,
    out: str | PathLike[str],
    audit: audits.Given = True,
    history: str | PathLike[str] | None = None,
    namespace: str | None = None,
    judge: str | None = None,
    models: Models | None = None,
    top_k: int = DEPTH,
    progress: bool = False,
) -> Path:
    """Write a report with charts to `out`, and return its path.

    Each of `answers` is scored as `score` would, with `judge` and `top_k`. `history` is a file that `score` appended
    to, and `namespace` the ledger in it. `audit` is True to run the audit, False to leave it out, or one that was run
    before: its result, or a file of its JSON form.
    """
    release = open_release(release)
    _check_out(out := Path(out), release)
    if history is None and namespace is not None:
        raise CorpusincError("--namespace names a ledger in a history. Add --history FILE.")
    # What is quick to refuse goes before what is slow or paid for.
    past = None if history is None else read_history(history, namespace=namespace)
    earlier = None if isinstance(audit, bool) else audits.read(audit, release)
    runs = scored(release, answers, judge, models, top_k, progress)
    found = audits.run(release, progress) if audit is True else earlier
    style = stylesheet()
    page = environment().get_template("report.jinja")
    html = page.render(
        manifest=release.manifest,
        imported=release.imported,
        runs=runs,
        audit=found,
        history=past,
        elsewhere=past and not _is_scored_on(past.reference, release),
        style=Markup(style),
        style_hash=b64encode(hashlib.sha256(style.encode()).digest()).decode(),
        version=version("corpusinc"),
    )
    write_atomically(out, encoded(html))
    return out

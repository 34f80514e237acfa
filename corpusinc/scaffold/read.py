"""Read a scaffold folder: every file, then what they say of each other."""

import unicodedata
from os import PathLike
from pathlib import Path

from corpusinc.core.vocabulary import SOURCE_TYPES, SourceType
from corpusinc.scaffold.bundled import bundled_names, hidden_company, locate
from corpusinc.scaffold.company import read_company
from corpusinc.scaffold.counterparts import read_counterparts
from corpusinc.scaffold.employees import read_employees
from corpusinc.scaffold.folder import OPTIONAL, REQUIRED, read_folder
from corpusinc.scaffold.glossary import read_glossary
from corpusinc.scaffold.initiatives import read_initiatives
from corpusinc.scaffold.leaves import read_leaves
from corpusinc.scaffold.model import Scaffold
from corpusinc.scaffold.problems import Report, ScaffoldError
from corpusinc.scaffold.sources import read_sources
from corpusinc.scaffold.text import decode, prose
from corpusinc.scaffold.topics import Topics
from corpusinc.scaffold.tree import Node, parse_yaml


def read_scaffold(path: str | PathLike[str]) -> Scaffold:
    """Read and check the scaffold in a folder, or a bundled company by name.

    Raise a ScaffoldError with all of its problems if it has any.
    """
    folder = locate(Path(path))
    files, problems = read_folder(folder)
    if not files and str(folder) in bundled_names():
        raise ScaffoldError([hidden_company(folder)])
    reports = {name: Report(name) for name in (*REQUIRED, *OPTIONAL, *files)}
    texts = {name: text for name, data in files.items() if (text := decode(data, reports[name])) is not None}

    def tree(name: str) -> Node | None:
        return parse_yaml(texts[name], reports[name]) if name in texts else None

    company = read_company(texts["company.md"], reports["company.md"]) if "company.md" in texts else None
    employees, directory = read_employees(texts.get("employees.csv"), company, reports["employees.csv"])
    topics = Topics(tree("topics.yaml"), reports["topics.yaml"])
    # The glossary goes first because the other files may call a thing by its codename.
    glossary = read_glossary(tree("glossary.yaml"), topics, reports["glossary.yaml"])
    leaves = read_leaves(tree("leaves.yaml"), topics, reports["leaves.yaml"])
    initiatives = read_initiatives(tree("initiatives.yaml"), topics.names, directory, reports["initiatives.yaml"])
    counterparts = read_counterparts(tree("counterparts.yaml"), reports["counterparts.yaml"])
    guidance = {source: _guidance(source, texts, reports) for source in SOURCE_TYPES}
    sources = read_sources(tree("sources.yaml"), topics.paths, guidance, reports["sources.yaml"])

    for report in reports.values():
        problems += sorted(dict.fromkeys(report.problems), key=lambda problem: problem.line or 0)
    if problems or not company:
        raise ScaffoldError(problems)
    return Scaffold(
        company, tuple(employees), tuple(leaves), tuple(initiatives), glossary, tuple(counterparts), sources, files
    )


def _guidance(source: SourceType, texts: dict[str, str], reports: dict[str, Report]) -> dict[str, str]:
    return {
        unicodedata.normalize("NFC", "/".join(name.split("/")[2:-1])): guidance
        for name, text in texts.items()
        if name.startswith(f"sources/{source}/") and (guidance := prose(text, reports[name]))
    }

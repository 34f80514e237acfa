"""The companies that come with the package, whose names stand in for a scaffold's folder."""

import os
from pathlib import Path

from corpusinc.scaffold.problems import Problem, ScaffoldError

COMPANIES = Path(__file__).parent / "companies"


def bundled_names() -> list[str]:
    return sorted(path.parent.name for path in COMPANIES.glob("*/company.md"))


def locate(path: Path) -> Path:
    """Return the folder that a path or a bundled company's name stands for. An existing folder wins."""
    # Unlike Path's methods, these never raise, so reading the folder gets to say what is wrong with it.
    if os.path.isdir(path) or len(path.parts) != 1:  # noqa: PTH112
        return path
    names = bundled_names()
    if (name := str(path).lower()) in names:
        return COMPANIES / name
    if os.path.lexists(path):
        return path
    advice = f"Give a scaffold's folder, or one of {', '.join(names)}."
    raise ScaffoldError([Problem(str(path), None, f"there is no such folder or bundled company. {advice}")])


def hidden_company(folder: Path) -> Problem:
    """Explain a folder that has a bundled company's name and no scaffold, such as a release built from it."""
    advice = "Rename the folder, or run the command from somewhere else."
    return Problem(str(folder), None, f"this folder holds no scaffold, and hides the bundled company. {advice}")

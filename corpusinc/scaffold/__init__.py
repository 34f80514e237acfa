"""Read, check and start scaffolds: the few files that describe a company."""

from pathlib import Path

from corpusinc.scaffold.bundled import COMPANIES
from corpusinc.scaffold.init import init_scaffold
from corpusinc.scaffold.model import Scaffold
from corpusinc.scaffold.problems import Problem, ScaffoldError
from corpusinc.scaffold.read import read_scaffold

DEFAULT_SCAFFOLD: Path = COMPANIES / "larkspur"

__all__ = ["DEFAULT_SCAFFOLD", "Problem", "Scaffold", "ScaffoldError", "init_scaffold", "read_scaffold"]

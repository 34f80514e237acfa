"""The prompts, and a user's replacements for them."""

from importlib.resources import files
from pathlib import Path

from jinja2 import DictLoader, StrictUndefined, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from corpusinc.core.errors import CorpusincError


class Prompts:
    """A file in `folder` replaces the built-in prompt of the same name. `overrides` holds their text."""

    def __init__(self, folder: Path | None = None) -> None:
        paths = files(__package__).joinpath("prompts").iterdir()
        builtin = {path.name: path.read_text("utf-8") for path in paths if path.name.endswith(".jinja")}
        self.overrides: dict[str, str] = {}
        for path in sorted(folder.iterdir()) if folder else ():
            if path.name in builtin:
                self.overrides[path.name] = _read(path)
            elif not path.name.startswith("."):
                raise CorpusincError(f"{path} replaces no prompt. The prompts are {', '.join(sorted(builtin))}.")
        self._environment = ImmutableSandboxedEnvironment(
            loader=DictLoader(builtin | self.overrides), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
        )

    def render(self, prompt: str, /, **values: object) -> str:
        try:
            return self._environment.get_template(f"{prompt}.jinja").render(values).strip()
        except TemplateError as error:
            line = f", line {error.lineno}" if hasattr(error, "lineno") else ""
            known = ", ".join(sorted(values))
            raise CorpusincError(f"{prompt}.jinja{line}: {error.message}. Its variables are {known}.") from None


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeError:
        raise CorpusincError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None

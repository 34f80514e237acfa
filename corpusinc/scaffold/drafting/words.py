"""The kinds of text in a model's reply. Text that cannot be used becomes "", so that one bad item spoils no others."""

import re
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator

from corpusinc.scaffold.text import fold, one_line, uncapitalized

_PLACEHOLDER = re.compile(r"(?i)(n/?a|nan|none|null|string|tbd|unknown|name|title)\.?|.*(\[.*\]|\{.*\}|<!--|-->).*")


def _tidy(text: str) -> str:
    try:
        line = one_line(text.replace("\\n", " ").replace("**", ""))
    except ValueError:
        return ""
    return "" if _PLACEHOLDER.fullmatch(line) else line


def _prose(text: str) -> str:
    line = _tidy(text)
    return line if re.match(r"[\"']?[^\W_]", line) else ""


def _label(text: str) -> str:
    """A name starts with a letter or digit and has no cell separator, so no spreadsheet takes it for a formula."""
    line = _tidy(text).strip("\"'").rstrip(". ")
    return line if re.fullmatch(r"[^\W_][^=<>;|\\]{0,69}", line) and any(map(str.isalpha, line)) else ""


def _topic(text: str) -> str:
    return re.sub(" ?/ ?", " and ", _label(text)).strip()


def _person(text: str) -> str:
    name = re.sub(r"^(Dr|Prof|Mrs?|Ms)\.? |(?<=\w)( \w+),.*", r"\2", _label(text))
    return "" if re.search(r"[\d,()/:@_]", name) else name


def _unit(text: str) -> str:
    line = _tidy(text)
    return line if len(line) <= 30 else ""


Prose = Annotated[str, AfterValidator(_prose)]
Label = Annotated[str, AfterValidator(_label)]
TopicName = Annotated[str, AfterValidator(_topic)]
PersonName = Annotated[str, AfterValidator(_person)]
Unit = Annotated[str, AfterValidator(_unit)]


def common_noun(name: str, language: str) -> str:
    """Undo the Title Case that models give to names, except in words like "MRI". Other languages have their rules."""
    return uncapitalized(name) if language == "English" else name


def phrase(text: str, language: str) -> str:
    """Fit text for the middle of a sentence."""
    lower = language == "English" and re.match(r"A |[A-Z][a-z]+\b", text)
    return (text[0].lower() + text[1:] if lower else text).removesuffix(".")


class Names:
    """Names that are in use, in any spelling that the scaffold's reader takes for the same."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._taken = {"", *map(fold, names)}

    def free(self, name: str) -> bool:
        return fold(name) not in self._taken

    def claim(self, name: str) -> bool:
        """Take a name, and say whether it was free."""
        free = self.free(name)
        self._taken.add(fold(name))
        return free

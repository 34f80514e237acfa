"""The template language of kind and phrase files: `[this|that]`, `{slot}`, and a leading `(nature)` tag.

A slot's value is inserted as it is and never parsed, so text from a scaffold stays text.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

_TOKEN = re.compile(r"\{\w+\}|[\[\]|]|[^\[\]|{]+|\{")
_TAG = re.compile(r"\(([a-z, ]+)\) ")
_KEEPS_CAPITAL = re.compile(r"I\b|[A-Z]\.?[A-Z]|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day")


@dataclass(frozen=True, slots=True)
class _Slot:
    name: str
    capital: bool


_Nodes = tuple["str | _Slot | list[_Nodes]", ...]


def capital(text: str) -> str:
    """Raise the first letter, unless the word has a spelling of its own, like ePOD."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


@cache
def tagged(template: str) -> tuple[tuple[str, ...], str]:
    """Split a template into the natures that it is limited to, if any, and its text."""
    tag = _TAG.match(template)
    return (tuple(tag[1].replace(",", " ").split()), template[tag.end() :]) if tag else ((), template)


def suits(template: str, nature: str) -> bool:
    natures = tagged(template)[0]
    return not natures or nature in natures


@cache
def _parse(template: str) -> _Nodes:
    open_choices: list[list[list[str | _Slot | list[_Nodes]]]] = [[[]]]
    for token in _TOKEN.findall(tagged(template)[1]):
        if token == "[":
            open_choices.append([[]])
        elif token == "{" or (token in "|]" and len(open_choices) == 1):
            raise ValueError(f"stray {token} in: {template}")
        elif token == "|":
            open_choices[-1].append([])
        elif token == "]":
            options = open_choices.pop()
            open_choices[-1][-1].append([tuple(option) for option in options])
        elif token[0] == "{":
            open_choices[-1][-1].append(_Slot(token[1:-1].lower(), token[1].isupper()))
        else:
            open_choices[-1][-1].append(token)
    if len(open_choices) > 1:
        raise ValueError(f"unclosed [ in: {template}")
    return tuple(open_choices[0][0])


def _undoubled(value: str, text: str) -> str:
    """Drop the first word of a text if the value before it ends with that word: "the leave policy policy change"."""
    word = value[max(0, value.rfind(" ")) :]
    doubled = word[:1] == " " and text.startswith(word) and not text[len(word) : len(word) + 1].isalpha()
    return text[len(word) :] if doubled else text


def _expand(nodes: _Nodes, rng: Random, slot: Callable[[str], str], pieces: list[str], inline: bool) -> None:
    value = ""
    for node in nodes:
        if isinstance(node, str):
            if value:
                node, value = _undoubled(value, node), ""
            first = inline and not pieces and not _KEEPS_CAPITAL.match(node)
            if node.startswith("'s ") and pieces and pieces[-1].endswith("s"):
                node = "'" + node[2:]
            pieces.append(node[0].lower() + node[1:] if first else node)
        elif isinstance(node, _Slot):
            value = slot(node.name)
            pieces.append(capital(value) if node.capital and (pieces or not inline) else value)
        else:
            value = ""
            _expand(node[int(rng.random() * len(node))], rng, slot, pieces, inline)


def render(template: str, rng: Random, slot: Callable[[str], str], *, inline: bool = False) -> str:
    """Make one of the texts that a template allows; if `inline`, cased as it would be in mid-sentence."""
    pieces: list[str] = []
    _expand(_parse(template), rng, slot, pieces, inline)
    return "".join(pieces)

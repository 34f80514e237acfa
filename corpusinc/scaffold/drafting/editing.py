"""Changes a YAML file by splicing text into it, so that its comments, quotes and layout stay as they were typed.

Each splice is read back with the scaffold's own reader. Unless it means exactly what was intended, it is refused.
That covers whatever the splices do not foresee, such as a list that an alias shares.
"""

import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from itertools import pairwise
from textwrap import indent
from typing import Any

import yaml
from charset_normalizer import from_bytes

from corpusinc.scaffold.problems import Report
from corpusinc.scaffold.text import ENCODINGS, decode, fold, one_line
from corpusinc.scaffold.tree import LOADER, Node, parse_yaml

Steps = Sequence[str | int]


class CannotEdit(Exception):
    """The change cannot be made without altering something else."""


class _Dumper(yaml.SafeDumper):
    """Indents lists under their keys, as people do, and puts a tuple on one line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True))


def block(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)


def _inline(value: object) -> str:
    return block((value,)).strip()[1:-1]


def field(mapping: object, name: str) -> Any:
    """Return a mapping's value for a key in any case, or ""."""
    pairs = mapping.items() if isinstance(mapping, dict) else ()
    return next((value for written, value in pairs if fold(written) == fold(name)), "")


class YamlText:
    """A path is the keys, in any case, and list positions that lead to a value."""

    def __init__(self, data: bytes) -> None:
        text = str(from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False).best() or "")
        self._line_end = "\r\n" if "\r\n" in text else "\n"
        self._text = re.sub("\r\r\n|\r\n?", "\n", text).removesuffix("\n") + "\n" if text else ""
        self._data = _meaning(self._text)
        self.changed = False

    def encode(self) -> bytes:
        return self._text.replace("\n", self._line_end).encode()

    def get(self, path: Steps) -> Any:
        """Return the value as lists, dicts and text, or "" if there is none."""
        value = self._data
        for step in path:
            value = value[step] if isinstance(step, int) else field(value, step)
        return value

    def add(self, path: Steps, value: Any) -> None:
        """Append items to a list, or fill a value that is blank or absent."""
        nodes, column = self._find(path)
        for step in reversed(path[len(nodes) - 1 :]):
            value = {step: value}
        path, node = path[: len(nodes) - 1], nodes[-1]
        old, new = self.get(path), _meaning(block([value]))[0]
        start, end = self._span(node) if node else (0, 0)
        # A blank value is replaced, and with it any comment between its brackets.
        if type(old) is not type(new) if old else "#" in self._text[start:end]:
            raise CannotEdit
        if not old and not path:
            text = self._text[:start] + self._text[end:]
            text += "\n" * bool(text) + block(value)
        elif not old and (_is_flow(nodes[-2]) or isinstance(value, str)):
            text = self._splice(start, end, " " * (start == end) + _inline(value))
        elif not old:
            below = self._line_after(end)
            text = self._text[:start].rstrip(" ") + self._text[end:below]
            text += indent(block(value), " " * (column + 2)) + self._text[below:]
        elif _is_flow(node):
            last = node.value[-1]
            end = self._span(last[1] if isinstance(last, tuple) else last)[1]
            text = self._splice(end, end, ", " + _inline(value)[1:-1])
        else:
            end = self._block_end(node, column)
            text = self._splice(end, end, indent(block(value), " " * node.start_mark.column))
        self._accept(text, path, (old + new if isinstance(old, list) else old | new) if old else new)

    def expand(self, path: Steps, key: str) -> None:
        """Turn a list's bare item into a mapping that has it under `key`."""
        *_, parent, node = self._whole(path)[0]
        start, end = self._span(node)
        pair = f"{key}: {self._text[start:end]}"
        self._accept(self._splice(start, end, f"{{{pair}}}" if _is_flow(parent) else pair), path, {key: self.get(path)})

    def group(self, path: Steps, groups: Mapping[str, Sequence[int]]) -> None:
        """Turn a list into a mapping of lists. Each item takes its comments along."""
        (*_, parent, node), column = self._whole(path)
        items = self.get(path)
        if _is_flow(node):
            (start, end), pieces = self._span(node), self._flow_items(node)
            pairs = [f"{_inline(name)}: [{', '.join(pieces[i] for i in places)}]" for name, places in groups.items()]
            if _is_flow(parent):
                text = self._splice(start, end, f"{{{', '.join(pairs)}}}")
            else:
                below = self._line_after(end)
                text = self._text[:start].rstrip(" ") + self._text[end:below]
                text += "".join(f"{' ' * (column + 2)}{pair}\n" for pair in pairs) + self._text[below:]
        else:
            edges = self._edges(node, column)
            pieces, depth = [self._text[a:b] for a, b in pairwise(edges)], max(node.start_mark.column, column + 2)
            shift = " " * (depth + 2 - node.start_mark.column)
            body = "".join(
                f"{' ' * depth}{_inline(name)}:\n" + "".join(indent(pieces[i], shift) for i in places)
                for name, places in groups.items()
            )
            text = self._splice(edges[0], edges[-1], body)
        self._accept(text, path, {name: [items[i] for i in places] for name, places in groups.items()})

    def keep(self, path: Steps, places: Sequence[int]) -> None:
        """Remove a list's other items, with their comments."""
        (*_, node), column = self._whole(path)
        kept = [self.get(path)[i] for i in places]
        if _is_flow(node):
            pieces = self._flow_items(node)
            self._accept(self._splice(*self._span(node), f"[{', '.join(pieces[i] for i in places)}]"), path, kept)
        else:
            edges = self._edges(node, column)
            body = "".join(self._text[edges[i] : edges[i + 1]] for i in places)
            self._accept(self._splice(edges[0], edges[-1], body), path, kept or "")

    def repeat(self, key: str, keys: Sequence[str]) -> None:
        """Replace a top-level entry with a copy under each of `keys`."""
        (root, node), column = self._whole([key])
        start, middle = self._span(next(name for name, value in root.value if value is node))
        is_block = isinstance(node, yaml.CollectionNode) and not _is_flow(node)
        end = self._block_end(node, column) if is_block else self._line_after(self._span(node)[1])
        copies = f"\n{' ' * column}".join(_inline(new) + self._text[middle:end] for new in keys)
        others = {name: value for name, value in self._data.items() if fold(name) != fold(key)}
        self._accept(self._splice(start, end, copies), [], others | dict.fromkeys(keys, self.get([key])))

    def _accept(self, text: str, path: Steps, value: object) -> None:
        """Take the new text if it means the old, with `value` at `path`."""
        top = [deepcopy(self._data)]
        holder: Any = top
        place: str | int = 0
        for step in path:
            holder = holder[place]
            place = step if isinstance(step, int) else next((k for k in holder if fold(k) == fold(step)), step)
        holder[place] = value
        if (meaning := _meaning(text)) != top[0]:
            raise CannotEdit
        self._text, self._data, self.changed = text, meaning, True

    def _find(self, path: Steps) -> tuple[list[Any], int]:
        """Return the nodes from the root down, as far as the path exists, and the column of the last key."""
        try:
            nodes, column = [yaml.compose(self._text, LOADER)], -1
        except yaml.YAMLError:
            raise CannotEdit from None
        for step in path:
            node = nodes[-1]
            if isinstance(step, int) and isinstance(node, yaml.SequenceNode):
                nodes.append(node.value[step])
                column = node.start_mark.column
                continue
            pairs = node.value if isinstance(node, yaml.MappingNode) else ()
            found = next((pair for pair in pairs if fold(one_line(pair[0].value)) == fold(str(step))), None)
            if not found:
                break
            nodes.append(found[1])
            column = found[0].start_mark.column
        return nodes, column

    def _whole(self, path: Steps) -> tuple[list[Any], int]:
        nodes, column = self._find(path)
        if len(nodes) <= len(path):
            raise CannotEdit
        return nodes, column

    def _span(self, node: Any) -> tuple[int, int]:
        # The C and Python parsers agree on lines and columns, but not on offsets.
        starts = [0, *(found.end() for found in re.finditer("[\n\x85\u2028\u2029]", self._text))]
        return tuple(starts[mark.line] + mark.column for mark in (node.start_mark, node.end_mark))

    def _line_after(self, place: int) -> int:
        return self._text.find("\n", place) + 1

    def _above_comments(self, place: int, deepest: int) -> int:
        """Go to the start of the line, and up over blank lines and comments that are indented `deepest` or less."""
        place = self._text.rfind("\n", 0, place) + 1
        while place:
            above = self._text.rfind("\n", 0, place - 1) + 1
            bare = re.fullmatch(r"( *)(#.*)?\n", self._text[above:place])
            if not bare or (bare[2] and len(bare[1]) > deepest):
                break
            place = above
        return place

    def _block_end(self, node: Any, column: int) -> int:
        """A block runs up to the next token, but the comments just before that belong to what follows."""
        return self._above_comments(self._span(node)[1], column)

    def _edges(self, node: Any, column: int) -> list[int]:
        """Return where each item of a block list starts, with the comments above it, and where the list ends."""
        starts = [self._above_comments(self._span(item)[0], node.start_mark.column) for item in node.value]
        return [*starts, self._block_end(node, column)]

    def _flow_items(self, node: Any) -> list[str]:
        spans = [self._span(item) for item in node.value]
        start, end = self._span(node)
        # A comment between the items would be lost.
        if any("#" in self._text[a:b] for (_, a), (b, _) in pairwise([(start, start), *spans, (end, end)])):
            raise CannotEdit
        return [self._text[a:b] for a, b in spans]

    def _splice(self, start: int, end: int, text: str) -> str:
        return self._text[:start] + text + self._text[end:]


def _is_flow(node: Any) -> bool:
    return bool(getattr(node, "flow_style", False))


def _meaning(text: str) -> Any:
    report = Report("")
    root = parse_yaml(decode(text.encode(), report) or "", report)
    return _plain(root) if root and not report.problems else None


def _plain(node: Node) -> object:
    if isinstance(node.value, dict):
        return {name: _plain(child) for name, child in node.value.items()}
    return [_plain(item) for item in node.value] if isinstance(node.value, list) else node.value

"""YAML as a tree of text that remembers its lines.

It is built from the parser's events, so that no scalar is converted and the limits apply before any work is done.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from corpusinc.scaffold.problems import Report
from corpusinc.scaffold.text import one_line

MAX_DEPTH = 20
MAX_VALUES = 200_000

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"this is nested more than {MAX_DEPTH} levels deep. Flatten it."
_NULLS = {"~", "null", "Null", "NULL"}


@dataclass(frozen=True, slots=True)
class Node:
    """Text, a list or a mapping. An absent value is "", and a value in a mapping has the line of its key."""

    value: "str | list[Node] | dict[str, Node]"
    line: int


class _Refused(Exception):
    """The rest of the file is not worth reading. The arguments are a line and a message."""


def parse_yaml(text: str, report: Report, first_line: int = 1) -> Node | None:
    """Return the file's tree, or None after reporting why it has none."""
    builder = _Builder(text, report, first_line)
    try:
        return builder.document()
    except _Refused as refusal:
        report.add(*refusal.args)
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket is noticed long after the place where it opens.
        unclosed = re.search("quoted scalar|flow (seq|map)|simple key", error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        index = min(mark.line if mark else 0, len(builder.lines) - 1)
        message = f"this is not valid YAML ({error.problem}). {_advice(builder.lines[index])}"
        # The scanner looks ahead along a line, and can reach a limit of its own before ours.
        report.add(first_line + index, _TOO_DEEP if "nesting depth" in str(error.problem) else message)
    except yaml.reader.ReaderError as error:
        line = first_line + text.count("\n", 0, max(text.find(chr(error.character)), 0))
        report.add(line, f"the text has the control character U+{error.character:04X}. Remove it.")
    return None


def _advice(line: str) -> str:
    if line.lstrip().startswith("```"):
        return "Remove the lines of backticks around it."
    if "\t" in line:
        return "Indent with spaces, not tabs."
    return "Check the indentation and brackets, and quote text that has a colon or starts with a symbol."


class _Builder:
    def __init__(self, text: str, report: Report, first_line: int) -> None:
        self.events: Iterator[yaml.Event] = yaml.parse(text, LOADER)
        self.lines = re.split("[\n\x85\u2028\u2029]", text)
        self.report = report
        self.first_line = first_line
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = 0
        self.deepest = 0

    def document(self) -> Node:
        roots = [self.node(event, 1) for event in self.events if isinstance(event, yaml.NodeEvent)]
        roots = [root for root in roots if root.value not in ("", *_NULLS)]
        if len(roots) > 1:
            raise _Refused(roots[1].line, 'a second YAML document starts here. Remove the "---" above it.')
        return roots[0] if roots else Node("", self.first_line)

    def node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark
        line = self.first_line + event.start_mark.line
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _Refused(
                    line, f'"*{event.anchor}" refers to no finished anchor. If it is text, put it in quotes.'
                )
            node, values, height = self.anchors[event.anchor]
            self.count(values, depth + height, line)
            return Node(node.value, line)
        if (tag := getattr(event, "tag", None)) and not tag.startswith("tag:yaml.org"):
            self.report.add(line, f'YAML reads "{tag}" as a tag. Put quotes around the text.')
        values_before, deepest_before = self.values, self.deepest
        self.deepest = 0
        # Long text counts as several values, or aliases of it could still add up to gigabytes.
        self.count(1 + len(getattr(event, "value", "")) // 100, depth, line)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(self.scalar(event, line), line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node([self.node(child, depth + 1) for child in self.children()], line)
        else:
            node = Node(self.mapping(depth), line)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return node

    def count(self, values: int, depth: int, line: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise _Refused(line, _TOO_DEEP)
        if self.values > MAX_VALUES:
            raise _Refused(line, f"the file has more than {MAX_VALUES:,} values, counting each use of an alias.")

    def children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def scalar(self, event: yaml.ScalarEvent, line: int) -> str:
        """Return the text, and report valid YAML that cannot be what its writer meant."""
        start, end = event.start_mark, event.end_mark
        text: str = event.value
        if event.style or not text or not start or not end:
            return text
        for index in range(start.line + 1, end.line + 1):
            if self.lines[index].lstrip().startswith("- "):
                self.report.add(self.first_line + index, "this item runs on from the line above. Line up the dashes.")
        if re.match(r" #\d", self.lines[end.line][end.column : end.column + 3]):
            self.report.add(line, f'YAML reads the "#" after "{text}" as a comment. Put quotes around the text.')
        # Word processors curl the quotes, and YAML then takes them for part of the text.
        curled = re.fullmatch("“([^“”]*)”|‘([^‘]*)’", text)
        return curled[0][1:-1] if curled else text

    def mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        seen: dict[str, int] = {}
        for event in self.children():
            key = self.node(event, depth + 1)
            value_event = next(self.events)
            value = self.node(value_event, depth + 1).value
            if isinstance(value_event, yaml.ScalarEvent) and not value_event.style and value in _NULLS:
                value = ""
            name = self.key(key)
            if name == "<<":
                for base in value if isinstance(value, list) else [Node(value, key.line)]:
                    if not isinstance(base.value, dict):
                        raise _Refused(key.line, '"<<" can only merge mappings.')
                    merged = base.value | merged
            elif name.casefold() in seen:
                first = seen[name.casefold()]
                self.report.add(key.line, f'the key "{name}" is already on line {first}. Merge the two, or rename one.')
            elif name:
                seen[name.casefold()] = key.line
                entries[name] = Node(value, key.line)
        return {name: node for name, node in merged.items() if name.casefold() not in seen} | entries

    def key(self, node: Node) -> str:
        try:
            if isinstance(node.value, str) and (name := one_line(node.value)):
                return name
            self.report.add(node.line, "a name is needed before the colon.")
        except ValueError as error:
            self.report.add(node.line, f"the key {error}")
        return ""

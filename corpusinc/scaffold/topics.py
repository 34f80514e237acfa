"""topics.yaml: the topic tree and the things at its leaves."""

from dataclasses import replace
from typing import Annotated, get_args

from corpusinc.core.vocabulary import NATURES, Audience, Nature
from corpusinc.scaffold.index import Index
from corpusinc.scaffold.model import Leaf, Thing
from corpusinc.scaffold.natures import back_office, infer_nature
from corpusinc.scaffold.problems import Report, closest
from corpusinc.scaffold.records import Line, Nested, Phrase, Record, checked, entries, items, texts
from corpusinc.scaffold.text import bare, uncapitalized
from corpusinc.scaffold.tree import Node

TopicPath = tuple[str, ...]


def _nature(text: str) -> str:
    if text.lower() not in NATURES:
        hint = f' Did you mean "{match}"?' if (match := closest(text, NATURES)) else ""
        raise ValueError(f'must be one of {", ".join(NATURES)}, not "{text}".{hint}')
    return text.lower()


def _audience(text: str) -> str:
    if text.lower() not in get_args(Audience):
        raise ValueError(f'must be customers, backstage or staff, not "{text}".')
    return text.lower()


class _Thing(Record, frozen=True):
    name: Line
    also: Nested | None = None
    described: Phrase | None = None
    nature: Annotated[Nature, checked(_nature)] | None = None
    audience: Annotated[Audience, checked(_audience)] | None = None


class Topics:
    """The tree, with the look-ups that the optional files need."""

    def __init__(self, root: Node | None, report: Report) -> None:
        self.paths: Index[TopicPath] = Index("topics.yaml")
        self.names: Index[str] = Index("topics.yaml")
        self.leaf_things: dict[TopicPath, list[str]] = {}
        self._things: dict[str, Thing] = {}
        self._places: dict[str, str] = {}
        self._read_branch(root, (), report)
        if root and not root.value and not report.problems:
            report.add(None, 'there are no topics. Add one, such as "Operations:", with a list of things below it.')
        self.paths.complete = self.names.complete = bool(self.leaf_things)

    def leaves(self) -> list[Leaf]:
        return [Leaf(path, tuple(self._things[name] for name in names)) for path, names in self.leaf_things.items()]

    def add_alias(self, name: str, alias: str, line: int, report: Report) -> None:
        """Give a thing another name, unless it has it already."""
        if self.names.get(alias) != name and self._claim(alias, name, line, report):
            thing = self._things[name]
            self._things[name] = replace(thing, also=(*thing.also, alias))

    def _read_branch(self, node: Node | None, parent: TopicPath, report: Report) -> None:
        for name, child in entries(node, 'the file must start with a topic, such as "Operations:".', report):
            path = (*parent, name)
            if self.paths.get("/".join(path)):
                report.add(child.line, f'the path "{"/".join(path)}" names two topics. Rename one.')
            self.paths.add("/".join(path), path)
            if child.value and isinstance(child.value, dict):
                self._read_branch(child, path, report)
                continue
            self.leaf_things[path] = []
            listed = items(child, f'the things of "{name}"', report)
            for item in listed or [Node(uncapitalized(name), child.line)]:
                self._read_thing(item, path, report)

    def _read_thing(self, node: Node, path: TopicPath, report: Report) -> None:
        if isinstance(node.value, dict) and len(node.value) == 1:
            [(written, child)] = node.value.items()
            if not closest(written, _Thing.model_fields, cutoff=0.7):
                advice = 'For a subtopic, remove the "- ". For a thing, write "- name: ..." or quote the whole text.'
                report.add(child.line, f'"{written}" is followed by a colon inside a list of things. {advice}')
                return
        record = _Thing.read(node, "a thing", report, shorthand="name")
        if not record:
            return
        name = bare(record.name)
        if not self._claim(name, name, record.lines["name"], report):
            return
        nature = record.nature or infer_nature(name, record.described, path)
        audience = record.audience or ("staff" if nature != "offering" and back_office(path) else "customers")
        self._things[name] = Thing(name, nature, described=record.described, audience=audience)
        self.leaf_things[path].append(name)
        for alias, line in texts(record.also, '"also"', report):
            if record.also and isinstance(record.also.value, str) and "," in alias:
                report.add(line, f'"also" has a comma. Write [{alias}] for several names, or ["{alias}"] for one.')
            self.add_alias(name, alias, line, report)

    def _claim(self, word: str, name: str, line: int, report: Report) -> bool:
        if owner := self.names.get(word):
            report.add(line, f'"{word}" already names "{owner}" ({self._places[owner]}). Make one more specific.')
            return False
        self.names.add(word, name)
        self._places.setdefault(name, f"{report.file}, line {line}")
        return True

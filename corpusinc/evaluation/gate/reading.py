"""Reads a gate from YAML. Whatever could let a run pass unchecked is an error, and all errors are named at once."""

import re
from collections.abc import Collection, Iterator, Sequence
from os import PathLike
from pathlib import Path

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Question
from corpusinc.core.vocabulary import EXTENDED_TYPES, QUESTION_TYPES, SOURCE_TYPES
from corpusinc.evaluation.gate.thresholds import COUNTS, EACH, GATED, LOWER_IS_BETTER, OVERALL, Gate, Threshold, scopes
from corpusinc.scaffold.problems import Report
from corpusinc.scaffold.text import decode, key
from corpusinc.scaffold.tree import Node, parse_yaml

FORMAT = 1
MAX_BYTES = 100_000

_SHOWN = 20
_EXAMPLE = "score: {warn: 70, fail: 50}"
_KINDS = {"categories": "category", "sources": "source"}
_STANDARD: dict[str, tuple[str, ...]] = {"category": (*QUESTION_TYPES, *EXTENDED_TYPES), "source": SOURCE_TYPES}


def _entries(node: Node, known: Collection[str], example: str, report: Report) -> dict[str, Node]:
    """Return a mapping's values by the known spelling of their keys."""
    if not isinstance(node.value, dict) or not node.value:
        report.add(node.line, f'this needs entries such as "{example}", indented under their heading.')
        return {}
    spellings = {key(name): name for name in known}
    found: dict[str, Node] = {}
    for written, value in node.value.items():
        name = written if written in known else spellings.get(key(written))
        if name is None:
            advice = report.suggest(written, known, f"Check the indentation, or use one of: {', '.join(known)}.")
            report.add(value.line, f'"{written[:60]}" is not known here.{advice}')
        elif name in found:
            report.add(value.line, f'"{name}" is already on line {found[name].line}. Keep one.')
        else:
            found[name] = value
    return found


def _text(node: Node) -> str:
    return node.value.strip() if isinstance(node.value, str) else ""


def _limit(node: Node | None, metric: str, report: Report) -> float | None:
    if node is None:
        return None
    text = _text(node)
    match = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+) ?(%?)", text)
    if not match:
        what = f'"{text[:60]}" is not a threshold' if text else "this needs a threshold"
        report.add(node.line, f"{what}. Write one number, not below zero, such as 70 or 72.5.")
        return None
    value, percent = float(match[1]), bool(match[2])
    if metric in COUNTS:
        if not percent:
            return value
        report.add(node.line, f'{metric} is a count. Remove the "%".')
    elif value > 100:
        report.add(node.line, f"{metric} runs from 0 to 100, so no run could reach {value:g}. Lower it.")
    elif 0 < value <= 1 and not percent:
        report.add(node.line, f'{metric} runs from 0 to 100. Write {100 * value:g}, or "{value:g}%" if you mean that.')
    else:
        return value
    return None


def _thresholds(scope: str, node: Node, report: Report) -> Iterator[Threshold]:
    for metric, given in _entries(node, GATED, _EXAMPLE, report).items():
        if not isinstance(given.value, dict):
            report.add(given.line, f'{metric} needs "warn", "fail" or both, as in "{_EXAMPLE}".')
            continue
        levels = _entries(given, ("warn", "fail"), "fail: 50", report)
        warn, fail = (_limit(levels.get(level), metric, report) for level in ("warn", "fail"))
        if warn is not None and fail is not None and (warn > fail if metric in LOWER_IS_BETTER else warn < fail):
            report.add(given.line, f"{metric} would fail at {fail:g} before it warns at {warn:g}. Swap the two.")
        yield Threshold(scope, metric, warn, fail)


def _gate(root: Node, present: Collection[str], report: Report) -> Gate:
    stated = root.value.get("format") if isinstance(root.value, dict) else None
    if stated and re.fullmatch("[0-9]{1,9}", _text(stated)) and int(_text(stated)) > FORMAT:
        report.add(stated.line, f"format {_text(stated)} needs a newer corpusinc. Upgrade it.")
        return Gate(())
    top = _entries(root, (OVERALL, *_KINDS, "min_questions", "format"), f"{OVERALL}: {{{_EXAMPLE}}}", report)
    if "format" in top and _text(top["format"]) != str(FORMAT):
        report.add(top["format"].line, f'this is not a known format. Write "format: {FORMAT}".')
    found = list(_thresholds(OVERALL, top[OVERALL], report)) if OVERALL in top else []
    for heading, kind in _KINDS.items():
        if heading in top:
            own = (scope.removeprefix(f"{kind}:") for scope in present if scope.startswith(f"{kind}:"))
            names = dict.fromkeys((EACH, *_STANDARD[kind], *own))
            for name, node in _entries(top[heading], names, f"{EACH}: {{{_EXAMPLE}}}", report).items():
                found += _thresholds(f"{kind}:{name}", node, report)
    least = 1
    if given := top.get("min_questions"):
        if re.fullmatch("[1-9][0-9]{0,8}", _text(given)):
            least = int(_text(given))
        else:
            report.add(given.line, "min_questions must be a whole number, such as 10.")
    if not found and not report.problems:
        report.add(None, f'there is no threshold. Add one, such as "{OVERALL}: {{{_EXAMPLE}}}".')
    return Gate(tuple(sorted(found, key=lambda threshold: (threshold.scope, threshold.metric))), least)


def read_gate(file: str | PathLike[str], questions: Sequence[Question]) -> tuple[Gate, list[str]]:
    """Return the gate, and a note if it names scopes that these questions lack. One gate may serve several sets."""
    try:
        with Path(file).open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise CorpusincError(f"The gate {file} cannot be read: {error.strerror}. Name a YAML file.") from None
    if len(data) > MAX_BYTES:
        raise CorpusincError(f"{file} is larger than {MAX_BYTES // 1000} kB. Name the gate's YAML file.")
    report, present = Report(str(file)), scopes(questions)
    text = decode(data, report)
    root = None if text is None else parse_yaml(text, report)
    gate = root and _gate(root, present, report)
    if report.problems or not gate:
        lines = [str(problem) for problem in sorted(report.problems, key=lambda problem: problem.line or 0)]
        more = [f"There are {len(lines) - _SHOWN:,} more problems."] * (len(lines) > _SHOWN)
        raise CorpusincError("\n".join(lines[:_SHOWN] + more))
    gate.applied(questions)
    named = dict.fromkeys(threshold.scope for threshold in gate.thresholds if not threshold.scope.endswith(f":{EACH}"))
    absent = [scope for scope in named if scope not in present]
    return gate, [f"{file} has thresholds for {', '.join(absent)}, where this set has no question."] * bool(absent)

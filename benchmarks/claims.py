"""Measures the claim matcher on data/claims.jsonl, whose messages a model wrote and labelled.

The rules were fitted to the "dev" split. Only "held_out" shows how they do on unseen text, so fix no rule by it
without writing a new one.

Run `python benchmarks/claims.py`, with `--errors` to list the dev cases that it gets wrong.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

from corpusinc.core.claims import claim
from corpusinc.generator.kind import kinds
from corpusinc.generator.model.reading import context

CASES = Path(__file__).parents[1] / "data" / "claims.jsonl"


def accepted(case: dict[str, Any]) -> bool:
    kind, name = kinds()[case["kind"]], case["attribute"]
    known = context(kind, name, case["own"], case["foreign"], [case["given"]])
    return claim(kind.attributes[name].type, case["value"], case["text"], known) is not None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--errors", action="store_true", help="list the dev cases that the matcher gets wrong")
    show_errors = parser.parse_args().errors
    groups: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for case in map(json.loads, CASES.read_text(encoding="utf-8").splitlines()):
        found, stated = accepted(case), case["label"] == "stated"
        for group in (f"{case['label']}, {case['wording']}", "all positives" if stated else "all negatives"):
            groups[case["split"], group].append(found)
        if show_errors and case["split"] == "dev" and found != stated:
            print(f"{case['label']}: {case['value']!r} in {case['text']!r}")
    print(f"{'split':<10}{'cases':<26}{'accepted':>12}")
    for (split, group), results in sorted(groups.items()):
        print(f"{split:<10}{group:<26}{sum(results):>6} / {len(results):<4}{sum(results) / len(results):>8.1%}")


if __name__ == "__main__":
    main()

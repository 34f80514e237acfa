"""Measures how each command grows with the corpus: python benchmarks/commands.py SMALL LARGE [--only verify audit]

Each command runs in a process of its own, one at a time, with an empty cache for each release. The audit reuses the
BM25 baseline's index. `correct` gets a copy with planted errors, so that it writes a new release. It exits with 1 if
a command takes over 1.2 times as long for each document, or any but the BM25 baseline over twice the memory.
It needs Linux or macOS.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

FORMATS = ("jsonl", "beir", "mteb", "trec", "onyx", "native")
# In the order that they run. RELEASE, ANSWERS, PLANTED, RIGHT, GOLD and OUT are filled in.
COMMANDS = {
    "verify": "verify RELEASE",
    "show": "show RELEASE GOLD",
    "baseline bm25": "baseline bm25 RELEASE --out ANSWERS",
    "score": "score RELEASE ANSWERS",
    "correct": "correct PLANTED ANSWERS RIGHT --out OUT",
    "subset": "subset RELEASE --docs 2000 --out OUT",
    "audit": "audit RELEASE",
    **{f"export {name}": f"export RELEASE --format {name} --out OUT" for name in FORMATS},
}
PLANT = "plant RELEASE --out PLANTED --answers RIGHT"
TIME_A_DOCUMENT, MEMORY = 1.2, 2


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float


def run(command, words, home):
    """A child's peak starts from its parent's size, which is why this script does not import corpusinc."""
    arguments = [sys.executable, "-m", "corpusinc", *(str(words.get(word, word)) for word in command.split())]
    with TemporaryFile() as log:
        start = time.perf_counter()
        child = subprocess.Popen(arguments, stdout=log, stderr=log, env=os.environ | {"CORPUSINC_HOME": str(home)})
        _, status, used = os.wait4(child.pid, 0)
        wall, child.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        if child.returncode:
            log.seek(0)
            print(f"{' '.join(arguments[2:])} failed:\n{log.read().decode(errors='replace')[-2000:]}", file=sys.stderr)
            return None
    return Cost(wall, used.ru_utime + used.ru_stime, used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def measure(release, names, scratch):
    with (release / "questions.jsonl").open(encoding="utf-8") as lines:
        gold = next(doc_id for line in lines for doc_id in json.loads(line)["expected_doc_ids"])
    with TemporaryDirectory(dir=scratch) as folder:
        words = {word: Path(folder, word.lower()) for word in ("ANSWERS", "PLANTED", "RIGHT", "OUT")}
        words |= {"RELEASE": release, "GOLD": gold}
        costs, home = {}, Path(folder, "home")
        if "baseline bm25" not in names and {"score", "correct", "audit"} & set(names):
            run(COMMANDS["baseline bm25"], words, home)
        for name in names:
            if name == "correct":
                run(PLANT, words, home)
            costs[name] = run(COMMANDS[name], words, home)
            shutil.rmtree(words["OUT"], ignore_errors=True)
            print(f"{release}: {name}: {costs[name]}", file=sys.stderr, flush=True)
    return costs


def row(name, small, large, growth, clock):
    """Return the table's cells, and whether the command kept within its limits."""
    if not (small and large):
        return [f"`{name}`", *[""] * 7, "failed"], False
    before, after = getattr(small, clock), getattr(large, clock)
    slower, larger = after / before, large.megabytes / small.megabytes
    kept = slower <= TIME_A_DOCUMENT * growth and (larger <= MEMORY or name == "baseline bm25")
    times = [f"{before:.1f}", f"{after:.1f}", f"{slower:.1f}", f"{large.cpu if clock == 'wall' else large.wall:.1f}"]
    sizes = [f"{small.megabytes:.0f}", f"{large.megabytes:.0f}", f"{larger:.2f}"]
    return [f"`{name}`", *times, *sizes, "yes" if kept else "NO"], kept


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("small", type=Path)
    parser.add_argument("large", type=Path)
    parser.add_argument("--only", nargs="+", metavar="NAME", help='commands, such as verify, export or "export onyx"')
    parser.add_argument("--cpu", action="store_true", help="compare processor time, as on a shared machine")
    parser.add_argument("--scratch", type=Path, help="where outputs go; default: the temporary folder")
    given = parser.parse_args()
    if unknown := set(given.only or ()) - {*COMMANDS, *(name.split()[0] for name in COMMANDS)}:
        parser.error(f"there is no command {min(unknown)!r}; there are: {', '.join(COMMANDS)}")
    names = [name for name in COMMANDS if not given.only or {name, name.split()[0]} & set(given.only)]
    releases = given.small, given.large
    for release in releases:
        if not (release / "manifest.json").is_file():
            parser.error(f"{release} is not a release")
    few, many = (json.loads((each / "manifest.json").read_bytes())["counts"]["documents"] for each in releases)
    small, large = (measure(release, names, given.scratch) for release in releases)

    clock, unit, other = ("cpu", "CPU s", "Wall s") if given.cpu else ("wall", "Seconds", "CPU s")
    rows = [row(name, small[name], large[name], many / few, clock) for name in names]
    head = ["Command", f"{unit} at {few:,}", f"at {many:,}", "Ratio", f"{other} at {many:,}"]
    head += [f"Peak MB at {few:,}", f"at {many:,}", "Ratio", "Within limits"]
    for cells in (head, ["---", *["--:"] * 7, "---"], *(cells for cells, _ in rows)):
        print(f"| {' | '.join(cells)} |")
    sys.exit(not all(kept for _, kept in rows))


if __name__ == "__main__":
    main()

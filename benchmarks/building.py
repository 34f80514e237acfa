"""Times a whole keyless build beside a baseline: python benchmarks/building.py [--docs 500000] [--out DIR]

The baseline is one process that fills Parquet with as many bytes of `Faker().text()` as the documents' content has.
It asks for a document's length at a time, which is twice as fast as Faker's default of 200 characters.
Memory is the largest sum of the resident sizes of the build's processes, so pages that they share count in each.
The status is 1 if a build of 500,000 or more misses a target. A smaller one is mostly start-up and questions.
"""

import argparse
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from faker import Faker

JUDGED_FROM, MOST_RATIO, MOST_BYTES = 500_000, 3, 1.5e9
SAMPLE = 0.1  # seconds


def resident(processes):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total


def children_cpu():
    times = os.times()
    return times.children_user + times.children_system


def build(out, options):
    """Return the wall time, the part of it after the last unit, the CPU time and the peak memory."""
    start, used, peak, writing = time.perf_counter(), children_cpu(), 0, None
    command = [sys.executable, "-m", "corpusinc", "build", "--out", out, *options]
    with psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as driver:
        while driver.poll() is None:
            peak = max(peak, resident([driver, *driver.children(recursive=True)]))
            if writing is None and any(out.glob(".build/attempt-*/release")):
                writing = time.perf_counter() - start
            time.sleep(SAMPLE)
    if driver.returncode:
        sys.exit("The build failed.")
    wall = time.perf_counter() - start
    return wall, wall - (writing or wall), children_cpu() - used, peak


def content_bytes(release):
    shards = (pq.read_table(path, columns=["content"]) for path in release.glob("documents/*.parquet"))
    return sum(pc.sum(pc.binary_length(shard["content"])).as_py() for shard in shards)


def baseline(path, size, length):
    """Return the wall time and the CPU time."""
    start, used, text = time.perf_counter(), time.process_time(), Faker().text
    with pq.ParquetWriter(path, pa.schema({"content": pa.string()}), compression="zstd") as writer:
        while size > 0:
            rows = [text(length) for _ in range(max(1, min(1000, size // length)))]
            writer.write_table(pa.table({"content": rows}))
            size -= sum(map(len, rows))  # it is ASCII
    return time.perf_counter() - start, time.process_time() - used


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scaffold", nargs="?", default="larkspur")
    parser.add_argument("--docs", type=int, default=JUDGED_FROM)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--out", type=Path, help="keep the release in this new folder")
    given = parser.parse_args()
    if given.out and given.out.exists():
        parser.error(f"{given.out} exists, and a build that resumes is no measure of a whole one.")
    with TemporaryDirectory() as scratch:
        out = given.out or Path(scratch, "release")
        wall, serial, cpu, peak = build(out, [given.scaffold, "--docs", given.docs, "--workers", given.workers])
        size, disk = content_bytes(out), sum(path.stat().st_size for path in out.rglob("*") if path.is_file())
        print(f"{given.docs:,} documents: {size / 1e6:,.0f} MB of content, {disk / 1e6:,.0f} MB on disk")
        print(
            f"Build, --workers {given.workers}: {wall:.1f} s, of which {serial:.1f} s in assembly; {cpu:.1f} s of CPU"
        )
        base_wall, base_cpu = baseline(Path(scratch, "baseline.parquet"), size, size // given.docs)
    print(f"Baseline: {base_wall:.1f} s, {size / 1e6 / base_wall:.1f} MB/s; {base_cpu:.1f} s of CPU")
    print(f"Ratio of wall times: {wall / base_wall:.2f} (target {MOST_RATIO}); of CPU times: {cpu / base_cpu:.2f}")
    print(f"Peak memory of all processes: {peak / 1e9:.2f} GB (target {MOST_BYTES / 1e9})")
    sys.exit(given.docs >= JUDGED_FROM and (wall > MOST_RATIO * base_wall or peak > MOST_BYTES))


if __name__ == "__main__":
    main()

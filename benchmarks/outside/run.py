"""Runs each pipeline in turn, and writes the report."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.outside import journal, report
from benchmarks.outside.settings import Pipeline, Settings, sample
from corpusinc import CorpusincError
from corpusinc.core.streams import digest
from corpusinc.evaluation import results
from corpusinc.evaluation.baselines.embedders import Embedder
from corpusinc.evaluation.baselines.options import check_out
from corpusinc.evaluation.benchmark import Benchmark
from corpusinc.release.read import Release

MAX_DOCUMENTS = 20_000


def run(
    release: Release,
    pipelines: Mapping[str, Pipeline],
    embedder: Embedder,
    settings: Settings,
    *,
    questions: int,
    seed: int,
    backend: str,
    versions: dict[str, str],
    work: Path,
    out: Path,
) -> dict[str, Any]:
    if release.manifest.counts.documents > MAX_DOCUMENTS:
        raise CorpusincError(
            f"The frameworks' stores lie in memory, so this takes up to {MAX_DOCUMENTS:,} documents. "
            "Cut the release down with: corpusinc subset"
        )
    if not backend.strip():
        raise CorpusincError('--backend is blank. Say what serves the model, such as "llama.cpp, 2 CPU cores".')
    if work.resolve().is_relative_to(release.path.resolve()) or work.is_file():
        raise CorpusincError(f"{work} is a file, or lies in the release. Give --work a folder elsewhere.")
    if out.resolve().is_relative_to(work.resolve()):
        raise CorpusincError(f"{out} lies among the answers in {work}. Give --out a file elsewhere.")
    whole = Benchmark(release)
    chosen = sample(whole.questions, questions, seed)
    check_out(out, release.path)
    conditions = asdict(settings) | {
        "model": settings.model.name,  # without its URL, so that a run can resume on another port
        "backend": backend,
        "embeddings": embedder.name,
        "versions": versions,
        "release": asdict(whole.identity)
        | {"writer": release.manifest.writer, "files": digest(*sorted(release.manifest.files.values()))},
    }
    with journal.claim(work, {"format": report.FORMAT} | conditions):
        rows = {
            name: journal.answer(
                work / f"{name}.jsonl", chosen, partial(pipeline, release, embedder, settings), settings.model
            )
            for name, pipeline in pipelines.items()
        }
    benchmark = whole.only({question.question_id for question in chosen})
    found = report.aggregate(benchmark, rows, conditions | {"seed": seed})
    results.save(out, found)
    return found

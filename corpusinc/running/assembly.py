"""Makes a release of finished units."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from tqdm import tqdm

from corpusinc.core.errors import CorpusincError
from corpusinc.core.options import BUILTIN, Options
from corpusinc.core.vocabulary import QUESTION_TYPES, SOURCE_TYPES, NoiseKind
from corpusinc.generator.plan.sequence import Sequence, Unit
from corpusinc.questions import choose, gold
from corpusinc.questions.candidate import Candidate
from corpusinc.questions.pool import Pool
from corpusinc.release import layout, tables, write
from corpusinc.release.manifest import Counts
from corpusinc.release.verify import verify
from corpusinc.running.job import library_versions
from corpusinc.running.lexicon import lexicon
from corpusinc.running.workspace import Workspace

# Returns each question in a model's words; or as it was, if those failed their check; or None, if it cannot be used.
Reword = Callable[[Pool, list[Candidate]], list[Candidate | None]]

_TRUTH = (layout.FACTS, layout.STORIES, layout.NOISE)
_BAR = "{desc}: {percentage:3.0f}%|{bar}| [{elapsed}<{remaining}]"


def _write_corpus(folder: Path, parts: Callable[[str], list[Path]], docs: int, *, progress: bool) -> Counts:
    """Write the documents and the truth about them, and count what they hold."""
    with tqdm(desc="Assembling", total=2 * docs, bar_format=_BAR, disable=not progress, delay=2) as bar:
        sources = write.write_documents(folder, parts(layout.DOCUMENTS), docs, bar.update)
        for table in _TRUTH:
            write.write_truth_table(folder, table, parts(table))
    noise = Counter(row["kind"] for row in tables.rows([folder / layout.NOISE], ["kind"]))
    facts = Counter[str]()
    for row in tables.rows([folder / layout.STORIES], ["planned_facts", "unfound"]):
        facts.update(planned=row["planned_facts"], found=row["planned_facts"] - len(row["unfound"]))
    return Counts(
        documents=sources.total(),
        questions=0,
        sources={name: sources[name] for name in SOURCE_TYPES},
        categories={},
        short_categories={},
        noise={name: noise[name] for name in get_args(NoiseKind)},
        facts_planned=facts["planned"],
        facts_found=facts["found"],
    )


def _stating(folder: Path, candidates: list[Candidate]) -> Iterator[tuple[str, str]]:
    """Pair each fact that the candidates need with every document that states it."""
    needed = pa.array({s.fact.fact_id for each in candidates for s in (*each.gold, *each.context)}, pa.string())
    with pq.ParquetFile(folder / layout.FACTS, pre_buffer=False) as file:
        for batch in file.iter_batches(columns=["fact_id", "doc_id"]):
            rows = batch.filter(pc.is_in(batch["fact_id"], needed)).to_pylist()
            yield from ((row["fact_id"], row["doc_id"]) for row in rows)


@dataclass(slots=True)
class _Asking:
    """Chooses questions, and remembers those that proved unusable."""

    pool: Pool
    options: Options
    workspace: Workspace
    reword: Reword | None
    spoiled: list[Candidate] = field(default_factory=list)

    def finish(self, folder: Path, counts: Counts) -> None:
        """Give a folder of documents its questions and seal it, replacing questions until all are sound."""
        write.write_files(folder, layout.SCAFFOLD, self.pool.world.scaffold.files)
        while bad := self._round(folder, counts):
            self.spoiled += bad
            (folder / layout.MANIFEST).unlink(missing_ok=True)

    def _round(self, folder: Path, counts: Counts) -> list[Candidate]:
        pool, options = self.pool, self.options
        try:
            selection = choose(pool, options.questions, self.spoiled)
        except CorpusincError:
            self.workspace.tidy()  # this build can never finish, and would keep the next one out of the folder
            raise
        categories, drawn = [name for name, _ in selection.chosen], [candidate for _, candidate in selection.chosen]
        worded = self.reword(pool, drawn) if self.reword else list[Candidate | None](drawn)
        if unusable := [old for old, new in zip(drawn, worded, strict=True) if not new]:
            return unusable
        chosen = list(zip(categories, filter(None, worded), strict=True))
        questions, bases = gold.number(pool, chosen, _stating(folder, [candidate for _, candidate in chosen]))
        write.write_questions(folder, questions, bases, lexicon(pool.world))
        asked = {
            "questions": len(questions),
            "categories": {name: categories.count(name) for name in QUESTION_TYPES},
            "short_categories": selection.short,
            "questions_reworded": sum(new is not old for new, old in zip(worded, drawn, strict=True)),
            "questions_replaced": len(self.spoiled),
        }
        company, writers = pool.world.scaffold.company, options.writers.values()
        write.seal(
            folder,
            name=company.name,
            version="1.0.0",
            parent=None,
            seed=options.seed,
            writer=" + ".join(dict.fromkeys(writers)),
            language="English" if set(writers) == {BUILTIN} else company.language,
            options=asdict(options),
            versions=library_versions(),
            counts=counts.model_copy(update=asked),
        )
        # A model's own details can give a second answer. The built-in writer has none to add.
        faulty = {problem.partition(":")[0] for problem in verify(folder)} if self.reword else set()
        return [old for old, question in zip(drawn, questions, strict=True) if question.question_id in faulty]

    def rehearse(self, units: list[Unit]) -> None:
        """Replace the questions that the pool's own documents spoil, so that few rounds read the whole corpus."""
        heads = [self.workspace.head(unit.key, unit.docs) for unit in units]
        with TemporaryDirectory(dir=self.workspace.scratch, ignore_cleanup_errors=True) as scratch:
            parts = {name: [Path(scratch, f"part-{n}")] for n, name in enumerate((layout.DOCUMENTS, *_TRUTH))}
            for name, (part,) in parts.items():
                pq.write_table(pa.concat_tables([head[name] for head in heads]), part)
            folder = Path(scratch, "release")
            self.finish(folder, _write_corpus(folder, parts.__getitem__, self.options.pool, progress=False))


def assemble(
    folder: Path, sequence: Sequence, options: Options, workspace: Workspace, reword: Reword | None, *, progress: bool
) -> Pool:
    """Write the release and return the pool of its questions. `reword` is given if a model wrote any of the text."""
    units, pooled = sequence.units(options.docs), sequence.units(options.pool)
    counts = _write_corpus(
        folder, lambda table: [workspace.part(unit.key, table) for unit in units], options.docs, progress=progress
    )
    pool = Pool(sequence.world, (workspace.load(unit.key, unit.docs) for unit in pooled))
    asking = _Asking(pool, options, workspace, reword)
    if reword and 0 < options.pool < options.docs:
        asking.rehearse(pooled)
    asking.finish(folder, counts)
    return pool

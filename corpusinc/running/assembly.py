"""Makes a release of finished units."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import get_args

from corpusinc.core.errors import CorpusincError
from corpusinc.core.options import BUILTIN, Options
from corpusinc.core.vocabulary import QUESTION_TYPES, SOURCE_TYPES, NoiseKind
from corpusinc.generator.plan.sequence import Sequence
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


def assemble(folder: Path, sequence: Sequence, options: Options, workspace: Workspace, reword: Reword | None) -> Pool:
    """Write the release and return the pool of its questions. `reword` is given if a model wrote any of the text."""
    units, scaffold = sequence.units(options.docs), sequence.world.scaffold

    def parts(table: str) -> list[Path]:
        return [workspace.part(unit.key, table) for unit in units]

    sources = write.write_documents(folder, parts(layout.DOCUMENTS), options.docs)
    for table in (layout.FACTS, layout.STORIES, layout.NOISE):
        write.write_truth_table(folder, table, parts(table))
    write.write_files(folder, layout.SCAFFOLD, scaffold.files)
    noise = Counter(row["kind"] for row in tables.rows([folder / layout.NOISE], ["kind"]))
    facts = Counter[str]()
    for row in tables.rows([folder / layout.STORIES], ["planned_facts", "unfound"]):
        facts.update(planned=row["planned_facts"], found=row["planned_facts"] - len(row["unfound"]))

    pool = Pool(sequence.world, (workspace.load(unit.key, unit.docs) for unit in sequence.units(options.pool)))
    words, writers = lexicon(sequence.world), options.writers.values()
    spoiled: list[Candidate] = []
    while True:
        try:
            selection = choose(pool, options.questions, spoiled)
        except CorpusincError:
            workspace.tidy()  # this build can never finish, and would keep the next one out of the folder
            raise
        categories, drawn = [name for name, _ in selection.chosen], [candidate for _, candidate in selection.chosen]
        worded = reword(pool, drawn) if reword else list[Candidate | None](drawn)
        chosen = [(name, new or old) for name, new, old in zip(categories, worded, drawn, strict=True)]
        stated = ((row["fact_id"], row["doc_id"]) for row in tables.rows(parts(layout.FACTS), ["fact_id", "doc_id"]))
        questions, bases = gold.number(pool, chosen, stated)
        write.write_questions(folder, questions, bases, words)
        counts = Counts(
            documents=sources.total(),
            questions=len(questions),
            sources={name: sources[name] for name in SOURCE_TYPES},
            categories={name: categories.count(name) for name in QUESTION_TYPES},
            short_categories=selection.short,
            noise={name: noise[name] for name in get_args(NoiseKind)},
            facts_planned=facts["planned"],
            facts_found=facts["found"],
            questions_reworded=sum(new is not old for new, old in zip(worded, drawn, strict=True)),
            questions_replaced=len(spoiled),
        )
        write.seal(
            folder,
            name=scaffold.company.name,
            version="1.0.0",
            parent=None,
            seed=options.seed,
            writer=" + ".join(dict.fromkeys(writers)),
            language="English" if set(writers) == {BUILTIN} else scaffold.company.language,
            options=asdict(options),
            versions=library_versions(),
            counts=counts,
        )
        # A model's own details can give a second answer. The built-in writer has none to add.
        faulty = {problem.partition(":")[0] for problem in verify(folder)} if reword else set()
        bad = [old for old, new, q in zip(drawn, worded, questions, strict=True) if not new or q.question_id in faulty]
        if not bad:
            return pool
        spoiled += bad
        (folder / layout.MANIFEST).unlink()

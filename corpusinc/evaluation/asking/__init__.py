"""Adds questions that a model writes from the documents' text, as the next minor version."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, islice
from os import PathLike
from pathlib import Path

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Basis, Question
from corpusinc.core.vocabulary import QUESTION_TYPES, QuestionType
from corpusinc.evaluation.asking.choosing import Chooser
from corpusinc.evaluation.asking.drafting import Author, Refused
from corpusinc.evaluation.asking.vetting import Asked, Vetting
from corpusinc.evaluation.baselines.corpus import Corpus
from corpusinc.judges.panel import convene, model_specs
from corpusinc.llm import Session, Usage
from corpusinc.llm.prices import dollars
from corpusinc.llm.settings import Models
from corpusinc.questions import apportion
from corpusinc.release import layout, revise, truth
from corpusinc.release.manifest import Addition, sha256
from corpusinc.release.read import Release, open_release
from corpusinc.running.writers import Writers

TRIES = 20  # for each question that a category is to get


@dataclass(frozen=True, slots=True)
class Asking:
    """`questions` are those that `release` gained. `refused` counts the other tries, by category and cause."""

    release: Release
    questions: tuple[Question, ...]
    refused: dict[QuestionType, dict[str, int]]
    usage: Usage


def ask(
    release: str | PathLike[str] | Release,
    *,
    out: str | PathLike[str],
    model: str,
    questions: int = 50,
    categories: Sequence[str] = (),
    judges: Sequence[str] = (),
    prompts: str | PathLike[str] | None = None,
    seed: int = 0,
    models: Models | None = None,
    progress: bool = False,
) -> Asking:
    """Have `model` write exactly `questions` more questions, and write the next minor version to `out`.

    `categories` limits them to some of the ten. `judges` names three models; without it the panel is keyless.
    If too few questions pass, nothing is written and the error gives the causes.
    """
    parent = open_release(release)
    version, specs, language = revise.next_minor(parent), model_specs(judges), parent.manifest.language
    quotas, writers = _quotas(questions, categories), Writers.parse(model, None, prompts)
    if not (spec := writers.leaves):
        raise CorpusincError("Only a model can write questions from the text. Give --model a SPEC like openai:NAME.")
    if language != "English" and not specs:
        raise CorpusincError(f"The keyless judges read English only, not {language}. Give --judge three times.")
    revise.check_destination(parent, Path(out))
    with Session(models, [spec, *specs]) as session:
        corpus, panel = Corpus(parent, progress=progress), convene(parent, specs, session, progress=progress)
        vetting = Vetting(parent, corpus, panel, session, specs or [spec], writers.prompts, progress)
        author = Author(session, spec, writers.prompts, language)
        taken, refused = _gather(quotas, Chooser(parent, corpus, seed), author, vetting)
    if short := [name for name in quotas if len(taken[name]) < quotas[name]]:
        lines = [f"Only {sum(map(len, taken.values())):,} of {questions:,} questions passed, so nothing was written."]
        for name in short:
            spent = "its tries" if len(taken[name]) + refused[name].total() == TRIES * quotas[name] else "documents"
            lines.append(f"{name} has {len(taken[name])} of {quotas[name]}, and ran out of {spent}.")
            lines += (f"  {n:>4}  {cause}" for cause, n in refused[name].most_common())
        fix = "Ask for fewer, leave categories out with --category, or use another model. Replies are stored."
        raise CorpusincError("\n".join([*lines, f"This run cost {dollars(session.usage.cost)}. {fix}"]))
    addition = Addition(
        version=version,
        parent=parent.manifest.version,
        parent_manifest_sha256=sha256(parent.path / layout.MANIFEST),
        model=str(spec),
        judges=panel.names,
        seed=seed,
        prompts=writers.prompt_hashes(),
        questions=questions,
    )
    new = _publish(parent, Path(out), [question for group in taken.values() for question in group], addition)
    causes = {name: dict(found.most_common()) for name, found in refused.items() if found}
    return Asking(new, new.questions[-questions:], causes, session.usage)


def _quotas(total: int, categories: Sequence[str]) -> dict[QuestionType, int]:
    chosen = {categories} if isinstance(categories, str) else set(categories)
    if unknown := chosen.difference(QUESTION_TYPES):
        raise CorpusincError(f"There is no category {min(unknown)!r}. Choose from {', '.join(QUESTION_TYPES)}.")
    if total < 1:
        raise CorpusincError(f"--questions must be at least 1, not {total}.")
    return apportion(total, chosen or QUESTION_TYPES)


def _gather(
    quotas: Mapping[QuestionType, int], chooser: Chooser, author: Author, vetting: Vetting
) -> tuple[dict[QuestionType, list[Question]], dict[QuestionType, Counter[str]]]:
    """Each round reads through the corpus, so later rounds make more tries for each question that is missing."""
    taken: dict[QuestionType, list[Question]] = {name: [] for name in quotas}
    refused = {name: Counter[str]() for name in quotas}
    supply = {name: islice(chooser.picks[name], TRIES * quota) for name, quota in quotas.items()}
    asked, repeat = Asked(vetting.release.questions), Refused("it repeats another question")
    for turn in count(1):
        drawn = [pick for name in quotas for pick in islice(supply[name], turn * (quotas[name] - len(taken[name])))]
        if not drawn:
            break
        picks = chooser.with_neighbours(drawn)
        write = partial(author.write, fetched=vetting.corpus.pages({i for pick in picks for i in pick.group}))
        written = author.session.map(write, picks, "Writing questions" if vetting.progress else None)
        outcomes = [repeat if isinstance(each, Question) and asked.repeats(each) else each for each in written]
        drafts = {n: (picks[n], each) for n, each in enumerate(outcomes) if isinstance(each, Question)}
        vetted = dict(zip(drafts, vetting(list(drafts.values())), strict=True)) if drafts else {}
        for n, name in enumerate(pick.category for pick in picks):
            outcome = vetted.get(n, outcomes[n])
            if isinstance(outcome, Question) and asked.repeats(outcome):  # one of this round's
                outcome = repeat
            if isinstance(outcome, Refused):
                refused[name][str(outcome).partition(":")[0]] += 1
            elif len(taken[name]) < quotas[name]:
                taken[name].append(outcome)
                asked.add(outcome)
    return taken, refused


def _publish(parent: Release, out: Path, added: Sequence[Question], addition: Addition) -> Release:
    numbers = (question.question_id.removeprefix("qst_") for question in parent.questions)
    last = max((int(number) for number in numbers if number.isdecimal()), default=0)
    added = [replace(question, question_id=f"qst_{n:04}") for n, question in enumerate(added, last + 1)]
    bases = None
    if (parent.path / layout.BASES).is_file():
        bases = [*truth.bases(parent).values(), *(Basis(question.question_id, ()) for question in added)]
    questions, counts = [*parent.questions, *added], parent.manifest.counts
    categories = counts.categories | dict(Counter[str](question.question_type for question in questions))
    return revise.write_copy(
        parent,
        out,
        questions,
        bases=bases,
        version=addition.version,
        parent=addition.parent,
        counts=counts.model_copy(update={"questions": len(questions), "categories": categories}),
        additions=[*parent.manifest.additions, addition],
    )

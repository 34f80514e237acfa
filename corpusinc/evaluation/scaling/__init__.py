"""Asks the same questions of ever larger parts of one release. docs/scale.md gives the rules."""

import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from statistics import fmean

from corpusinc.core.errors import CorpusincError
from corpusinc.core.records import Question
from corpusinc.evaluation.baselines import bm25, vector
from corpusinc.evaluation.baselines.corpus import Corpus
from corpusinc.evaluation.baselines.embedders import Embedder, LocalEmbedder, ProviderEmbedder
from corpusinc.evaluation.baselines.options import check_out
from corpusinc.evaluation.retrieval import DEPTH, measure
from corpusinc.evaluation.scaling.nesting import fewest, nest
from corpusinc.evaluation.scaling.study import SIZES, Point, Recall, Study
from corpusinc.evaluation.statistics import Estimate, estimate
from corpusinc.llm import ModelSpec, Session
from corpusinc.llm.settings import Models
from corpusinc.release.read import Release, open_release
from corpusinc.release.subsetting import scan

Nearest = list[list[tuple[str, float]]]


def scaling(
    release: str | PathLike[str] | Release,
    *,
    sizes: Iterable[int] = (),
    vector_up_to: int | None = None,
    embeddings: str | None = None,
    plot: str | PathLike[str] | None = None,
    models: Models | None = None,
    progress: bool = False,
) -> Study:
    """Measure BM25's recall@10 at several sizes: by default the paper's that fit in the release, and its own.

    Sizes up to `vector_up_to` also get vector recall and similarity, from a local model or from `embeddings`.
    `plot` names a .png, .svg or .pdf file to draw them in. Indexes are kept, so a second run does only what is new.
    """
    release = open_release(release)
    if not any(question.expected_doc_ids for question in release.questions):
        raise CorpusincError(f"{release.path} has no gold documents to find. Give a full release, with questions.")
    chosen = _sizes(release, sizes)
    if vector_up_to is not None and vector_up_to < chosen[0]:
        raise CorpusincError(f"--vector-up-to is {vector_up_to:,}, which is under the smallest size, {chosen[0]:,}.")
    if embeddings is not None and vector_up_to is None:
        raise CorpusincError("--embeddings is for vector search. Add --vector-up-to, or leave it out.")
    spec = None if embeddings is None else ModelSpec.parse(embeddings)
    draw = None if plot is None else _drawer(Path(plot), release)

    with Session(models, [spec] if spec else []) as session:
        embedder = ProviderEmbedder(session, spec) if spec else LocalEmbedder() if vector_up_to else None
        nested = nest(release, chosen)
        questions = _answerable(release, nested.corpora[0])
        texts = [question.question for question in questions]
        by_words = [bm25.rank(Corpus(release, progress=progress, only=ids), texts, DEPTH) for ids in nested.corpora]
        embedded = nested.corpora[: sum(size <= (vector_up_to or 0) for size in chosen)]
        nearest = list(_nearest(release, embedded, texts, embedder, progress)) if embedder else []

    by_vectors = [[[doc_id for doc_id, _ in found] for found in each] for each in nearest]
    vectors = dict(zip(chosen, _recalls(questions, by_vectors), strict=False))
    similarities = {
        size: _mean(fmean(score for _, score in found) for found in each)
        for size, each in zip(chosen, nearest, strict=False)
    }
    points = [
        Point(size, recall, vectors.get(size), similarities.get(size))
        for size, recall in zip(chosen, _recalls(questions, by_words), strict=True)
    ]
    made, model = release.manifest, spec.name if spec else embedder.name if embedder else None
    study = Study(made.name, made.version, made.writer, nested.method, len(questions), model, points)
    if draw:
        draw(study)
    return study


def _sizes(release: Release, given: Iterable[int]) -> list[int]:
    least, total = fewest(release), release.manifest.counts.documents
    sizes = sorted(set(given)) or [*(size for size in SIZES if least <= size < total), total]
    if sizes[-1] > total:
        raise CorpusincError(f"{release.path} has {total:,} documents, not {sizes[-1]:,}. Build the largest size.")
    if sizes[0] < least:
        raise CorpusincError(
            f"The questions of {release.path} need {least:,} documents, not {sizes[0]:,}. "
            "Give larger sizes, or a release with fewer questions."
        )
    return sizes


def _drawer(path: Path, release: Release) -> Callable[[Study], None]:
    """Refuse before any work is done."""
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise CorpusincError(f"{path} names no kind of picture. End it in .png, .svg or .pdf.")
    try:
        from corpusinc.evaluation.scaling.plot import draw
    except ModuleNotFoundError:
        raise CorpusincError("A plot needs an extra. Run: pip install 'corpusinc[plot]'") from None
    check_out(path, release.path, "--plot", "scaling.png")
    return lambda study: draw(study, path)


def _answerable(release: Release, smallest: set[str] | None) -> list[Question]:
    """A correction, or a question from the text, can have gold that a smaller build lacks."""
    asked = [question for question in release.questions if question.expected_doc_ids]
    kept = [question for question in asked if smallest is None or smallest.issuperset(question.expected_doc_ids)]
    if not kept:
        raise CorpusincError(f"No question of {release.path} has its gold within the smallest size. Give larger ones.")
    if len(kept) < len(asked):
        warnings.warn(
            f"The smallest size lacks the gold of {len(asked) - len(kept):,} of the questions. They are left out.",
            stacklevel=3,
        )
    return kept


def _nearest(
    release: Release, corpora: Sequence[set[str] | None], texts: Sequence[str], embedder: Embedder, progress: bool
) -> Iterator[Nearest]:
    """A cosine does not depend on the other documents, so each size embeds and searches only those that it adds."""
    best: Nearest = [[] for _ in texts]
    seen: set[str] = set()
    for ids in corpora:
        if ids is None and seen:
            ids = {doc_id for (doc_id,) in scan.documents(release, "doc_id")}
        found = vector.nearest(Corpus(release, progress=progress, only=ids and ids - seen), texts, DEPTH, embedder)
        pairs = zip(best, found, strict=True)
        best, seen = [sorted(old + new, key=lambda hit: (-hit[1], hit[0]))[:DEPTH] for old, new in pairs], ids or seen
        yield best


def _mean(values: Iterable[float]) -> Estimate:
    found = estimate(values)
    assert found  # there is always a question
    return found


def _recalls(questions: Sequence[Question], sizes: Iterable[Sequence[Sequence[str]]]) -> Iterator[Recall]:
    first: list[float] = []
    for rankings in sizes:
        recalls = [100 * found.recall for found in map(measure, questions, rankings) if found]
        categories = defaultdict[str, list[float]](list)
        for question, recall in zip(questions, recalls, strict=True):
            categories[question.question_type].append(recall)
        change = estimate(now - then for now, then in zip(recalls, first, strict=False))
        yield Recall(_mean(recalls), change, {name: fmean(own) for name, own in categories.items()})
        first = first or recalls

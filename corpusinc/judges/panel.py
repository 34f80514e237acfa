"""Seats three judges, and brings cases before them."""

import warnings
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from corpusinc.core.errors import CorpusincError
from corpusinc.core.vocabulary import SourceType
from corpusinc.judges.keyless.background import background
from corpusinc.judges.keyless.overlap import OverlapJudge
from corpusinc.judges.keyless.sentence import SentenceJudge
from corpusinc.judges.keyless.subject import SubjectJudge
from corpusinc.judges.model_judge import ModelJudge
from corpusinc.judges.reading import Exhibit, Judge, Reading, exhibit
from corpusinc.judges.voting import Case
from corpusinc.llm import ModelSpec, Session
from corpusinc.release.read import Release

SEATS = 3


@dataclass(frozen=True, slots=True)
class Panel:
    judges: tuple[Judge, ...]

    @property
    def names(self) -> list[str]:
        return [judge.name for judge in self.judges]

    def hear(self, cases: Sequence[Case]) -> list[tuple[list[Reading], ...]]:
        """Return each judge's readings for each case. A model with two seats is asked once."""
        hearings = [case.hearing for case in cases]
        read = {name: judge.read(hearings) for name, judge in {judge.name: judge for judge in self.judges}.items()}
        return list(zip(*(read[name] for name in self.names), strict=True))


def model_specs(judges: Sequence[str]) -> list[ModelSpec]:
    specs = [ModelSpec.parse(judge) for judge in ([judges] if isinstance(judges, str) else judges)]
    if specs and len(specs) != SEATS:
        raise CorpusincError(
            f"A panel has three judges, not {len(specs)}. Give --judge three times, or never for the keyless panel."
        )
    for name in {spec.name for spec in specs}:
        if (seats := sum(spec.name == name for spec in specs)) > 1:
            warnings.warn(
                f"The same model, {name}, has {seats} of the 3 seats. Its votes are not independent, and it decides "
                "alone. Three models of different families are safer.",
                stacklevel=3,
            )
    return specs


def convene(
    release: Release, specs: Sequence[ModelSpec] = (), session: Session | None = None, *, progress: bool = False
) -> Panel:
    """Seat the models, or else the keyless judges."""
    if specs and session:
        return Panel(tuple(ModelJudge(spec, session, progress=progress) for spec in specs))
    known = background(release)
    return Panel((SentenceJudge(known), SubjectJudge(known), OverlapJudge(known)))


def fetch(release: Release, doc_ids: Collection[str]) -> tuple[dict[str, Exhibit], dict[str, SourceType]]:
    """Return those of the documents that exist, as judges see them, and the source of each."""
    documents = list(release.documents(doc_ids))
    return {d.doc_id: exhibit(d) for d in documents}, {d.doc_id: d.source_type for d in documents}

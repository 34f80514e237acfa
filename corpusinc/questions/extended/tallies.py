"""Counts and rankings over tickets, pull requests and other documents, by their fields."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from corpusinc.core.values import write_quantity
from corpusinc.questions.extended.draft import Draft, naming
from corpusinc.questions.extended.phrasing import Selection, phrasings, say
from corpusinc.questions.extended.windows import Length, around, local_day
from corpusinc.questions.pool import Pool
from corpusinc.release import layout, tables
from corpusinc.release.census import census, select
from corpusinc.release.findings import conclude, ranked
from corpusinc.release.keys import Asked, Documents, Finding, Key, Survey
from corpusinc.release.read import Release

FEWEST = 10
_TRIED = 400
_KEPT = 60


@dataclass(frozen=True, slots=True)
class Selected:
    """Some documents, and a question about them."""

    scope: Documents
    selection: Selection
    question: str
    names: tuple[str, ...]


def selections(pool: Pool, among: Sequence[Selection], lengths: Sequence[Length], rng: Random) -> Iterator[Selected]:
    """Describe sets without end, each by the fields and the date of one document of the pool."""
    of_source = {s.source: [d for d in pool.documents.values() if d.source_type == s.source] for s in among}
    usable = [selection for selection in among if of_source[selection.source]]
    while usable:
        selection = rng.choice(usable)
        document = rng.choice(of_source[selection.source])
        window = around(pool.world, local_day(pool.world, document.created_at), rng.choice(lengths))
        fields = {name: str(document.metadata[name]) for name in selection.fields}
        scope = Documents((selection.source,), window.between, fields=tuple(fields.items()))
        question = say(selection.ask, rng, when=window.name, **fields)
        yield Selected(
            scope, selection, question, (*fields.values(), *[window.name[3:]] * window.name.startswith("on "))
        )


def drafts(pool: Pool, release: Release, rng: Random) -> Iterator[Draft]:
    described = islice(selections(pool, phrasings().tallies, ("month", "quarter", "half", "year"), rng), _TRIED)
    tried = {Survey(s.scope, "most" if s.selection.of else "count", s.selection.of): s for s in described}
    roll = census(release, tried)
    results = ((survey, conclude(survey, members)) for survey, members in roll.items() if len(members) >= FEWEST)
    kept = [(survey, result) for survey, result in results if result][:_KEPT]
    wanted_ids = [member.id for survey, _ in kept for member in roll[survey]]
    surveys_of: dict[str, list[Survey]] = {doc_id: [] for doc_id in wanted_ids}
    for survey, _ in kept:
        for member in roll[survey]:
            surveys_of[member.id].append(survey)
    needs = {}
    for document in map(tables.document, select(release, layout.DOCUMENTS, "doc_id", wanted_ids)):
        for survey in surveys_of[document.doc_id]:
            fields = filter(None, (survey.of, *tried[survey].selection.fields))
            needs[survey, document.doc_id] = naming(document, *(str(document.metadata[name]) for name in fields))
    for survey, result in kept:
        each, members = tried[survey], roll[survey]
        unit, rows = each.selection.unit, ranked(survey, members) if survey.of else [(len(members), "")]
        wanted = tuple(Asked("quantity", write_quantity(float(n), unit), unit, owner=who or None) for n, who in rows)
        frame = "most, answer" if survey.of else "count, answer"
        answer = say(frame, rng, value=wanted[0].value, winner=wanted[0].owner or "")
        key = Key("", "ranking" if survey.of else "values", wanted, findings=(Finding(survey, result),))
        gold = tuple(needs[survey, member.id] for member in members)
        yield Draft(survey, each.question, answer, (answer,), key, gold, each.names)

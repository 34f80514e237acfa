"""Questions that a document's status, assignee, folder or date answers, and not its prose."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from random import Random

from corpusinc.core.records import Document
from corpusinc.core.text import listed, slug
from corpusinc.core.values import write_date
from corpusinc.questions.extended.draft import Draft, naming
from corpusinc.questions.extended.phrasing import Field, Teller, phrasings, say
from corpusinc.questions.extended.tallies import selections
from corpusinc.questions.extended.windows import around, local_day
from corpusinc.questions.pool import Case, Pool
from corpusinc.questions.wording import shuffled
from corpusinc.release.census import field
from corpusinc.release.keys import Asked, Documents, Finding, Key, Survey
from corpusinc.release.read import Release

_LOOKUPS_TRIED = 2000
_MOST_TICKETS = 4


def _sole(pool: Pool, case: Case, wanted: Field) -> Document | None:
    """Return the story's one document in the sources, if it has just one, and that shows which story it is in."""
    ids = [doc_id for doc_id in case.story.doc_ids if pool.documents[doc_id].source_type in wanted.sources]
    witness = case.witnesses.get(ids[0]) if len(ids) == 1 else None
    return witness.document if witness and witness.term == case.thing.name else None


def _of_field(pool: Pool, wanted: Field, rng: Random) -> Iterator[Draft]:
    staff = {spelling: p.name for p in pool.world.scaffold.employees for spelling in (p.name, slug(p.name))}
    alike = (document for document in pool.documents.values() if document.source_type in wanted.sources)
    possible = sorted({str(document.metadata[wanted.field]) for document in alike}) if wanted.closed else []
    for case in shuffled(pool.work, rng):
        if not (document := _sole(pool, case, wanted)):
            continue
        doc_id, scope = document.doc_id, Documents(wanted.sources, story_id=case.story.story_id)
        if wanted.type == "date":
            day = local_day(pool.world, document.created_at)
            dated = Documents(wanted.sources, around(pool.world, day, "day").between, case.story.story_id)
            findings = tuple(Finding(Survey(each, "only"), (doc_id,)) for each in (scope, dated))
            value, spellings = write_date(day), [write_date(day), day.isoformat()]
        else:
            stored = field(document.path, document.metadata, wanted.field) or ""
            findings = (Finding(Survey(scope, "only", wanted.field), (doc_id, stored)),)
            value = staff.get(stored, "") if wanted.type == "person" else stored
            spellings = [value]
        if not value:
            continue
        teller = Teller(case, rng, witness=doc_id)
        answer = say("field, answer", rng, label=wanted.label, value=value)
        # A folder can be written with other separators, so its last part is what is looked for.
        sought = value.rpartition("/")[2]
        wrong = tuple(other for other in possible if value.lower() not in other.lower())
        key = Key("", "values", (Asked(wanted.type, sought, wanted.label, wrong=wrong),), findings=findings)
        question = say(wanted.ask, rng, event=teller.event)
        if slug(sought) not in slug(question):
            # A header comes before the prose, so the first mention of a value is the field's own.
            need = naming(document, *spellings, case.party.short)
            yield Draft(doc_id, question, answer, (answer,), key, (need,), teller.names)


def _fields(pool: Pool, rng: Random) -> Iterator[Draft]:
    """Take the fields in turn, since some are in far more stories than others."""
    live = [_of_field(pool, wanted, rng) for wanted in shuffled(phrasings().fields, rng)]
    while live:
        turn = [(each, draft) for each in live for draft in islice(each, 1)]
        live = [each for each, _ in turn]
        yield from (draft for _, draft in turn)


def _lookups(pool: Pool, rng: Random) -> Iterator[Draft]:
    """The fields are given, and the tickets are asked for."""
    tickets: dict[str, list[Document]] = defaultdict(list)
    for document in pool.documents.values():
        tickets[document.source_type].append(document)
    described = selections(pool, phrasings().lookups, ("day", "month", "quarter", "half"), rng)
    for each in islice(described, _LOOKUPS_TRIED):
        scope = each.scope
        fitting = [d for d in tickets[each.selection.source] if all(d.metadata[k] == v for k, v in scope.fields)]
        found = {
            d.metadata["key"]: d
            for d in fitting
            if scope.between and scope.between[0] <= d.created_at < scope.between[1]
        }
        if len(keys := tuple(sorted(found))) > _MOST_TICKETS:
            continue
        answer = say("tickets, answer" if len(keys) > 1 else "ticket, answer", rng, keys=listed(keys))
        facts = tuple(say("one of the tickets", rng, key=key) for key in keys) if len(keys) > 1 else (answer,)
        wanted = tuple(Asked("name", key, "ticket key") for key in keys)
        key = Key("", "values", wanted, harmless=keys, findings=(Finding(Survey(scope, "values", "key"), keys),))
        needs = tuple(naming(found[name], name) for name in keys)
        yield Draft(needs[0].evidence.doc_id, each.question, answer, facts, key, needs, each.names)


def forms(pool: Pool, release: Release, rng: Random) -> list[Iterator[Draft]]:
    fields = _fields(pool, rng)
    return [fields, fields, _lookups(pool, rng)]

"""The extended set. A category drafts questions from the pool, and those stand that the whole corpus bears out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice, zip_longest
from random import Random

from corpusinc.core.streams import stream
from corpusinc.core.vocabulary import ExtendedType
from corpusinc.questions.extended import aggregation, as_of, metadata, multi_hop, people, permissions
from corpusinc.questions.extended.draft import Draft, Need
from corpusinc.questions.pool import Pool
from corpusinc.release.census import Roll, census
from corpusinc.release.findings import conclude
from corpusinc.release.keys import Finding
from corpusinc.release.read import Release

# A category has several forms of question, which take turns. Each yields drafts in random order.
Category = Callable[[Pool, Release, Random], list[Iterator[Draft]]]

CATEGORIES: dict[ExtendedType, Category] = {
    "multi_hop": multi_hop.forms,
    "as_of": as_of.forms,
    "people": people.forms,
    "aggregation": aggregation.forms,
    "metadata": metadata.forms,
    "permissions": permissions.forms,
}
_BATCHES = (1, 3, 10, 30)  # times the number wanted; the larger the corpus, the fewer drafts have only one answer


def _findings(draft: Draft) -> tuple[Finding, ...]:
    return draft.key.findings + (draft.twin.key.findings if draft.twin else ())


def _widened(need: Need, roll: Roll) -> Need:
    if need.among is None:
        return need
    same = (member.id for member in roll[need.among] if (member.value or "").endswith(need.evidence.value))
    return replace(need, stand_ins=tuple(same))


def _in_turn(forms: list[list[Draft]]) -> list[Draft]:
    """Interleave the forms, and leave out what repeats an earlier question or its subject."""
    taken, used = [], set[object]()
    for draft in (draft for turn in zip_longest(*forms) for draft in turn if draft):
        if used.isdisjoint((draft.about, draft.question)):
            used |= {draft.about, draft.question}
            taken.append(draft)
    return taken


def gather(pool: Pool, release: Release, wanted: int) -> dict[ExtendedType, list[Draft]]:
    """Return at least `wanted` sound drafts of each category, or as many as there are, the best mix first."""
    forms = {name: make(pool, release, stream(pool.world.seed, "extended", name)) for name, make in CATEGORIES.items()}
    sound: dict[ExtendedType, list[list[Draft]]] = {name: [[] for _ in each] for name, each in forms.items()}
    for times in _BATCHES:
        batch: list[tuple[list[Draft], Draft]] = []
        for name, kept in sound.items():
            enough = len(_in_turn(kept)) >= wanted
            for form, own in zip(forms[name], kept, strict=True):
                if len(own) < (wanted / len(kept) if enough else wanted):
                    batch += ((own, draft) for draft in islice(form, times * wanted))
        roll = census(release, (finding.survey for _, draft in batch for finding in _findings(draft)))
        for own, draft in batch:
            if all(conclude(each.survey, roll.get(each.survey)) == each.result for each in _findings(draft)):
                own.append(replace(draft, needs=tuple(_widened(need, roll) for need in draft.needs)))
    return {name: _in_turn(kept) for name, kept in sound.items()}

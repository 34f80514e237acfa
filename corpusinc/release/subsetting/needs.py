"""What each question needs of a subset: its gold, and the documents that the truth says could be taken for it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from corpusinc.core.records import Basis, Question
from corpusinc.core.streams import digest
from corpusinc.core.vocabulary import COMPANY
from corpusinc.release import layout, truth
from corpusinc.release.census import Roll, census
from corpusinc.release.findings import counted
from corpusinc.release.keys import Key, read_keys
from corpusinc.release.read import Release
from corpusinc.release.subsetting import scan

_WHOLE_STORIES = 2  # a question about more stories gets only their other values
_NEIGHBOURS = 3
_CANDIDATES = 8  # neighbouring stories to look in, since not all state what is asked
_SUBJECT = ("kind", "thing_names", "counterpart_names", "period")


@dataclass(slots=True)
class Need:
    """A question cannot do without `gold`. Without gold, it needs some of the `story` that it asks about.

    `traps` give the values that it must not be given, and `alike` are its other look-alikes.
    """

    question: Question
    gold: set[str]
    story_ids: set[str] = field(default_factory=set)
    story: set[str] = field(default_factory=set)
    traps: set[str] = field(default_factory=set)
    alike: set[str] = field(default_factory=set)

    @property
    def listed(self) -> set[str]:
        return self.gold | self.story | self.traps | self.alike

    @property
    def untraced(self) -> bool:
        """Nothing says which documents answer it, as with an imported question about the whole company."""
        return not (self.gold or self.story or self.question.question_type == "info_not_found")


def _subjects(release: Release, among: truth.Among | None = None) -> Iterator[tuple[str, list[tuple[str, ...]]]]:
    for story_id, kind, things, parties, period in scan.truth(
        release, layout.STORIES, "story_id", *_SUBJECT, among=among
    ):
        yield story_id, truth.cells(kind, "".join(things[:1]), "".join(parties[:1]), period)


def _neighbours(release: Release, asked: set[str]) -> dict[str, list[str]]:
    by_key: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for story_id, keys in _subjects(release, ("story_id", asked)):
        for key in keys:
            by_key[key].append(story_id)
    found: dict[str, list[str]] = defaultdict(list)
    for story_id, keys in _subjects(release):
        for other in (other for key in keys for other in by_key.get(key, ()) if other != story_id):
            found[other] = sorted([*found[other], story_id], key=digest)[:_CANDIDATES]
    return found


class _Ledger:
    """The part of the truth that the questions touch."""

    def __init__(self, release: Release, bases: Sequence[Basis], gold: set[str]) -> None:
        named = {i for basis in bases for i in (*basis.fact_ids, *basis.context_fact_ids, *basis.wrong_fact_ids)}
        rows = scan.truth(release, layout.FACTS, "fact_id", "story_id", "attribute", among=("fact_id", named))
        self._about = {fact: (story, what) for fact, story, what in rows if story != COMPANY}
        asked = {story for story, _ in (*self._about.values(), *(basis.absent for basis in bases if basis.absent))}
        self._documents = dict(scan.truth(release, layout.STORIES, "story_id", "doc_ids", among=("story_id", asked)))
        self._neighbours = _neighbours(release, asked)
        near = asked.union(*self._neighbours.values())
        # For each attribute of a story: each of its values, and the first document to give it.
        self._told: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        rows = scan.truth(release, layout.FACTS, "fact_id", "story_id", "attribute", "doc_id", among=("story_id", near))
        for fact, story, what, doc_id in rows:
            self._told[story, what].setdefault(fact, doc_id)
        self._copies: dict[str, list[str]] = defaultdict(list)
        for copy, kind, original in scan.truth(release, layout.NOISE, "doc_id", "kind", "original"):
            if kind == "near_duplicate" and original and (copy in gold or original in gold):
                self._copies[copy].append(original)
                self._copies[original].append(copy)

    def fill(self, need: Need, basis: Basis) -> None:
        given = (*basis.fact_ids, *basis.context_fact_ids)
        asked = list(dict.fromkeys(filter(None, (*map(self._about.get, given), basis.absent))))
        need.story_ids = {story for story, _ in asked}
        if len(need.story_ids) <= _WHOLE_STORIES or not need.gold:
            need.story = {doc_id for story in need.story_ids for doc_id in self._documents.get(story, ())}
        if not need.gold:  # what is withheld from an asker must still be there to withhold
            need.gold = {self._told[self._about[fact]][fact] for fact in given if fact in self._about}
        need.traps = {doc_id for about in asked for fact, doc_id in self._told[about].items() if fact not in given}
        need.traps |= {self._told[self._about[fact]][fact] for fact in basis.wrong_fact_ids if fact in self._about}
        elsewhere = (
            doc_id
            for story, what in asked
            for other in self._neighbours.get(story, ())
            if other not in need.story_ids
            for doc_id in self._told[other, what].values()
        )
        need.alike = set(list(dict.fromkeys(elsewhere))[:_NEIGHBOURS])
        need.alike |= {copy for doc_id in need.gold for copy in self._copies.get(doc_id, ())}


def _add_surveyed(need: Need, key: Key, roll: Roll) -> None:
    """An extended answer is worked out over the corpus, so all that it rests on must stay."""
    need.gold |= need.traps
    for survey in (finding.survey for finding in key.findings):
        members = sorted(counted(survey, roll.get(survey, [])), key=lambda member: member.start, reverse=True)
        if survey.measure == "latest":
            need.traps.update(*(member.doc_ids for member in members[1 : 1 + _NEIGHBOURS]))
            members = members[:1]
        elif survey.measure == "values":
            members.sort(key=lambda member: not need.gold.isdisjoint(member.doc_ids))
            members = list({member.value: member for member in members}.values())
        need.gold.update(*[member.doc_ids for member in members if need.gold.isdisjoint(member.doc_ids)])


def bases(release: Release) -> dict[str, Basis]:
    return truth.bases(release) if layout.BASES in release.manifest.files else {}


def read_needs(release: Release) -> list[Need]:
    questions, known = (*release.questions, *release.extended_questions), bases(release)
    keys = read_keys(release)
    known |= {name: Basis(name, key.fact_ids, wrong_fact_ids=key.other_fact_ids) for name, key in keys.items()}
    roll = census(release, (finding.survey for key in keys.values() for finding in key.findings))
    needs = [Need(q, {*q.expected_doc_ids, *(evidence.doc_id for evidence in q.evidence)}) for q in questions]
    ledger = _Ledger(release, list(known.values()), {doc_id for need in needs for doc_id in need.gold})
    for need in needs:
        name = need.question.question_id
        ledger.fill(need, known.get(name, Basis(name, ())))
        if name in keys:
            _add_surveyed(need, keys[name], roll)
    return needs

"""Job titles as the documents show them: in the signatures of mail."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date, timedelta

from corpusinc.core.records import Document
from corpusinc.questions.extended.draft import Need, shown
from corpusinc.questions.extended.windows import local_day, midnight
from corpusinc.questions.pool import Pool
from corpusinc.release.census import SIGNATURE
from corpusinc.release.keys import Documents, Finding, Survey
from corpusinc.scaffold.model import Employee

_NEAR = timedelta(days=45)
_AROUND_A_MOVE = timedelta(days=150)


@dataclass(frozen=True, slots=True)
class _Signed:
    day: date
    title: str
    document: Document
    place: tuple[int, int]
    text: str


@dataclass(frozen=True, slots=True)
class Proof:
    """Signatures that show a title, and that no others of the time contradict."""

    title: str
    needs: tuple[Need, ...]
    finding: Finding


class Signatures:
    def __init__(self, pool: Pool) -> None:
        self._world = world = pool.world
        self._company = f", {world.scaffold.company.name}"
        self._of: dict[str, list[_Signed]] = defaultdict(list)
        for document in sorted(pool.documents.values(), key=lambda document: document.created_at):
            for found in SIGNATURE.finditer(document.content) if document.source_type == "gmail" else ():
                day, title = local_day(world, document.created_at), found[2].removesuffix(self._company)
                self._of[found[1]].append(_Signed(day, title, document, (found.start(1), found.end()), found[0]))

    def _proof(self, line: str, first: date, end: date, *mails: _Signed) -> Proof:
        between = midnight(self._world, first), midnight(self._world, end)
        survey = Survey(Documents(("gmail",), between, signed=line), "values")
        needs = tuple(replace(shown(mail.document, *mail.place), among=survey) for mail in mails)
        return Proof(mails[0].title, needs, Finding(survey, tuple(sorted(mail.text for mail in mails))))

    def title_on(self, person: Employee, day: date, *, sole_holder: bool = False) -> Proof | None:
        """Someone who changed role must have signed with one title both before and after the day."""
        title, first, end = self._world.staff.person(person, day).title, day - _NEAR, day + _NEAR
        near = [mail for mail in self._of[person.name] if first <= mail.day < end and mail.title == title]
        if near and person.previous_title:
            first, end = near[0].day, near[-1].day + timedelta(days=1)
        if not near or not first <= day < end:
            return None
        nearest = min(near, key=lambda mail: abs(mail.day - day))
        return self._proof(title + self._company if sole_holder else person.name, first, end, nearest)

    def move(self, person: Employee) -> Proof | None:
        """Show the title that someone had before their present one."""
        if not (person.previous_title and person.role_since):
            return None
        first, end = person.role_since - _AROUND_A_MOVE, person.role_since + _AROUND_A_MOVE
        mails = [mail for mail in self._of[person.name] if first <= mail.day < end]
        old = [mail for mail in mails if mail.title == person.previous_title and mail.day < person.role_since]
        new = [mail for mail in mails if mail.title == person.title]
        return self._proof(person.name, first, end, old[-1], new[0]) if old and new else None

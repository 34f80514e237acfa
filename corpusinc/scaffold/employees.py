"""employees.csv: the directory and who reports to whom."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import count
from typing import Annotated

import networkx as nx

from corpusinc.scaffold.company import DOMAIN, MIN_DAYS
from corpusinc.scaffold.dates import Dates
from corpusinc.scaffold.index import Index
from corpusinc.scaffold.model import Company, Employee
from corpusinc.scaffold.problems import Report
from corpusinc.scaffold.records import Line, Record, checked
from corpusinc.scaffold.table import read_table
from corpusinc.scaffold.text import ascii_words, fold
from corpusinc.scaffold.tree import Node

MIN_PEOPLE = 3
REQUIRED = ("name", "title", "department")
COLUMNS = {
    "name": ("full name", "employee name"),
    "title": ("job title", "position"),
    "department": ("dept", "department name"),
    "manager": ("reports to", "manager name", "manager email", "line manager", "supervisor"),
    "email": ("email address", "work email", "mail"),
    "start_date": ("hire date", "date of hire", "start", "started", "joined"),
    "previous_title": (),
    "role_since": (),
}

_NO_VALUE = {"-", "--", "–", "—", "n/a", "#n/a", "na", "nan", "none", "(none)", "null", "\\n"}


def _name(text: str) -> str:
    if not any(char.isalpha() for char in text):
        raise ValueError(f'must be a person\'s name, not "{text}".')
    before, _, after = (part.strip() for part in text.partition(","))
    letters = re.match(r"(Jr|Sr|Esq|[A-Z][a-z]?\.?[A-Z][A-Za-z.]{0,3})(\W|$)", after)  # as in "Rita Osei, PhD"
    if after and not (letters and " " in before):
        raise ValueError(f'must have the given name first. Write "{after} {before}".')
    return text


def _email(text: str) -> str:
    address = text.lower().removeprefix("mailto:")
    if not re.fullmatch(rf"[a-z0-9_%+'-]+(\.[a-z0-9_%+'-]+)*@{DOMAIN}", address):
        raise ValueError(f'must be an ASCII address such as rita.osei@acme.example, not "{text}".')
    return address


class _Row(Record, frozen=True):
    name: Annotated[str, checked(_name)]
    title: Line
    department: Line
    manager: Line | None = None
    email: Annotated[str, checked(_email)] | None = None
    start_date: Line | None = None
    previous_title: Line | None = None
    role_since: Line | None = None

    @property
    def line(self) -> int:
        return self.lines["name"]


def read_employees(text: str | None, company: Company | None, report: Report) -> tuple[list[Employee], Index[str]]:
    """Return the employees, and an index from each name and address to the person's name."""
    table = None if text is None else read_table(text, COLUMNS, REQUIRED, report)
    directory: Index[str] = Index("the directory", complete=table is not None)
    if table is None:
        return [], directory
    rows = _rows(table, directory, report)
    emails = _emails(rows, company.domain if company else "company.example", report)
    for name, email in emails.items():
        directory.add(email, name)
    departments = _usual_spellings(row.department for row in rows)
    dates = Dates(text for row in rows for text in (row.start_date, row.role_since) if text)
    employees = []
    for row in rows:
        # Without the company's domain, the default addresses are not known.
        findable = row.manager and (company or "@" not in row.manager or directory.get(row.manager))
        manager = directory.find("manager", row.manager, row.line, report) if row.manager and findable else None
        started, since = _career(row, dates, report)
        department = departments[fold(row.department)]
        employees.append(
            Employee(row.name, row.title, department, emails[row.name], manager, started, row.previous_title, since)
        )
    _check_cycles(employees, {row.name: row.line for row in rows}, report)
    if len(table) < MIN_PEOPLE:
        report.add(None, f"a company needs at least {MIN_PEOPLE} people, and this lists {len(table)}. Add more.")
    elif company:
        cutoff = company.end - timedelta(days=MIN_DAYS)
        if len(table) - sum((person.start_date or cutoff) > cutoff for person in employees) < MIN_PEOPLE:
            report.add(
                None,
                f"at least {MIN_PEOPLE} people must have started by {cutoff}, {MIN_DAYS} days before the end. "
                'Change their start dates, or "end" in company.md.',
            )
    return employees, directory


def _rows(table: list[tuple[int, dict[str, Node]]], directory: Index[str], report: Report) -> list[_Row]:
    rows = []
    seen: Index[int] = Index("the directory")
    for line, cells in table:
        filled = {name: cell for name, cell in cells.items() if str(cell.value).strip().casefold() not in _NO_VALUE}
        row = _Row.read(Node(filled, line), "this row", report)
        # Someone whose row is faulty is still known, so that the people they manage do not fail too.
        name = row.name if row else " ".join(str(filled["name"].value).split()) if "name" in filled else ""
        if not name:
            directory.complete = False
        elif first := seen.get(name):
            report.add(line, f'"{name}" is already on line {first}. Remove one, or tell them apart with an initial.')
        else:
            seen.add(name, line)
            directory.add(name, name)
            if row:
                rows.append(row)
            elif "email" in filled:
                directory.add(str(filled["email"].value).strip(), name)
    return rows


def _emails(rows: list[_Row], domain: str, report: Report) -> dict[str, str]:
    """Give everyone an address. The written ones go first, so that no default takes one of them."""
    taken: dict[str, int] = {}
    for row in rows:
        if row.email and taken.setdefault(row.email, row.line) != row.line:
            report.add(row.line, f'the email "{row.email}" is already on line {taken[row.email]}. Change one.')
    numbers: defaultdict[str, count[int]] = defaultdict(lambda: count(2))
    emails = {}
    for row in rows:
        email = row.email
        if not email:
            plain = re.sub(r"^(Dr|Prof|Mrs?|Ms)\.? |,.*| \([^()]*\)| (Jr|Sr)\.?$", "", row.name)
            words = ascii_words(plain) or ["staff"]
            local = ".".join(word[:28] for word in words[:1] + words[1:][-1:])
            email = f"{local}@{domain}"
            while email in taken:
                email = f"{local}{next(numbers[local])}@{domain}"
            taken[email] = row.line
        emails[row.name] = email
    return emails


def _usual_spellings(names: Iterable[str]) -> dict[str, str]:
    """Map each name, ignoring case, to one spelling: mixed case before all lower or upper, then the commonest."""
    counts = Counter(names)
    usual: dict[str, str] = {}
    for name in sorted(counts, key=lambda name: (name.islower(), name.isupper() != (len(name) <= 3), -counts[name])):
        usual.setdefault(fold(name), name)
    return usual


def _career(row: _Row, dates: Dates, report: Report) -> tuple[date | None, date | None]:
    """Return when someone started, and when they changed role."""
    days = {}
    for column, text in (("start_date", row.start_date), ("role_since", row.role_since)):
        try:
            days[column] = dates.read(text) if text else None
        except ValueError as error:
            report.add(row.line, f"the {column} {error}")
    started, since = days.get("start_date"), days.get("role_since")
    if bool(row.previous_title) != bool(row.role_since):
        report.add(row.line, 'a change of role needs both "previous_title" and "role_since". Fill in both or neither.')
    elif started and since and since <= started:
        report.add(row.line, f"the role_since ({since}) must be after the start_date ({started}).")
    return started, since


def _check_cycles(employees: list[Employee], lines: dict[str, int], report: Report) -> None:
    chart = nx.DiGraph([(person.name, person.manager) for person in employees if person.manager])
    for cycle in nx.simple_cycles(chart):
        first = cycle.index(min(cycle, key=lines.__getitem__))
        names = [*cycle[first:], *cycle[: first + 1]]
        report.add(
            lines[names[0]],
            f"the reporting line goes in a circle: {' > '.join(names)}. Leave the manager empty for whoever is on top.",
        )

"""Reads the list of a class's students."""

import unicodedata
from dataclasses import replace
from pathlib import Path

from craps_course.errors import CourseError
from craps_course.teach.people import Person
from craps_course.teach.spreadsheet import (
    HEADER_ROWS,
    KNOWN_HEADINGS,
    Spreadsheet,
    heading,
    read_spreadsheet,
)

_NO_TEAM = ("", "none", "na", "noteam")


def read_roster(path: Path) -> list[Person]:
    """Everyone in a table that has a column of ids, of names or both. A grade sheet will do."""
    table, header = _header(path)
    # Not "group", which in many rosters is a whole lab section.
    teams = table.column(header, "team", "teamname")
    rows = [
        (row, replace(listed, team=_team(table.id_at(row, teams))))
        for row, listed in table.people(header)
        if listed.student_id
    ]
    with_ids = any(person.ids for _, person in rows)
    people: dict[str, tuple[int, Person]] = {}
    for row, person in rows:
        if not person.ids and with_ids and heading(person.name) in ("pointspossible", "total"):
            continue
        earlier, same = people.setdefault(person.student_id, (row, person))
        if same.name.casefold() != person.name.casefold():
            raise CourseError(
                f"In {path}, rows {earlier + 1} and {row + 1} give the id {person.student_id} "
                f"to both {same.name} and {person.name}."
            )
        if same.team.casefold() != person.team.casefold():
            raise CourseError(
                f"In {path}, rows {earlier + 1} and {row + 1} put {person} in different teams."
            )
    if not people:
        raise CourseError(f"{path} lists no students below its header.")
    return [person for _, person in people.values()]


def _team(cell: str) -> str:
    title = unicodedata.normalize("NFKC", cell).rstrip(".")
    return "" if heading(title) in _NO_TEAM else title


def _header(path: Path) -> tuple[Spreadsheet, int]:
    candidates = [
        (sum(heading(cell) in KNOWN_HEADINGS for cell in cells), table, row)
        for table in read_spreadsheet(path)
        for row, cells in enumerate(table.rows[:HEADER_ROWS])
    ]
    if not any(known for known, _, _ in candidates):
        raise CourseError(
            f"{path} has no header that we know. Its first row should name the columns, "
            "such as student_id and name."
        )
    _, table, row = max(candidates, key=lambda candidate: candidate[0])
    return table, row

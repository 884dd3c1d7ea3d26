"""Finds each student's row in a grade sheet."""

import re
from collections import Counter
from collections.abc import Sequence

from craps_course.teach.people import Matched, Person, Student, match_people, same_name
from craps_course.teach.sheets.read import Row, Sheet
from craps_course.teach.spreadsheet import heading, tidy


def match_rows(sheet: Sheet, students: Sequence[Student]) -> Matched:
    """By the system's own id where download and sheet share one, and otherwise as for a roster."""
    # Brightspace's download and its sheet share no id.
    shared = sheet.system if sheet.system != "Brightspace" else None
    keyed = {at: Person((s.system_id,)) for at, s in enumerate(students) if s.system == shared}
    others = {at: student.person for at, student in enumerate(students) if at not in keyed}
    groups = _may_be_groups(sheet, students) if shared == "Moodle" else {}
    keyed = {at: person for at, person in keyed.items() if at not in groups}
    by_key = _match(keyed, [Person((row.key,)) for row in sheet.rows])
    by_key.doubts |= {at: [row] for at, row in groups.items()}
    rest = _match(others, [row.person for row in sheet.rows])
    pairs = by_key.pairs | rest.pairs
    wanted = Counter(pairs.values())
    return Matched(
        {at: row for at, row in pairs.items() if wanted[row] == 1},
        by_key.doubts | rest.doubts | {at: [row] for at, row in pairs.items() if wanted[row] > 1},
    )


def group_column(sheet: Sheet, students: Sequence[Student]) -> int | None:
    """Moodle's column of groups. In another language, it is the one with the download's names."""
    table = sheet.table
    if table.column(sheet.header, "identifier") is not None:
        return table.column(sheet.header, "group")
    names = {as_in_download(student.name) for student in students} - {""}
    for column in range(sheet.column - 1, 1, -1):
        if any(as_in_download(table.cell(row.at, column)) in names for row in sheet.rows):
            return column
    return None


def as_in_download(name: str) -> str:
    """Without what Moodle takes out of a folder's name."""
    return tidy(re.sub(r"""[&<>"`|':\\/*?]""", "", name.replace("_", " "))).casefold()


def _match(sought: dict[int, Person], listed: list[Person]) -> Matched:
    if not sought:
        return Matched()
    places, found = list(sought), match_people(list(sought.values()), listed)
    return Matched(
        {places[at]: row for at, row in found.pairs.items()},
        {places[at]: rows for at, rows in found.doubts.items()},
    )


def _may_be_groups(sheet: Sheet, students: Sequence[Student]) -> dict[int, int]:
    """Those whose number is a participant's, perhaps only by chance, each with that row."""
    rows = {row.key: at for at, row in enumerate(sheet.rows)}
    ids = (
        (at, student.system_id) for at, student in enumerate(students) if student.system == "Moodle"
    )
    pairs = {at: rows[number] for at, number in ids if number in rows}
    odd = {at: row for at, row in pairs.items() if not _is_of(sheet, sheet.rows[row], students[at])}
    if not odd or group_column(sheet, students) is not None:
        return odd
    # Without groups, another name is a change of name, unless no name at all is even alike.
    names = ((students[at].name, sheet.rows[row].person.name) for at, row in pairs.items())
    alike = any(not theirs or _words(ours) & _words(theirs) for ours, theirs in names)
    return {} if alike or len(odd) < len(pairs) else odd


def _is_of(sheet: Sheet, row: Row, student: Student) -> bool:
    if not set(student.sheet_ids).isdisjoint(row.person.ids):
        return True
    if same_name(student.name, row.person.name):
        return True
    ours, theirs = heading(student.name), heading(row.person.name)
    # Older versions name a group's folder Group-Member. Blind marking names it Participant.
    member = heading(student.name.rpartition("-")[0]) and theirs and ours.endswith(theirs)
    return bool(member) or ours + row.key == heading(sheet.table.cell(row.at, 0))


def _words(name: str) -> set[str]:
    return set(re.findall(r"\w+", name.casefold()))

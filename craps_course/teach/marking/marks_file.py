"""Reads the marks that people gave, from a marking page's file or one typed in a spreadsheet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from craps_course.checking import Exercise
from craps_course.errors import CourseError
from craps_course.teach.grade.record import tidy
from craps_course.teach.marking.questions import NO_LESSON
from craps_course.teach.people import Person, Student, match_people
from craps_course.teach.sheets.read import number
from craps_course.teach.spreadsheet import (
    HEADER_ROWS,
    ID_HEADINGS,
    Spreadsheet,
    heading,
    read_spreadsheet,
    visible,
)

MAX_COMMENT = 20_000
_COLUMNS = {
    "student": ID_HEADINGS,
    "exercise": ("exercise", "exerciseid", "question"),
    "score": ("score", "mark", "points", "grade"),
    "comment": ("comment", "comments", "feedback"),
    "marker": ("marker",),
    "unit": ("unit",),
    "version": ("version",),
}
_NEEDED = ("student", "exercise", "score")
_TEXT_MARK = re.compile(r"^'(?=\s*[-=+@])")
"""What keeps a spreadsheet from running a cell as a formula."""


class Given(NamedTuple):
    score: float
    comment: str
    version: str
    """Of the work that was marked. Only a marking page knows it."""


@dataclass(frozen=True)
class Entry:
    """One row."""

    path: Path
    row: int
    student_id: str
    exercise: str
    marker: str
    """Where the row names nobody, the file's name stands for its marker."""
    given: Given
    is_quiz: bool

    @property
    def place(self) -> str:
        return _place(self.path, self.row)


@dataclass(frozen=True)
class MarksFiles:
    """All that `--marks` named. Its faults wait for the class list, to be told together."""

    entries: Sequence[Entry] = ()
    faults: Sequence[str] = ()
    notes: Sequence[str] = ()

    def for_class(self, owners: Mapping[str, Sequence[Student]]) -> "MarksFiles":
        """With each row under its submission's id, whichever id of its `owners` it gave."""
        if not self.entries:
            return self
        entries, faults = [], list(self.faults)
        sent_as = {one.student_id: name for name, students in owners.items() for one in students}
        people = [
            Person((one.student_id, *one.roster_ids, *one.sheet_ids))
            for students in owners.values()
            for one in students
        ]
        people += [Person((team,)) for team in owners if team not in sent_as]
        for path in dict.fromkeys(entry.path for entry in self.entries):
            rows = [entry for entry in self.entries if entry.path == path]
            ids, doubts = _own_ids({entry.student_id for entry in rows}, people)
            for entry in rows:
                if (name := entry.student_id) in ids:
                    own = ids[name]
                    shared = own if entry.is_quiz else sent_as.get(own, own)
                    entries.append(replace(entry, student_id=shared))
                else:
                    cause = doubts.get(name, "is not a student whose work is graded here")
                    faults.append(f"{entry.place}: {name} {cause}.")
        return MarksFiles(entries, faults, self.notes)


def read_marks(paths: Sequence[Path], unit: str, exercises: Sequence[Exercise]) -> MarksFiles:
    """Raises at once for a file that is no marks file, or is another unit's."""
    by_id = {exercise.id: exercise for exercise in exercises}
    entries, faults, notes = [], [], []
    for path in dict.fromkeys(paths):
        table, blank = _find_table(path), 0
        if not (rows := list(table.rows(unit))):
            notes.append(f"{path.name} has no rows below its header.")
        for row in rows:
            try:
                entry = table.entry(row, by_id)
            except CourseError as error:
                faults.append(f"{_place(path, row)}: {error}")
            else:
                entries += [entry] if entry else []
                blank += entry is None
        if blank:
            notes.append(f"{path.name} has {blank} row{'s' * (blank != 1)} with no score yet.")
    return MarksFiles(entries, faults, notes)


@dataclass(frozen=True)
class _Table:
    sheet: Spreadsheet
    header: int
    columns: Mapping[str, int | None]

    def rows(self, unit: str) -> Iterator[int]:
        sheet = self.sheet
        for row in range(self.header + 1, len(sheet.rows)):
            if sheet.rows[row] == sheet.rows[self.header] or not any(map(heading, sheet.rows[row])):
                continue
            if (named := self._cell(row, "unit")).casefold() not in ("", unit):
                raise CourseError(
                    f"{_place(sheet.path, row)} is for the {named} unit, and this run grades "
                    f"{unit}. No marks were taken in."
                )
            yield row

    def entry(self, row: int, exercises: Mapping[str, Exercise]) -> Entry | None:
        """None for a row that has not been marked."""
        text, comment, path = self._cell(row, "score"), self._comment(row), self.sheet.path
        if any(map(str.strip, self.sheet.rows[row][len(self.sheet.rows[self.header]) :])):
            raise CourseError("it has more cells than the header. Is a comma out of quotes?")
        if not text and not comment:
            return None
        student = _TEXT_MARK.sub("", self.sheet.id_at(row, self.columns["student"]))
        if not student:
            raise CourseError("it names no student.")
        exercise = _exercise(self._cell(row, "exercise"), exercises)
        given = Given(_score(text, exercise), comment, self._cell(row, "version"))
        marker, is_quiz = self._cell(row, "marker") or path.name, exercise.lesson == NO_LESSON
        return Entry(path, row, student, exercise.id, marker, given, is_quiz)

    def _cell(self, row: int, name: str) -> str:
        return self.sheet.cell(row, self.columns[name])

    def _comment(self, row: int) -> str:
        """With its line breaks, which `Spreadsheet.cell` would take out."""
        at, cells = self.columns["comment"], self.sheet.rows[row]
        text = cells[at] if at is not None and at < len(cells) else ""
        lines = [*map(visible, text.splitlines())]
        if len(comment := _TEXT_MARK.sub("", "\n".join(lines)).strip()) > MAX_COMMENT:
            raise CourseError(f"its comment is over {MAX_COMMENT:,} characters long.")
        exercise = self._cell(row, "exercise")
        if any(exercise in line.split(self.sheet.delimiter)[:-1] for line in lines[1:]):
            raise CourseError("a quotation mark never closes, and swallows the rows below.")
        return comment


def _find_table(path: Path) -> _Table:
    tables = _tables(path)
    if (first := next(tables, None)) is None:
        raise CourseError(
            f"{path} is not a marks file. It needs the columns student_id, exercise and score."
        )
    if first.sheet.is_workbook and next(tables, None):
        raise CourseError(
            f"{path} has marks on more than one worksheet. Put them on one, or save each as a "
            "file of its own. No marks were taken in."
        )
    return first


def _tables(path: Path) -> Iterator[_Table]:
    for sheet in read_spreadsheet(path):
        for header in range(min(HEADER_ROWS, len(sheet.rows))):
            columns = {name: sheet.column(header, *titles) for name, titles in _COLUMNS.items()}
            if all(columns[name] is not None for name in _NEEDED):
                titles = [*map(heading, sheet.rows[header])]
                if any(titles.count(titles[at]) > 1 for at in columns.values() if at is not None):
                    raise CourseError(f"{_place(path, header)} has the same heading twice.")
                yield _Table(sheet, header, columns)
                break


def _exercise(name: str, exercises: Mapping[str, Exercise]) -> Exercise:
    if not name:
        raise CourseError("it names no exercise.")
    alike = [known for known in exercises if heading(known) == heading(name)]
    if name not in exercises and len(alike) != 1:
        raise CourseError(
            f'"{name}" is not among the exercises that this run grades, which are those with '
            f"points in its lessons: {', '.join(exercises)}."
        )
    return exercises[name if name in exercises else alike[0]]


def _score(text: str, exercise: Exercise) -> float:
    score, most = number(text), tidy(exercise.points)
    if score is None or not 0 <= score <= most:
        raise CourseError(
            f'the score for {exercise.id} must be a number from 0 to {most}, not "{text}".'
        )
    return tidy(score)


def _own_ids(given: set[str], people: Sequence[Person]) -> tuple[dict[str, str], dict[str, str]]:
    """The student that each id means, and why any other is in doubt."""
    # One student's own id can be another's roster id, so that matters only in a file of both.
    if given <= {person.student_id for person in people}:
        return {name: name for name in given}, {}
    names = sorted(given)
    matched = match_people([Person((name,)) for name in names], people)
    ids = {names[at]: people[found].student_id for at, found in matched.pairs.items()}
    return ids, {
        names[at]: f"could be {' or '.join(people[n].student_id for n in found)}, but not for "
        "certain. Use the student_id of grades.csv throughout"
        for at, found in matched.doubts.items()
    }


def _place(path: Path, row: int) -> str:
    return f"{path}, row {row + 1}"

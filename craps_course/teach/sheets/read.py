"""Finds the students and the column for marks in a learning system's grade sheet."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from craps_course.errors import CourseError
from craps_course.teach.people import Person
from craps_course.teach.spreadsheet import HEADER_ROWS, Spreadsheet, heading, read_spreadsheet, tidy

_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d\d?)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([.,])\d{3})+(?!\1)[.,]\d+")
_CANVAS = re.compile(r".+\(\d+\)")
_BLACKBOARD = re.compile(r".*\[[^\]:]*: *(?P<most>\d[\d.,]*) *(?P<shown>[^\]]*)\] *\| *\d+")
_BRIGHTSPACE = re.compile(
    r".+[ _]Points[ _]Grade(?:.*Max[ _]?Points: *(?P<most>\d[\d.,]*))?.*", re.I
)
_AFTER_TITLE = re.compile(r"\[[^\[]*\] *\| *\d+$|[ _]Points[ _]Grade.*|\(\d+\)$", re.IGNORECASE)
_NOT_POINTS = ("percentage", "letter", "text", "completeincomplete")
_MOODLE_GRADEBOOK = re.compile(r"Last downloaded from this course|.+\((Real|Percentage|Letter)\)")
_PARTICIPANT = re.compile(r"[^\d]+(\d+)")


class Row(NamedTuple):
    at: int
    key: str
    """The id by which the system's own download names this student."""
    person: Person
    maximum: float | None
    locked: bool = False


@dataclass(frozen=True)
class Sheet:
    system: str
    table: Spreadsheet
    header: int
    column: int
    rows: tuple[Row, ...]
    feedback: int | None = None
    """The column for a comment to the student."""
    left_out: frozenset[int] = frozenset()
    """Other assignments' columns, whose old marks an upload would put back."""

    @property
    def title(self) -> str:
        return self.table.cell(self.header, self.column)


@dataclass(frozen=True)
class _Search:
    """One row of one reading of the file, tried as the header."""

    table: Spreadsheet
    header: int
    unit: str
    wanted: str | None

    def columns(self, pattern: re.Pattern[str]) -> dict[int, re.Match[str]]:
        cells = enumerate(map(tidy, self.table.rows[self.header]))
        return {at: match for at, cell in cells if (match := pattern.fullmatch(cell))}

    def named(self, *headings: str) -> int | None:
        return self.table.column(self.header, *headings)

    def choose(self, columns: list[int]) -> int:
        """The one column that was asked for, or that names the unit."""
        titles = {at: self.table.cell(self.header, at) for at in columns}
        if self.wanted:
            text = heading(self.wanted)
            names = {at: (title, _AFTER_TITLE.sub("", title)) for at, title in titles.items()}
            exact = [at for at in columns if text in map(heading, names[at])]
            chosen = exact or [at for at in columns if text in heading(titles[at])]
        else:
            chosen = [at for at in columns if _names(titles[at], self.unit)]
        if len(chosen) != 1:
            raise CourseError(
                f"{self.table.path} has no {'single ' * bool(chosen)}column for "
                f"{self.wanted or self.unit}. Pass --sheet-column with part of one of these: "
                f"{'; '.join(titles.values())}."
            )
        return chosen[0]

    def rows(self, key: int | None, maximum: float | None) -> tuple[Row, ...]:
        found = []
        for at, person in self.table.people(self.header):
            own = self.table.id_at(at, key)
            if own or person.ids:
                ids = tuple(dict.fromkeys(filter(None, (own, *person.ids))))
                found.append(Row(at, own, Person(ids, person.name), maximum))
        return tuple(found)

    def sheet(self, system: str, column: int, rows: tuple[Row, ...]) -> Sheet:
        return Sheet(system, self.table, self.header, column, rows)


def read_sheet(path: Path, unit: str, column: str | None = None) -> Sheet:
    """The sheet, ready to fill. `column` is part of the title of the column for the marks."""
    tables = read_spreadsheet(path)
    for reader in _READERS:
        for table in tables:
            for header, cells in enumerate(table.rows[:HEADER_ROWS]):
                if len(cells) > 1 and (sheet := reader(_Search(table, header, unit, column))):
                    if not sheet.rows:
                        raise CourseError(f"{path} lists no students below its header.")
                    return sheet
    headers = (cells for table in tables for cells in table.rows[:HEADER_ROWS])
    if any(_MOODLE_GRADEBOOK.fullmatch(tidy(cell)) for cells in headers for cell in cells):
        raise CourseError(
            f"{path} is the export of Moodle's gradebook, which lacks the download's ids. Turn on "
            '"Offline grading worksheet" in the assignment\'s feedback types, then choose '
            '"Download grading worksheet" on its submissions page.'
        )
    raise CourseError(
        f"{path} is not a grade sheet from Canvas, Moodle, Blackboard or Brightspace, or it has "
        "no column of points for an assignment. Create the assignment, then download the sheet."
    )


def number(text: str) -> float | None:
    """From `7.5`, `7,5` or `1,000.00`."""
    text = unicodedata.normalize("NFKC", text)
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _names(title: str, unit: str) -> bool:
    """Whether the assignment's own title has the unit's name as a word, so not `Scraps`."""
    letters = r"[\W_]*".join(heading(unit))
    word = rf"(?<![^\W\d_]){letters}(?![^\W\d_])"
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _AFTER_TITLE.sub("", title))
    return bool(re.search(word, spaced, re.IGNORECASE))


def _maximum(search: _Search, text: str | None) -> float | None:
    if text and re.fullmatch(r"[1-9]\d{0,2}[.,]000", text):
        raise CourseError(
            f"In {search.table.path}, the maximum {text} could be read in two ways. "
            "Write it without a separator."
        )
    return number(text or "")


def _canvas(search: _Search) -> Sheet | None:
    columns, key = search.columns(_CANVAS), search.named("id")
    if not columns or key is None:
        return None
    column = search.choose(list(columns))
    sheet = search.sheet("Canvas", column, search.rows(key, _points_possible(search, key, column)))
    return replace(sheet, left_out=frozenset(columns) - {column})


def _points_possible(search: _Search, key: int, column: int) -> float | None:
    """Its label is translated, but it is always a row above the students, with no id."""
    table = search.table
    for at in range(search.header + 1, len(table.rows)):
        text = table.cell(at, column)
        if table.cell(at, key):
            break
        if text[:1].isdigit():
            if (maximum := _maximum(search, text)) is None:
                raise CourseError(f"In {table.path}, row {at + 1}, {text} is not a number.")
            return maximum
    return None


def _blackboard(search: _Search) -> Sheet | None:
    columns = search.columns(_BLACKBOARD)
    if not columns:
        return None
    key = search.named("username")
    if key is None and min(columns) < 3:
        return None
    column = search.choose(list(columns))
    if heading(shown := columns[column]["shown"]) in _NOT_POINTS:
        raise CourseError(
            f"In {search.table.path}, the column is shown as {shown}, so it does not take points. "
            "Set its primary display to Score, and download the sheet again."
        )
    # Where the headings are translated, the username is still third.
    rows = search.rows(2 if key is None else key, _maximum(search, columns[column]["most"]))
    feedback = search.named("feedbacktolearner") if len(columns) == 1 else None
    return replace(search.sheet("Blackboard", column, rows), feedback=feedback)


def _brightspace(search: _Search) -> Sheet | None:
    columns, key = search.columns(_BRIGHTSPACE), search.named("orgdefinedid", "username")
    if not columns or key is None:
        return None
    column = search.choose(list(columns))
    rows = search.rows(key, _maximum(search, columns[column]["most"]))
    return search.sheet("Brightspace", column, rows)


def _moodle(search: _Search) -> Sheet | None:
    table, key = search.table, search.named("identifier")
    translated, key = key is None, key or 0
    people = {
        at: (found[1], person)
        for at, person in table.people(search.header)
        if (found := _PARTICIPANT.fullmatch(table.cell(at, key)))
    }
    if not people or (translated and min(people) != search.header + 1):
        return None
    column, most = search.named("grade"), search.named("maximumgrade")
    if translated:
        most = _same_number_throughout(search, list(people))
        column = most - 1 if most else None
    if column is None:
        return None
    if search.named("scale") is not None:
        raise CourseError(f"{table.path} is graded on a scale. Set the assignment to use points.")
    open_to_change = search.named("gradecanbechanged")
    maxima = {at: _maximum(search, table.cell(at, most)) for at in people}
    usual = Counter(maxima.values()).most_common(1)[0][0]
    for at in (at for at in people if maxima[at] != usual):
        raise CourseError(
            f"In {table.path}, row {at + 1} has another maximum than the rest. "
            "Download the worksheet again."
        )
    rows = (
        Row(
            at,
            own,
            Person(person.ids, table.cell(at, 1) if translated else person.name),
            usual,
            table.cell(at, open_to_change).casefold() == "no",
        )
        for at, (own, person) in people.items()
    )
    feedback = search.named("feedbackcomments")
    if translated:
        # It comes last, after both times. The grade's time is never empty, and shows a dash.
        last = len(table.rows[search.header]) - 1
        unused = last >= column + 5 and not all(table.cell(at, last) for at in people)
        feedback = last if unused else None
    return replace(search.sheet("Moodle", column, tuple(rows)), feedback=feedback)


def _same_number_throughout(search: _Search, rows: list[int]) -> int | None:
    """A translated worksheet's maximum: the last column that repeats a number with two decimals."""
    for column in range(len(search.table.rows[search.header]) - 1, 3, -1):
        values = {search.table.cell(at, column) for at in rows}
        titled = number(search.table.cell(search.header, column)) is None
        if titled and len(values) == 1 and re.fullmatch(r"\d+[.,]\d\d", values.pop()):
            return column
    return None


_READERS: tuple[Callable[[_Search], Sheet | None], ...] = (
    _blackboard,
    _brightspace,
    _canvas,
    _moodle,
)

"""Writes marks into a copy of a grade sheet, and says what it left alone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from craps_course.errors import CourseError
from craps_course.teach.grade.writing import keep_if_edited, seal, write_file
from craps_course.teach.people import Student
from craps_course.teach.sheets.match import match_rows
from craps_course.teach.sheets.read import Row, Sheet, number
from craps_course.teach.spreadsheet import as_text

MOST_LISTED = 10
_EXCUSED = ("ex", "excused", "exempt", "exempted")
_NO_MARK = re.compile(r"-?|needs (grading|marking)|in progress", re.IGNORECASE)
_NO_NAMES = (
    "Brightspace's download and its sheet share no id. Export the sheet with First Name and "
    "Last Name, or pass a --roster that has both names and the sheet's ids."
)
_ANONYMOUS = (
    "This assignment is anonymous, so the download's ids are in no row of the sheet. Type the "
    "marks from grades.csv into SpeedGrader, or turn off anonymous grading, download the "
    "submissions again and grade them into a new folder."
)


@dataclass(frozen=True)
class Mark:
    student: Student
    score: float
    max_score: float
    needs_review: bool = False
    doubt: str = ""
    """Any other reason to write no mark, as the rest of a sentence about the student."""
    comment: str = ""
    """For the sheet's feedback column."""


@dataclass(frozen=True)
class Filled:
    path: Path
    written: int
    """How many rows hold our mark."""
    notes: tuple[str, ...]


def fill_sheet(sheet: Sheet, marks: Sequence[Mark], folder: Path, replace: bool = False) -> Filled:
    """Writes `<name>-filled.csv` in `folder`. With `replace`, ours take the place of old marks."""
    filler = _Filler(sheet, replace)
    matched = match_rows(sheet, [mark.student for mark in marks])
    for index, mark in enumerate(marks):
        student, who = mark.student, mark.student.shown
        if index in matched.pairs:
            filler.fill(sheet.rows[matched.pairs[index]], mark)
        elif index in matched.doubts:
            rows = " or ".join(str(sheet.rows[at].at + 1) for at in matched.doubts[index])
            filler.notes.append(f"{who} could be row {rows}, but not for certain: not filled in.")
        elif student.system == "Canvas" and student.system_id.startswith("anon_"):
            filler.notes.append(_ANONYMOUS)
        else:
            filler.notes.append(f"{who} has no row in the sheet.")
    # Until a written question is marked, that is the whole class, and would bury the other notes.
    summed = f"{len(filler.reviews)} students need review, so have no mark in the sheet yet."
    filler.notes += [summed] if len(filler.reviews) > MOST_LISTED else filler.reviews
    if sheet.system == "Brightspace" and not matched.pairs:
        filler.notes.append(_NO_NAMES)
    source = sheet.table.path
    path = folder / f"{source.stem}-filled{'.csv' if sheet.table.is_workbook else source.suffix}"
    if path.exists() and path.samefile(source):
        raise CourseError(f"{path} is the sheet that was given, and is never overwritten.")
    notes = [*_scaling(sheet, marks), *dict.fromkeys(filler.notes), *_save(path, filler.encode())]
    return Filled(path, filler.written, tuple(notes))


class _Filler:
    def __init__(self, sheet: Sheet, replace: bool) -> None:
        self.sheet, self.replace = sheet, replace
        self.rows = [list(cells) for cells in sheet.table.rows]
        self.point = _decimal_point(sheet)
        self.written = 0
        self.notes: list[str] = []
        self.reviews: list[str] = []

    def fill(self, row: Row, mark: Mark) -> None:
        who, old = mark.student.shown, self.sheet.table.cell(row.at, self.sheet.column)
        score = mark.score * (row.maximum / mark.max_score if row.maximum and mark.max_score else 1)
        if self.sheet.system == "Moodle" and row.maximum and round(score, 2) > row.maximum:
            self.notes.append(
                f"{who} earned {self._spelt(score)}, but Moodle takes no more than {row.maximum:g}."
            )
            score = row.maximum
        new = self._spelt(score)
        if old.casefold() in _EXCUSED:
            self.notes.append(f"{who} is excused, and stays so.")
        elif row.locked:
            self.notes.append(
                f"{who} has a mark that {self.sheet.system} has locked. Ours is {new}."
            )
        elif mark.needs_review or mark.doubt:
            why, notes = (mark.doubt, self.notes) if mark.doubt else ("needs review", self.reviews)
            notes.append(f"{who} {why}, so no mark was written. So far it is {new}.")
        elif number(old) == number(new):
            self.written += 1
            self._comment(row, mark.comment)
        elif _NO_MARK.fullmatch(old) or self.replace:
            self.written += 1
            self._put(row, self.sheet.column, new)
            self._comment(row, mark.comment)
            if not _NO_MARK.fullmatch(old):
                self.notes.append(f"{who} had {old}, which was replaced by {new}.")
        else:
            self.notes.append(
                f"{who} already has {old}, which was kept. --replace-marks gives {new}."
            )

    def encode(self) -> bytes:
        table, left_out = self.sheet.table, self.sheet.left_out
        rows = [[cell for at, cell in enumerate(row) if at not in left_out] for row in self.rows]
        if table.is_workbook:  # It knew these for text, and a CSV file will not.
            rows = [[c if c == "-" or number(c) else as_text(c) for c in row] for row in rows]
        return table.encode(rows)

    def _spelt(self, score: float) -> str:
        return f"{score:.2f}".rstrip("0").rstrip(".").replace(".", self.point)

    def _comment(self, row: Row, text: str) -> None:
        """Whatever the cell says already may be the instructor's own, so ours goes after it."""
        table, column = self.sheet.table, self.sheet.feedback
        if column is None or not text or text in table.cell(row.at, column):
            return
        old = table.rows[row.at][column] if table.cell(row.at, column) else ""
        self._put(row, column, f"{old} {text}" if old else text)
        style = table.column(self.sheet.header, "feedbackformat")
        if style is not None and not table.cell(row.at, style):
            self._put(row, style, "SMART_TEXT")

    def _put(self, row: Row, column: int, text: str) -> None:
        cells = self.rows[row.at]
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text


def _decimal_point(sheet: Sheet) -> str:
    """The one that the sheet's numbers use. Failing any, semicolons go with decimal commas."""
    for cells in sheet.table.rows[sheet.header + 1 :]:
        for cell in cells[sheet.column :]:
            if found := re.fullmatch(r"\d+([.,])\d\d?", cell.strip()):
                return found[1]
    return "," if sheet.table.delimiter == ";" else "."


def _scaling(sheet: Sheet, marks: Sequence[Mark]) -> list[str]:
    if not marks:
        return []
    ours, theirs = marks[0].max_score, sheet.rows[0].maximum
    if not theirs:
        return [f"{sheet.title} states no maximum, so the marks are out of {ours:g}."]
    return [] if ours == theirs else [f"Marks were scaled from {ours:g} to the sheet's {theirs:g}."]


def _save(path: Path, data: bytes) -> list[str]:
    """Replaces our last copy in one step. A copy that someone has typed in is moved aside."""
    notes = keep_if_edited(path) if path.exists() and path.read_bytes() != data else []
    write_file(path, data)
    seal(path)
    return notes

"""Writes marks into a copy of a grade sheet, and says what it left alone."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from craps_course.errors import CourseError
from craps_course.teach.grade.writing import move
from craps_course.teach.intake import Submission
from craps_course.teach.people import Matched, Person, match_people
from craps_course.teach.sheets.read import Row, Sheet, number

_EXCUSED = ("ex", "excused", "exempt", "exempted")
_NO_MARK = re.compile(r"-?|needs (grading|marking)|in progress", re.IGNORECASE)
_NO_NAMES = (
    "Brightspace's download and its sheet share no id. Export the sheet with First Name and "
    "Last Name, or pass a --roster that has both names and the sheet's ids."
)


@dataclass(frozen=True)
class Mark:
    submission: Submission
    score: float
    max_score: float
    needs_review: bool = False


@dataclass(frozen=True)
class Filled:
    path: Path
    written: int
    """How many rows hold our mark."""
    notes: tuple[str, ...]


def fill_sheet(sheet: Sheet, marks: Sequence[Mark], folder: Path, replace: bool = False) -> Filled:
    """Writes `<name>-filled.csv` in `folder`. With `replace`, ours take the place of old marks."""
    filler = _Filler(sheet, replace)
    matched = _match(sheet, [mark.submission for mark in marks])
    for index, mark in enumerate(marks):
        who = Person((mark.submission.student_id,), mark.submission.name)
        if index in matched.pairs:
            filler.fill(sheet.rows[matched.pairs[index]], mark, who)
        elif index in matched.doubts:
            rows = " or ".join(str(sheet.rows[at].at + 1) for at in matched.doubts[index])
            filler.notes.append(f"{who} could be row {rows}, but not for certain: not filled in.")
        else:
            filler.notes.append(f"{who} has no row in the sheet.")
    if sheet.system == "Brightspace" and not matched.pairs:
        filler.notes.append(_NO_NAMES)
    source = sheet.table.path
    path = folder / f"{source.stem}-filled{'.csv' if sheet.table.is_workbook else source.suffix}"
    if path.exists() and path.samefile(source):
        raise CourseError(f"{path} is the sheet that was given, and is never overwritten.")
    notes = [*_scaling(sheet, marks), *filler.notes, *_save(path, sheet.table.encode(filler.rows))]
    return Filled(path, filler.written, tuple(notes))


def _match(sheet: Sheet, submissions: list[Submission]) -> Matched:
    # Brightspace's download and its sheet share no id, so those meet by roster or by name.
    own_ids = sheet.system != "Brightspace" and all(
        submission.system == sheet.system for submission in submissions
    )
    if own_ids:
        sought = [Person((submission.system_id,)) for submission in submissions]
        return match_people(sought, [Person((row.key,)) for row in sheet.rows])
    return match_people(
        [submission.person for submission in submissions], [row.person for row in sheet.rows]
    )


class _Filler:
    def __init__(self, sheet: Sheet, replace: bool) -> None:
        self.sheet, self.replace = sheet, replace
        self.rows = [list(cells) for cells in sheet.table.rows]
        self.point = _decimal_point(sheet)
        self.written = 0
        self.notes: list[str] = []

    def fill(self, row: Row, mark: Mark, who: Person) -> None:
        old = self.sheet.table.cell(row.at, self.sheet.column)
        scale = row.maximum / mark.max_score if row.maximum and mark.max_score else 1
        new = f"{mark.score * scale:.2f}".rstrip("0").rstrip(".").replace(".", self.point)
        if old.casefold() in _EXCUSED:
            self.notes.append(f"{who} is excused, and stays so.")
        elif row.locked:
            self.notes.append(
                f"{who} has a mark that {self.sheet.system} has locked. Ours is {new}."
            )
        elif mark.needs_review:
            self.notes.append(f"{who} needs review, so no mark was written. So far it is {new}.")
        elif number(old) == number(new):
            self.written += 1
        elif _NO_MARK.fullmatch(old):
            self._write(row, new)
        elif self.replace:
            self._write(row, new)
            self.notes.append(f"{who} had {old}, which was replaced by {new}.")
        else:
            self.notes.append(
                f"{who} already has {old}, which was kept. --replace-marks gives {new}."
            )

    def _write(self, row: Row, text: str) -> None:
        cells = self.rows[row.at]
        cells += [""] * (self.sheet.column + 1 - len(cells))
        cells[self.sheet.column] = text
        self.written += 1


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
    path.parent.mkdir(parents=True, exist_ok=True)
    seal, draft = (path.with_name(f".{path.name}.{ending}") for ending in ("sha256", "new"))
    notes = []
    old = path.read_bytes() if path.exists() else data
    if old != data and not (seal.exists() and seal.read_bytes() == hashlib.sha256(old).digest()):
        names = (path.with_stem(f"{path.stem}-edited-{copy}") for copy in count(1))
        kept = next(name for name in names if not name.exists())
        move(path, kept)
        notes.append(f"{path.name} had been edited, so that copy is kept as {kept.name}.")
    draft.write_bytes(data)
    move(draft, path)
    seal.write_bytes(hashlib.sha256(data).digest())
    return notes

"""The notebooks and cells by which nbgrader knows a unit."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from craps_course.checking import Exercise, Unit
from craps_course.errors import CourseError
from craps_course.teach.lesson_points import declared_points, set_points
from craps_course.workbook.decoding import decode

KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


@dataclass(frozen=True)
class SourceCell:
    """A cell of a solution notebook that has an nbgrader id."""

    name: str
    cell_type: str
    source: str
    points: float | None
    """None unless it is graded."""
    solution: bool
    locked: bool

    @property
    def checksum(self) -> str:
        """What stock `autograde` expects when it restores a student's copy of a locked cell."""
        flags = (self.points is not None, self.solution, self.locked)
        points = "" if self.points is None else float(self.points)
        text = "".join(map(str, (self.source, self.cell_type, *flags, self.name, points)))
        return hashlib.md5(text.encode(), usedforsecurity=False).hexdigest()


@dataclass(frozen=True)
class Notebook:
    name: str
    cells: tuple[SourceCell, ...]
    answer_cells: dict[str, str]
    """For each graded exercise, the cell that takes comments on its answer."""


Layout = tuple[Notebook, ...]


def read_layout(solutions: Path, unit: Unit, lessons: Sequence[int] = ()) -> Layout:
    """The notebooks with test cells, of these lessons or of all. A dropped test stays, at 0."""
    tested = [exercise for exercise in unit.exercises if not exercise.is_practice]
    numbers = dict.fromkeys(exercise.lesson for exercise in tested)
    return tuple(
        _notebook(
            solutions / unit.name / unit.lesson(number).file,
            unit,
            [exercise for exercise in tested if exercise.lesson == number],
        )
        for number in numbers
        if number in lessons or not lessons
    )


def _notebook(path: Path, unit: Unit, exercises: list[Exercise]) -> Notebook:
    entries = json.loads(decode(path.read_bytes()))["cells"]
    points = {cell.name: cell.points for cell in _cells(entries) if cell.points is not None}
    wanted = {exercise.id: declared_points(exercise) for exercise in exercises}
    for name in sorted(points.keys() | wanted.keys()):
        if points.get(name) != wanted.get(name):
            raise CourseError(
                f"In {path}, the test cell {name} has {points.get(name, 'no')} points, but the "
                f"exercise has {wanted.get(name, 'none')}. They must agree."
            )
    set_points(entries, path.name, unit)
    cells = _cells(entries)
    answer_cells = {exercise.id: _answer_cell(exercise, cells) for exercise in exercises}
    return Notebook(path.stem, cells, answer_cells)


def _cells(entries: list[dict[str, Any]]) -> tuple[SourceCell, ...]:
    return tuple(cell for cell in map(_cell, entries) if cell is not None)


def _cell(entry: dict[str, Any]) -> SourceCell | None:
    marks = entry.get("metadata", {}).get("nbgrader", {})
    graded, solution = bool(marks.get("grade")), bool(marks.get("solution"))
    locked = not solution and (graded or bool(marks.get("locked")))
    if not (solution or locked):
        return None
    points = marks.get("points", 0) if graded else None
    source = "".join(entry["source"])
    return SourceCell(marks["grade_id"], entry["cell_type"], source, points, solution, locked)


def _answer_cell(exercise: Exercise, cells: tuple[SourceCell, ...]) -> str:
    """The cell named for the exercise, or else the last answer cell above its test."""
    above = cells[: [cell.name for cell in cells].index(exercise.id)]
    names = [cell.name for cell in above if cell.solution]
    return f"answer-{exercise.id}" if f"answer-{exercise.id}" in names else "".join(names[-1:])

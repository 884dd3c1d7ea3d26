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
from craps_course.teach.marking.questions import Question, grading_of, is_question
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
    task: bool = False

    @property
    def type(self) -> str:
        """The gradebook's name for a cell with points."""
        return "TaskCell" if self.task else "GradeCell"

    @property
    def is_unasked(self) -> bool:
        """Whether it is a written question that has no points."""
        return self.points == 0 and (self.solution or self.task)

    @property
    def checksum(self) -> str:
        """What stock `autograde` expects when it restores a student's copy of a locked cell."""
        points = "" if self.points is None or self.task else float(self.points)
        flags = (points != "", self.solution, self.locked)
        text = "".join(map(str, (self.source, self.cell_type, *flags, self.name, points)))
        return hashlib.md5(text.encode(), usedforsecurity=False).hexdigest()


@dataclass(frozen=True)
class Notebook:
    name: str
    cells: tuple[SourceCell, ...]
    answer_cells: dict[str, str]
    """For each graded exercise and question, the cell that takes comments on its answer."""


Layout = tuple[Notebook, ...]


def read_layout(
    solutions: Path, unit: Unit, lessons: Sequence[int], questions: Sequence[Question]
) -> Layout:
    """The notebooks with graded cells, of these lessons or of all. A dropped test stays, at 0."""
    notebooks = []
    for lesson in unit.lessons:
        tested = [e for e in unit.exercises if e.lesson == lesson.number and not e.is_practice]
        written = [question for question in questions if question.lesson == lesson.number]
        if (tested or written) and (lesson.number in lessons or not lessons):
            notebooks.append(_notebook(solutions / unit.name / lesson.file, unit, tested, written))
    return tuple(notebooks)


def _notebook(
    path: Path, unit: Unit, exercises: list[Exercise], questions: list[Question]
) -> Notebook:
    entries = json.loads(decode(path.read_bytes()))["cells"]
    tests = _cells([entry for entry in entries if not is_question(entry)])
    points = {cell.name: cell.points for cell in tests if cell.points is not None}
    wanted = {exercise.id: declared_points(exercise) for exercise in exercises}
    for name in sorted(points.keys() | wanted.keys()):
        if points.get(name) != wanted.get(name):
            raise CourseError(
                f"In {path}, the test cell {name} has {points.get(name, 'no')} points, but the "
                f"exercise has {wanted.get(name, 'none')}. They must agree."
            )
    set_points(entries, path.name, unit, {question.id: question.points for question in questions})
    cells = _cells(entries)
    answer_cells = {exercise.id: _answer_cell(exercise, cells) for exercise in exercises}
    asked = {question.id: question.id for question in questions if question.points}
    return Notebook(path.stem, cells, answer_cells | asked)


def _cells(entries: list[dict[str, Any]]) -> tuple[SourceCell, ...]:
    return tuple(cell for cell in map(_cell, entries) if cell is not None)


def _cell(entry: dict[str, Any]) -> SourceCell | None:
    marks = grading_of(entry)
    graded, solution, task = (bool(marks.get(flag)) for flag in ("grade", "solution", "task"))
    locked = not solution and (graded or bool(marks.get("locked")))
    if not (solution or locked or task):
        return None
    points = marks.get("points", 0) if graded or task else None
    source = "".join(entry["source"])
    return SourceCell(marks["grade_id"], entry["cell_type"], source, points, solution, locked, task)


def _answer_cell(exercise: Exercise, cells: tuple[SourceCell, ...]) -> str:
    """The cell named for the exercise, or else the last answer cell above its test."""
    above = cells[: [cell.name for cell in cells].index(exercise.id)]
    names = [cell.name for cell in above if cell.solution and cell.points is None]
    return f"answer-{exercise.id}" if f"answer-{exercise.id}" in names else "".join(names[-1:])

"""What only a person can score: nbgrader's manually graded cells, and a unit's quiz."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from craps_course.checking import Exercise, Lesson, Unit
from craps_course.checking.adjustments import MAX_POINTS
from craps_course.errors import CourseError
from craps_course.teach.grade.record import Kind
from craps_course.workbook.decoding import decode

QUIZ = "quiz"
NO_LESSON = 1000
"""Later than any lesson, so the quiz comes last and falls in no week."""
_HIDDEN = re.compile(
    r"^.*BEGIN (SOLUTION|MARK SCHEME).*\n(?P<inside>(?s:.*?))^.*END \1.*\n?", re.MULTILINE
)

Cell = Mapping[str, Any]


@dataclass(eq=False)
class Question(Exercise):
    """An exercise with no checks."""

    kind: Kind = "quiz"
    is_code: bool = False
    introduction: str = ""
    """The Markdown cell just above an answer cell, which is where a question is usually put."""
    given: str = ""
    """What students find in the cell itself, apart from nbgrader's stub."""
    guide: str = ""
    """The model answer or the mark scheme, which students never get."""
    cell_id: str = ""
    introduction_id: str = ""
    lesson_cells: tuple[str, ...] = ()
    """The id and the text of each other cell, to tell them from cells that a student adds."""


def is_question(cell: Cell) -> bool:
    grading = grading_of(cell)
    return bool(grading.get("task") or (grading.get("grade") and grading.get("solution")))


def grading_of(cell: Cell) -> dict[str, Any]:
    """A cell's nbgrader metadata. In a student's notebook, that can be anything or nothing."""
    metadata = cell.get("metadata")
    grading = metadata.get("nbgrader") if isinstance(metadata, dict) else None
    return grading if isinstance(grading, dict) else {}


def text_of(cell: Cell) -> str:
    source = cell.get("source")
    lines = source if isinstance(source, list) else [source]
    return "\n".join("".join(line for line in lines if isinstance(line, str)).splitlines())


def squeezed(text: str) -> str:
    return " ".join(text.split())


def read_questions(solutions: Path, unit: Unit, points: Mapping[str, Any]) -> list[Question]:
    """Every question, even those worth nothing. `points` take the place of the cells' own."""
    taken = {exercise.id for exercise in unit.exercises}
    questions = []
    for lesson in unit.lessons:
        path = solutions / unit.name / lesson.file
        for question in _questions_in(_cells(path), lesson, points):
            if question.id in taken:
                raise CourseError(
                    f"In {path}, a manually graded cell has the nbgrader id {question.id}, which "
                    "another question or an exercise has too. Give it its own."
                )
            taken.add(question.id)
            questions.append(question)
    if QUIZ not in taken:
        worth = _checked(QUIZ, points.get(QUIZ, 0))
        questions.append(Question(QUIZ, NO_LESSON, "Questions on your own code", (), worth))
    return questions


def _cells(path: Path) -> list[Cell]:
    try:
        return list(json.loads(decode(path.read_bytes()))["cells"])
    except (OSError, ValueError, LookupError, TypeError):
        return []  # Building and grading each say what is wrong with the notebook.


def _questions_in(
    cells: Sequence[Cell], lesson: Lesson, points: Mapping[str, Any]
) -> Iterator[Question]:
    for at, cell in enumerate(cells):
        grading, source = grading_of(cell), text_of(cell)
        if not is_question(cell):
            continue
        name, is_task = str(grading.get("grade_id")), bool(grading.get("task"))
        hidden = [region["inside"] for region in _HIDDEN.finditer(source)]
        if not hidden and not is_task:
            hidden, source = [source], ""  # nbgrader clears all of an answer that has no region.
        above = cells[at - 1] if at and not is_task else {}
        if above.get("cell_type") != "markdown" or is_question(above):
            above = {}
        others = [other for other in cells if other is not cell]
        yield Question(
            name,
            lesson.number,
            "A task" if is_task else "A written answer",
            (),
            _checked(name, points.get(name, grading.get("points", 0))),
            kind="task" if is_task else "answer",
            is_code=cell.get("cell_type") == "code",
            introduction=text_of(above),
            given=_HIDDEN.sub("", source).strip("\n"),
            guide="\n".join(hidden).strip("\n"),
            cell_id=cell.get("id", ""),
            introduction_id=above.get("id", ""),
            lesson_cells=(
                *(other["id"] for other in others if other.get("id")),
                *filter(None, (squeezed(text_of(other)) for other in others)),
            ),
        )


def _checked(name: str, points: Any) -> float:
    if type(points) not in (int, float) or not 0 <= points <= MAX_POINTS:
        raise CourseError(
            f"The points of {name} must be a number from 0 to {MAX_POINTS}, not {points!r}."
        )
    return float(points)

"""Slips in a solution notebook that would otherwise come to light in front of a class."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from nbformat import NotebookNode

from craps_course.checking import Exercise, Lesson, Unit
from craps_course.checking.answers import HIDDEN_REGION
from craps_course.errors import CourseError
from craps_course.settings import Settings
from craps_course.teach.build.input_calls import InputFinder
from craps_course.teach.marking.questions import grading_of, is_question, read_questions
from craps_course.teach.marking.rubrics import load_rubrics, rubrics_file
from craps_course.workbook.documents import role_of
from craps_course.workbook.statements import statements

MIN_HINTS = 3
_NAMED = re.compile(r"""^(check|hint)\(\s*["']([^"']+)["']\s*\)""", re.MULTILINE)
_HIDDEN_FOR = re.compile(r"""^@hidden\(\s*["']([^"']+)["']""", re.MULTILINE)


def lint(unit: Unit, notebooks: Mapping[str, NotebookNode]) -> list[str]:
    """A sentence for each slip, saying where it is and how to mend it."""
    files = [lesson.file for lesson in unit.lessons]
    faults = [f"{name} is missing." for name in files if name not in notebooks]
    faults += [
        f"{name} is not one of the unit's lessons. Add a Lesson for it, or move it out of "
        "the unit's folder."
        for name in notebooks
        if name not in files
    ]
    finder = InputFinder()
    for lesson in unit.lessons:
        if lesson.file in notebooks:
            faults += _lesson_faults(unit, lesson, notebooks[lesson.file], finder)
    return faults


def check_questions(solutions: Path, unit: Unit) -> None:
    """Raises for a question or a rubric that grading would refuse, or students would get."""
    load_rubrics(Settings(), solutions, unit.name, read_questions(solutions, unit, {}))
    for path in (solutions / unit.name).rglob("*rubric*.toml"):
        raise CourseError(
            f"{path} would reach students, as all of that folder does. "
            f"Move it to {rubrics_file(solutions, unit.name)}."
        )


def _lesson_faults(
    unit: Unit, lesson: Lesson, notebook: NotebookNode, finder: InputFinder
) -> Iterator[str]:
    code = [cell for cell in notebook.cells if cell.get("cell_type") == "code"]
    for fault in (*_notebook_faults(notebook), *_set_up_faults(unit, lesson, code)):
        yield f"{lesson.file} {fault}"
    for number, cell in enumerate(notebook.cells, start=1):
        if is_question(cell) and "BEGIN HIDDEN TESTS" in cell.source:
            yield f"{lesson.file}, cell {number} is manually graded, so its tests never count."
        if cell.get("cell_type") == "code":
            for fault in (*_code_faults(unit, cell, finder), *_test_faults(unit, lesson, cell)):
                yield f"{lesson.file}, cell {number} {fault}"
    for exercise in unit.exercises:
        if exercise.lesson == lesson.number:
            yield from _exercise_faults(exercise, lesson, code)


def _notebook_faults(notebook: NotebookNode) -> Iterator[str]:
    if any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells):
        yield "has outputs. Choose Edit > Clear Outputs of All Cells, and save it."
    if notebook.metadata.get("kernelspec", {}).get("name") != "python3":
        yield "needs the kernel called python3, the only one that every student has."
    ids = Counter(cell.get("id") for cell in notebook.cells)
    if ids.pop(None, 0):
        yield "has cells without ids. Open it in JupyterLab and save it."
    grade_ids = Counter(grading_of(cell).get("grade_id") or None for cell in notebook.cells)
    for kind, counts in (("cell id", ids), ("nbgrader id", grade_ids)):
        for name, count in counts.items():
            if name and count > 1:
                yield f"uses the {kind} {name} {count} times. Give each cell its own."


def _set_up_faults(unit: Unit, lesson: Lesson, code: list[NotebookNode]) -> Iterator[str]:
    call = rf"""^start_lesson\(\s*["']{unit.name}["']\s*,\s*{lesson.number}\b"""
    if not code or not re.search(call, code[0].source, re.MULTILINE):
        yield f'needs start_lesson("{unit.name}", {lesson.number}) in its first code cell.'


def _code_faults(unit: Unit, cell: NotebookNode, finder: InputFinder) -> Iterator[str]:
    if role_of(cell.get("id", ""), cell.metadata.get("tags")) == "skipped":
        bound = {name for statement in statements(cell.source) for name in statement.names}
        for name in sorted(bound.intersection(unit.names)):
            yield f"is an example that would replace the student's own {name}. Use another name."
    for name in finder.waits_in(cell.source):
        yield f"calls {name}(), so Run All would wait for typing. Leave that call to the student."
    for _, name in _NAMED.findall(cell.source):
        try:
            unit.exercise(name)
        except CourseError as error:
            yield f"names an unknown exercise. {error}"


def _test_faults(unit: Unit, lesson: Lesson, cell: NotebookNode) -> Iterator[str]:
    """Stock nbgrader takes its marks from these cells, so they must agree with the exercises."""
    if not grading_of(cell).get("grade") or is_question(cell):
        return
    name, points = grading_of(cell).get("grade_id"), grading_of(cell).get("points")
    here = {exercise.id: exercise for exercise in unit.graded if exercise.lesson == lesson.number}
    if name not in here:
        yield f"carries marks, but its nbgrader id {name} is not a graded exercise of this lesson."
        return
    if points != here[name].points:
        yield f"is worth {points} points, but the exercise {name} is worth {here[name].points:g}."
    if _NAMED.findall(cell.source.rstrip().rpartition("\n")[2]) != [("check", name)]:
        yield f'must end with check("{name}"), after its hidden tests.'
    if not HIDDEN_REGION.search(cell.source):
        yield "needs tests between ### BEGIN HIDDEN TESTS and ### END HIDDEN TESTS."
    for other in sorted(set(_HIDDEN_FOR.findall(cell.source)) - {name}):
        yield f"tests {name}, but holds a hidden test of {other}. Move it to that exercise's cell."


def _exercise_faults(exercise: Exercise, lesson: Lesson, code: list[NotebookNode]) -> Iterator[str]:
    name = exercise.id
    if isinstance(exercise.hints, str) or len(exercise.hints) < MIN_HINTS:
        yield f"{name} needs at least {MIN_HINTS} hints, from a question to the answer's shape."
    tested = {grading_of(cell).get("grade_id") for cell in code if grading_of(cell).get("grade")}
    if exercise.points and name not in tested:
        yield f'{lesson.file} needs an "Autograder tests" cell with the nbgrader id {name}.'
    elif not any(("check", name) in _NAMED.findall(cell.source) for cell in code):
        yield f'{lesson.file} never calls check("{name}").'

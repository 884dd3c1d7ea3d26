"""Writes a course's points into a solution notebook: its graded cells, and its opening text."""

from collections.abc import Mapping, MutableMapping, Sequence
from typing import Any

from craps_course.checking import Exercise, Unit
from craps_course.teach.marking.questions import grading_of, is_question

Cell = MutableMapping[str, Any]


def set_points(cells: Sequence[Cell], file: str, unit: Unit, by_hand: Mapping[str, float]) -> None:
    """Changes the cells in place. Points that are all as declared are left alone."""
    changed = any(exercise.points != declared_points(exercise) for exercise in unit.exercises)
    here = {
        exercise.id: exercise
        for exercise in unit.exercises
        if changed and unit.lesson(exercise.lesson).file == file and not exercise.is_practice
    }
    worth = [*map(_worth, here.values())]
    for cell in cells:
        grading = grading_of(cell)
        name = grading.get("grade_id", "")
        if is_question(cell) and name in by_hand:
            grading["points"] = by_hand[name]
            points = f"{by_hand[name]:g} point{'s' * (by_hand[name] != 1)}"
            worth.append(f"the written question `{name}` is worth {points}")
        elif grading.get("grade") and name in here:
            grading["points"] = here[name].points
    opening = next((cell for cell in cells if cell["cell_type"] == "markdown"), None)
    if worth and opening is not None:
        text = "".join(opening["source"]).rstrip()
        opening["source"] = f"{text}\n\n**In this course,** {'; '.join(worth)}."


def declared_points(exercise: Exercise) -> float:
    return (exercise.original or exercise).points


def _worth(exercise: Exercise) -> str:
    later = "" if exercise.points else ", though later lessons may need it"
    return f"`{exercise.id}` is worth {exercise.worth}{later}"

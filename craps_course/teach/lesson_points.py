"""Writes a course's points into a solution notebook: its test cells, and its opening text."""

from collections.abc import MutableMapping, Sequence
from typing import Any

from craps_course.checking import Exercise, Unit

Cell = MutableMapping[str, Any]


def set_points(cells: Sequence[Cell], file: str, unit: Unit) -> None:
    """Changes the cells in place. A unit whose points are all as declared is left alone."""
    if all(exercise.points == declared_points(exercise) for exercise in unit.exercises):
        return
    here = {
        exercise.id: exercise
        for exercise in unit.exercises
        if unit.lesson(exercise.lesson).file == file and not exercise.is_practice
    }
    for cell in cells:
        grading = cell.get("metadata", {}).get("nbgrader", {})
        if grading.get("grade") and grading.get("grade_id") in here:
            grading["points"] = here[grading["grade_id"]].points
    opening = next((cell for cell in cells if cell["cell_type"] == "markdown"), None)
    if here and opening is not None:
        worth = "; ".join(map(_worth, here.values()))
        opening["source"] = f"{''.join(opening['source']).rstrip()}\n\n**In this course,** {worth}."


def declared_points(exercise: Exercise) -> float:
    return (exercise.original or exercise).points


def _worth(exercise: Exercise) -> str:
    later = "" if exercise.points else ", though later lessons may need it"
    return f"`{exercise.id}` is worth {exercise.worth}{later}"

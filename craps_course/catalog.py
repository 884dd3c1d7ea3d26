"""Finds a unit by its name. No other code does."""

import importlib
import runpy
from dataclasses import replace
from pathlib import Path

from craps_course.checking import Exercise, Unit
from craps_course.errors import CourseError
from craps_course.workbook.folder import EXTRA_EXERCISES

BUILT_IN = ("craps", "blackjack", "monopoly", "casino")
"""In teaching order. Each is imported only when it is asked for."""


def unit_names() -> list[str]:
    return list(BUILT_IN)


def load_unit(name: str, folder: Path | None = None) -> Unit:
    """The unit, with any exercises that `extra_exercises.py` in `folder` adds.

    That file is run, so a grader must pass the solutions' folder and never a submission.
    """
    if name not in unit_names():
        raise CourseError(f'There is no unit "{name}". The units are: {", ".join(unit_names())}.')
    unit: Unit = importlib.import_module(f"craps_course.units.{name}").UNIT
    if folder is None or not (folder / EXTRA_EXERCISES).is_file():
        return unit
    try:
        names = runpy.run_path(str(folder / EXTRA_EXERCISES))
    except Exception as error:
        raise CourseError(f"{folder / EXTRA_EXERCISES} failed to load: {error!r}") from None
    added = [value for value in names.values() if isinstance(value, Exercise)]
    for exercise in added:
        unit.lesson(exercise.lesson)
    by_id = {exercise.id: exercise for exercise in (*unit.exercises, *added)}
    return replace(unit, exercises=tuple(sorted(by_id.values(), key=lambda each: each.lesson)))

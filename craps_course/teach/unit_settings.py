"""One unit's table in the settings file, and the points that it gives."""

import difflib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from craps_course.catalog import load_unit, unit_names
from craps_course.checking.adjustments import with_points
from craps_course.edition import Edition
from craps_course.errors import CourseError
from craps_course.settings import Settings, refuse_unknown
from craps_course.teach.marking.questions import read_questions

LATE_LIMITS = {"grace_minutes": 10_000, "late_percent_per_day": 100, "late_percent_max": 100}
"""The most that each may be."""
WEEK_KEYS = ("due", "time_zone", "extensions", "weight", *LATE_LIMITS)
"""What a table for some lessons may hold."""
UNIT_KEYS = (*WEEK_KEYS, "lessons", "points", "rubric")


def unit_table(settings: Settings, name: str, solutions: Path | None) -> dict[str, Any]:
    refuse_unknown(settings.units, unit_names(solutions), f"[units] in {settings.path}")
    where = f"[units.{name}] in {settings.path}"
    table = dict(as_table(settings.units.get(name, {}), where))
    refuse_unknown(table, UNIT_KEYS, where)
    return table


def as_table(value: Any, what: str) -> Mapping[str, Any]:
    if not isinstance(value, dict):
        raise CourseError(f"{what} must be a table.")
    return value


def edition_of(settings: Settings, name: str, solutions: Path) -> Edition:
    """The title and the unit's points. Refuses points that the unit cannot take."""
    where = f"[units.{name}.points] in {settings.path}"
    table = as_table(unit_table(settings, name, solutions).get("points", {}), where)
    if not table:
        return Edition(settings.title)
    unit = load_unit(name, solutions / name)
    try:
        asked = [question.id for question in read_questions(solutions, unit, table)]
        points = {key: value for key, value in table.items() if key not in asked}
        for key in points.keys() - {exercise.id for exercise in unit.exercises}:
            if close := difflib.get_close_matches(key, asked, n=1, cutoff=0.8):
                raise CourseError(f'There is no question "{key}". Did you mean "{close[0]}"?')
        with_points(unit, points)
    except CourseError as error:
        raise CourseError(f"{where}: {error}") from None
    by_hand = {key: value for key, value in table.items() if key in asked}
    return Edition(settings.title, points, by_hand=by_hand)

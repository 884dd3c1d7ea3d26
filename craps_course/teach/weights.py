"""How much of the term each week and unit is worth, from the settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from craps_course.errors import CourseError
from craps_course.lesson_lists import parse_lessons
from craps_course.settings import Settings
from craps_course.teach.unit_settings import as_table, unit_table


@dataclass(frozen=True)
class Weights:
    unit: float | None
    """For whatever lies in no weighted week."""
    weeks: Mapping[tuple[int, ...], float]

    def week_of(self, lesson: int) -> tuple[int, ...]:
        """The first weighted week that holds the lesson. Empty if there is none."""
        return next((week for week in sorted(self.weeks) if lesson in week), ())


def load_weights(settings: Settings, name: str, solutions: Path) -> Weights:
    table = unit_table(settings, name, solutions)
    where = f"[units.{name}] in {settings.path}"
    weeks = {}
    for span, week in as_table(table.get("lessons", {}), f"lessons of {where}").items():
        week_where = f'[units.{name}.lessons."{span}"] in {settings.path}'
        if (weight := _weight(as_table(week, week_where), week_where)) is not None:
            weeks[parse_lessons(span)] = weight
    return Weights(_weight(table, where), weeks)


def _weight(table: Mapping[str, Any], where: str) -> float | None:
    weight: float | None = table.get("weight")
    if weight is not None and (type(weight) not in (int, float) or not 0 <= weight < 1e9):
        raise CourseError(f"weight of {where} must be a number from 0 up, not {weight!r}.")
    return weight

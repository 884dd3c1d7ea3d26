"""What each written question earns its points for."""

import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from craps_course.checking import Exercise
from craps_course.errors import CourseError
from craps_course.settings import Settings, refuse_unknown
from craps_course.teach.marking.questions import Question
from craps_course.teach.unit_settings import as_table, unit_table
from craps_course.workbook.decoding import decode

FORMAT = 1


class Item(NamedTuple):
    text: str
    points: float


Rubrics = Mapping[str, Sequence[Item]]


def rubrics_file(solutions: Path, unit: str) -> Path:
    """It is outside the unit's folder, since all of that folder reaches students."""
    return solutions / f"{unit}_rubrics.toml"


def load_rubrics(
    settings: Settings, solutions: Path, unit: str, questions: Sequence[Question]
) -> Rubrics:
    """Those in the solutions, each replaced by any in the settings."""
    path, where = rubrics_file(solutions, unit), f"[units.{unit}.rubric] in {settings.path}"
    own = as_table(unit_table(settings, unit, solutions).get("rubric", {}), where)
    written = [question.id for question in questions if question.kind != "quiz"]
    refuse_unknown(own, written, where)
    # A course may delete one of our questions and leave its rubric behind.
    stored = {name: table for name, table in _read(path).items() if name in written}
    return {
        name: _items(table, f"The rubric of {name} in {place}")
        for tables, place in ((stored, path), (own, settings.path))
        for name, table in tables.items()
    }


def rubric_of(exercise: Exercise, rubrics: Rubrics) -> list[Item]:
    """Its items keep their proportions, and add up to its points. Code has its parts."""
    items = rubrics.get(exercise.id)
    if items is None and isinstance(exercise, Question):
        return [Item("Does what was asked", exercise.points)]
    items = items or [Item(part.title, part.points) for part in exercise.parts.values()]
    total = sum(item.points for item in items)
    return [Item(text, points * exercise.points / total) for text, points in items]


def _read(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    try:
        stored = tomllib.loads(decode(path.read_bytes()))
    except tomllib.TOMLDecodeError as error:
        raise CourseError(f"{path} is not valid TOML: {error}.") from None
    if stored.pop("format", FORMAT) != FORMAT:
        raise CourseError(f"{path} is from a later release. Upgrade craps-course.")
    return stored


def _items(table: Any, what: str) -> list[Item]:
    items = [Item(*pair) for pair in as_table(table, what).items()]
    if not items or not all(type(p) in (int, float) and 0 < p < 1e9 for _, p in items):
        raise CourseError(f'{what} needs lines such as "Gives a reason" = 2, each worth over 0.')
    return items

"""Finds a unit: one of ours, in teaching order, or an instructor's. No other code does."""

import importlib
from dataclasses import replace
from pathlib import Path

from craps_course.checking import Exercise, Lesson, Unit
from craps_course.checking.adjustments import Addition, additions, with_additions, with_points
from craps_course.checking.instructor_code import run_file
from craps_course.edition import read_edition
from craps_course.errors import CourseError
from craps_course.ladder.outlines import OUTLINES_FILE, Section, outline_of
from craps_course.ladder.texts import read_texts
from craps_course.workbook.folder import EXTRA_EXERCISES, UNIT_FILE

BUILT_IN = ("craps", "blackjack", "monopoly", "casino")
"""Each is imported only when it is asked for."""


def unit_names(course: Path | None = None) -> list[str]:
    """Ours, then the instructor's in `course`, which has a folder for each unit. Runs nothing."""
    own = sorted(path.parent.name for path in course.glob(f"[!.]*/{UNIT_FILE}")) if course else []
    return list(dict.fromkeys([*BUILT_IN, *own]))


def units_in(course: Path) -> list[str]:
    """The units that this folder of lessons or solutions really holds."""
    return [name for name in unit_names(course) if (course / name).is_dir()]


def load_unit(name: str, folder: Path | None = None) -> Unit:
    """The unit, as `unit.py`, `extra_exercises.py` and `edition.json` in its `folder` have it.

    The first two are run, so a grader must pass the solutions' folder and never a submission.
    """
    if name in BUILT_IN:
        unit: Unit = importlib.import_module(f"craps_course.units.{name}").UNIT
    elif folder is not None and (folder / UNIT_FILE).is_file():
        unit = _declared(name, folder / UNIT_FILE)
    else:
        known = ", ".join(unit_names(folder and folder.parent))
        raise CourseError(
            f'There is no unit "{name}". The units are: {known}. '
            f"Any other needs its {UNIT_FILE} in the same folder as its lessons."
        )
    if folder is None:
        return unit
    if (folder / EXTRA_EXERCISES).is_file():
        unit = _extended(unit, folder / EXTRA_EXERCISES)
    edition = read_edition(folder)
    return replace(with_points(unit, edition.points), out=edition.lessons)


def outline_for(unit: Unit, exercise: Exercise, folder: Path) -> list[Section]:
    """The instructor's, from the unit's folder, or else ours if the exercise is ours."""
    theirs = outline_of(exercise.id, read_texts(folder / OUTLINES_FILE))
    if theirs or unit.name not in BUILT_IN:
        return theirs
    if (exercise.original or exercise) not in load_unit(unit.name).exercises:
        return []
    ours = Path(__file__).parent / "units" / unit.name / OUTLINES_FILE
    return outline_of(exercise.id, read_texts(ours))


def _declared(name: str, path: Path) -> Unit:
    unit = run_file(path).get("UNIT")
    if not isinstance(unit, Unit):
        raise CourseError(f'{path} must end with a line such as UNIT = Unit("{name}", ...).')
    if unit.name != name:
        raise CourseError(f'{path} declares the unit "{unit.name}", where "{name}" was expected.')
    return unit


def _extended(unit: Unit, path: Path) -> Unit:
    """An added exercise takes the place of ours with the same id."""
    additions.clear()
    added = run_file(path).values()
    lessons = [value for value in (*unit.lessons, *added) if isinstance(value, Lesson)]
    exercises = [value for value in (*unit.exercises, *added) if type(value) is not Addition]
    by_id = {value.id: value for value in exercises if isinstance(value, Exercise)}
    try:
        unit = replace(unit, lessons=[*dict.fromkeys(lessons)], exercises=[*by_id.values()])
        return with_additions(unit, additions)
    except CourseError as error:
        raise CourseError(f"{path}: {error}") from None

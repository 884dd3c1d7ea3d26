"""What a course may change in a unit without copying it: points, checks, mistakes and hints."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from craps_course.checking.exercise import Exercise, Part
from craps_course.checking.unit import Unit
from craps_course.errors import CourseError

MAX_POINTS = 100_000


class Addition(Exercise):
    """Gathers checks, mistakes and hints for an exercise that is declared elsewhere."""

    def require_part(self, part: str | None) -> None:
        """The parts are not known until the addition is applied."""

    def stage(self, title: str, *needs: object, first_hint: int = 1) -> None:
        raise CourseError(f"add_to cannot add a stage. Give {self.id} an Exercise of your own.")


additions: list[Addition] = []
"""Those made by the file that is being loaded."""


def add_to(exercise_id: str, *, hints: Sequence[str] = ()) -> Exercise:
    """Add hints to one of the unit's exercises. The result's `check` and `mistake` add those."""
    additions.append(
        Addition(exercise_id, 0, "", (hints,) if isinstance(hints, str) else (*hints,))
    )
    return additions[-1]


def with_additions(unit: Unit, added: Iterable[Addition]) -> Unit:
    for addition in added:
        exercise = unit.exercise(addition.id)
        for check in addition.checks:
            exercise.require_part(check.part)
        longer = exercise.changed(
            checks=[*exercise.checks, *addition.checks],
            # The first mistake that fits is the one named, and an instructor knows their class.
            mistakes=[*addition.mistakes, *exercise.mistakes],
            hints=(*exercise.hints, *addition.hints),
        )
        unit = with_exercises(unit, [longer])
    return unit


def with_points(unit: Unit, points: Mapping[str, float]) -> Unit:
    """Each exercise's parts keep their proportions, and 0 drops it."""
    return with_exercises(
        unit, [_worth(unit.exercise(name), value) for name, value in points.items()]
    )


def with_lessons_out(unit: Unit, lessons: Iterable[int]) -> Unit:
    """With no lessons given, the unit stays as it is."""
    out = tuple(unit.lesson(number).number for number in lessons)
    return replace(unit, out=out) if out else unit


def _worth(exercise: Exercise, points: float) -> Exercise:
    if type(points) not in (int, float) or not 0 <= points <= MAX_POINTS:
        raise CourseError(
            f"The points of {exercise.id} must be a number from 0 to {MAX_POINTS}, not {points!r}."
        )
    if exercise.is_practice:
        if points:
            raise CourseError(f"{exercise.id} is practice. It has no hidden tests to earn points.")
        return exercise
    declared = exercise.original or exercise
    parts = {
        name: Part(part.points * points / declared.points, part.title)
        for name, part in declared.parts.items()
    }
    return exercise.changed(parts=parts, points=points)


def with_exercises(unit: Unit, exercises: Sequence[Exercise]) -> Unit:
    """Each takes the place of the one with its id."""
    by_id = {exercise.id: exercise for exercise in (*unit.exercises, *exercises)}
    return replace(unit, exercises=[*by_id.values()]) if exercises else unit

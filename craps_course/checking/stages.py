"""How far a long answer has come, for a student who is writing it a stage at a time."""

from dataclasses import dataclass, replace

from craps_course.checking.adjustments import with_exercises
from craps_course.checking.attempt import RUNAWAY
from craps_course.checking.exercise import Check, Exercise, Stage
from craps_course.checking.marker import Marker
from craps_course.checking.problem import Rank
from craps_course.checking.result import Result
from craps_course.checking.waiting import as_far_as_it_goes


@dataclass(frozen=True)
class Reached:
    result: Result
    stage: int | None = None
    """The number of the stage that its problem belongs to. Every earlier stage passes."""


def stage_reached(marker: Marker, exercise_id: str) -> Reached:
    """The exercise's result, with the problem of its first unfinished stage.

    Otherwise the crash of a method that is still to write would hide a slip in one that is written.
    Whether an exercise passes, and what it earns, never depend on its stages.
    """
    result, stages = (
        as_far_as_it_goes(marker, exercise_id),
        marker.unit.exercise(exercise_id).stages,
    )
    if not stages or marker.answers or not _has_run(result):
        return Reached(result)
    for number, stage in enumerate(stages[:-1], start=1):
        unit = with_exercises(marker.unit, [only(marker.unit.exercise(exercise_id), stage)])
        with Marker(unit, marker.work, harness=marker.harness) as narrower:
            found = as_far_as_it_goes(narrower, exercise_id)
        if found.status != "passed":
            return Reached(replace(found, parts=result.parts), number)
    return Reached(result, len(stages))


def only(exercise: Exercise, stage: Stage) -> Exercise:
    """The exercise with no checks but those of this stage."""
    checks: list[Check] = []
    for need in stage.needs:
        of_part = [check for check in exercise.checks if check.part == need]
        checks += of_part if isinstance(need, str) else [Check(need)]
    return exercise.changed(checks=checks)


def _has_run(result: Result) -> bool:
    """Whether the code got far enough to go wrong, and can be run again without a long wait."""
    if result.problem is None or result.mistake in RUNAWAY:
        return False
    return result.status == "waiting" or (
        result.status == "failed" and result.problem.rank > Rank.SHAPE
    )

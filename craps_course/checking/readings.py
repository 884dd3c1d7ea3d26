"""Marks the other ways to read one student's files, where a stray line or a doubt calls for it."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from craps_course.checking.attempt import nothing_for
from craps_course.checking.exercise import Exercise
from craps_course.checking.problem import Fact, Problem
from craps_course.checking.result import Result
from craps_course.checking.unit import Unit
from craps_course.workbook import Work

Marks = Callable[[str], Result]
"""Gives an exercise's result, by its id."""


class Readings:
    def __init__(self, unit: Unit, work: Work, marks_for: Callable[[Work], Marks]) -> None:
        self._unit, self._work, self._marks_for = unit, work, marks_for
        self._marks: dict[Hashable, Marks] = {}

    def _result(self, key: Hashable, work: Callable[[], Work], exercise: Exercise) -> Result:
        if key not in self._marks:
            self._marks[key] = self._marks_for(work())
        return self._marks[key](exercise.id)

    def without_try_outs(self, exercise: Exercise) -> Result:
        return self._result("try-outs", self._work.without_try_outs, exercise)

    def with_built_ins(self, exercise: Exercise, own: Result, marks: Marks | None) -> Result:
        """A line like `input = 5` costs only the first exercise in its file that it spoils.

        `marks` gives the results of earlier exercises. Without it, every one in that file fails.
        """
        forgiven = frozenset(
            name
            for name in self._slips(exercise)
            if self._work.rebound[name].isdisjoint(exercise.names)
            or (marks and self._has_cost(name, exercise, marks))
        )
        restored = self._restored(forgiven, exercise) if forgiven else own
        if restored.standing <= own.standing:
            return own
        note = f"Your work gives {' and '.join(sorted(forgiven))} a new meaning. "
        note += "This was marked with Python's own: one slip costs once."
        return replace(restored, notes=(*restored.notes, note))

    def _slips(self, exercise: Exercise) -> frozenset[str]:
        pieces = self._work.program.needed_by(*exercise.names, *exercise.uses).pieces
        return frozenset(n for piece in pieces for n in piece.needs if n in self._work.rebound)

    def _restored(self, names: frozenset[str], exercise: Exercise) -> Result:
        return self._result(names, lambda: self._work.with_built_ins(names), exercise)

    def _has_cost(self, name: str, exercise: Exercise, marks: Marks) -> bool:
        return any(
            name in (slips := self._slips(earlier))
            and marks(earlier.id).status == "failed"
            and self._restored(slips, earlier).standing > marks(earlier.id).standing
            for earlier in self._unit.exercises[: self._unit.exercises.index(exercise)]
            if not earlier.is_practice
        )

    def with_rivals(self, exercise: Exercise, own: Result) -> Result:
        """Asks for review if the mark hangs on a choice between copies that nothing settles."""
        for at, rival in enumerate(self._work.rivals):
            if own.status == "passed" and not rival.as_likely:
                continue
            other = self._result(at, lambda work=rival.work: work, exercise)  # type: ignore[misc]
            if other.standing > own.standing or (rival.as_likely and other.standing < own.standing):
                marks = f"{own.score:g} as it was read, and {other.score:g} the other way"
                advice = "Your instructor will decide which counts."
                problem = Problem(rival.doubt, (Fact("Marks", marks),), advice, "two_versions")
                return nothing_for(exercise, "needs_review", problem)
        return own

"""Marks one student's work. The notebook and both graders all come through here."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from itertools import combinations, islice, product
from typing import Self

from craps_course.checking.answers import Answers
from craps_course.checking.attempt import attempt, attempt_at_one_go, nothing_for
from craps_course.checking.chance import subject_for
from craps_course.checking.course_code import course_code
from craps_course.checking.diagnosis import naming_helper
from craps_course.checking.exercise import Check, Exercise
from craps_course.checking.omissions import (
    unfinished,
    with_missing_helper,
    with_omissions,
    with_unindented,
)
from craps_course.checking.problem import Problem, Rank
from craps_course.checking.readiness import unready
from craps_course.checking.readings import Marks, Readings
from craps_course.checking.result import Result
from craps_course.checking.subject import Subject
from craps_course.checking.unit import Unit
from craps_course.harness import Harness, LocalRunner, Program, Runner
from craps_course.harness.caching import CachingRunner
from craps_course.workbook import Work
from craps_course.workbook.work import LeftOut

MAX_SUBSTITUTIONS = 6
_WITH_OURS = "This was marked with our"


class Marker:
    """With `answers` it grades. Without, it runs the visible checks alone."""

    def __init__(
        self, unit: Unit, work: Work, answers: Answers | None = None, harness: Harness = LocalRunner
    ) -> None:
        self.unit, self.work, self.answers, self.harness = unit, work, answers, harness
        self._results: dict[str, Result] = {}
        self._helpers_of: dict[str, list[Exercise]] = {}
        self._graded: dict[tuple[str, ...], Result] = {}
        self._runners = ExitStack()
        self._lending = self._runners.enter_context(ExitStack())
        self._lent: tuple[Program, Runner] | None = None
        self._hurries = answers is not None
        self._readings = Readings(unit, work, self._marks_for)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._runners.close()

    def result(self, exercise_id: str) -> Result:
        if exercise_id not in self._results:
            self._results[exercise_id] = self._mark(self.unit.exercise(exercise_id))
        return self._results[exercise_id]

    def _marks_for(self, work: Work) -> Marks:
        other = Marker(self.unit, work, self.answers, self.harness)
        return self._runners.enter_context(other).result

    def _mark(self, exercise: Exercise) -> Result:
        """The result of the fairest reading of the work. Nearly all work has only one."""
        work, readings = self.work, self._readings
        if work.try_outs:
            result = readings.without_try_outs(exercise)
            if result.problem and not work.try_outs.isdisjoint(self._used(exercise).pieces):
                written = self._as_written(exercise)
                result = written if written.standing >= result.standing else result
        else:
            result = self._as_written(exercise)
        if work.rebound and result.problem:
            result = readings.with_built_ins(
                exercise, result, self.result if self.answers else None
            )
        return readings.with_rivals(exercise, result) if self.answers else result

    def _as_written(self, exercise: Exercise) -> Result:
        if problem := unready(exercise, self.work):
            return with_unindented(exercise, self._unready(exercise, problem), self.work)
        # An earlier exercise answers for its own code.
        others = {n for other in self.unit.exercises if not other.is_practice for n in other.names}
        own_code = self.work.program.needed_by(*exercise.names, without=frozenset(others))
        if problem := course_code(exercise.id, own_code):
            return nothing_for(exercise, "needs_review", problem)
        if self.answers is None:
            result = self._check(exercise)
        else:
            result = self._grade(exercise, self._paid_for(exercise))
        if result.status == "failed" and not (exercise.extra or exercise.tries_its_helpers):
            result = self._blaming_practice(exercise, result)
        result = with_unindented(exercise, result, self.work)
        omitted = self._omitted(own_code)
        return with_omissions(exercise, result, self.work, omitted, self.answers is not None)

    def _blaming_practice(self, exercise: Exercise, result: Result) -> Result:
        """The result, naming a faulty practice helper. A grader first proves it to be the cause."""
        for helper in self._unsound_practice(exercise):
            found = self.result(helper.id)
            # One with other parameters is of the student's own design.
            if found.status != "failed" or not found.problem or found.problem.rank <= Rank.SHAPE:
                continue
            if self.answers:
                paid = self._paid_for(exercise)
                if (
                    helper in paid
                    or self._grade(exercise, [*paid, helper]).standing <= result.standing
                ):
                    continue
            return naming_helper(
                result, exercise, helper, found.problem, proven=self.answers is not None
            )
        return result

    def _unready(self, exercise: Exercise, problem: Problem) -> Result:
        begun = problem.rank != Rank.MISSING
        if self.answers and not begun and problem.mistake != "answer_in_scratch":
            # Advice about running cells is no use once the work is handed in.
            rule = f"We found no attempt at {exercise.id} in the files that were handed in."
            problem = Problem(rule, rank=Rank.MISSING)
        return nothing_for(exercise, "failed" if begun else "not_started", problem)

    def _omitted(self, code: Program) -> list[LeftOut]:
        """The top-level statements that bear on this code, and that did not run."""
        pieces = set(code.pieces)
        names = {name for piece in pieces for name in (*piece.names, *piece.needs)}
        omitted = [left for left in self.work.left_out if names.intersection(left.piece.names)]
        if not self.work.set_up.isdisjoint(pieces):
            omitted += [
                left for left in unfinished(self.work, self._runner) if left.piece in pieces
            ]
        return omitted

    def _check(self, exercise: Exercise) -> Result:
        helpers = self._helpers(exercise)
        # Each case would wait out the same endless loop again.
        known = {name for name, result in self._results.items() if result.mistake == "endless_loop"}
        if stuck := [helper for helper in helpers if helper.id in known]:
            return self._waiting(exercise, stuck)
        own = self._own_attempt(exercise)
        faulty = [helper for helper in helpers if own.problem and self._is_faulty(helper)]
        return self._waiting(exercise, faulty) if faulty else own

    def _grade(self, exercise: Exercise, practice: Sequence[Exercise]) -> Result:
        """One slip costs once: the best of their own helpers and ours in place of faulty ones.

        Of the practice helpers, only those given are replaced.
        """
        key = (exercise.id, *(helper.id for helper in practice))
        if key not in self._graded:
            graded = [helper for helper in self._helpers(exercise) if not helper.is_practice]
            faulty = [*filter(self._is_faulty, graded), *practice]
            result = self._best_attempt(exercise, faulty)
            if result.status == "failed" and (fitted := [*filter(self._fits_a_fault, graded)]):
                other = self._best_attempt(exercise, [*faulty, *fitted])
                result = other if other.score > result.score else result
            self._graded[key] = result
        return self._graded[key]

    def _fits_a_fault(self, helper: Exercise) -> bool:
        """Whether it passes only with the student's faulty helper, and so would fail with ours."""
        result = self.result(helper.id)
        return (
            result.problem is None
            and not any(note.startswith(_WITH_OURS) for note in result.notes)
            and any(self._is_faulty(one) for one in self._helpers(helper) if not one.is_practice)
        )

    def _best_attempt(self, exercise: Exercise, faulty: list[Exercise]) -> Result:
        borrowed = []
        # Ours go first because they usually pass, which spares the other attempts.
        for program in islice(self._substitutions(exercise, faulty), MAX_SUBSTITUTIONS):
            result = self._attempt(exercise, program, self._runner_with_ours(program))
            borrowed.append(_borrowed(result, [name for name, _ in program.stand_ins]))
            if result.status == "passed":
                return borrowed[-1]
        attempts = (self._own_attempt(exercise), *borrowed)
        return max(attempts, key=lambda result: (result.status == "passed", result.score))

    @cached_property
    def _runner(self) -> Runner:
        return CachingRunner(self._runners.enter_context(self.harness(self.work.program)))

    def _runner_with_ours(self, program: Program) -> Runner:
        """A runner for this program alone, so that nothing read from our helpers can be used
        where they are not lent. The last is kept, since one slip often spoils several exercises."""
        if self._lent is None or self._lent[0] != program:
            self._lending.close()
            self._lent = program, CachingRunner(self._lending.enter_context(self.harness(program)))
        return self._lent[1]

    def _own_attempt(self, exercise: Exercise) -> Result:
        return self._attempt(exercise, self.work.program, self._runner)

    def _attempt(self, exercise: Exercise, program: Program, runner: Runner) -> Result:
        hidden = self.answers.hidden.get(exercise.id, []) if self.answers else []
        # A hidden check takes the place of the visible one of the same name.
        checks = list({check.name: check for check in (*exercise.checks, *hidden)}.values())
        result = self._at_one_go(exercise, checks, subject_for(exercise, program, runner))
        result = result or attempt(exercise, checks, subject_for(exercise, program, runner))
        if result.problem is None:
            return result
        needs = self._needs(exercise) - dict(program.stand_ins).keys()
        return with_missing_helper(result, self.work, needs)

    def _at_one_go(
        self, exercise: Exercise, checks: list[Check], subject: Subject
    ) -> Result | None:
        if not self._hurries:
            return None
        result = attempt_at_one_go(exercise, checks, subject)
        # Waiting twice for each slow answer could use up the time that the others need.
        self._hurries = all(trial.run.outcome != "out_of_time" for trial in subject.trials)
        return result

    def _used(self, exercise: Exercise) -> Program:
        return self.work.program.needed_by(*exercise.names, *exercise.uses)

    def _needs(self, exercise: Exercise) -> set[str]:
        pieces = self._used(exercise).pieces
        return {*exercise.uses, *(name for piece in pieces for name in piece.needs)}

    def _helpers(self, exercise: Exercise) -> list[Exercise]:
        """The earlier exercises that this student's answer relies on."""
        if exercise.id not in self._helpers_of:
            needs = self._needs(exercise) - set(exercise.names)
            earlier = self.unit.exercises[: self.unit.exercises.index(exercise)]
            used = [
                other for other in earlier if not other.extra and needs.intersection(other.names)
            ]
            self._helpers_of[exercise.id] = used
        return self._helpers_of[exercise.id]

    def _is_faulty(self, helper: Exercise) -> bool:
        result = self.result(helper.id)
        if result.problem is None or result.problem.rank == Rank.CONSTRUCT:
            return False
        # Practice is optional, and a student may give its name to a helper of their own design.
        return not helper.is_practice or result.status == "not_started"

    def _paid_for(self, exercise: Exercise) -> list[Exercise]:
        """Its faulty practice helpers that have already cost an earlier exercise marks."""
        earlier = self.unit.exercises[: self.unit.exercises.index(exercise)]
        return [
            helper
            for helper in self._helpers(exercise)
            if helper.is_practice
            and any(self._has_cost(helper, other) for other in earlier if not other.is_practice)
        ]

    def _has_cost(self, helper: Exercise, exercise: Exercise) -> bool:
        """Whether the exercise lost marks that our version of this practice helper would save."""
        if helper not in self._helpers(exercise) or self.result(exercise.id).problem is None:
            return False
        assert self.answers is not None
        if not any(map(self.work.has, helper.names)):
            # Any function would fail by naming a missing one, so it must be one that needs it.
            ours = self.answers.reference.needed_by(*exercise.names, *exercise.uses)
            if not any(map(ours.piece, helper.names)):
                return False
        unsound = self._unsound_practice(exercise)
        others = [other for other in unsound if other is not helper]
        return self._grade(exercise, unsound).standing > self._grade(exercise, others).standing

    def _unsound_practice(self, exercise: Exercise) -> list[Exercise]:
        helpers = (helper for helper in self._helpers(exercise) if helper.is_practice)
        return [helper for helper in helpers if self.result(helper.id).problem]

    def _waiting(self, exercise: Exercise, faulty: list[Exercise]) -> Result:
        first = faulty[0]
        found = self.result(first.id)
        if exercise.extra and found.status == "failed" and found.problem:
            # Its own lesson checks the graded version, which may be sound.
            where = f"The fault is in your newest {first.id}, or in a function that it calls."
            advice = f"{where} {found.problem.advice}".strip()
            return nothing_for(exercise, "failed", replace(found.problem, advice=advice))
        where, there = f"lesson {first.lesson}", " there, save that notebook"
        if first.lesson == exercise.lesson:
            where, there = "the same lesson", ""
        problem = Problem(
            f"{exercise.id} is waiting on {first.id}.",
            advice=f'It uses {first.id}, from {where}. Get check("{first.id}") to pass{there}, '
            "then check this again.",
        )
        names = tuple(helper.id for helper in faulty)
        return replace(nothing_for(exercise, "waiting", problem), waiting_on=names)

    def _substitutions(self, exercise: Exercise, faulty: list[Exercise]) -> Iterator[Program]:
        """All the faulty helpers replaced, then fewer: one may differ on purpose."""
        assert self.answers is not None
        every = dict.fromkeys(name for helper in faulty for name in helper.names)
        names = [name for name in every if name not in exercise.names]
        # Our versions build on the student's own code wherever that is sound. The exercise
        # itself is always theirs, so that ours can never reach its reference answer.
        unsound = set(self._unsound_practice(exercise) if names else ()) - set(faulty)
        sound = (helper for helper in self._helpers(exercise) if helper not in unsound)
        used = {name for helper in sound for name in helper.names}
        shared = frozenset(used.union(exercise.names))
        for size in range(len(names), 0, -1):
            for chosen in combinations(names, size):
                for versions in product(*(self.answers.versions(name, shared) for name in chosen)):
                    stand_ins = tuple(zip(chosen, versions, strict=True))
                    yield Program(self.work.program.pieces, stand_ins)


def _borrowed(result: Result, names: list[str]) -> Result:
    note = f"{_WITH_OURS} {', '.join(names)} in place of yours: one slip costs once."
    parts = tuple(
        replace(part, problem=part.problem and part.problem.without_quotes())
        for part in result.parts
    )
    problem = result.problem and result.problem.without_quotes()
    return replace(result, parts=parts, problem=problem, notes=(note,))

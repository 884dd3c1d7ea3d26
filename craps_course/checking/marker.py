"""Marks one student's work. The notebook and both graders all come through here."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import combinations, islice, product
from typing import Self

from craps_course.checking.answers import Answers
from craps_course.checking.attempt import attempt, nothing_for
from craps_course.checking.chance import subject_for
from craps_course.checking.exercise import Exercise
from craps_course.checking.problem import Problem, Rank
from craps_course.checking.readiness import unready
from craps_course.checking.result import Result
from craps_course.checking.syntax import syntax_problem
from craps_course.checking.unit import Unit
from craps_course.harness import Harness, LocalRunner, Program, Runner
from craps_course.harness.caching import CachingRunner
from craps_course.workbook import Work

MAX_SUBSTITUTIONS = 6


class Marker:
    """With `answers` it grades. Without, it runs the visible checks alone."""

    def __init__(
        self, unit: Unit, work: Work, answers: Answers | None = None, harness: Harness = LocalRunner
    ) -> None:
        self.unit, self.work, self.answers, self.harness = unit, work, answers, harness
        self._results: dict[str, Result] = {}
        self._helpers_of: dict[str, list[Exercise]] = {}
        self._runners = ExitStack()
        self._own_runner: Runner | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._runners.close()

    def result(self, exercise_id: str) -> Result:
        if exercise_id not in self._results:
            self._results[exercise_id] = self._mark(self.unit.exercise(exercise_id))
        return self._results[exercise_id]

    def _mark(self, exercise: Exercise) -> Result:
        if problem := unready(exercise, self.work):
            begun = problem.rank != Rank.MISSING
            if self.answers and not begun and problem.mistake != "answer_in_scratch":
                # Advice about running cells is no use once the work is handed in.
                rule = f"We found no attempt at {exercise.id} in the files that were handed in."
                problem = Problem(rule, rank=Rank.MISSING)
            return nothing_for(exercise, "failed" if begun else "not_started", problem)
        if self.answers is None:
            return self._check(exercise)
        return self._grade(exercise)

    def _check(self, exercise: Exercise) -> Result:
        helpers = self._helpers(exercise)
        # Each case would wait out the same endless loop again.
        known = {name for name, result in self._results.items() if result.mistake == "endless_loop"}
        if stuck := [helper for helper in helpers if helper.id in known]:
            return self._waiting(exercise, stuck)
        own = self._own_attempt(exercise)
        faulty = [helper for helper in helpers if own.problem and self._is_faulty(helper)]
        return self._waiting(exercise, faulty) if faulty else own

    def _grade(self, exercise: Exercise) -> Result:
        """One slip costs once: the best of their own helpers and ours in place of faulty ones."""
        faulty = [
            helper
            for helper in self._helpers(exercise)
            if not helper.is_practice and self._is_faulty(helper)
        ]
        faulty += self._paid_for(exercise)
        borrowed = []
        # Ours go first because they usually pass, which spares the other attempts.
        for program in islice(self._substitutions(exercise, faulty), MAX_SUBSTITUTIONS):
            # A runner of its own, so that nothing read from our helpers can be used elsewhere.
            with self.harness(program) as runner:
                result = self._attempt(exercise, program, CachingRunner(runner))
            borrowed.append(_borrowed(result, [name for name, _ in program.stand_ins]))
            if result.status == "passed":
                return borrowed[-1]
        attempts = (self._own_attempt(exercise), *borrowed)
        return max(attempts, key=lambda result: (result.status == "passed", result.score))

    def _own_attempt(self, exercise: Exercise) -> Result:
        if self._own_runner is None:
            runner = self._runners.enter_context(self.harness(self.work.program))
            self._own_runner = CachingRunner(runner)
        return self._attempt(exercise, self.work.program, self._own_runner)

    def _attempt(self, exercise: Exercise, program: Program, runner: Runner) -> Result:
        hidden = self.answers.hidden.get(exercise.id, []) if self.answers else []
        # A hidden check takes the place of the visible one of the same name.
        checks = {check.name: check for check in (*exercise.checks, *hidden)}
        subject = subject_for(exercise, program, runner)
        result = attempt(exercise, list(checks.values()), subject)
        return self._blaming_syntax(exercise, result)

    def _blaming_syntax(self, exercise: Exercise, result: Result) -> Result:
        """A helper that Python cannot read shows up as an unknown name. Give the real cause."""
        if result.mistake in ("unknown_name", "misspelt_name") and result.problem:
            for name, (piece, fault) in self.work.broken.items():
                if name in (result.problem.code or "") and name in self._needs(exercise):
                    return replace(result, problem=syntax_problem(name, piece, fault))
        return result

    def _needs(self, exercise: Exercise) -> set[str]:
        used = self.work.program.needed_by(*exercise.names, *exercise.uses)
        return {*exercise.uses, *(name for piece in used.pieces for name in piece.needs)}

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
            and any(
                helper in self._helpers(other) and self.result(other.id).status != "passed"
                for other in earlier
                if not other.is_practice
            )
            and self.result(helper.id).status != "passed"
        ]

    def _waiting(self, exercise: Exercise, faulty: list[Exercise]) -> Result:
        first = faulty[0]
        found = self.result(first.id)
        if exercise.extra and found.status == "failed" and found.problem:
            # Its own lesson checks the graded version, which may be sound.
            where = f"The fault is in your newest {first.id}, or in a function that it calls."
            advice = f"{where} {found.problem.advice}".strip()
            return nothing_for(exercise, "failed", replace(found.problem, advice=advice))
        problem = Problem(
            f"{exercise.id} is waiting on {first.id}.",
            advice=f'It uses {first.id}, from lesson {first.lesson}. Get check("{first.id}") to '
            "pass there, save that notebook, then check this again.",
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
        used = {name for helper in self._helpers(exercise) for name in helper.names}
        shared = frozenset(used.union(exercise.names))
        for size in range(len(names), 0, -1):
            for chosen in combinations(names, size):
                for versions in product(*(self.answers.versions(name, shared) for name in chosen)):
                    stand_ins = tuple(zip(chosen, versions, strict=True))
                    yield Program(self.work.program.pieces, stand_ins)


def _borrowed(result: Result, names: list[str]) -> Result:
    note = f"This was marked with our {', '.join(names)} in place of yours: one slip costs once."
    parts = tuple(
        replace(part, problem=part.problem and part.problem.without_quotes())
        for part in result.parts
    )
    problem = result.problem and result.problem.without_quotes()
    return replace(result, parts=parts, problem=problem, notes=(note,))

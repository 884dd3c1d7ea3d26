"""Finds the faulty function behind an experiment's crash, or behind figures that look right."""

from typing import NamedTuple

from craps_course.checking import Exercise, Marker, Problem, Unit
from craps_course.checking.problem import Rank, located
from craps_course.harness import Place, Program
from craps_course.workbook import Work


class Suspect(NamedTuple):
    exercise: Exercise
    problem: Problem
    code: Program

    def holds(self, place: Place | None) -> bool:
        return self.code.line(place) is not None


_judged: dict[str, tuple[Program, Suspect | None]] = {}
"""The last program of each unit, since a student runs one experiment after another on it."""


def first_suspect(unit: Unit, work: Work, needed: tuple[str, ...]) -> Suspect | None:
    """The earliest exercise that these functions use, and whose check fails."""
    program = work.program.needed_by(*needed)
    if unit.name not in _judged or _judged[unit.name][0] != program:
        _judged[unit.name] = program, _judge(unit, Work(program, work.stubs))
    return _judged[unit.name][1]


def _judge(unit: Unit, work: Work) -> Suspect | None:
    with Marker(unit, work) as marker:
        for exercise in unit.exercises:
            pieces = tuple(filter(None, map(work.program.piece, exercise.names)))
            if exercise.extra or len(pieces) < len(exercise.names):
                continue
            result = marker.result(exercise.id)
            problem = result.problem
            # A missing construct costs marks, but it changes no figure.
            if result.status == "failed" and problem and problem.rank != Rank.CONSTRUCT:
                if len(pieces) == 1:
                    problem = located(problem, work.program, exercise.names[0])
                return Suspect(exercise, problem, Program(pieces))
    return None

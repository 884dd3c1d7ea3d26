"""Marks changed copies of the reference program, on every core."""

import copy
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from multiprocessing import get_context
from pathlib import Path

from craps_course.catalog import load_unit
from craps_course.checking import Answers, Exercise, Result, Unit, load_answers
from craps_course.checking.attempt import attempt
from craps_course.checking.chance import subject_for
from craps_course.harness import LocalRunner, Program
from craps_course.questions.changes import Variant

MAX_WORKERS = 8


def first_losses(
    solutions: Path, name: str, variants: Sequence[Variant]
) -> dict[Variant, Result | None]:
    """For each variant, the first result that costs it a mark, or None if it keeps them all."""
    workers = min(os.cpu_count() or 1, MAX_WORKERS)
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        losses = pool.map(partial(_in_worker, solutions, name), variants, chunksize=4)
        return dict(zip(variants, losses, strict=True))


def first_loss(unit: Unit, answers: Answers, variant: Variant) -> Result | None:
    """A grader's second try with reference helpers is left out: the helper would lose instead."""
    program = variant.applied_to(answers.reference)
    for exercise in _affected(unit, answers.reference, variant):
        for result in _check_by_check(exercise, answers, program):
            if result.score < result.max_score:
                return result
    return None


def _affected(unit: Unit, reference: Program, variant: Variant) -> list[Exercise]:
    """The graded exercises that run the changed code, the likeliest to notice first."""
    changed = {reference.pieces[position] for position, _ in variant.sources}
    found = [e for e in unit.graded if changed & {*reference.needed_by(*e.names, *e.uses).pieces}]
    function = variant.change.function
    return sorted(found, key=lambda e: (e.id != function, function.split(".")[0] not in e.names))


def _check_by_check(exercise: Exercise, answers: Answers, program: Program) -> Iterator[Result]:
    checks = {check.name: check for check in (*exercise.checks, *answers.hidden[exercise.id])}
    subject = subject_for(exercise, program, LocalRunner(program))
    # Naming the mistake takes more runs, and changes no mark.
    exercise = copy.copy(exercise)
    exercise.mistakes = []
    return (attempt(exercise, [check], subject) for check in checks.values())


def _in_worker(solutions: Path, name: str, variant: Variant) -> Result | None:
    return first_loss(*_loaded(solutions, name), variant)


@lru_cache(maxsize=1)
def _loaded(solutions: Path, name: str) -> tuple[Unit, Answers]:
    unit = load_unit(name, solutions / name)
    return unit, load_answers(solutions, unit)

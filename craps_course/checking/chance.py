"""Tries a function with its chance falling every way, or lets it draw for show."""

import ast
from dataclasses import replace
from fractions import Fraction

from craps_course.checking.constructs import nodes
from craps_course.checking.exercise import Exercise
from craps_course.checking.problem import CannotTell, Explanation, Problem
from craps_course.checking.subject import Subject
from craps_course.checking.trial import Trial
from craps_course.harness import Program, Request, Runner
from craps_course.harness.values import same

MAX_WAYS = 1300
MAX_DRAWS = 6
RESEEDED: Explanation = (
    "rng_reseeded",
    "Whoever made the rng has seeded it, so that a game can be replayed. Seeding it again undoes "
    "that, and a fixed seed gives the same numbers every time. What happens without that line?",
)
_LUCKS = [*((total // 2, total - total // 2) for total in range(2, 13)), (0.0,), (0.999999,)]
"""Each total of two dice, then the lowest and the highest of any draw."""
_OTHER_CHANCE = {"numpy", "scipy", "torch", "os", "uuid", "time", "datetime", "hashlib"}


def subject_for(exercise: Exercise, program: Program, runner: Runner) -> Subject:
    """What this exercise's checks are handed."""
    kind = _DicelessSubject if exercise.diceless else Subject
    return kind(exercise.names[0], program, runner)


class _DicelessSubject(Subject):
    """A function whose job needs no chance. It may still draw for show, say to pick a cheer."""

    def trial(self, request: Request, shown: str) -> Trial:
        """The call with chance supplied, if it wants some and its result does not depend on it."""
        trial = super().trial(request, shown)
        if trial.run.outcome != "wants_dice":
            return trial
        lucks = [replace(request, dice=dice, seed=seed) for seed, dice in enumerate(_LUCKS)]
        first, *others = map(self.runner.run, lucks)
        if all(run.outcome == first.outcome and same(run.value, first.value) for run in others):
            return super().trial(lucks[0], shown)
        return trial


def every_way(subject: Subject) -> list[tuple[Fraction, Trial]]:
    """Each way's exact chance, with its run.

    A function that draws again until it likes the result has endless ways. Each such retry
    starts afresh, so leaving retries out and scaling up the rest is still exact.
    """
    ways: list[tuple[Fraction, Trial]] = []
    waiting: list[tuple[Fraction, tuple[float, ...]]] = [(Fraction(1), ())]
    while waiting:
        chance, dice = waiting.pop(0)
        trial = subject(dice=dice)
        if trial.run.outcome != "wants_dice":
            ways.append((chance, trial))
            if trial.run.outcome != "returned":
                break
        elif not (ways and trial.run.loop):
            options = _next_options(subject, dice)
            if len(ways) + len(waiting) + options > MAX_WAYS or len(dice) == MAX_DRAWS:
                raise _too_many(subject)
            waiting += [(chance / options, (*dice, (at + 0.5) / options)) for at in range(options)]
    total = sum(chance for chance, _ in ways)
    return [(chance / total, trial) for chance, trial in ways]


def _next_options(subject: Subject, dice: tuple[float, ...]) -> int:
    draws = subject(dice=(*dice, 0.5)).run.draws
    return draws[-1].options if draws else MAX_WAYS + 1


def _too_many(subject: Subject) -> CannotTell:
    return CannotTell(
        Problem(
            f"{subject.name} has too many possible draws for us to try them all.",
            advice="Draw straight from the results that you want, or ask your instructor.",
        )
    )


def uses_other_chance(subject: Subject) -> bool:
    """Whether the code imports something that could supply chance which we cannot script."""
    imported: set[str] = set()
    for node in nodes(subject.own_code):
        if isinstance(node, ast.Import):
            imported |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add((node.module or "").partition(".")[0])
    return bool(imported & _OTHER_CHANCE)

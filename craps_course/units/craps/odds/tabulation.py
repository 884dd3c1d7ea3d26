"""Calls a student's functions once with every roll that a game could, and keeps the results."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from craps_course.checking import CannotTell, NotYet, Problem, Subject, Trial
from craps_course.checking.chance import every_way, uses_other_chance
from craps_course.checking.explain import explain_value
from craps_course.checking.problem import located
from craps_course.harness import LocalRunner, Program

MAX_FACES = 20
MAX_TOTALS = 50
FIRST_WORDS = ("win", "loss", "point")
LATER_WORDS = ("point", "loss", "neither")


class Names(NamedTuple):
    """The function that does each job. A house rule puts another name in one's place."""

    die: str = "roll_die"
    add: str = "calculate_sum_dice"
    first_roll: str = "first_roll_result"
    later_roll: str = "subsequent_roll_result"


USUAL_NAMES = Names()


@dataclass(frozen=True)
class Rules:
    totals: Mapping[int, Fraction]
    """The chance of each total, lowest total first."""
    first: Mapping[int, str]
    later: Mapping[int, Mapping[int, str]]
    """For each point, what each total does."""


def tabulate(program: Program, names: Names = USUAL_NAMES) -> Rules:
    """Raises `NotYet` or `CannotTell` if a function gives no answer that a game could use."""
    totals = total_chances(program, names)
    with asking(program, names.first_roll) as judge:
        first = {total: _word(judge(total), FIRST_WORDS) for total in totals}
    with asking(program, names.later_roll) as judge:
        later = {
            point: {total: _word(judge(total, point), LATER_WORDS) for total in totals}
            for point in totals
            if first[point] == "point"
        }
    return Rules(totals, first, later)


def total_chances(program: Program, names: Names = USUAL_NAMES) -> dict[int, Fraction]:
    with asking(program, names.die) as roll:
        faces = _face_chances(roll)
    totals: dict[int, Fraction] = defaultdict(Fraction)
    with asking(program, names.add) as add:
        for one, other in product(faces, repeat=2):
            totals[whole_number(add(one, other))] += faces[one] * faces[other]
    _refuse_over(MAX_TOTALS, len(totals), names.add)
    return dict(sorted(totals.items()))


@contextmanager
def asking(program: Program, name: str) -> Iterator[Subject]:
    """A function to put questions to. Any problem with its answers will name it and its line."""
    try:
        yield Subject(name, program, LocalRunner(program.needed_by(name)))
    except NotYet as failure:
        problem = failure.problems[0]
        rule = f"{name} did not give an answer that the game can use."
        raise NotYet(located(replace(problem, rule=rule), program, name)) from None


def whole_number(trial: Trial) -> int:
    value = trial.expect_finish().value
    if type(value) is not int:
        trial.fail("a whole number", explain_value(trial.run, 1)[1])
    return value


def _face_chances(roll: Subject) -> dict[int, Fraction]:
    if not roll(seed=1).run.draws and uses_other_chance(roll):
        advice = "We can only follow chance that comes from the random module. Use randint."
        raise CannotTell(Problem(f"We cannot work out the chances of {roll.name}.", advice=advice))
    faces: dict[int, Fraction] = defaultdict(Fraction)
    for chance, trial in every_way(roll):
        faces[whole_number(trial)] += chance
    _refuse_over(MAX_FACES, len(faces), roll.name)
    return faces


def _word(trial: Trial, words: tuple[str, str, str]) -> str:
    value = trial.expect_finish().value
    if value not in words:
        advice = next(filter(None, (explain_value(trial.run, word)[1] for word in words)), "")
        trial.fail("{!r}, {!r} or {!r}".format(*words), advice or "The game knows no other words.")
    return str(value)


def _refuse_over(limit: int, count: int, name: str) -> None:
    if count > limit:
        rule = f"{name} gives {count} different numbers, and our tables hold {limit}."
        raise CannotTell(Problem(rule, advice="Try a die with fewer faces."))

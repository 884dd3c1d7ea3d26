"""Lesson 4: luck that is handed in."""

from typing import Any

from craps_course.checking import Exercise, Fact, Subject
from craps_course.harness.values import describe, same
from craps_course.units.monopoly.judge.jobs import OTHER_LUCK, fail, perform, report_of

exercise = Exercise(
    "roll",
    lesson=4,
    summary="Rolls two dice",
    parameters=("rng",),
    points=2,
    hints=(
        "The game needs to spot a double. Would the total alone be enough?",
        "Each call of rng.randint(1, 6) is one die.",
        "Return two such calls with a comma between them.",
    ),
)


def _facts(dice: tuple[int, int]) -> list[Fact]:
    return [Fact("We called", "roll(rng)"), Fact("Dice", f"{dice[0]}, then {dice[1]}")]


def rolled(roll: Subject, dice: tuple[int, int]) -> Any:
    """What it returned, the range of each die, and whether it drew from rng in another way."""
    return report_of(perform(roll, "roll", [dice]), _facts(dice))


def expect_dice(roll: Subject, dice: tuple[int, int]) -> None:
    value, ranges, other_luck = rolled(roll, dice)
    if ranges != [(1, 6), (1, 6)]:
        calls = ", ".join(f"rng.randint{describe(bounds)}" for bounds in ranges) or "no such call"
        why = OTHER_LUCK if other_luck else (None, "")
        fail(roll.trials[-1], _facts(dice), "rng.randint(1, 6), twice", calls, why)
    if not same(value, dice):
        fail(roll.trials[-1], _facts(dice), f"it returns {dice}", f"it returned {describe(value)}")


@exercise.check
def gives_both_dice(roll: Subject) -> None:
    """A roll is a tuple of two dice, in the order that rng gave them."""
    expect_dice(roll, (5, 2))


@exercise.mistake
def one_die_used_twice(roll: Subject) -> bool:
    """Every roll would be a double. Each die needs its own call of rng.randint."""
    return bool(rolled(roll, (5, 2))[0] == (5, 5))


@exercise.mistake
def returns_the_total(roll: Subject) -> bool:
    """A total cannot show whether the roll was a double. Return the two dice themselves."""
    return bool(rolled(roll, (5, 2))[0] == 7)

"""Lesson 10: changing the elements of a picture."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge.function_checks import REFUSED, expect_pips, pips_after

exercise = Exercise(
    "set_dice",
    lesson=10,
    summary="Shows one face of a die",
    parameters=("roll", "pips"),
    points=2,
    hints=(
        "The die showed 6 a moment ago, and must now show 1. How many of its pips do you set?",
        "A dictionary can hold, for each roll, the list of pips to show.",
        "Raise if the roll is not a key. Then loop over enumerate(pips), with an if and an else.",
    ),
)


@exercise.check
def shows_a_face(set_dice: Subject) -> None:
    """The roll's pips become "visible" and all the others "hidden", whatever they were before."""
    expect_pips(set_dice, ((6, 1), [3]), ((2,), [0, 6]), ((5,), [0, 1, 3, 5, 6]))


@exercise.check
def refuses_other_rolls(set_dice: Subject) -> None:
    """A roll that is not 1 to 6 is a ValueError."""
    expect_pips(set_dice, ((7,), REFUSED), ((0,), REFUSED))


@exercise.mistake
def old_pips_stay(set_dice: Subject) -> bool:
    """The last roll's pips are still showing. Every pip must be set, one way or the other."""
    return bool(pips_after(set_dice, 6, 1) == ["visible"] * 7)

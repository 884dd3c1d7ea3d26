"""Lesson 10: the middle of a box."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge.function_checks import REFUSED, expect_calls, result_of

exercise = Exercise(
    "avg",
    lesson=10,
    summary="Finds the middle of a box, across or down",
    parameters=("coord", "xy"),
    points=1,
    hints=(
        "In [x1, y1, x2, y2], at which two indexes are the x values?",
        "Unpack the box into four names. A mean is a sum, in parentheses, divided by 2.",
        "Two ifs that each return, and then a raise for whatever is left.",
    ),
)
BOX = [130, 630, 230, 760]


@exercise.check
def finds_the_middle(avg: Subject) -> None:
    """It gives the mean of the x values for "x", of the y values for "y", or else a ValueError."""
    expect_calls(avg, ((BOX, "x"), 180.0), ((BOX, "y"), 695.0), ((BOX, "z"), REFUSED))


@exercise.mistake
def only_one_halved(avg: Subject) -> bool:
    """Python divides before it adds. Put the sum in parentheses."""
    return bool(result_of(avg, BOX, "x")[0] == 245)

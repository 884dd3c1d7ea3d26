"""Lesson 1: errors of one's own."""

from craps_course.checking import Exercise
from craps_course.units.casino.judge.snippets import FINE, Raises, Trap, rule

KINDS = (
    "DieValueError",
    "BetInvalidPointError",
    "GameBetNotAllowedError",
    "GameMinimumError",
    "GameMaximumError",
    "GameOddsMaximumError",
)

errors = Exercise(
    "errors",
    lesson=1,
    summary="Names the table's refusals",
    points=3,
    names=("CrapsError", *KINDS),
    hints=(
        "Which of the seven is the parent of the other six? Whose child is that one?",
        "A class's parent goes in parentheses after its name, and must be defined above it.",
        "Each class is two lines: class Name(Parent): and then an indented docstring.",
    ),
)
rule(
    errors,
    "CrapsError is a kind of Exception.",
    {
        "issubclass(CrapsError, Exception)": Trap(
            True,
            False,
            "error_without_parent",
            "Python raises only what descends from Exception. What is in the parentheses "
            "after this class's name?",
        )
    },
)
rule(
    errors,
    "Each of the six refusals is a kind of CrapsError.",
    {
        f"issubclass({kind}, CrapsError)": Trap(
            True,
            False,
            "error_outside_family",
            "A caller who writes except CrapsError would miss this one. Which class is its parent?",
        )
        for kind in KINDS
    },
)

check_face = Exercise(
    "check_face",
    lesson=1,
    summary="Refuses what no die can show",
    points=2,
    parameters=("face",),
    hints=(
        "A face can be wrong in two ways. What is wrong with 7, and what with '3'?",
        "Test the type first: Python cannot ask whether '3' is less than 1.",
        "One if with three conditions joined by or, and a raise under it. type(face) is not int "
        "is the first condition.",
    ),
)
rule(check_face, "1 to 6 are accepted.", {f"check_face({face})": FINE for face in (1, 3, 6)})
rule(
    check_face,
    "Anything but an int from 1 to 6 raises DieValueError.",
    {
        "check_face(7)": Raises("DieValueError"),
        "check_face(0)": Raises("DieValueError"),
        "check_face(2.0)": Raises("DieValueError"),
        "check_face('3')": Trap(
            Raises("DieValueError"),
            Raises("TypeError"),
            "range_before_type",
            "Python was asked to compare text with a number. Which test has to come first?",
        ),
        "check_face(True)": Trap(
            Raises("DieValueError"),
            FINE,
            "bool_accepted",
            "True got through. To isinstance, a bool is a kind of int. What does type say?",
        ),
    },
)

check_number = Exercise(
    "check_number",
    lesson=1,
    summary="Refuses a number that a bet cannot be on",
    points=1,
    parameters=("number", "allowed"),
    hints=(
        "Is 7 one of (6, 8)? How would you ask Python?",
        "not in is True when a value is missing from a tuple.",
        "One if and one raise. When the number is allowed, there is nothing to do.",
    ),
)
rule(
    check_number,
    "A number that is not among those allowed raises BetInvalidPointError.",
    {
        "check_number(6, (6, 8))": FINE,
        "check_number(7, (6, 8))": Trap(
            Raises("BetInvalidPointError"),
            FINE,
            "error_not_raised",
            "Nothing was raised. Does your test catch a 7 here? If it does, remember that "
            "making, printing or returning an error stops nothing.",
        ),
        "check_number(4, (4, 10))": FINE,
    },
)

EXERCISES = (errors, check_face, check_number)

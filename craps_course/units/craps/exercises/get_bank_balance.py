"""Lesson 5: `input`, and turning text into a number."""

from craps_course.checking import Exercise, Subject
from craps_course.units.craps.judge.asking import expect_answer

exercise = Exercise(
    "get_bank_balance",
    lesson=5,
    summary="Asks for the starting balance",
    points=5,
    parameters=(),
    diceless=True,
    hints=(
        "The player types 100. Does input give you the number 100 or the text '100'?",
        "int turns text that holds digits into a whole number.",
        "Keep what input gives you in a variable, then return int of that variable.",
    ),
)


@exercise.check
def returns_the_typed_balance(get_balance: Subject) -> None:
    """The starting balance is the whole number that the player types."""
    expect_answer(get_balance, "100", 100)
    expect_answer(get_balance, "45", 45)

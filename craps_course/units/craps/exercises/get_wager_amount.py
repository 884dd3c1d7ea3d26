"""Lesson 5: `input` again, with less help."""

from craps_course.checking import Exercise, Subject
from craps_course.units.craps.judge.asking import expect_answer

exercise = Exercise(
    "get_wager_amount",
    lesson=5,
    summary="Asks for a wager",
    points=5,
    parameters=(),
    diceless=True,
    hints=(
        "Which function that you have already written does nearly the same job?",
        "This one only asks. Whether the player can afford the wager is another function's job.",
        "Ask with input, turn the answer into a number with int, and return that number.",
    ),
)


@exercise.check
def returns_the_typed_wager(get_wager: Subject) -> None:
    """The wager is the whole number that the player types."""
    expect_answer(get_wager, "20", 20)
    expect_answer(get_wager, "5", 5)

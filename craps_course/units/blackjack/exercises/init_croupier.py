"""Lesson 5: a croupier with no cards."""

from craps_course.checking import Exercise, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect
from craps_course.units.blackjack.judge.seats import croupier

exercise = Exercise(
    "init_croupier",
    lesson=5,
    summary="Makes a new croupier",
    points=1,
    parameters=(),
    hints=(
        "Which three things does the table need to know about the croupier?",
        "The face-up cards are a list, though it is empty. There is no down card yet, and "
        "Python's word for nothing is None.",
        "Return a dictionary written between braces, inside the function, so that each call makes "
        "a new one.",
    ),
)


@exercise.check
def starts_with_nothing(init_croupier: Subject) -> None:
    """Each call gives a new dictionary: no cards up, None down, and a score of 0."""
    expect(init_croupier, Case({}, croupier(), fresh=True))

"""Lesson 5: a function that returns a Boolean."""

from craps_course.checking import Exercise, Part, Subject

exercise = Exercise(
    "is_valid_wager_amount",
    lesson=5,
    summary="Says whether the player can cover a wager",
    parameters=("wager", "balance"),
    parts={
        "covered": Part(5, "Accepts less than the balance and refuses more"),
        "everything": Part(2, "Accepts the whole balance"),
    },
    diceless=True,
    hints=(
        "Would you let someone holding $50 bet $49? $50? $51?",
        "A comparison is already True or False.",
        "One return with one comparison is enough.",
    ),
)


@exercise.check(part="covered")
def accepts_a_smaller_wager(is_valid: Subject) -> None:
    """A wager below the balance is valid."""
    is_valid(20, 50).expect_return(True)


@exercise.check
def refuses_a_larger_wager(is_valid: Subject) -> None:
    """A wager above the balance is not valid."""
    is_valid(80, 50).expect_return(False)
    is_valid(51, 50).expect_return(False)


@exercise.check(part="everything")
def accepts_the_whole_balance(is_valid: Subject) -> None:
    """A wager equal to the balance is valid."""
    is_valid(50, 50).expect_return(True)


@exercise.mistake
def refuses_whole_balance(is_valid: Subject) -> bool:
    """You may bet all you have. What does your comparison give when the two amounts are equal?"""
    return is_valid(20, 50).returned(True) and is_valid(50, 50).returned(False)


@exercise.mistake
def comparison_reversed(is_valid: Subject) -> bool:
    """It refuses small wagers and accepts large ones. The wager comes first and the
    balance second: which way should the comparison point?"""
    return is_valid(20, 50).returned(False) and is_valid(80, 50).returned(True)

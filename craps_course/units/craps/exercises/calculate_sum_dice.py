"""Lesson 2: parameters."""

from craps_course.checking import Exercise, Subject

exercise = Exercise(
    "calculate_sum_dice",
    lesson=2,
    summary="Adds two dice",
    points=5,
    parameters=("die1_value", "die2_value"),
    diceless=True,
    hints=(
        "Someone has already rolled, and hands you a 3 and a 4. What do you hand back?",
        "Inside the function, the two parameters are variables that already hold the dice.",
        "One return with one + is enough. This function does not roll or print.",
    ),
)


@exercise.check
def adds_the_dice(add: Subject) -> None:
    """The total is the two dice added together."""
    add(3, 4).expect_return(7)
    add(1, 1).expect_return(2)
    add(6, 5).expect_return(11)


@exercise.mistake
def rolls_its_own_dice(add: Subject) -> bool:
    """The dice have been rolled already, and their values arrive in the two parameters.
    Should this function roll at all?"""
    return add(3, 4).run.outcome == "wants_dice"


@exercise.mistake
def one_die_twice(add: Subject) -> bool:
    """That is one of the dice, doubled. Does your sum use both parameters?"""
    return add(3, 4).value in (6, 8) and add(1, 1).returned(2)


@exercise.mistake
def ignores_its_parameters(add: Subject) -> bool:
    """It gives the same total for any dice. The call has already put the dice in the two
    parameters. Does your code use them, or numbers of its own?"""
    total = add(3, 4).value
    return type(total) is int and add(1, 1).returned(total) and add(6, 5).returned(total)

"""Lesson 4: a roll after the point is set."""

from craps_course.checking import Exercise, Part, Subject

exercise = Exercise(
    "subsequent_roll_result",
    lesson=4,
    summary="Judges a later roll",
    parameters=("sum_dice", "point_value"),
    parts={
        "made": Part(4, "The point is made"),
        "seven": Part(4, "A 7 loses"),
        "neither": Part(4, "Nothing else matters"),
    },
    diceless=True,
    hints=(
        "Your point is 6. Which total makes you cheer? Which makes you groan? What about 11?",
        "The point differs from game to game, so compare the two parameters with each other.",
        "Use if for the point, elif for 7 and else for everything else. "
        "None of the three words is 'win'.",
    ),
)


@exercise.check(part="made")
def point_is_made(result: Subject) -> None:
    """Rolling the point again gives 'point'."""
    result(6, 6).expect_return("point")
    result(10, 10).expect_return("point")


@exercise.check(part="seven")
def seven_loses(result: Subject) -> None:
    """Once there is a point, a 7 loses."""
    result(7, 6).expect_return("loss")
    result(7, 9).expect_return("loss")


@exercise.check(part="neither")
def nothing_else_matters(result: Subject) -> None:
    """Any total but the point or 7 decides nothing."""
    for total in (8, 5, 11, 2, 3, 12):
        result(total, 6).expect_return("neither")


@exercise.mistake
def win_for_point_made(result: Subject) -> bool:
    """The player does win, but this function's word for it is 'point', as in
    "the point is made". It is the caller's job to turn that into a win."""
    return result(6, 6).returned("win")


@exercise.mistake
def parameters_swapped(result: Subject) -> bool:
    """Your function looks for the 7 in the wrong parameter. The new total comes first
    and the point second: which of them could be 7?"""
    return not result(7, 6).returned("loss") and result(6, 7).returned("loss")


@exercise.mistake
def first_roll_rules_later(result: Subject) -> bool:
    """That rule belongs to the first roll alone. After the point is set,
    which two totals matter?"""
    if not result(8, 6).returned("neither"):
        return False
    decides = any(result(total, 6).value in ("win", "point", "loss") for total in (11, 2, 3, 12))
    return decides or result(7, 6).value in ("win", "point")

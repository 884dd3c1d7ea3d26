"""Lesson 5: from a typed word to a Boolean."""

from craps_course.checking import Exercise, Subject
from craps_course.units.craps.judge.asking import answered, expect_answer

exercise = Exercise(
    "continue_to",
    lesson=5,
    summary="Asks whether to play again",
    points=6,
    parameters=(),
    hints=(
        "The player types yes. Should the caller get the word, or something that an if can use?",
        "Comparing two pieces of text with == gives True or False.",
        "Keep the answer in a variable, then return its comparison with the word for going on.",
    ),
)


@exercise.check
def yes_goes_on(ask: Subject) -> None:
    """The answer yes gives True."""
    expect_answer(ask, "yes", True)


@exercise.check
def no_stops(ask: Subject) -> None:
    """The answer no gives False."""
    expect_answer(ask, "no", False)


@exercise.mistake
def returns_the_word(ask: Subject) -> bool:
    """That is the player's own word, and any word counts as True in an if, even 'no'.
    Which comparison turns it into True or False?"""
    return answered(ask, "yes").returned("yes") and answered(ask, "no").returned("no")


@exercise.mistake
def or_without_comparison(ask: Subject) -> bool:
    """Every answer counts as yes. A piece of text on its own counts as True.
    Does every "or" have a whole comparison on each side?"""
    trial = answered(ask, "no")
    has_or = " or " in "".join(piece.source for piece in ask.own_code.pieces)
    return has_or and bool(trial) and bool(trial.run.asked) and trial.value != "False"


@exercise.mistake
def only_short_answers(ask: Subject) -> bool:
    """It understands y, but this function must also understand the whole words yes and no."""
    return not answered(ask, "yes").returned(True) and answered(ask, "y").returned(True)


@exercise.mistake
def function_not_called(ask: Subject) -> bool:
    """The answer never equals the word. If you use lower or strip, they need their
    parentheses: without them you have the method itself, not its result."""
    code = "".join(piece.source for piece in ask.own_code.pieces)
    uncalled = any(code.count(name) > code.count(f"{name}(") for name in (".lower", ".strip"))
    return uncalled and not answered(ask, "yes").returned(True)

"""Lesson 5, practice: asking until the answer makes sense."""

from dataclasses import replace

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import SET_UP, Case, expect, play

exercise = Exercise(
    "ask_yes_no",
    lesson=5,
    summary="Asks until the answer is yes or no",
    parameters=("state", "question"),
    uses=SET_UP,
    hints=(
        "There are three kinds of answer. Which kind does not end the function?",
        "Ask inside a while True loop, and lower the answer's case before you compare it.",
        'Two ifs, each with a return: one for answer in ("y", "yes"), and one for no.',
    ),
)
QUESTION = ("Buy it? ",)
NO = Case(QUESTION, answers=("n",), returns=False)
YIKES = Case(QUESTION, answers=("yikes", "nah", "n"), returns=False)


@exercise.check
def understands_yes_and_no(ask_yes_no: Subject) -> None:
    """y and yes give True, and n and no give False, in capitals or not."""
    yes = (Case(QUESTION, answers=(word,), returns=True) for word in ("y", "yes", "YES"))
    expect(ask_yes_no, NO, *yes, Case(QUESTION, answers=("No",), returns=False))


@exercise.check
def asks_again(ask_yes_no: Subject) -> None:
    """Any other answer is asked for again."""
    expect(ask_yes_no, Case(QUESTION, answers=("maybe", "", "n"), returns=False), YIKES)


@exercise.mistake
def everything_is_yes(ask_yes_no: Subject) -> bool:
    """No counts as yes. A test such as answer == "y" or "yes" does that: its right side is just
    a word, and any word is true. Try in, with a tuple of the words."""
    return play(ask_yes_no, NO).returned is True


@exercise.mistake
def first_letter_decides(ask_yes_no: Subject) -> bool:
    """A word that merely starts like yes or no was taken for one.
    Is the whole answer compared, or only its first letter?"""
    refuses = play(ask_yes_no, replace(NO, answers=("what", "n"))).asked == 2
    return refuses and play(ask_yes_no, YIKES).asked < 3


@exercise.mistake
def plain_no_refused(ask_yes_no: Subject) -> bool:
    """A plain n was asked for again. Print the answer just before you compare it, to see what it
    holds. Do strip and lower have their parentheses, and does a no reach a return?"""
    return play(ask_yes_no, NO).asked > 1

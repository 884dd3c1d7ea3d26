"""Lesson 3: conditions."""

import ast

from craps_course.checking import Exercise, Part, Subject
from craps_course.checking.constructs import expect_construct, uses
from craps_course.units.craps.judge.bare_or import has_bare_or

exercise = Exercise(
    "first_roll_result",
    lesson=3,
    summary="Judges the first roll",
    parameters=("sum_dice",),
    parts={
        "natural": Part(3, "7 and 11 win"),
        "craps": Part(3, "2, 3 and 12 lose"),
        "point": Part(4, "Any other total sets the point"),
        "or": Part(2, 'Joins comparisons with "or" or "and"'),
    },
    diceless=True,
    hints=(
        "Sort the totals from 2 to 12 into three piles. Which two piles are quickest to list?",
        'Each side of an "or" must be a whole comparison, with its own ==.',
        "Use if for the winning totals, elif for the losing ones and else for all the rest. "
        "Each branch returns one word.",
    ),
)


@exercise.check(part="natural")
def seven_wins(result: Subject) -> None:
    """An opening 7 wins."""
    result(7).expect_return("win")


@exercise.check(part="natural")
def eleven_wins(result: Subject) -> None:
    """An opening 11 wins."""
    result(11).expect_return("win")


@exercise.check(part="craps")
def craps_loses(result: Subject) -> None:
    """An opening 2, 3 or 12 loses."""
    for total in (2, 3, 12):
        result(total).expect_return("loss")


@exercise.check(part="point")
def other_totals_set_the_point(result: Subject) -> None:
    """Any other opening total sets the point."""
    for total in (4, 6, 10):
        result(total).expect_return("point")


@exercise.check(part="or")
def joins_comparisons(result: Subject) -> None:
    """This exercise practises joining comparisons with the word "or"."""
    advice = "Your answers may be right already. Can one condition cover both winning totals?"
    expect_construct(result, ast.BoolOp, "missing_or", advice)


@exercise.mistake
def or_without_comparison(result: Subject) -> bool:
    """Totals that should set the point are all caught by an earlier branch. A number on its
    own counts as True. Does every "or" have a whole comparison on each side?"""
    answers = {result(total).value for total in (4, 6, 10)}
    return answers in ({"win"}, {"loss"}) and has_bare_or(result)


@exercise.mistake
def and_for_or(result: Subject) -> bool:
    """None of these totals reaches its branch. One total cannot be two different numbers
    at once, so which word should join the comparisons?"""
    groups = ((7, 11), (2, 3, 12))
    unreached = any(all(result(total).returned("point") for total in group) for group in groups)
    return unreached and uses(result, ast.And)


@exercise.mistake
def compares_with_text(result: Subject) -> bool:
    """The total arrives as a number, and a number never equals a piece of text.
    Are there quotes around the numbers in your comparisons?"""
    return not result(7).returned("win") and result("7").returned("win")


@exercise.mistake
def wrong_result_word(result: Subject) -> bool:
    """The rest of the game knows three words only: 'win', 'loss' and 'point'.
    Put yours beside the expected one. Do they match letter for letter?"""
    words = (result(total).value for total in (7, 11, 2, 3, 12, 4, 6, 10))
    return any(type(word) is str and word.lower() not in ("win", "loss", "point") for word in words)


@exercise.mistake
def results_are_not_words(result: Subject) -> bool:
    """The rest of the game is waiting for one of three words, in quotes.
    What does the exercise say that this function must return?"""
    return any(isinstance(result(total).value, int) for total in (7, 2, 4))

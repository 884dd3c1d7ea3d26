"""Lesson 2: whether an ace still counts 11."""

import re

from craps_course.checking import Exercise, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect, passes, see
from craps_course.units.blackjack.judge.seats import cards

exercise = Exercise(
    "is_soft",
    lesson=2,
    summary="Says whether a hand is soft",
    points=3,
    parameters=("hand",),
    hints=(
        "A 6 scores 17, and so does A 6 K. What would each score if its ace had to count 1?",
        "Add up the hand with every ace as 1. How does that compare with calc_score for a soft "
        "hand, and for a hard one?",
        "One loop finds the lowest total. Then return whether calc_score gives something else.",
    ),
)


def soft(hand: str, answer: bool) -> Case:
    return Case({"hand": cards(hand)}, answer)


@exercise.check
def knows_soft_from_hard(is_soft: Subject) -> None:
    """A hand is soft when an ace in it still counts 11."""
    hands = {
        "A 6": True,
        "K 7": False,
        "A 6 K": False,
        "A ♥A": True,
        "A ♥A 5": True,
        "A K": True,
        "": False,
    }
    expect(is_soft, *(soft(hand, answer) for hand, answer in hands.items()))


@exercise.mistake
def any_ace_is_soft(is_soft: Subject) -> bool:
    """This hand holds an ace, but it has had to drop to 1. How could you tell that it has?"""
    return see(is_soft, soft("A 6 K", False)).returned(True) and passes(is_soft, soft("K 7", False))


@exercise.mistake
def one_lowered_ace_is_hard(is_soft: Subject) -> bool:
    """One of these aces has dropped to 1. What does the other one count?"""
    return see(is_soft, soft("A ♥A", True)).returned(False) and passes(is_soft, soft("A 6", True))


@exercise.mistake
def looks_for_a_bare_ace(is_soft: Subject) -> bool:
    """in compares whole items, and no card is just 'A': each has its suit in front.
    How could you look at the rank of each card in turn?"""
    code = "\n".join(piece.source for piece in is_soft.own_code.pieces)
    searches = re.search(r"""["']A["'] (not )?in hand\b""", code)
    return bool(searches) and see(is_soft, soft("A 6", True)).returned(False)

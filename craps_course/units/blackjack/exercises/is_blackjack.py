"""Lesson 2: 21 with the first two cards."""

from craps_course.checking import Exercise, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect, see
from craps_course.units.blackjack.judge.seats import cards

exercise = Exercise(
    "is_blackjack",
    lesson=2,
    summary="Says whether a hand is a blackjack",
    points=2,
    parameters=("hand",),
    hints=(
        "A K and 7 7 7 both score 21. What makes only one of them a blackjack?",
        "len counts the cards, and you have a function for the score.",
        "Return two comparisons joined by and.",
    ),
)


def natural(hand: str, answer: bool) -> Case:
    return Case({"hand": cards(hand)}, answer)


@exercise.check
def needs_21_with_two_cards(is_blackjack: Subject) -> None:
    """A blackjack is exactly two cards that score 21."""
    hands = {
        "A K": True,
        "10 A": True,
        "K Q": False,
        "A ♥A": False,
        "5 6 K": False,
        "A": False,
        "": False,
    }
    expect(is_blackjack, *(natural(hand, answer) for hand, answer in hands.items()))


@exercise.mistake
def any_21_is_blackjack(is_blackjack: Subject) -> bool:
    """That is 21, but it took three cards to get there. How many may a blackjack have?"""
    return see(is_blackjack, natural("5 6 K", False)).returned(True)

"""Lesson 1: the 52 cards."""

from craps_course.checking import Exercise, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect, see
from craps_course.units.blackjack.judge.seats import cards

exercise = Exercise(
    "deck",
    lesson=1,
    summary="Makes the 52 cards",
    points=3,
    parameters=(),
    hints=(
        "How would you read out a whole deck in order? What changes on every card, and what only "
        "on every thirteenth?",
        "Start with an empty list. The loop over the suits goes outside, and the loop over the "
        "ranks inside it.",
        "In the inner loop, append the suit and the rank joined with +. Return the list once both "
        "loops have finished.",
    ),
)
IN_ORDER = (
    "♥A ♥2 ♥3 ♥4 ♥5 ♥6 ♥7 ♥8 ♥9 ♥10 ♥J ♥Q ♥K ♦A ♦2 ♦3 ♦4 ♦5 ♦6 ♦7 ♦8 ♦9 ♦10 ♦J ♦Q ♦K "
    "♣A ♣2 ♣3 ♣4 ♣5 ♣6 ♣7 ♣8 ♣9 ♣10 ♣J ♣Q ♣K ♠A ♠2 ♠3 ♠4 ♠5 ♠6 ♠7 ♠8 ♠9 ♠10 ♠J ♠Q ♠K"
)
WHOLE = Case({}, cards(IN_ORDER), fresh=True)


@exercise.check
def has_every_card_in_order(deck: Subject) -> None:
    """A deck is a new list of 52 cards: ♥, ♦, ♣ then ♠, each from A to K."""
    expect(deck, WHOLE)


@exercise.mistake
def returns_inside_loop(deck: Subject) -> bool:
    """The list stops early, since return ends a function even in the middle of a loop.
    How far is your return indented?"""
    return see(deck, WHOLE).value in (cards(IN_ORDER)[:1], cards(IN_ORDER)[:13])


@exercise.mistake
def loops_swapped(deck: Subject) -> bool:
    """Your deck starts with all four aces. The inner loop is the one that changes
    on every card: should that be the suit or the rank?"""
    return bool(see(deck, WHOLE).value[:2] == ["♥A", "♦A"])


@exercise.mistake
def rank_before_suit(deck: Subject) -> bool:
    """The cards are written backwards. Which comes first in '♥A'?"""
    return bool(see(deck, WHOLE).value[0] == "A♥")

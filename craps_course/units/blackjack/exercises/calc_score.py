"""Lesson 2: the score of a hand."""

import re
from typing import Any

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.blackjack.judge.call_cases import FREE, Case
from craps_course.units.blackjack.judge.call_checks import expect, see
from craps_course.units.blackjack.judge.seats import cards

exercise = Exercise(
    "calc_score",
    lesson=2,
    summary="Scores a hand",
    parameters=("hand",),
    parts={
        "sum": Part(3, "Adds up the cards"),
        "aces": Part(4, "Lowers just as many aces as it must"),
        "untouched": Part(1, "Leaves the hand as it was"),
    },
    hints=(
        "Score A A 10 on paper, with both aces at 11. What do you do next, how many times, and "
        "what tells you to stop?",
        "Keep two running totals as you go through the hand: the score, and the number of aces.",
        "After that loop, use a second one. While the score is over 21 and an ace is left to "
        "lower, take 10 from the score and 1 from the aces.",
    ),
)


def scores(hand: str, score: int) -> Case:
    return Case({"hand": cards(hand)}, score, after={"hand": FREE})


def gives(calc_score: Subject, hand: str) -> Any:
    case = next(case for case in (*SUMS, *ACES) if case.given["hand"] == cards(hand))
    return see(calc_score, case).value


SUMS = (
    scores("2 9", 11),
    scores("K Q", 20),
    scores("K Q 2", 22),
    scores("7 ♥7 ♠7", 21),
    scores("", 0),
)
ACES = (
    scores("A 6", 17),
    scores("A 10", 21),
    scores("A ♥A", 12),
    scores("A 6 K", 17),
    scores("A ♥A 10", 12),
    scores("A ♥A 9", 21),
    scores("A ♥A ♦A", 13),
    scores("K Q A 5", 26),
)


@exercise.check(part="sum")
def adds_up_the_cards(calc_score: Subject) -> None:
    """With no aces, the score is the sum of the cards' values."""
    expect(calc_score, *SUMS)


@exercise.check(part="aces")
def lowers_aces_one_by_one(calc_score: Subject) -> None:
    """Aces count 11, and drop to 1 one after another while the score is over 21."""
    expect(calc_score, *ACES)


@exercise.check(part="untouched")
def leaves_the_hand_alone(calc_score: Subject) -> None:
    """Scoring a hand does not change it."""
    expect(calc_score, *(Case({"hand": cards(hand)}) for hand in ("A ♥A 10", "K A 5", "9 2")))


@exercise.mistake(part="untouched")
def changes_the_hand(calc_score: Subject) -> bool:
    """The list that you are given is the player's own hand, so a second call would see
    other cards. Which line changes it? Could a number keep track instead?"""
    return bool(see(calc_score, Case({"hand": cards("A ♥A 10")}))["hand"] != cards("A ♥A 10"))


@exercise.mistake
def returns_inside_loop(calc_score: Subject) -> bool:
    """The function ends before it has added up the cards. return ends a loop too.
    Is yours inside one, where it should come after it?"""
    return gives(calc_score, "2 9") in (None, 2) and gives(calc_score, "A ♥A 10") in (11, 22)


@exercise.mistake
def keeps_only_the_last_card(calc_score: Subject) -> bool:
    """That is the value of the last card alone. Does each card add to the total, or replace it?
    Is the total set to 0 above the loop, or inside it?"""
    return bool(gives(calc_score, "2 9") == 9 and gives(calc_score, "K Q 2") == 2)


@exercise.mistake
def raises_without_an_ace(calc_score: Subject) -> bool:
    """The score is 10 too high, as if an ace had gone from 1 to 11, but this hand has none.
    What must you know about the hand before you add that 10?"""
    return bool(gives(calc_score, "2 9") == 21 and gives(calc_score, "K Q") == 20)


@exercise.mistake
def ten_read_as_one(calc_score: Subject) -> bool:
    """The 10 was counted as 1. It is the only rank with two characters.
    Which function of yours already reads a card properly?"""
    return gives(calc_score, "A 10") == 12 and see(calc_score, scores("10", 10)).returned(1)


@exercise.mistake
def blackjack_scores_zero(calc_score: Subject) -> bool:
    """Some programs use 0 as a sign for a blackjack, but here it scores 21 like any other 21.
    Does this function need to know about blackjacks at all?"""
    return bool(gives(calc_score, "A 10") == 0 and gives(calc_score, "A ♥A 10") == 12)


@exercise.mistake
def faces_count_up(calc_score: Subject) -> bool:
    """A king is being counted as 13 and a queen as 12. Which function of yours
    already knows what each card is worth?"""
    return bool(gives(calc_score, "K Q") == 25)


@exercise.mistake
def ace_always_one(calc_score: Subject) -> bool:
    """Your ace counts 1 even when 11 would fit. When is an ace lowered?"""
    return bool(gives(calc_score, "A 6") == 7)


@exercise.mistake
def lowers_at_21(calc_score: Subject) -> bool:
    """21 is the best score there is, and your function lowers an ace to get away from it.
    What does your comparison give at exactly 21?"""
    return bool(gives(calc_score, "A 10") == 11)


@exercise.mistake
def ace_decided_too_soon(calc_score: Subject) -> bool:
    """The ace stayed at 11, though the cards after it bust the hand. With the ace last, your
    score is right. Can you choose an ace's value before you have added up every card?"""
    return gives(calc_score, "A 6 K") == 27 and see(calc_score, scores("K 6 A", 17)).returned(17)


@exercise.mistake
def looks_for_a_bare_ace(calc_score: Subject) -> bool:
    """No ace was found, because no card is just 'A': each has its suit in front.
    How could you look at the rank of each card in turn?"""
    code = "\n".join(piece.source for piece in calc_score.own_code.pieces)
    searches = re.search(r"""["']A["'] (not )?in hand\b|\bhand\.count\(["']A["']""", code)
    return bool(searches and gives(calc_score, "A ♥A") == 22)


@exercise.mistake
def ace_always_eleven(calc_score: Subject) -> bool:
    """Your aces count 11 even when that busts the hand. What should happen
    once the sum is over 21?"""
    return bool(gives(calc_score, "A ♥A") == 22 and gives(calc_score, "A 6 K") == 27)


@exercise.mistake
def lowers_only_after_a_hit(calc_score: Subject) -> bool:
    """Aces are lowered in longer hands, but two aces are over 21 straight from the deal.
    Does the rule depend on how many cards there are?"""
    return bool(gives(calc_score, "A ♥A") == 22 and gives(calc_score, "A 6 K") == 17)


@exercise.mistake
def lowers_every_ace(calc_score: Subject) -> bool:
    """All the aces drop to 1 together, though lowering fewer would do.
    Is the score looked at again after each one?"""
    return bool(gives(calc_score, "A ♥A") == 2 or gives(calc_score, "A ♥A ♦A") == 3)


@exercise.mistake
def lowers_one_ace(calc_score: Subject) -> bool:
    """One ace has dropped to 1, but the hand is still over 21 and holds another.
    Which statement is like if, but repeats?"""
    return bool(gives(calc_score, "A ♥A 10") == 22)


@exercise.mistake
def lowers_without_an_ace(calc_score: Subject) -> bool:
    """10 comes off the score even when no ace is left to lower.
    What keeps count of the aces that still count 11?"""
    return bool(gives(calc_score, "K Q 2") == 12 or gives(calc_score, "K Q A 5") == 16)

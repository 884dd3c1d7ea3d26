"""Exact chances at the casino table, for an endless supply of cards."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

BUST = 22
"""Stands for every score over 21."""
ENDINGS = (17, 18, 19, 20, 21, BUST)
CHANCES = {value: (4 if value == 10 else 1) / 13 for value in range(2, 12)}
BLACKJACK = 2 * CHANCES[10] * CHANCES[11]


class Situation(NamedTuple):
    """All that a bot is told before it chooses."""

    score: int
    soft: bool
    up_value: int
    can_double: bool


SITUATIONS = tuple(
    Situation(score, soft, up_value, can_double)
    for soft, lowest in ((False, 4), (True, 12))
    for score in range(lowest, 21)
    for up_value in CHANCES
    for can_double in (True, False)
)
Strategy = Mapping[Situation, str]


def _after(score: int, soft: bool, value: int) -> tuple[int, bool]:
    score, elevens = score + value, soft + (value == 11)
    while score > 21 and elevens:
        score, elevens = score - 10, elevens - 1
    return min(score, BUST), elevens > 0


@cache
def _endings(score: int, soft: bool) -> Mapping[int, float]:
    if score - soft >= 17:
        return {score: 1.0}
    chances = dict.fromkeys(ENDINGS, 0.0)
    for value, chance in CHANCES.items():
        for ending, onward in _endings(*_after(score, soft, value)).items():
            chances[ending] += chance * onward
    return chances


def croupier_endings(up_value: int = 0) -> Mapping[int, float]:
    """The chance of each final score, from this up card or, with 0, from before the deal."""
    return _endings(up_value, up_value == 11)


@cache
def _standing(score: int, up_value: int) -> float:
    if score == BUST:
        return -1.0
    return sum(
        chance * (1 if ending == BUST or score > ending else -(score < ending))
        for ending, chance in croupier_endings(up_value).items()
    )


def worth_of(strategy: Strategy) -> Callable[[int, bool, int, bool], float]:
    """What a hand wins on average, for each chip of its opening bet."""

    @cache
    def worth(score: int, soft: bool, up_value: int, can_double: bool) -> float:
        action = strategy.get(Situation(score, soft, up_value, can_double), "stand")
        if action == "stand":
            return _standing(score, up_value)
        drawn = [(_after(score, soft, value), chance) for value, chance in CHANCES.items()]
        if action == "double":
            return 2 * sum(chance * _standing(hand[0], up_value) for hand, chance in drawn)
        return sum(chance * worth(*hand, up_value, False) for hand, chance in drawn)

    return worth


def winnings(strategy: Strategy, seats: int = 1) -> float:
    """The chips won, on average, for each 100 bet. Another seat's blackjack makes a push."""
    worth = worth_of(strategy)
    played = sum(
        CHANCES[first] * CHANCES[second] * CHANCES[up] * worth(*hand, up, True)
        for first, second, up in product(CHANCES, repeat=3)
        if (hand := _after(first, first == 11, second))[0] != 21
    )
    return 100 * (1.5 * BLACKJACK + (1 - BLACKJACK) ** (seats - 1) * played)


def hitting_under(limit: int) -> Strategy:
    return {situation: "hit" if situation.score < limit else "stand" for situation in SITUATIONS}

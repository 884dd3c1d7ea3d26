"""Lesson 4: the deal."""

from typing import Any

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.blackjack.judge.call_cases import FREE, Case
from craps_course.units.blackjack.judge.call_checks import (
    expect,
    passes,
    see,
    watch_for_appended_list,
)
from craps_course.units.blackjack.judge.scenarios import RNG
from craps_course.units.blackjack.judge.seats import NAMES, SPARE, cards, seat

exercise = Exercise(
    "first_turn",
    lesson=4,
    summary="Deals two cards to each player",
    parameters=("players", "stack", "rng"),
    parts={
        "deals": Part(3, "Deals to everyone who is not broke"),
        "blackjack": Part(1, "Reports a blackjack"),
    },
    hints=(
        "Which three keys of a player's record does the deal change? Who is left out?",
        "Loop over players.values(). draw_card can take two cards at once, and its n is "
        "len(players).",
        "Set a flag to False above the loop, and to True when a hand is a blackjack. Return it "
        "after the loop, so that everyone is dealt in.",
    ),
)


def deals(*hands: tuple[str, int] | None, blackjack: Any = FREE, balance: int = 100) -> Case:
    """A hand of None is a broke player's."""
    players, after = {}, {}
    for name, hand in zip(NAMES, hands, strict=False):
        players[name] = seat(balance=balance if hand else 4)
        if hand:
            # After a blackjack the flags are cleared, here or in complete_game.
            flag = FREE if blackjack is True else True
            after[name] = {"hand": cards(hand[0]), "score": hand[1], "still_playing": flag}
    dealt = " ".join(hand[0] for hand in hands if hand)
    given = {"players": players, "stack": cards(f"{dealt} {SPARE}"), "rng": RNG}
    return Case(given, blackjack, {"players": after, "stack": cards(SPARE)})


PAIR = deals(("K 7", 17), ("2 9", 11))
EARLY = deals(("A K", 21), ("2 9", 11), blackjack=True)
BROKE = deals(None, ("2 9", 11), balance=5)
ACES = deals(("A ♥A", 12))


@exercise.check(part="deals")
def deals_in_seat_order(first_turn: Subject) -> None:
    """Each player with 5 chips or more gets two cards together, a score, and still_playing."""
    expect(first_turn, PAIR, ACES, BROKE)


@exercise.check(part="blackjack")
def reports_a_blackjack(first_turn: Subject) -> None:
    """Everyone is dealt in, and then it returns whether anyone has a blackjack."""
    expect(
        first_turn,
        deals(("K 7", 17), blackjack=False),
        EARLY,
        deals(("2 9", 11), ("Q A", 21), blackjack=True),
    )


watch_for_appended_list(exercise, PAIR)


@exercise.mistake
def deals_one_at_a_time(first_turn: Subject) -> bool:
    """A real croupier goes round twice, but at this table each player
    gets both cards together."""
    return bool(see(first_turn, PAIR)["players"]["Owl"]["hand"] == cards("K 2"))


@exercise.mistake
def aces_not_lowered_at_the_deal(first_turn: Subject) -> bool:
    """Two aces are over 21 straight from the deal. Which function of yours knows
    when to lower one?"""
    return bool(see(first_turn, ACES)["players"]["Owl"]["score"] == 22)


@exercise.mistake
def deals_to_the_broke(first_turn: Subject) -> bool:
    """Owl has 4 chips, and cannot make the smallest bet. Who takes part in a round?"""
    return bool(see(first_turn, BROKE)["players"]["Owl"]["hand"])


@exercise.mistake
def stops_at_a_blackjack(first_turn: Subject) -> bool:
    """The players after the blackjack got no cards, because return ends the loop too.
    How could you remember the blackjack until the loop is over?"""
    return passes(first_turn, PAIR) and see(first_turn, EARLY)["players"]["Fox"]["hand"] == []


@exercise.mistake
def only_the_last_player_counts(first_turn: Subject) -> bool:
    """Owl's blackjack was forgotten when Fox was dealt in. Once your flag is True,
    should anything set it back?"""
    return see(first_turn, EARLY).returned(False) and passes(
        first_turn, deals(("Q A", 21), blackjack=True)
    )

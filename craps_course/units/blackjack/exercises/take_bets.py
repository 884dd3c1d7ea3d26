"""Lesson 6: practice at starting a round."""

from collections.abc import Sequence

from craps_course.checking import Exercise, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect
from craps_course.units.blackjack.judge.scenarios import ASK, RNG
from craps_course.units.blackjack.judge.seats import (
    Record,
    seat,
)

exercise = Exercise(
    "take_bets",
    lesson=6,
    summary="Clears the table and takes the bets",
    parameters=("players", "rng", "ask"),
    hints=(
        "There are three kinds of player here: broke, bot and human. What happens to all three, "
        "and what differs?",
        "For every record, first set 'hand' to a new empty list, and 'score' and 'bet' to 0.",
        "Then, if the balance is 5 or more, get the bet from bot_bet or from ask_number. Leave "
        "the balance alone.",
    ),
)


def stakes(players: dict[str, Record], typed: Sequence[str], *bets: int) -> Case:
    after = {
        name: {"hand": [], "score": 0, "bet": bet} for name, bet in zip(players, bets, strict=True)
    }
    return Case(
        {"players": players, "rng": RNG, "ask": ASK},
        after={"players": after},
        typed=typed,
        fresh=True,
    )


@exercise.check
def takes_each_bet(take_bets: Subject) -> None:
    """A human bets from 5 up to their balance, a bot uses bot_bet, and no balance changes."""
    expect(
        take_bets,
        stakes({"Owl": seat(), "Fox": seat(bot=90)}, ["20"], 20, 100),
        stakes({"Owl": seat(balance=30)}, ["4", "31", "ten", "30"], 30),
    )


@exercise.check
def clears_the_last_round(take_bets: Subject) -> None:
    """Every hand, score and bet is cleared, and a broke player is not asked to bet."""
    players = {
        "Owl": seat("K Q 2", 22, bet=96, balance=4),
        "Fox": seat("K 9", 19, bet=10, balance=5),
    }
    expect(take_bets, stakes(players, ["5"], 0, 5))

"""Lesson 6: how much a bot bets."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.blackjack.judge.call_cases import HIGHEST, LOWEST, Case
from craps_course.units.blackjack.judge.call_checks import expect, see
from craps_course.units.blackjack.judge.scenarios import RNG

exercise = Exercise(
    "bot_bet",
    lesson=6,
    summary="Chooses a bot's bet",
    parameters=("balance", "playfulness", "rng"),
    parts={
        "ranges": Part(2, "Bets within its range"),
        "balance": Part(1, "Never bets more than it has"),
    },
    hints=(
        "Which rows of the table bet in the same way? Where does 0 belong?",
        "First choose the bet that the bot would like to make. Then cut it down if the bot cannot "
        "afford it.",
        "min(bet, balance) gives the smaller of the two, so it does the cutting down.",
    ),
)


def bets(balance: int, playfulness: int, luck: float, bet: int) -> Case:
    return Case({"balance": balance, "playfulness": playfulness, "rng": RNG}, bet, luck=luck)


@exercise.check(part="ranges")
def bets_within_its_range(bot_bet: Subject) -> None:
    """Playfulness 1 to 25 bets 5 to 50, over 75 bets everything, and the rest bet 25 to 75."""
    expect(
        bot_bet,
        bets(200, 10, LOWEST, 5),
        bets(200, 10, HIGHEST, 50),
        bets(200, 40, LOWEST, 25),
        bets(200, 75, HIGHEST, 75),
        bets(200, 76, LOWEST, 200),
        bets(200, 0, LOWEST, 25),
        bets(200, 25, LOWEST, 5),
        bets(200, 26, LOWEST, 25),
    )


@exercise.check(part="balance")
def is_cut_to_the_balance(bot_bet: Subject) -> None:
    """A bet is cut down to the balance."""
    expect(bot_bet, bets(12, 40, HIGHEST, 12), bets(30, 10, HIGHEST, 30))


@exercise.mistake
def bets_more_than_it_has(bot_bet: Subject) -> bool:
    """The bot is betting chips that it does not have. Which built-in function
    gives the smaller of two numbers?"""
    return bool(see(bot_bet, bets(12, 40, HIGHEST, 12)).value > 12)


@exercise.mistake
def zero_bets_small(bot_bet: Subject) -> bool:
    """0 is not the most careful bot: it is the one that guesses. Which range is in its row?"""
    return see(bot_bet, bets(200, 0, LOWEST, 25)).returned(5)

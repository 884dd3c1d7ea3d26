"""Lesson 8: who has won."""

from collections.abc import Sequence

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect, see
from craps_course.units.blackjack.judge.seats import (
    NAMES,
    Record,
    croupier,
    seat,
)

exercise = Exercise(
    "winner",
    lesson=8,
    summary="Lists the round's winners",
    parameters=("players", "croupier"),
    parts={
        "scores": Part(3, "Compares each player with the croupier"),
        "blackjack": Part(1, "A blackjack ends it for all"),
    },
    hints=(
        "Whom does each player have to beat: the other players, or the croupier? What changes "
        "when someone has a blackjack?",
        "First collect the names with a blackjack. If there are any, they are the whole answer.",
        "Otherwise keep each player who holds cards, is not bust, and either outscores the "
        "croupier or has seen the croupier bust.",
    ),
)


def wins(dealer: Record, hands: Sequence[tuple[str, int]], names: str) -> Case:
    players = {
        name: seat(*hand, bet=10) if hand[0] else seat(balance=0)
        for name, hand in zip(NAMES, hands, strict=False)
    }
    return Case({"players": players, "croupier": dealer}, names.split())


EIGHTEEN, BUST = croupier("10 8", 18), croupier("10 6 7", 23)
TWO = wins(EIGHTEEN, [("K 9", 19), ("K 7", 17), ("K Q", 20)], "Owl Bee")
TIE = wins(EIGHTEEN, [("K 8", 18)], "")
OVER = wins(EIGHTEEN, [("K Q 2", 22)], "")
BOTH_BUST = wins(BUST, [("K Q 2", 22), ("K 2", 12)], "Fox")
ABSENT = wins(BUST, [("", 0), ("5 6 K", 21)], "Fox")
NATURAL = wins(croupier(), [("K Q", 20), ("A K", 21)], "Fox")


@exercise.check(part="scores")
def beats_the_croupier(winner: Subject) -> None:
    """A player who holds cards and is not bust wins with a higher score than the croupier's,
    or when the croupier is bust. Nothing is changed."""
    expect(winner, TWO, TIE, OVER, BOTH_BUST, ABSENT)


@exercise.check(part="blackjack")
def only_blackjacks_win(winner: Subject) -> None:
    """If anyone has a blackjack, only the blackjacks win."""
    expect(winner, NATURAL, wins(croupier(), [("A J", 21), ("2 3", 5), ("Q ♥A", 21)], "Owl Bee"))


@exercise.mistake
def only_the_best_wins(winner: Subject) -> bool:
    """The players are not playing against each other. Whom does each one have to beat?"""
    return see(winner, TWO).returned(["Bee"])


@exercise.mistake
def tie_wins(winner: Subject) -> bool:
    """Equal scores are a push, which nobody wins. What does your comparison give for a tie?"""
    return see(winner, TIE).returned(["Owl"])


@exercise.mistake
def bust_player_wins(winner: Subject) -> bool:
    """Owl is over 21, and has lost whatever the croupier holds. Which test must come first?"""
    return any("Owl" in see(winner, case).value for case in (OVER, BOTH_BUST))


@exercise.mistake
def wins_without_cards(winner: Subject) -> bool:
    """Owl is broke and sat this round out. How can you tell from the hand?"""
    return "Owl" in see(winner, ABSENT).value


@exercise.mistake
def beats_a_croupier_without_cards(winner: Subject) -> bool:
    """Fox's blackjack ended the round before the croupier had any cards, so Owl has not beaten
    anyone. What must you know about the whole table before you compare scores?"""
    return see(winner, NATURAL).returned(["Owl", "Fox"])

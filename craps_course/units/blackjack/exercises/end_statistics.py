"""Lesson 9: how everyone did."""

from collections.abc import Sequence

from craps_course.checking import Exercise, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect, see
from craps_course.units.blackjack.judge.seats import (
    COUNTERS,
    Record,
    seat,
)

exercise = Exercise(
    "end_statistics",
    lesson=9,
    summary="Sums up each player's sitting",
    points=2,
    parameters=("players",),
    hints=(
        "Which of the eight values can be copied from the record? Where do the other three come "
        "from?",
        "Loop over players.items(), make a new dictionary on each turn, and append it to a list.",
        "rounds adds three counters, and blackjacks is not one of them. broke is a comparison.",
    ),
)


def row(name: str, rounds: int, counts: Sequence[int], balance: int, broke: bool = False) -> Record:
    """`counts` are wins, pushes, losses and blackjacks."""
    return {
        "name": name,
        "rounds": rounds,
        **dict(zip(COUNTERS, counts, strict=True)),
        "balance": balance,
        "broke": broke,
    }


def sums_up(*rows: Record) -> Case:
    players = {
        row["name"]: seat(**{key: row[key] for key in (*COUNTERS, "balance")}) for row in rows
    }
    return Case({"players": players}, list(rows))


LUCKY = sums_up(row("Owl", 9, (4, 2, 3, 1), 160))
MIXED = sums_up(row("Owl", 2, (0, 0, 2, 0), 4, broke=True), row("Fox", 1, (0, 0, 1, 0), 5))


@exercise.check
def has_a_row_for_everyone(end_statistics: Subject) -> None:
    """There is one dictionary for each player, broke or not, in seat order."""
    expect(end_statistics, LUCKY, MIXED)


@exercise.mistake
def counts_blackjacks_twice(end_statistics: Subject) -> bool:
    """A blackjack is already among the wins. Which three counters add up to the rounds?"""
    return bool(see(end_statistics, LUCKY).value[0]["rounds"] == 10)


@exercise.mistake
def broke_only_at_zero(end_statistics: Subject) -> bool:
    """Owl has 4 chips left. What is the smallest bet?"""
    return see(end_statistics, MIXED).value[0]["broke"] is False

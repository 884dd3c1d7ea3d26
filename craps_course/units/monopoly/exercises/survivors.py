"""Lesson 7, practice: who is still in the game."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import (
    BANKRUPT,
    JAILED,
    SET_UP,
    Case,
    bee,
    expect,
    fox,
    owl,
    play,
)

exercise = Exercise(
    "survivors",
    lesson=7,
    summary="Lists the players who are not bankrupt",
    parameters=("state",),
    uses=SET_UP,
    hints=(
        "There are three statuses. Which of them are still in the game?",
        "It has the shape of owned_tiles, with state.players in place of the tiles.",
        'Collect the id of each player whose status is not "Bankrupt".',
    ),
)
MIXED = Case((), fox(**BANKRUPT) | bee(**JAILED), players=3, returns=[0, 2])


@exercise.check
def leaves_out_the_bankrupt(survivors: Subject) -> None:
    """It returns the id of each player who is not bankrupt, lowest first."""
    expect(survivors, MIXED, Case((), owl(sanity=0), returns=[0, 1]))


@exercise.mistake
def jailed_left_out(survivors: Subject) -> bool:
    """A player in jail is still in the game."""
    return bool(play(survivors, MIXED).returned == [0])

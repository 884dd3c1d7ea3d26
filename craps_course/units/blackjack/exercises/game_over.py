"""Lesson 7: whether the players have finished."""

from collections.abc import Sequence

from craps_course.checking import Exercise, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect, passes, see
from craps_course.units.blackjack.judge.seats import (
    NAMES,
    seat,
)

exercise = Exercise(
    "game_over",
    lesson=7,
    summary="Says whether everyone has finished",
    points=1,
    parameters=("players",),
    hints=(
        "How many players must you look at to be sure that the round is not over? And to be sure "
        "that it is?",
        "One player who is still playing settles it. Otherwise you know only when the loop has "
        "ended.",
        "Return False inside the loop and True after it, or turn any(...) round with not.",
    ),
)


def over(flags: Sequence[bool], answer: bool) -> Case:
    players = {
        name: seat("K 7", 17, still_playing=flag) for name, flag in zip(NAMES, flags, strict=False)
    }
    return Case({"players": players}, answer)


@exercise.check
def waits_for_everyone(game_over: Subject) -> None:
    """It returns True when nobody is still playing, and False otherwise."""
    expect(
        game_over,
        over([False, False], True),
        over([True, True], False),
        over([False, True], False),
        over([True, False], False),
    )


@exercise.mistake
def one_player_decides(game_over: Subject) -> bool:
    """One player has finished, but another has not.
    Can you answer True before you have looked at them all?"""
    mixed = (over([False, True], False), over([True, False], False))
    return passes(game_over, over([True, True], False)) and any(
        see(game_over, case).returned(True) for case in mixed
    )

"""Lesson 7: once round the table."""

from collections.abc import Sequence

from craps_course.checking import Exercise, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect, see
from craps_course.units.blackjack.judge.scenarios import ASK, RNG
from craps_course.units.blackjack.judge.seats import (
    SPARE,
    Record,
    cards,
    playing,
    seat,
)

exercise = Exercise(
    "game_turn",
    lesson=7,
    summary="Goes once round the table",
    points=2,
    parameters=("players", "stack", "rng", "ask"),
    hints=(
        "Owl hits and could hit again. Who acts next, Owl or Fox?",
        "One for loop over the players is enough. Which key says whether to skip one?",
        "For each record that is still playing, call player_turn once, with len(players) as its n.",
    ),
)


def lap(players: dict[str, Record], typed: Sequence[str], **moves: tuple[str, int, bool]) -> Case:
    """Each move is the card drawn, the new score, and whether that player goes on."""
    after = {
        name: {"hand": players[name]["hand"] + cards(drawn), "score": score, "still_playing": on}
        for name, (drawn, score, on) in moves.items()
    }
    stack = cards(" ".join([*(move[0] for move in moves.values()), SPARE]))
    given = {"players": players, "stack": stack, "rng": RNG, "ask": ASK}
    return Case(given, after={"players": after, "stack": cards(SPARE)}, typed=typed)


BOTH = lap(
    {"Owl": playing("2 3", 5), "Fox": playing("4 5", 9)},
    ["hit", "hit"],
    Owl=("6", 11, True),
    Fox=("7", 16, True),
)
ONE_DONE = lap({"Owl": seat("K 9", 19), "Fox": playing("K 8", 18)}, ["stand"], Fox=("", 18, False))


@exercise.check
def gives_one_turn_each(game_turn: Subject) -> None:
    """Each player who is still playing gets one turn, in seat order."""
    expect(game_turn, BOTH, ONE_DONE)


@exercise.mistake
def plays_to_the_end(game_turn: Subject) -> bool:
    """It went on after everyone had had a turn, or gave one player several.
    Going round again will be complete_game's job."""
    seen = see(game_turn, BOTH)
    return len(seen.prompts) > 2 and seen["stack"] == cards(SPARE)


@exercise.mistake
def asks_those_who_have_finished(game_turn: Subject) -> bool:
    """Owl has already finished, but was given a turn. Which key says so?"""
    seen = see(game_turn, ONE_DONE)
    return len(seen.prompts) > 1 and len(see(game_turn, BOTH).prompts) == 2

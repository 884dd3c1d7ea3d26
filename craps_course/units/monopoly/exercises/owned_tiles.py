"""Lesson 6, practice: searching the board."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import SET_UP, Case, expect, play, tile

exercise = Exercise(
    "owned_tiles",
    lesson=6,
    summary="Lists a player's tiles",
    parameters=("state", "player_id"),
    uses=SET_UP,
    hints=(
        "A player has no list of buildings. Where is ownership written down?",
        "Loop over enumerate(state.tiles), and collect positions in a new list.",
        "Test that tile.building is not None, and only then look at its owner.",
    ),
)
BOARD = tile(1, 23, owner=0) | tile(7, owner=1)


@exercise.check
def finds_them_all(owned_tiles: Subject) -> None:
    """It returns the numbers of this player's tiles, lowest first."""
    expect(owned_tiles, Case((0,), BOARD, returns=[1, 23]), Case((1,), BOARD, returns=[7]))


@exercise.check
def finds_none(owned_tiles: Subject) -> None:
    """A player with no buildings has an empty list."""
    expect(owned_tiles, Case((0,), returns=[]))


@exercise.mistake
def returns_inside_the_loop(owned_tiles: Subject) -> bool:
    """It stops before it has seen the whole board. Is the return inside the loop?"""
    return bool(play(owned_tiles, Case((0,), BOARD)).returned == [1])

"""Lesson 8, practice: choosing the function that a tile calls for."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import (
    JAILED,
    SET_UP,
    Case,
    crashes,
    deck,
    expect,
    fox,
    owl,
    play,
    tile,
)

exercise = Exercise(
    "land",
    lesson=8,
    summary="Does what the tile under a player says",
    parameters=("state", "player_id"),
    uses=SET_UP,
    hints=(
        "You have written everything that a tile can do. Which function goes with which tile?",
        "Branch on tile.tile_type. A building then has three cases, by its owner.",
        "Test the owner with is None, then with == player_id. What is left is rent.",
    ),
)
RENT = Case((1,), fox(position=7) | tile(7, owner=0), fox(sanity=110) | owl(sanity=290))
TAXED = Case((1,), fox(position=21), fox(sanity=125))


@exercise.check
def deals_with_buildings(land: Subject) -> None:
    """An unowned building is offered, their own may be upgraded, and another's costs rent."""
    bought = Case((0,), owl(position=7), owl(sanity=140) | tile(7, owner=0), ("y",))
    own = Case((0,), owl(position=7) | tile(7, owner=0), owl(sanity=120) | tile(7, level=1), ("y",))
    expect(land, bought, RENT, own)


@exercise.check
def deals_with_other_tiles(land: Subject) -> None:
    """Chance, Tax and Go To Jail act. Home, Jail and Free Parking do nothing."""
    expect(
        land,
        Case((1,), fox(position=3) | deck(1), fox(sanity=250) | deck()),
        TAXED,
        Case((1,), fox(position=18), fox(**JAILED)),
        *(Case((1,), fox(position=at)) for at in (0, 6, 12)),
    )


@exercise.mistake
def player_zero_gets_no_rent(land: Subject) -> bool:
    """Player 0 owns this, but Python counts 0 as false, just as it does None.
    Ask whether the owner is None."""
    return not play(land, RENT).changes


@exercise.mistake
def tax_arguments_swapped(land: Subject) -> bool:
    """tax was given the wrong values, so look at the line of land that calls it.
    After state it takes the tile's number, and then the player's id."""
    return crashes(land, TAXED, "KeyError") or crashes(land, TAXED, "IndexError")

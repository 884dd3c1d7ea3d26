"""Lesson 6, practice: adding up over a search."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import SET_UP, Case, expect, play, tile

exercise = Exercise(
    "building_value",
    lesson=6,
    summary="Adds up the value of a player's buildings",
    parameters=("state", "player_id"),
    uses=SET_UP,
    hints=(
        "Which of your functions finds a player's tiles, and which method values one building?",
        "Start a total at 0, and add to it in a loop over their tile numbers.",
        "A number leads to a building through state.tiles. Return the total after the loop.",
    ),
)
ESTATE = Case((0,), tile(7, owner=0, level=1) | tile(10, owner=0) | tile(1, owner=1), returns=220)


@exercise.check
def adds_up_the_values(building_value: Subject) -> None:
    """It returns the sum of the values of this player's buildings, or 0 if they have none."""
    expect(building_value, ESTATE, Case((1,), returns=0))


@exercise.mistake
def total_replaced(building_value: Subject) -> bool:
    """That is the value of the last building alone. Add each one to the total so far."""
    return bool(play(building_value, ESTATE).returned == 80)

"""Lesson 6, practice: asking for a number from a list."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import SET_UP, Case, expect, expect_choices, play, tile

exercise = Exercise(
    "choose_tile",
    lesson=6,
    summary="Asks a player for one of their tiles",
    parameters=("state", "player_id"),
    uses=SET_UP,
    hints=(
        "An answer can be wrong in two ways. Which would make int crash?",
        "It has the shape of ask_yes_no, with owned_tiles for the list of good answers.",
        "In the loop: if the answer isdecimal() and its int is in the list, return that int.",
    ),
)
BOARD = tile(7, 10, owner=0) | tile(1, owner=1)
CHOSEN = Case((0,), BOARD, answers=("10",), returns=10)


@exercise.check
def returns_the_choice(choose_tile: Subject) -> None:
    """It returns the chosen tile's number, as an int."""
    expect(choose_tile, CHOSEN)


@exercise.check
def asks_again(choose_tile: Subject) -> None:
    """Anything but the number of one of the player's own tiles is asked for again."""
    expect(choose_tile, Case((0,), BOARD, answers=("1", "3", "99", "ten", "", "7"), returns=7))


@exercise.check
def shows_the_choices(choose_tile: Subject) -> None:
    """The question shows the player's tiles."""
    expect_choices(choose_tile, CHOSEN, 7, 10)


@exercise.mistake
def text_among_numbers(choose_tile: Subject) -> bool:
    """A good answer is refused. ask returns text, and "10" is not in [7, 10]."""
    return play(choose_tile, CHOSEN).asked > 1

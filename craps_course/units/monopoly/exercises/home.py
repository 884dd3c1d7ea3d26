"""Lesson 4: a function that changes the state."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import SET_UP, Case, expect, fox, play

exercise = Exercise(
    "home",
    lesson=4,
    summary="Pays the Home bonus",
    parameters=("state", "player_id"),
    uses=SET_UP,
    points=2,
    hints=(
        "player_id is only a number. How do you get from state to that Player?",
        "state.players is a list, and player_id is an index into it.",
        "One line is enough: add 150 to that player's sanity with +=.",
    ),
)
BONUS = Case((1,), fox(position=2, sanity=40), fox(sanity=190))


@exercise.check
def adds_the_bonus(home: Subject) -> None:
    """The player gains 150 sanity, and nothing else changes."""
    expect(home, BONUS)


@exercise.mistake
def changes_a_copy(home: Subject) -> bool:
    """The player is as they were. A number copied into a variable is no longer the player's:
    the attribute itself must be on the left of the = or +=."""
    return not play(home, BONUS).changes


@exercise.mistake
def sets_instead_of_adding(home: Subject) -> bool:
    """The bonus replaced what the player had. It should be added to it."""
    return play(home, BONUS).gives(fox(sanity=150))

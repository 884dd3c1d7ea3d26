"""Lesson 4, practice: walking, and noticing Home on the way."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import SET_UP, Case, expect, fox, owl, play

exercise = Exercise(
    "move",
    lesson=4,
    summary="Walks a player forward, with the Home bonus",
    parameters=("state", "player_id", "steps"),
    uses=SET_UP,
    hints=(
        "From tile 20, which numbers of steps earn the bonus?",
        "Decide before the player walks, while you can still add steps to the old position.",
        "If position plus steps is at least 24, call home. Then call update_position either way.",
    ),
)
ONTO_HOME = Case((1, 4), fox(position=20), fox(position=0, sanity=350))


@exercise.check
def pays_once_at_home(move: Subject) -> None:
    """The player walks forward, and gains 150 for passing or landing on Home."""
    expect(
        move,
        Case((0, 7), after=owl(position=7)),
        Case((1, 3), fox(position=20), fox(position=23)),
        Case((1, 9), fox(position=20), fox(position=5, sanity=350)),
        ONTO_HOME,
    )


@exercise.mistake
def landing_on_home_unpaid(move: Subject) -> bool:
    """Landing exactly on Home pays too. What does your comparison give when the sum is 24?"""
    return play(move, ONTO_HOME).changes == fox(position=0)

"""Lesson 11, practice: from an index to a name."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import SET_UP, Case, building, expect, play, tile

exercise = Exercise(
    "owner_name",
    lesson=11,
    summary="Names a building's owner",
    parameters=("state", "building"),
    uses=SET_UP,
    hints=(
        "A building's owner is one of two kinds of value. What are they?",
        "If it is not None, it is an index into state.players.",
        "One if with is None, and two returns.",
    ),
)
DESIGN = (building(7),)
FIRST = Case(DESIGN, tile(7, owner=0), returns="Owl")


@exercise.check
def names_the_owner(owner_name: Subject) -> None:
    """It returns the owner's name, or "---" if there is no owner."""
    second = Case(DESIGN, tile(7, owner=1), returns="Fox")
    expect(owner_name, Case(DESIGN, returns="---"), second, FIRST)


@exercise.mistake
def player_zero_has_no_name(owner_name: Subject) -> bool:
    """Player 0 owns this, but Python counts 0 as false, just as it does None.
    Ask whether the owner is None."""
    return bool(play(owner_name, FIRST).returned == "---")

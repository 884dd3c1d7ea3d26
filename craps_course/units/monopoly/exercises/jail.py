"""Lesson 4: several changes to one object."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import JAILED, SET_UP, Case, expect, fox, play

exercise = Exercise(
    "jail",
    lesson=4,
    summary="Sends a player to jail",
    parameters=("state", "player_id"),
    uses=SET_UP,
    points=3,
    hints=(
        "Which three of the player's attributes change?",
        "The player does not walk there. Which of your methods goes straight to a tile?",
        "Look the player up, teleport them to 6, then set status and jail_count.",
    ),
)
SENT = Case((1,), fox(position=18), fox(**JAILED))


@exercise.check
def locks_the_player_up(jail: Subject) -> None:
    """The player goes to tile 6 with no bonus, with the status "Jail" and a jail_count of 3."""
    expect(jail, SENT)


@exercise.mistake
def walks_to_jail(jail: Subject) -> bool:
    """The player walked 6 steps. They should go straight to tile 6."""
    return play(jail, SENT).gives(fox(position=0))


@exercise.mistake
def status_misspelt(jail: Subject) -> bool:
    """The other functions will look for exactly "Jail", with one capital letter."""
    return play(jail, SENT).changes.get(("player", 1, "status")) in ("jail", "JAIL", "Jailed")


@exercise.mistake
def attribute_not_set(jail: Subject) -> bool:
    """One attribute kept its old value. Is its line there, with a single = sign? Check its
    spelling too: assigning to a misspelt attribute quietly makes a new one."""
    changes = play(jail, SENT).changes
    return len(changes) == 2 and all(SENT.after.get(key) == changes[key] for key in changes)

"""Lesson 1: a first class."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.monopoly.judge import Use, expect_uses, use

exercise = Exercise(
    "Player",
    lesson=1,
    summary="Holds one player's name, place and sanity",
    parts={
        "new": Part(2, "A new player has the five attributes"),
        "teleport": Part(1, "teleport goes straight to a tile"),
        "walk": Part(3, "update_position walks round the board"),
        "sentence": Part(2, "update_jail_count serves a turn"),
    },
    hints=(
        "Start with __init__. Which of the five attributes differs between new players?",
        "Every attribute is read and stored through self, as in self.position.",
        "Tile 22 plus 5 steps is 27, which is tile 3. Which operator leaves 3 from 27 and 24?",
        "update_jail_count needs one if inside another: is there a turn to serve, "
        "and once it is served, was it the last?",
    ),
)
OWL = ("Owl",)
START = {"name": "Owl", "status": "Normal", "position": 0, "sanity": 200, "jail_count": 0}
SERVE = ("update_jail_count",)
PAST_HOME = Use(OWL, {"position": 22}, ("update_position", 5), {"position": 3})
ONTO_HOME = Use(OWL, {"position": 20}, ("update_position", 4), {"position": 0})
LAST_TURN = Use(
    OWL, {"status": "Jail", "jail_count": 1}, SERVE, {"status": "Normal", "jail_count": 0}
)
FREE = Use(OWL, call=SERVE)


@exercise.check(part="new")
def starts_on_home(player: Subject) -> None:
    """A new player has their name, is "Normal", and stands on tile 0 with 200 sanity."""
    expect_uses(player, Use(OWL, then=START))


@exercise.check(part="teleport")
def teleports(player: Subject) -> None:
    """teleport(position) puts the player on that tile, wherever they were."""
    expect_uses(player, Use(OWL, {"position": 18}, ("teleport", 6), {"position": 6}))


@exercise.check(part="walk")
def walks_round(player: Subject) -> None:
    """update_position(step) walks forward, and the tile after 23 is 0."""
    short_walk = Use(OWL, {"position": 4}, ("update_position", 7), {"position": 11})
    expect_uses(player, short_walk, PAST_HOME, ONTO_HOME)


@exercise.check(part="sentence")
def serves_a_sentence(player: Subject) -> None:
    """update_jail_count lowers a count above 0 by 1, and frees the player when it reaches 0."""
    first_turn = Use(OWL, {"status": "Jail", "jail_count": 3}, SERVE, {"jail_count": 2})
    expect_uses(player, first_turn, LAST_TURN, FREE)


@exercise.mistake
def wraps_off_by_one(player: Subject) -> bool:
    """It comes round one tile out. The tiles are numbered 0 to 23: how many tiles is that?"""
    return use(player, PAST_HOME).changes.get("position") in (2, 4)


@exercise.mistake
def never_wraps(player: Subject) -> bool:
    """There is no tile 27: the board is a ring. Which operator gives a remainder?"""
    return use(player, PAST_HOME).changes == {"position": 27}


@exercise.mistake
def stops_on_tile_24(player: Subject) -> bool:
    """There is no tile 24: the last one is 23. What does your code do when the sum is 24?"""
    return use(player, ONTO_HOME).changes == {"position": 24}


@exercise.mistake
def freed_a_turn_late(player: Subject) -> bool:
    """The count is 0 and the player is still in jail. Test for 0 after lowering the count."""
    return use(player, LAST_TURN).changes == {"jail_count": 0}


@exercise.mistake
def count_goes_negative(player: Subject) -> bool:
    """A free player has no turns to serve. Lower the count only if it is above 0."""
    return use(player, FREE).changes == {"jail_count": -1}

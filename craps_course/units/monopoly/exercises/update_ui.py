"""Lesson 11: changing a picture in place."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.monopoly.judge import BANKRUPT, JAILED, SET_UP, bee, fox, owl, tile
from craps_course.units.monopoly.judge.picture_checks import Drawing

exercise = Exercise(
    "update_ui",
    lesson=11,
    summary="Brings the picture up to date",
    parameters=("ui", "state", "player_id", "die1", "die2"),
    uses=(*SET_UP, "init_ui"),
    parts={
        "board": Part(2, "Rents, owners, sanity and tokens"),
        "turn": Part(2, "The turn, the building under the player, and the dice"),
    },
    hints=(
        "Stage 1: nothing is added to the picture. Which ids did you give the texts that change? "
        "campus.find gets each one, and its .text must be a string.",
        "Stage 2: treat every player alike first. Then, still in the loop, one if hides a "
        "bankrupt player's token and rewrites their line.",
        "Stages 3 and 4: each is one if, and tests with is not None. Blank the details first, and "
        "fill them only if the tile has a building.",
    ),
)
MOVED_ON = owl(position=9, sanity=35) | fox(position=9, sanity=410) | tile(7, owner=0, level=1)
ON_ROBOTICS = owl(position=16) | tile(16, owner=1, level=2)


@exercise.check(part="board")
def refreshes_the_board(update_ui: Subject) -> None:
    """Rents, owners, sanity and tokens show the game as it is now, and no longer as it was."""
    drawing = Drawing(update_ui, (MOVED_ON, ()))
    drawing.expect_words(7, "Owl", 120, without=("---", 90))
    drawing.expect_words(None, "Owl", 35, "Fox", 410, without=(200,))
    drawing.expect_tokens()


@exercise.check(part="board")
def shows_jail_and_ruin(update_ui: Subject) -> None:
    """A jailed token is inside the Jail's small box, and a visitor's outside it.
    A bankrupt player has no token, and their line names them as bankrupt."""
    now = owl(**JAILED) | fox(position=6) | bee(sanity=0)
    ruined = Drawing(update_ui, (now | bee(**BANKRUPT), ()), players=3)
    ruined.expect_tokens()
    ruined.expect_words(None, "Bee")
    # The mark may be any word, colour or sign, so it is found by comparing two pictures.
    solvent = Drawing(update_ui, (now, ()), players=3)
    seen = ([s for s in drawing.shapes if "token-2" not in s.ids] for drawing in (ruined, solvent))
    if next(seen) == next(seen):
        ruined.fail("Bee is marked as bankrupt", "Bee looks like any player with 0 sanity")


@exercise.check(part="turn")
def describes_the_turn(update_ui: Subject) -> None:
    """Given player_id, it shows the name, owner, level (from 1) and rent of the building under
    that player. Given both dice, it shows them."""
    drawing = Drawing(update_ui, (ON_ROBOTICS, (0, 5, 2)))
    drawing.expect_words(None, "Robotics", "Fox", 3, 315)
    drawing.expect_dice(5, 2)


@exercise.check(part="turn")
def shows_whose_turn_it_is(update_ui: Subject) -> None:
    """Given player_id, it shows whose turn it is. On a tile with no building, it describes none."""
    first, second = (
        Drawing(update_ui, (ON_ROBOTICS, (0,)), (owl(position=12), (seat,))) for seat in (0, 1)
    )
    second.expect_words(None, without=("Robotics", 315))
    if first.shapes == second.shapes:
        second.fail("the picture shows that it is Fox's turn", "it is the same as on Owl's turn")


def refreshes_the_buildings(update_ui: Subject) -> None:
    """Each building shows its owner and its rent as they are now."""
    Drawing(update_ui, (MOVED_ON, ())).expect_words(7, "Owl", 120, without=("---", 90))


def shows_the_dice(update_ui: Subject) -> None:
    """Given both dice, it shows them."""
    Drawing(update_ui, ({}, (None, 5, 2))).expect_dice(5, 2)


exercise.stage("the buildings", refreshes_the_buildings)
exercise.stage("the players", "board", first_hint=2)
exercise.stage("the dice", shows_the_dice, first_hint=3)
exercise.stage("the captions")


@exercise.mistake
def player_zero_has_no_turn(update_ui: Subject) -> bool:
    """Nothing is shown for player 0. Python counts 0 as false, just as it does None,
    so ask whether player_id is not None."""
    missed = not Drawing(update_ui, (ON_ROBOTICS, (0, 5, 2))).saying(None, "Robotics")
    return missed and bool(Drawing(update_ui, (fox(position=16), (1,))).saying(None, "Robotics"))


@exercise.mistake
def level_counted_from_zero(update_ui: Subject) -> bool:
    """Levels are stored as 0 to 2, but players see them as 1 to 3."""
    drawing = Drawing(update_ui, (ON_ROBOTICS, (0, 5, 2)))
    return bool(drawing.saying(None, 2)) and not drawing.saying(None, 3)

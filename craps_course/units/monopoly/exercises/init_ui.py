"""Lesson 11: the picture of a game, judged by what is where."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.monopoly.campus import BOXES, BUILDINGS, TOKEN_COLOURS
from craps_course.units.monopoly.judge import SET_UP, owl, tile
from craps_course.units.monopoly.judge.picture_checks import Drawing

exercise = Exercise(
    "init_ui",
    lesson=11,
    summary="Draws the board",
    parameters=("state",),
    uses=SET_UP,
    parts={
        "tiles": Part(2, "The tiles, with their names, rents and owners"),
        "pieces": Part(2, "The dice, the tokens and the players"),
    },
    hints=(
        "Stage 1: which function adds one tile, and which calls it 24 times? Only init_ui makes a "
        "picture and returns it.",
        "Stage 2: get_properties needs the tile's box, its ori and its id. Unpack all seven "
        "results, and add each label to the group that add_tile returned.",
        "Stage 3: enumerate(state.players) gives each id with its player. The id picks the "
        "token's spot and colour, and the point for the line.",
    ),
)
SAMPLE = owl(sanity=35) | tile(7, owner=0, level=1)


def sample(init_ui: Subject) -> Drawing:
    """One picture serves most checks."""
    return init_ui.keep("sample", lambda: Drawing(init_ui, start=SAMPLE, players=5))


def draws_blank_tiles(init_ui: Subject) -> None:
    """Each of tile-0 to tile-23 fills its box."""
    for at, box in enumerate(BOXES):
        sample(init_ui).expect_box(at, box)


@exercise.check(part="tiles")
def draws_every_tile(init_ui: Subject) -> None:
    """Each of tile-0 to tile-23 fills its box, and each building shows its short name."""
    draws_blank_tiles(init_ui)
    for at, (_, short, _) in BUILDINGS.items():
        sample(init_ui).expect_words(at, short)


@exercise.check(part="tiles")
def labels_the_buildings(init_ui: Subject) -> None:
    """A building has its band, and its short name, owner or ---, and rent, each in its place."""
    drawing = sample(init_ui)
    drawing.expect_box(1, (130, 630, 230, 670))
    for word, point in (("Ethics", (180, 650)), ("---", (180, 680)), (180, (180, 750))):
        drawing.expect_text_at(1, word, point, 0)
    for word, point in (("Design", (650, 580)), ("Owl", (680, 580)), (120, (750, 580))):
        drawing.expect_text_at(7, word, point, 270)


@exercise.check(part="pieces")
def draws_the_pieces(init_ui: Subject) -> None:
    """There are two blank dice, and each player has a token of their colour on Home."""
    drawing = sample(init_ui)
    drawing.expect_dice(0, 0)
    drawing.expect_tokens()
    for seat, colour in enumerate(TOKEN_COLOURS):
        if (token := drawing.token(seat)) and token.fill != colour:
            drawing.fail(f"token-{seat} is filled with {colour!r}", f"it is {token.fill[:20]!r}")


@exercise.check(part="pieces")
def lists_the_players(init_ui: Subject) -> None:
    """Each player's name and sanity are shown."""
    sample(init_ui).expect_words(None, "Owl", 35, "Fox", 200, "Elk")


exercise.stage("a blank board", draws_blank_tiles)
exercise.stage("the labels", "tiles", first_hint=2)
exercise.stage("the pieces", first_hint=3)


@exercise.mistake
def player_zero_drawn_as_nobody(init_ui: Subject) -> bool:
    """Player 0 owns tile 7, but Python counts 0 as false, just as it does None.
    Ask whether the owner is None."""
    return bool(Drawing(init_ui, start=SAMPLE, players=5).saying(7, "---"))

"""Lesson 3: one object that leads to all the others."""

from typing import Any

from craps_course.checking import Exercise, Fact, Part, Subject
from craps_course.checking.chance import RESEEDED
from craps_course.harness.values import describe, same
from craps_course.units.monopoly.campus import BUILDINGS, TILE_TYPES
from craps_course.units.monopoly.exercises.new_deck import SHUFFLED, deck_words
from craps_course.units.monopoly.judge.jobs import expect_jobs, fail, perform, report_of
from craps_course.units.monopoly.judge.positions import NEW_PLAYER

exercise = Exercise(
    "render_game",
    lesson=3,
    summary="Sets up a new game",
    parameters=("names", "rng", "ask"),
    uses=("Player", "Building", "Tile", "Card"),
    parts={
        "players": Part(2, "Seats the players, and keeps rng and ask"),
        "tiles": Part(2, "Lays out the 24 tiles"),
        "deck": Part(1, "Shuffles the deck"),
        "names": Part(2, "Refuses a bad list of names"),
    },
    hints=(
        "State needs five things. Which two are handed to you, and which three must you build?",
        "Build players with one loop over names, and tiles with one over enumerate(TILE_TYPES).",
        'Only a "building" tile has a row in BUILDINGS. Unpack it into a new Building.',
        "Raise ValueError before you build anything. names.count(name) finds a repeat.",
    ),
)
TWO = ["Owl", "Fox"]


def _call(names: list[str]) -> list[Fact]:
    return [Fact("We called", f"render_game({names!r}, rng, ask)")]


def new_game(render_game: Subject, names: list[str]) -> Any:
    """What a new game holds. The checks share one run of it."""
    trial = render_game.keep(repr(names), lambda: perform(render_game, "set_up", [names]))
    render_game.trials.append(trial)
    return report_of(trial, _call(names))


def expect_list(render_game: Subject, names: list[str], key: str, wanted: list[Any]) -> None:
    got, trial = new_game(render_game, names)[key], render_game.trials[-1]
    if len(got) != len(wanted):
        fail(trial, _call(names), f"{len(wanted)} {key}", f"{len(got)} {key}")
    for index, pair in enumerate(zip(wanted, got, strict=True)):
        if not same(*pair):
            expected, happened = (f"number {index} of the {key} is {describe(e)}" for e in pair)
            fail(trial, _call(names), expected, happened)


def expect_players(render_game: Subject, names: list[str]) -> None:
    expect_list(render_game, names, "players", [(name, *NEW_PLAYER.values()) for name in names])


def expect_accepted(render_game: Subject, wanted: bool, *lists: list[str]) -> None:
    def expect_alone(names: list[str]) -> None:
        trial = perform(render_game, "accepts", [names])
        if report_of(trial, _call(names)) != wanted:
            outcomes = ("a ValueError", "no error")
            fail(trial, _call(names), outcomes[wanted], outcomes[not wanted])

    expect_jobs(render_game, "accepts", lists, lists, lambda _, got: got == wanted, expect_alone)


@exercise.check(part="players")
def seats_the_players(render_game: Subject) -> None:
    """The state has a new Player for each name, in order, and the rng and ask it was given."""
    game = new_game(render_game, TWO)
    if game["shared"]:
        advice = (
            "A list made outside the function, or as a parameter's default, is made only once, "
            "so every game shares it. Make each list and object inside the function."
        )
        expected, happened = "every part is new", "it shares parts with the game before"
        fail(
            render_game.trials[-1], _call(TWO), expected, happened, ("shared_between_games", advice)
        )
    expect_players(render_game, TWO)
    for name, kept in zip(("rng", "ask"), game["kept"], strict=True):
        if not kept:
            fail(render_game.trials[-1], _call(TWO), f"state.{name} is our {name}", "it is not")


@exercise.check(part="tiles")
def lays_out_the_board(render_game: Subject) -> None:
    """There are 24 tiles, with the types of TILE_TYPES and the buildings of BUILDINGS."""
    expect_list(render_game, TWO, "tile types", list(TILE_TYPES))
    sites = [(*BUILDINGS[at], 0, None) if at in BUILDINGS else None for at in range(24)]
    expect_list(render_game, TWO, "buildings", sites)


@exercise.check(part="deck")
def shuffles_the_deck(render_game: Subject) -> None:
    """The deck is the twenty cards, shuffled once by rng."""
    game = new_game(render_game, TWO)
    if game["seeded"]:
        fail(render_game.trials[-1], _call(TWO), "a shuffle alone", "it called rng.seed", RESEEDED)
    if (cards := tuple(game["deck"])) != SHUFFLED:
        fail(render_game.trials[-1], _call(TWO), deck_words(SHUFFLED), deck_words(cards))


@exercise.check(part="names")
def refuses_bad_names(render_game: Subject) -> None:
    """A game needs 2 to 5 different names of 1 to 6 characters. Anything else is a ValueError."""
    expect_accepted(render_game, True, ["Badger", "X"], list("ABCDE"))
    expect_accepted(render_game, False, ["Owl"], ["Owl", "Owl"], ["Owl", "Penguin"], ["Owl", ""])


@exercise.mistake
def building_left_over(render_game: Subject) -> bool:
    """Tile 3 has the building from tile 2. A variable keeps its value from one turn of a loop to
    the next, so set it to None at the start of every turn."""
    sites = new_game(render_game, TWO)["buildings"]
    return sites[3] is not None and sites[3] == sites[2]


exercise.stage("players and cards", "players", "deck")
exercise.stage("the board", "tiles", first_hint=2)
exercise.stage("bad names", first_hint=4)

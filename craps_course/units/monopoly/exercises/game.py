"""Lesson 9: turns in order, to a winner."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.monopoly.judge import (
    BANKRUPT,
    SET_UP,
    Case,
    bee,
    expect,
    fox,
    owl,
    play,
    screen,
    tile,
)

exercise = Exercise(
    "game",
    lesson=9,
    summary="Gives turns until there is a winner",
    parameters=("state", "max_turns"),
    uses=SET_UP,
    parts={
        "turns": Part(2, "Gives turns in order, skipping the bankrupt"),
        "winner": Part(2, "Announces and returns the last player left"),
        "limit": Part(2, "Picks the richest when time runs out"),
    },
    hints=(
        "The game goes on while two things are both true. What are they?",
        "Keep two variables: whose go it is, and how many turns have really been played.",
        "In the loop, play and count a turn only for a survivor. Then move on a seat, with %.",
        "A lone survivor is also the richest one, so both endings can share their last lines.",
    ),
)
SIX = (2, 4)
SKIPPING = Case((3,), fox(**BANKRUPT), owl(position=12) | bee(position=6), dice=SIX * 3, players=3)
KNOCK_OUT = Case((), owl(sanity=0), owl(position=9, status="Bankrupt"), dice=(4, 5), returns=1)
LANDLORD = Case((0,), fox(sanity=150) | tile(7, owner=1), returns=1)
TIE = Case((0,), owl(sanity=10), players=3, returns=1)


@exercise.check(part="turns")
def gives_turns_in_order(game: Subject) -> None:
    """Turns go round from player 0, max_turns in all. The bankrupt are skipped, and use up none."""
    expect(game, Case((3,), {}, owl(position=12) | fox(position=6), dice=SIX * 3), SKIPPING)


@exercise.check(part="winner")
def ends_with_one_left(game: Subject) -> None:
    """As soon as one player is left, the game stops and returns their id."""
    expect(game, KNOCK_OUT)


@exercise.check(part="winner")
def announces_the_winner(game: Subject) -> None:
    """However the game ends, it prints the winner's name."""
    advice = "The players cannot see a returned value. Print the name too."
    for case in (KNOCK_OUT, Case((0,), owl(sanity=10))):
        seen = screen(game, case)
        if seen and seen.played.returned == 1 and not seen.shows("Fox"):
            seen.fail("to see that Fox has won", ("winner_not_announced", advice))


@exercise.check(part="limit")
def picks_the_richest(game: Subject) -> None:
    """After max_turns turns, the survivor with the most sanity plus building value wins.
    In a tie, the lowest id does."""
    expect(game, LANDLORD, TIE)


@exercise.mistake
def skipped_turns_counted(game: Subject) -> bool:
    """It stopped early. Passing over a bankrupt player is not a turn, so do not count it."""
    return play(game, SKIPPING).changes == owl(position=6) | bee(position=6)


@exercise.mistake
def buildings_not_counted(game: Subject) -> bool:
    """Fox has less sanity, but owns a building too. Add its value before you compare."""
    return bool(play(game, LANDLORD).returned == 0 and play(game, TIE).returned == 1)


@exercise.mistake
def tie_goes_to_the_last(game: Subject) -> bool:
    """In a tie the earlier player wins, so a later one needs strictly more to take the lead."""
    return bool(play(game, TIE).returned == 2)


@exercise.mistake
def returns_the_name(game: Subject) -> bool:
    """The name is for printing. Return the winner's id: their place in state.players."""
    return bool(play(game, KNOCK_OUT).returned == "Fox")

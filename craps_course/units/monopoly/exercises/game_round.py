"""Lesson 8: one whole turn."""

from dataclasses import replace

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.monopoly.judge import (
    BANKRUPT,
    JAILED,
    SET_UP,
    Case,
    deck,
    expect,
    fox,
    owl,
    play,
    screen,
    tile,
)

exercise = Exercise(
    "game_round",
    lesson=8,
    summary="Plays one player's turn",
    parameters=("state", "player_id"),
    uses=SET_UP,
    parts={
        "moving": Part(2, "Rolls, shows the dice, moves and pays the Home bonus"),
        "tiles": Part(4, "The tile acts"),
        "doubles": Part(3, "Doubles roll again, and the third means jail"),
        "jail": Part(3, "Jailed and bankrupt players"),
    },
    hints=(
        "Begin with a free player who rolls no double. Which three of your functions make a turn?",
        'Put those in a loop that runs while the status is "Normal", and leave it after a roll '
        "that is not a double.",
        "Count doubles in a variable set to 0 above the loop. Test for the third before moving.",
        "Deal with jail above the loop: one roll, then either go free or serve a turn and return.",
    ),
)
ONTO_HOME = Case((1,), fox(position=19), fox(position=0, sanity=350), dice=(2, 3))
RENT = Case((1,), tile(7, owner=0), fox(position=7, sanity=110) | owl(sanity=290), dice=(3, 4))
THIRD = Case((0,), owl(position=2), owl(**JAILED), ("n",), (2, 2, 1, 1, 2, 2))
ESCAPE = Case(
    (1,), fox(**JAILED), fox(status="Normal", jail_count=0, position=12), dice=(1, 1, 2, 4)
)
LAST_TRY = Case(
    (1,), fox(**JAILED) | fox(jail_count=1), fox(status="Normal", jail_count=0), dice=(2, 4)
)
DOUBLE_TO_JAIL = Case((0,), owl(position=12), owl(**JAILED), dice=(3, 3))


@exercise.check(part="moving")
def moves_by_the_total(game_round: Subject) -> None:
    """The player moves by the total. Passing or landing on Home pays 150, once."""
    past = Case((0,), owl(position=22), owl(position=6, sanity=350), dice=(3, 5))
    expect(game_round, Case((1,), fox(position=7), fox(position=12), dice=(1, 4)), past, ONTO_HOME)


@exercise.check(part="moving")
def shows_the_roll(game_round: Subject) -> None:
    """The roll is printed: both dice, or their total."""
    seen = screen(game_round, Case((1,), fox(position=4), dice=(3, 5)))
    if not seen or seen.shows(8) or (seen.shows(3) and seen.shows(5)):
        return
    # Dice may be drawn or spelt out, and then other faces give another screen.
    other = None if seen.shows(3, 5) else screen(game_round, replace(seen.case, dice=(2, 6)))
    if not other or other.trial.printed == seen.trial.printed:
        advice = "The players cannot see the dice. Which line prints them, straight after the roll?"
        seen.fail("to see 3 and 5, or 8", ("roll_not_shown", advice))


@exercise.check(part="tiles")
def lands_on_buildings(game_round: Subject) -> None:
    """An unowned building is offered, their own may be upgraded, and another's costs rent."""
    bought = Case((0,), {}, owl(position=7, sanity=140) | tile(7, owner=0), ("y",), (3, 4))
    raised = owl(position=7, sanity=120) | tile(7, level=1)
    expect(game_round, bought, RENT, Case((0,), tile(7, owner=0), raised, ("y",), (3, 4)))


@exercise.check(part="tiles")
def lands_on_other_tiles(game_round: Subject) -> None:
    """Chance draws a card, Tax charges, and Go To Jail sends the player there."""
    expect(
        game_round,
        Case((1,), deck(1), fox(position=3, sanity=250) | deck(), dice=(1, 2)),
        Case((1,), {}, fox(position=9, sanity=150), dice=(4, 5)),
        Case((1,), fox(position=12), fox(**JAILED), dice=(2, 4)),
    )


@exercise.check(part="doubles")
def rolls_again(game_round: Subject) -> None:
    """A double rolls again. The third sends the player to jail, without moving by it."""
    expect(game_round, Case((1,), {}, fox(position=12), dice=(3, 3, 2, 4)), THIRD)


@exercise.check(part="doubles")
def stops_rolling(game_round: Subject) -> None:
    """A double earns no roll if the player is now jailed or bankrupt, or is the only one left."""
    before = owl(position=1) | fox(sanity=0) | deck(17)
    alone = Case((0,), before, owl(position=3) | fox(status="Bankrupt") | deck(), dice=(1, 1))
    expect(game_round, DOUBLE_TO_JAIL, alone)


@exercise.check(part="jail")
def serves_or_escapes(game_round: Subject) -> None:
    """A jailed player rolls once. A double frees them to roll afresh. Anything else serves a turn,
    and the turn ends."""
    expect(game_round, Case((1,), fox(**JAILED), fox(jail_count=2), dice=(2, 4)), ESCAPE, LAST_TRY)


@exercise.check(part="jail")
def leaves_the_bankrupt_alone(game_round: Subject) -> None:
    """A bankrupt player does nothing."""
    expect(game_round, Case((1,), fox(**BANKRUPT), players=3))


exercise.stage("one roll", "moving", "tiles")
exercise.stage("doubles", "doubles")
exercise.stage("before the loop")


@exercise.mistake
def home_paid_twice(game_round: Subject) -> bool:
    """The bonus was paid for reaching Home, and again for standing on it. Once is enough."""
    return play(game_round, ONTO_HOME).gives(fox(sanity=500))


@exercise.mistake
def home_off_by_one(game_round: Subject) -> bool:
    """Landing exactly on Home pays too. What does your comparison give when the sum is 24?"""
    return play(game_round, ONTO_HOME).changes == fox(position=0)


@exercise.mistake
def player_zero_collects_nothing(game_round: Subject) -> bool:
    """Player 0 owns this, but Python counts 0 as false, just as it does None.
    Ask whether the owner is None."""
    other = Case((0,), tile(7, owner=1), dice=(3, 4))
    unpaid = play(game_round, RENT).changes == fox(position=7)
    return unpaid and play(game_round, other).gives(fox(sanity=290))


@exercise.mistake
def third_double_moves(game_round: Subject) -> bool:
    """The player moved by the third double. Count doubles in a variable set above the loop,
    and test it before moving."""
    return play(game_round, THIRD).gives(owl(position=12))


@exercise.mistake
def plays_on_the_last_failure(game_round: Subject) -> bool:
    """The player is free, but this turn was the price. Return straight after update_jail_count."""
    return play(game_round, LAST_TRY).rolled > 2


@exercise.mistake
def rolls_on_from_jail(game_round: Subject) -> bool:
    """The tile jailed the player, and they rolled again. Test their status after it acts."""
    played = play(game_round, DOUBLE_TO_JAIL)
    return played.rolled > 2 and played.gives(owl(status="Jail"))

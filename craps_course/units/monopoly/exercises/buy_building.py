"""Lesson 5: an offer, with its conditions."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.monopoly.judge import (
    SET_UP,
    Case,
    building,
    expect,
    expect_answers,
    expect_offer,
    fox,
    play,
    screen,
    tile,
)

exercise = Exercise(
    "buy_building",
    lesson=5,
    summary="Offers an unowned building",
    parameters=("state", "player_id", "building"),
    uses=SET_UP,
    parts={
        "sale": Part(2, "Sells at the building's value"),
        "offer": Part(2, "Offers only what is unowned and affordable"),
        "answers": Part(1, "Asks clearly, until the answer is yes or no"),
    },
    hints=(
        "Two things must be true before anyone is asked. What are they?",
        "The price is building.get_cost(). Test the owner with is None, since 0 is a player.",
        "Return early if there is no offer. Then, on a yes, change the sanity and the owner.",
    ),
)
DESIGN = (1, building(7))
BOUGHT = fox(sanity=140) | tile(7, owner=1)
UPGRADED = Case(DESIGN, tile(7, level=1), fox(sanity=60) | tile(7, owner=1), ("y",))
_ON_OFFER: dict[str | int, str] = {"Fox": "Fox", "Design": "Design Studio", 60: "the price, 60"}
TAKEN = Case(DESIGN, tile(7, owner=0))
LAST_PENNY = Case(DESIGN, fox(sanity=60), fox(sanity=0) | tile(7, owner=1), ("y",))


@exercise.check(part="sale")
def sells_at_its_value(buy: Subject) -> None:
    """On a yes the player pays the building's value and owns it. On a no nothing changes."""
    expect(buy, Case(DESIGN, {}, BOUGHT, ("y",)), Case(DESIGN, answers=("n",)), UPGRADED)


@exercise.check(part="offer")
def offers_only_the_unowned(buy: Subject) -> None:
    """A building that has an owner is not offered."""
    expect(buy, TAKEN, Case(DESIGN, tile(7, owner=1)))


@exercise.check(part="offer")
def offers_what_can_be_paid(buy: Subject) -> None:
    """A building is offered only if the player has its value. They may spend all they have."""
    expect(buy, Case(DESIGN, fox(sanity=59)))
    expect_offer(buy, LAST_PENNY)


@exercise.check(part="answers")
def asks_until_yes_or_no(buy: Subject) -> None:
    """y, yes, n and no count, in capitals or not. Any other answer is asked for again."""
    expect_answers(
        buy, Case(DESIGN, {}, BOUGHT, ("y",)), ("YES",), ("what?", "", "y"), ("yikes", "n")
    )


@exercise.check(part="answers")
def says_what_is_on_offer(buy: Subject) -> None:
    """The question gives the player's name, the building and the price."""
    seen = screen(buy, Case(DESIGN, answers=("n",)))
    advice = "The player must know what they are agreeing to. An f-string can hold all three."
    for word, expected in _ON_OFFER.items():
        if seen and not seen.shows(word):
            seen.fail(f"to see {expected}", ("offer_not_shown", advice))


@exercise.mistake
def player_zero_is_nobody(buy: Subject) -> bool:
    """Player 0 owns this, but Python counts 0 as false, just as it does None.
    Ask whether the owner is None."""
    return play(buy, TAKEN).asked > 0 and not play(buy, Case(DESIGN, tile(7, owner=1))).asked


@exercise.mistake
def cannot_spend_everything(buy: Subject) -> bool:
    """A player may go down to exactly 0. What does your comparison give for equal amounts?"""
    return not play(buy, LAST_PENNY).asked and play(buy, UPGRADED).asked > 0


@exercise.mistake
def price_of_one_level(buy: Subject) -> bool:
    """A building keeps its level when it loses its owner, and the next buyer pays for every level.
    Which method adds them up?"""
    return play(buy, UPGRADED).changes.get(("player", 1, "sanity")) in (140, 120)

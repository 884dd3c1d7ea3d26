"""Lesson 5: a second offer, in the shape of the first."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.checking.wording import LACKS_F, lacking_f
from craps_course.units.monopoly.judge import (
    SET_UP,
    Case,
    building,
    crashes,
    expect,
    expect_answers,
    expect_offer,
    owl,
    play,
    screen,
    tile,
)

exercise = Exercise(
    "upgrade_building",
    lesson=5,
    summary="Offers the owner one more level",
    parameters=("state", "player_id", "building"),
    uses=SET_UP,
    parts={
        "sale": Part(2, "Sells one level at its cost"),
        "offer": Part(2, "Offers only what is theirs, unfinished and affordable"),
        "answers": Part(1, "Understands yes and no, and asks again otherwise"),
    },
    hints=(
        "Three things must be true before anyone is asked. Which must you test before the price?",
        "The price is the next level's item of building.cost, and level 2 has no next level.",
        "Return early for the wrong owner or level 2, then for the price. Then ask.",
    ),
)
DESIGN = (0, building(7))
MINE = tile(7, owner=0)
FIRST = Case(DESIGN, MINE, owl(sanity=120) | tile(7, level=1), ("y",))
FINISHED = Case(DESIGN, tile(7, owner=0, level=2))


@exercise.check(part="sale")
def sells_one_level(upgrade: Subject) -> None:
    """On a yes the owner pays the next level's cost and gains that level. On a no, nothing."""
    second = Case(DESIGN, tile(7, owner=0, level=1), owl(sanity=80) | tile(7, level=2), ("y",))
    expect(upgrade, FIRST, second, Case(DESIGN, MINE, answers=("n",)))


@exercise.check(part="offer")
def offers_only_to_the_owner(upgrade: Subject) -> None:
    """Only the owner is offered an upgrade, and only below level 2."""
    expect(upgrade, FINISHED, Case(DESIGN, tile(7, owner=1)), Case(DESIGN))


@exercise.check(part="offer")
def offers_what_can_be_paid(upgrade: Subject) -> None:
    """An upgrade is offered only if the owner has its cost. They may spend all they have."""
    expect(upgrade, Case(DESIGN, MINE | owl(sanity=59)))
    expect_offer(upgrade, Case(DESIGN, MINE | owl(sanity=80), answers=("n",)))


@exercise.check(part="answers")
def asks_until_yes_or_no(upgrade: Subject) -> None:
    """y, yes, n and no count, in capitals or not. Any other answer is asked for again."""
    expect_answers(upgrade, FIRST, ("Yes",), ("later", "y"))


@exercise.check(part="answers")
def fills_in_its_question(upgrade: Subject) -> None:
    """The question shows values, and not the braces that stand for them."""
    seen = screen(upgrade, FIRST) if lacking_f(upgrade.program) else None
    if seen and lacking_f(upgrade.own_code, seen.trial.printed):
        seen.fail("no braces", LACKS_F)


@exercise.mistake
def pays_for_the_present_level(upgrade: Subject) -> bool:
    """That is the cost of the level that it already has. The player is buying the next one."""
    return play(upgrade, FIRST).gives(owl(sanity=140))


@exercise.mistake
def looks_past_the_top_level(upgrade: Subject) -> bool:
    """At level 2 there is no next cost to look up. Test the level before you read the price."""
    return crashes(upgrade, FINISHED, "IndexError")

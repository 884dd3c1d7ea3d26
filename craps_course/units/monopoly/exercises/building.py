"""Lesson 2: methods that return a value."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.monopoly.judge import Use, expect_uses, use

exercise = Exercise(
    "Building",
    lesson=2,
    summary="Holds a building, and works out its rent and value",
    parts={
        "new": Part(2, "A new building is at level 0, with no owner"),
        "rent": Part(2, "get_rent returns the rent"),
        "value": Part(2, "get_cost returns the value"),
    },
    hints=(
        "At level 1, which item of cost sets the rent? Which items make up the value?",
        "The level is an index into self.cost. Neither method changes anything: each returns.",
        "A slice stops just before its end, so the costs so far end at self.level + 1.",
    ),
)
ETHICS = ("Ethics Hall", "Ethics", [120, 150, 210])
RENT = Use(ETHICS, call=("get_rent",), returns=180)
VALUE = Use(ETHICS, {"level": 1}, ("get_cost",), returns=270)
NEW = Use(
    ETHICS,
    then={"name": ETHICS[0], "truncated": ETHICS[1], "cost": ETHICS[2], "level": 0, "owner": None},
)


@exercise.check(part="new")
def starts_unowned(building: Subject) -> None:
    """A new building keeps what it is given, and has level 0 and the owner None."""
    expect_uses(building, NEW)


@exercise.check(part="rent")
def charges_half_as_much_again(building: Subject) -> None:
    """The rent is this level's cost times 3, divided by 2 and rounded down."""
    expect_uses(building, RENT, Use(ETHICS, {"level": 2}, ("get_rent",), returns=315))


@exercise.check(part="value")
def adds_up_the_levels(building: Subject) -> None:
    """The value is the sum of the costs up to and including this level."""
    expect_uses(building, VALUE, Use(ETHICS, call=("get_cost",), returns=120))


@exercise.mistake
def starts_owned_by_player_zero(building: Subject) -> bool:
    """0 is the first player's id, so it cannot mean "nobody". Which value can?"""
    return bool(use(building, NEW).made["owner"] == 0)


@exercise.mistake
def rent_is_a_float(building: Subject) -> bool:
    """Sanity is always a whole number, but / and 1.5 give floats. Which division rounds down?"""
    return isinstance(use(building, RENT).returned, float)


@exercise.mistake
def value_of_one_level(building: Subject) -> bool:
    """That is what the latest level cost. The levels below it were paid for too."""
    return bool(use(building, VALUE).returned == 150)


@exercise.mistake
def value_stops_short(building: Subject) -> bool:
    """The present level is left out. A slice or a range stops just before its end."""
    return bool(use(building, VALUE).returned == 120)

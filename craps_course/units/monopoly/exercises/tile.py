"""Lesson 2: an object that holds another, and a default value."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import Use, expect_uses, lacks_default, use

exercise = Exercise(
    "Tile",
    lesson=2,
    summary="Holds a tile's type and its building",
    points=2,
    hints=(
        'Tile("home") gives only one value. What should its building be?',
        "The default in the def line sees to that, so the body needs no if.",
        "One method, __init__, stores its two parameters on self.",
    ),
)
PLAIN = Use(("home",), then={"tile_type": "home", "building": None})
BUILT = Use(("building", "a Building"), then={"tile_type": "building", "building": "a Building"})


@exercise.check
def keeps_both_values(tile: Subject) -> None:
    """A tile keeps its type and its building. Given no building, it has None."""
    expect_uses(tile, BUILT, PLAIN)


@exercise.mistake
def building_thrown_away(tile: Subject) -> bool:
    """The building is always None. That default belongs in the def line, and the body should
    store whatever the parameter holds."""
    return use(tile, BUILT).made["building"] is None


@exercise.mistake
def building_has_no_default(tile: Subject) -> bool:
    """Most kinds of tile are made without a building. Give that parameter a default value."""
    return lacks_default(tile, PLAIN)

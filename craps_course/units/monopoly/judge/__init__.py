"""Sets up small positions, runs the student's code on them, and says what went wrong."""

from craps_course.units.monopoly.judge.object_checks import Use, expect_uses, lacks_default, use
from craps_course.units.monopoly.judge.position_checks import (
    crashes,
    expect,
    expect_answers,
    expect_card,
    expect_choices,
    expect_offer,
    play,
    screen,
)
from craps_course.units.monopoly.judge.positions import (
    BANKRUPT,
    JAILED,
    SET_UP,
    Case,
    bee,
    building,
    cat,
    deck,
    elk,
    fox,
    owl,
    tile,
)

__all__ = [
    "BANKRUPT",
    "JAILED",
    "SET_UP",
    "Case",
    "Use",
    "bee",
    "building",
    "cat",
    "crashes",
    "deck",
    "elk",
    "expect",
    "expect_answers",
    "expect_card",
    "expect_choices",
    "expect_offer",
    "expect_uses",
    "fox",
    "lacks_default",
    "owl",
    "play",
    "screen",
    "tile",
    "use",
]

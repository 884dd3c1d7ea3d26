"""The pictures of the craps lessons, as SVG text, under the names that `picture` takes."""

from collections.abc import Callable

from craps_course.units.craps.pictures import dice, flows, python
from craps_course.units.craps.pictures.dice import die_svg

__all__ = ["PICTURES", "die_svg"]

PICTURES: dict[str, Callable[..., str]] = {
    "dice": dice.dice,
    "outcomes": dice.outcomes,
    "first_roll": dice.first_roll,
    "later_roll": dice.later_roll,
    "game": flows.game,
    "two_points": flows.two_points,
    "sitting": flows.sitting,
    "function": python.function,
    "print_or_return": python.print_or_return,
    "branches": python.branches,
    "loop": python.loop,
}

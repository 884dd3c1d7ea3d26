"""Craps: functions, conditions, loops, strings and input."""

from craps_course.checking import Lesson, Unit, View
from craps_course.units.craps.exercises import EXERCISES
from craps_course.units.craps.pictures import PICTURES
from craps_course.units.craps.reteach import STEPS


def _view() -> View:
    from craps_course.units.craps.view import VIEW

    return VIEW


UNIT = Unit(
    "craps",
    "Craps",
    (
        Lesson(1, "01_welcome.ipynb", "Welcome to the table"),
        Lesson(2, "02_dice.ipynb", "Dice"),
        Lesson(3, "03_first_roll.ipynb", "The first roll"),
        Lesson(4, "04_the_point.ipynb", "The point"),
        Lesson(5, "05_money.ipynb", "Money"),
        Lesson(6, "06_main.ipynb", "The whole game"),
        Lesson(7, "07_odds.ipynb", "Why the house wins"),
        Lesson(8, "08_testing.ipynb", "Catching bugs"),
        Lesson(9, "09_play.ipynb", "Play"),
    ),
    EXERCISES,
    pictures=PICTURES,
    view=_view,
    taught_in=STEPS,
)

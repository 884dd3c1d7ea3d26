"""Casino craps: inheritance, exceptions, callbacks and probability."""

from craps_course.checking import Lesson, Unit, View
from craps_course.units.casino.exercises import EXERCISES
from craps_course.units.casino.pictures import PICTURES
from craps_course.units.casino.script import ENDING


def _view() -> View:
    from craps_course.units.casino.view import VIEW

    return VIEW


UNIT = Unit(
    "casino",
    "Casino craps",
    (
        Lesson(1, "01_errors.ipynb", "Saying no"),
        Lesson(2, "02_dice.ipynb", "Dice that know themselves"),
        Lesson(3, "03_bets.ipynb", "What a bet is"),
        Lesson(4, "04_one_roll_bets.ipynb", "One-roll bets"),
        Lesson(5, "05_number_bets.ipynb", "Number bets and the vig"),
        Lesson(6, "06_contract_bets.ipynb", "Contract bets and odds"),
        Lesson(7, "07_wagers.ipynb", "Chips on the table"),
        Lesson(8, "08_limits.ipynb", "The limits"),
        Lesson(9, "09_taking_bets.ipynb", "Taking a bet"),
        Lesson(10, "10_rolling.ipynb", "The dice are out"),
        Lesson(11, "11_custom_bets.ipynb", "A bet of your own"),
        Lesson(12, "12_edges.ipynb", "Edges and strategies"),
        Lesson(13, "13_play.ipynb", "Play"),
    ),
    EXERCISES,
    pictures=PICTURES,
    view=_view,
    ending=ENDING,
)

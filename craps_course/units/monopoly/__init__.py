"""Campus Monopoly: classes, shared state and a board to draw."""

from craps_course.checking import Lesson, Unit, View
from craps_course.units.monopoly.exercises import EXERCISES
from craps_course.units.monopoly.pictures import PICTURES
from craps_course.units.monopoly.script import ENDING


def _view() -> View:
    from craps_course.units.monopoly.view import VIEW

    return VIEW


UNIT = Unit(
    "monopoly",
    "Campus Monopoly",
    (
        Lesson(1, "01_players.ipynb", "Players"),
        Lesson(2, "02_buildings.ipynb", "Buildings, tiles and cards"),
        Lesson(3, "03_setting_up.ipynb", "Setting up"),
        Lesson(4, "04_moving.ipynb", "Moving"),
        Lesson(5, "05_buying.ipynb", "Buying and upgrading"),
        Lesson(6, "06_debts.ipynb", "Rent, mortgage and bankruptcy"),
        Lesson(7, "07_chance.ipynb", "Chance"),
        Lesson(8, "08_turns.ipynb", "Jail and doubles"),
        Lesson(9, "09_game.ipynb", "The whole game"),
        Lesson(10, "10_geometry.ipynb", "Measuring the board"),
        Lesson(11, "11_drawing.ipynb", "Drawing the board"),
        Lesson(12, "12_experiment.ipynb", "Where do tokens land?"),
        Lesson(13, "13_play.ipynb", "Play"),
    ),
    EXERCISES,
    pictures=PICTURES,
    view=_view,
    ending=ENDING,
)

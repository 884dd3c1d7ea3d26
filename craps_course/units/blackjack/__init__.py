"""Blackjack: lists, dictionaries, and splitting a program up."""

from craps_course.checking import Lesson, Unit, View
from craps_course.units.blackjack.exercises import EXERCISES
from craps_course.units.blackjack.pictures import PICTURES
from craps_course.units.blackjack.script import ENDING


def _view() -> View:
    from craps_course.units.blackjack.view import VIEW

    return VIEW


UNIT = Unit(
    "blackjack",
    "Blackjack",
    (
        Lesson(1, "01_cards.ipynb", "Cards and decks"),
        Lesson(2, "02_scoring.ipynb", "Scoring a hand"),
        Lesson(3, "03_the_stack.ipynb", "The stack"),
        Lesson(4, "04_players.ipynb", "Players"),
        Lesson(5, "05_the_croupier.ipynb", "The croupier"),
        Lesson(6, "06_bots.ipynb", "Bots and bets"),
        Lesson(7, "07_turns.ipynb", "Taking turns"),
        Lesson(8, "08_a_round.ipynb", "A whole round"),
        Lesson(9, "09_a_sitting.ipynb", "A whole sitting"),
        Lesson(10, "10_the_duel.ipynb", "The duel"),
        Lesson(11, "11_experiment.ipynb", "Beat the bots"),
        Lesson(12, "12_play.ipynb", "Play"),
    ),
    EXERCISES,
    pictures=PICTURES,
    view=_view,
    ending=ENDING,
)

"""Lesson 6: a debt to the board."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import SET_UP, Case, expect, fox, owl, play, tile

exercise = Exercise(
    "tax",
    lesson=6,
    summary="Charges a tile's tax",
    parameters=("state", "player_pos", "player_id"),
    uses=SET_UP,
    points=2,
    hints=(
        "Which function already knows what to do when a player cannot pay?",
        "TAXES is a dictionary from a tile's number to its tax.",
        "One call of pay_rent is enough, with None as the creditor.",
    ),
)
FIFTY = Case((9, 1), fox(position=9), fox(sanity=150))


@exercise.check
def charges_the_tiles_tax(tax: Subject) -> None:
    """Tile 9 costs 50 and tile 21 costs 75."""
    expect(tax, FIFTY, Case((21, 0), owl(position=21), owl(sanity=125)))


@exercise.check
def is_a_debt(tax: Subject) -> None:
    """A tax is a debt to the board, settled like any other."""
    before = owl(position=9, sanity=20) | tile(7, owner=0)
    expect(tax, Case((9, 0), before, owl(sanity=0) | tile(7, owner=None), ("7",)))


@exercise.mistake
def tax_paid_twice(tax: Subject) -> bool:
    """The tax was taken twice. pay_rent takes the sanity, so this function must not."""
    return play(tax, FIFTY).gives(fox(sanity=100))

"""Lesson 6: the one road that every debt takes."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.monopoly.judge import SET_UP, Case, expect, fox, owl, play, tile

exercise = Exercise(
    "pay_rent",
    lesson=6,
    summary="Settles any debt",
    parameters=("state", "from_player", "to_player", "amount"),
    uses=SET_UP,
    parts={
        "player": Part(2, "Pays another player"),
        "board": Part(1, "Pays the board"),
        "short": Part(3, "Pays what it can, and passes on the rest"),
    },
    hints=(
        "Fox owes 180 and has 50. How much sanity changes hands, and how much is left owing?",
        "min gives the smaller of the debt and the debtor's sanity. Keep it in a variable.",
        "Take that from the debtor, give it to the creditor unless they are None, "
        "and call bankrupt with the rest. Its parameters come in a different order.",
    ),
)
TO_OWL = Case((1, 0, 90), {}, fox(sanity=110) | owl(sanity=290))
TO_FOX = Case((0, 1, 90), {}, owl(sanity=110) | fox(sanity=290))
SHORT = owl(sanity=50) | tile(7, 10, owner=0)
EMPTIED = owl(sanity=0) | fox(sanity=250) | tile(7, 10, owner=1)
MORTGAGE = Case((0, 1, 180), SHORT, EMPTIED, ("7", "10"))


@exercise.check(part="player")
def moves_sanity(pay_rent: Subject) -> None:
    """A debtor who has enough pays the creditor in sanity."""
    expect(pay_rent, TO_FOX, TO_OWL, Case((0, 1, 200), {}, owl(sanity=0) | fox(sanity=400)))


@exercise.check(part="board")
def pays_the_board(pay_rent: Subject) -> None:
    """When to_player is None, the debtor pays and nobody gains."""
    expect(pay_rent, Case((1, None, 75), {}, fox(sanity=125)))


@exercise.check(part="short")
def passes_on_the_rest(pay_rent: Subject) -> None:
    """A debtor who is short pays all their sanity, and bankrupt settles the rest."""
    expect(pay_rent, MORTGAGE, Case((0, 1, 225), SHORT, EMPTIED | owl(status="Bankrupt")))


@exercise.mistake
def player_zero_is_the_board(pay_rent: Subject) -> bool:
    """Player 0 was never paid. Python counts 0 as false, just as it does None,
    so ask whether to_player is not None."""
    unpaid = play(pay_rent, TO_OWL).changes == fox(sanity=110)
    return unpaid and play(pay_rent, TO_FOX).gives(fox(sanity=290))


@exercise.mistake
def debt_paid_twice(pay_rent: Subject) -> bool:
    """Owl paid 50 in sanity, and was then charged the whole 180 again in buildings.
    Hand bankrupt only what is left. Work it out before the sanity becomes 0."""
    return play(pay_rent, MORTGAGE).gives(EMPTIED | owl(status="Bankrupt"))


@exercise.mistake
def creditor_paid_twice(pay_rent: Subject) -> bool:
    """Fox got the whole debt in sanity, and the buildings too.
    The creditor gains only the sanity that the debtor really had."""
    return play(pay_rent, MORTGAGE).gives(fox(sanity=380) | owl(sanity=0))


@exercise.mistake
def rest_not_settled(pay_rent: Subject) -> bool:
    """Owl paid 50, and the other 130 was never collected. Is bankrupt called with it?
    Its parameters are state, amount, from_player and to_player, in that order."""
    played = play(pay_rent, MORTGAGE)
    return not played.asked and played.changes == owl(sanity=0) | fox(sanity=250)

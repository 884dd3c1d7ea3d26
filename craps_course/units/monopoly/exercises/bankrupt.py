"""Lesson 6: paying with buildings."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.monopoly.judge import SET_UP, Case, expect, expect_choices, fox, play, tile

exercise = Exercise(
    "bankrupt",
    lesson=6,
    summary="Settles the rest of a debt with buildings",
    parameters=("state", "amount", "from_player", "to_player"),
    uses=SET_UP,
    parts={
        "ruin": Part(3, "A debtor who cannot pay loses everything"),
        "mortgage": Part(3, "A debtor who can pay chooses buildings"),
        "answers": Part(1, "Offers and accepts only the debtor's own tiles"),
    },
    hints=(
        "Which one comparison decides between the two endings?",
        "Giving a building away is one assignment to its owner. That works for None too.",
        "If the value is too small, a for loop hands over every tile. "
        "Otherwise a while loop runs for as long as amount is above 0.",
    ),
)
TWO = fox(sanity=0) | tile(7, 10, owner=1)
RUINED = fox(status="Bankrupt")
EXACT = Case((140, 1, 0), TWO, tile(7, 10, owner=0), ("7", "10"))
ONE_IS_ENOUGH = Case((70, 1, 0), TWO, tile(10, owner=0), ("10",))
UPGRADED = Case((300, 1, None), TWO | tile(7, level=1), RUINED | tile(7, 10, owner=None))


@exercise.check(part="ruin")
def takes_everything(bankrupt: Subject) -> None:
    """If the buildings are worth less than the debt, the creditor takes them all at their present
    levels, and the debtor is "Bankrupt"."""
    nothing = Case((1, 1, 0), fox(sanity=0), RUINED)
    expect(bankrupt, Case((175, 1, 0), TWO, RUINED | tile(7, 10, owner=0)), nothing, UPGRADED)


@exercise.check(part="mortgage")
def takes_until_paid(bankrupt: Subject) -> None:
    """A debtor whose buildings can cover the debt chooses them, one at a time, until their values
    reach it. No change is given."""
    expect(
        bankrupt, ONE_IS_ENOUGH, Case((130, 1, 0), TWO, tile(7, 10, owner=0), ("10", "7")), EXACT
    )


@exercise.check(part="answers")
def asks_again(bankrupt: Subject) -> None:
    """Anything but the number of one of the debtor's tiles is asked for again."""
    answers = ("1", "3", "ten", "10")
    expect(bankrupt, Case((80, 1, None), TWO | tile(1, owner=0), tile(10, owner=None), answers))


@exercise.check(part="answers")
def shows_the_choices(bankrupt: Subject) -> None:
    """The question shows the debtor's tiles."""
    expect_choices(bankrupt, ONE_IS_ENOUGH, 7, 10)


@exercise.mistake
def ruined_by_an_exact_debt(bankrupt: Subject) -> bool:
    """Buildings worth exactly the debt can pay it. What does your comparison give then?"""
    return play(bankrupt, EXACT).gives(RUINED) and not play(bankrupt, ONE_IS_ENOUGH).gives(RUINED)


@exercise.mistake
def gives_change(bankrupt: Subject) -> bool:
    """The building is worth more than the debt, but the debtor gets nothing back."""
    return play(bankrupt, ONE_IS_ENOUGH).gives(fox(sanity=10))


@exercise.mistake
def level_reset(bankrupt: Subject) -> bool:
    """A level never drops, whoever gains or loses the building."""
    return play(bankrupt, UPGRADED).gives(tile(7, level=0))


@exercise.mistake
def asks_when_nothing_is_owed(bankrupt: Subject) -> bool:
    """The debt is paid exactly, and Fox is asked for another building.
    What does your loop's condition give when 0 is left to pay?"""
    return play(bankrupt, EXACT).asked > 2 and play(bankrupt, ONE_IS_ENOUGH).asked == 1

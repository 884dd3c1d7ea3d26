"""Lesson 7: one branch for each kind of card."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.monopoly.campus import CARDS
from craps_course.units.monopoly.judge import (
    BANKRUPT,
    JAILED,
    SET_UP,
    Case,
    bee,
    deck,
    expect,
    expect_card,
    fox,
    owl,
    play,
    screen,
    tile,
)

exercise = Exercise(
    "chance",
    lesson=7,
    summary="Draws a card and carries it out",
    parameters=("state", "player_id"),
    uses=SET_UP,
    parts={
        "deck": Part(2, "Draws and reads out the front card, and rebuilds an empty deck"),
        "sanity": Part(2, "update_sanity"),
        "everyone": Part(2, "sanity_for_all and birthday"),
        "setbacks": Part(2, "lose_a_property and go_to_jail"),
        "exam": Part(2, "roll_double"),
    },
    hints=(
        "What has to happen before a card can be drawn, and what before you can choose a branch?",
        "Rebuild the deck if it is empty, pop(0) a card, and unpack its effect into two names.",
        "Write one branch for each effect, and check after each. Every loss goes through pay_rent.",
        "A card that costs -30 is a debt of 30. For birthday, the other player is the debtor.",
    ),
)
FRONT = Case((1,), deck(1, 8, 6), fox(sanity=250) | deck(8, 6))
LOSS = Case((1,), deck(14), fox(sanity=170))
PUPPIES = Case((0,), fox(**BANKRUPT) | deck(16), owl(sanity=220) | bee(sanity=220), players=3)
PARTY = Case((1,), deck(17), owl(sanity=180) | fox(sanity=240) | bee(sanity=180), players=3)


@exercise.check(part="deck")
def draws_from_the_front(chance: Subject) -> None:
    """The front card is taken off the deck."""
    expect(chance, FRONT)


@exercise.check(part="deck")
def rebuilds_an_empty_deck(chance: Subject) -> None:
    """A draw that finds the deck empty first makes a new one, shuffled once."""
    expect(chance, Case((0,), deck(), owl(sanity=250) | deck(*range(5, 21), 1, 2, 3)))


@exercise.check(part="deck")
def reads_out_the_card(chance: Subject) -> None:
    """The card's name is printed."""
    wording = CARDS[0][0]
    if (seen := screen(chance, FRONT)) and not seen.shows(wording):
        advice = "The players cannot see the card. Which of its attributes holds the wording?"
        seen.fail(f"to see {wording!r}", ("card_not_shown", advice))


@exercise.check(part="sanity")
def gains_or_owes(chance: Subject) -> None:
    """An update_sanity card is a gain, or else a debt to the board."""
    ruin = Case((0,), owl(sanity=20) | deck(14), owl(**BANKRUPT))
    expect_card(chance, Case((0,), deck(6), owl(sanity=230)), LOSS, ruin)


@exercise.check(part="everyone")
def cheers_everyone(chance: Subject) -> None:
    """With sanity_for_all, every player who is not bankrupt gains 20, the drawer too."""
    expect_card(chance, PUPPIES)


@exercise.check(part="everyone")
def collects_presents(chance: Subject) -> None:
    """With birthday, every other player who is not bankrupt owes the drawer 20."""
    expect_card(chance, PARTY)


@exercise.check(part="setbacks")
def loses_a_property(chance: Subject) -> None:
    """With lose_a_property, the drawer picks a tile to become unowned. With none, it is jail."""
    keys = Case((0,), tile(7, 10, owner=0) | deck(18), tile(10, owner=None), ("10",))
    expect_card(chance, keys, Case((0,), deck(18), owl(**JAILED)))


@exercise.check(part="setbacks")
def goes_to_jail(chance: Subject) -> None:
    """With go_to_jail, the drawer goes to jail."""
    expect_card(chance, Case((1,), fox(position=15) | deck(19), fox(**JAILED)))


@exercise.check(part="exam")
def rolls_for_it(chance: Subject) -> None:
    """With roll_double, one roll gains 50 for a double, and otherwise owes the board 50."""
    passed = Case((1,), deck(20), fox(sanity=250), dice=(4, 4))
    expect_card(chance, passed, Case((1,), deck(20), fox(sanity=150), dice=(4, 5)))


exercise.stage("draw a card", "deck", "sanity")
exercise.stage("cards for everyone", "everyone")
exercise.stage("setbacks", "setbacks")
exercise.stage("the roll")


@exercise.mistake
def draws_from_the_back(chance: Subject) -> bool:
    """That was the last card. With nothing in its parentheses, pop takes from the end."""
    return play(chance, FRONT).gives(deck(1, 8))


@exercise.mistake
def card_stays_in_the_deck(chance: Subject) -> bool:
    """The card is still there, so it would be drawn for ever. Which list method removes an item
    and hands it to you?"""
    return play(chance, FRONT).changes == fox(sanity=250)


@exercise.mistake
def negative_debt(chance: Subject) -> bool:
    """The card's cost is -30, and paying -30 is a gain. The debt is 30."""
    return play(chance, LOSS).gives(fox(sanity=230))


@exercise.mistake
def pays_the_bankrupt(chance: Subject) -> bool:
    """A bankrupt player is out of the game, and gains nothing. Who is left?"""
    return play(chance, PUPPIES).gives(fox(sanity=20))


@exercise.mistake
def birthday_reversed(chance: Subject) -> bool:
    """The drawer paid for the presents. In pay_rent the debtor comes before the creditor."""
    return play(chance, PARTY).gives(fox(sanity=160))

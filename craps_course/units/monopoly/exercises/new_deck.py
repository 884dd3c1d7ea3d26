"""Lesson 3, practice: a list of objects made from a table."""

from typing import Any

from craps_course.checking import Exercise, Fact, Subject
from craps_course.units.monopoly.campus import CARDS
from craps_course.units.monopoly.judge.jobs import fail, perform, report_of

exercise = Exercise(
    "new_deck",
    lesson=3,
    summary="Makes and shuffles the twenty cards",
    parameters=("rng",),
    hints=(
        "Each row of CARDS has three values. Which class takes those three?",
        "Start with an empty list inside the function, and append one Card for each row.",
        "After the loop, call rng.shuffle on the list on a line of its own. Then return the list.",
    ),
)
SHUFFLED = CARDS[3:] + CARDS[:3]
"""What one shuffle by the stage's rng gives."""
CALL = (Fact("We called", "new_deck(rng), twice"),)


def deck_words(cards: Any) -> str:
    """A deck's size and order, as far as they matter to the rules."""
    if cards is None:
        return "it returned None"
    if len(cards) != len(CARDS):
        return f"{len(cards)} cards"
    if odd := [card for card in cards if card not in CARDS]:
        return f"a card made of {odd[0]!r}"
    orders = {CARDS: "not shuffled", SHUFFLED: "shuffled once by rng"}
    return f"the 20 cards, {orders.get(tuple(cards), 'in an order that one shuffle cannot give')}"


def _decks(new_deck: Subject) -> Any:
    return report_of(perform(new_deck, "shuffled", [2]), CALL)


@exercise.check
def shuffles_twenty_cards(new_deck: Subject) -> None:
    """Each call returns twenty new cards, in the order of CARDS and then shuffled once."""
    for cards in _decks(new_deck):
        if cards != SHUFFLED:
            fail(new_deck.trials[-1], CALL, deck_words(SHUFFLED), deck_words(cards))


@exercise.mistake
def returns_the_shuffle(new_deck: Subject) -> bool:
    """Nothing came back. shuffle rearranges the list itself and returns None,
    so shuffle on one line, and return the list on the next."""
    return _decks(new_deck)[0] is None

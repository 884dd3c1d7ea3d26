"""Lesson 1: what one card is worth."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect, passes, see

exercise = Exercise(
    "value_card",
    lesson=1,
    summary="Says what a card is worth",
    parameters=("card",),
    parts={
        "values": Part(3, "Knows each card's value"),
        "refusals": Part(1, "Refuses what is not a card"),
    },
    hints=(
        "Which part of '♦10' decides its value? How many characters long can that part be?",
        "Slice the card into its first character and the rest. Deal with anything that is not a "
        "card before you look for a value.",
        "Raise ValueError if the suit is in neither list of suits, or the rank is not in RANKS. "
        "Then there are three cases: an ace, a face, and a rank that int can read.",
    ),
)


def worth(card: str, value: int) -> Case:
    return Case({"card": card}, value)


def no_card(text: str) -> Case:
    return Case({"card": text}, refused=True)


@exercise.check(part="values")
def knows_each_value(value_card: Subject) -> None:
    """2 to 10 count as they say, J, Q and K count 10, and an ace counts 11."""
    values = {"♣2": 2, "♥9": 9, "♦10": 10, "♥K": 10, "♠J": 10, "♣Q": 10, "♠A": 11}
    expect(value_card, *(worth(card, value) for card, value in values.items()))


@exercise.check(part="values")
def accepts_hollow_suits(value_card: Subject) -> None:
    """The hollow suits ♡ ♢ ♧ ♤ are cards too."""
    expect(value_card, worth("♡7", 7), worth("♤K", 10))


@exercise.check(part="refusals")
def refuses_anything_else(value_card: Subject) -> None:
    """Anything that is not a card raises ValueError."""
    expect(value_card, *map(no_card, ("♥11", "♥1", "X5", "♥Z", "K", "")))


@exercise.mistake
def faces_count_up(value_card: Subject) -> bool:
    """In some games a jack is 11, a queen 12 and a king 13. In blackjack,
    what are all three worth?"""
    return see(value_card, worth("♥K", 10)).returned(13)


@exercise.mistake
def reads_one_character(value_card: Subject) -> bool:
    """Only a 10 goes wrong, and it is the only rank with two characters.
    Which slice gives everything after the suit?"""
    return passes(value_card, worth("♥9", 9)) and not passes(value_card, worth("♦10", 10))


@exercise.mistake
def ace_counts_one(value_card: Subject) -> bool:
    """An ace by itself is worth 11. Lowering it is the next lesson's job, since
    that depends on the rest of the hand."""
    return see(value_card, worth("♠A", 11)).returned(1)


@exercise.mistake
def any_number_is_a_rank(value_card: Subject) -> bool:
    """int can read '11', but no card has that rank. Which list holds the real ones?"""
    return see(value_card, no_card("♥11")).returned(11)


@exercise.mistake
def indexes_empty_text(value_card: Subject) -> bool:
    """An empty string has no character 0, so indexing it fails before your own test is
    reached. A slice never fails: what does ''[:1] give?"""
    return see(value_card, no_card("")).trial.crashed("IndexError")

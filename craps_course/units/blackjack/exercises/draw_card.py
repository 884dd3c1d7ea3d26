"""Lesson 3: taking cards from the stack."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.blackjack.judge.call_cases import Case, Count, optional
from craps_course.units.blackjack.judge.call_checks import expect, see
from craps_course.units.blackjack.judge.scenarios import RNG
from craps_course.units.blackjack.judge.seats import cards

exercise = Exercise(
    "draw_card",
    lesson=3,
    summary="Takes cards from the stack",
    parameters=("stack", "n", "rng", "count"),
    parts={
        "draws": Part(3, "Removes cards from the front"),
        "refills": Part(2, "Refills an empty stack"),
    },
    hints=(
        "You must deal three cards and the stack holds one. What do you do, card by card?",
        "Go round a loop count times. On each turn, first make sure that there is a card, and "
        "then move one from the stack to a list of your own.",
        "pop(0) removes and returns the first card. To refill, extend the stack with init_stack's "
        "result: stack = ... would leave the caller's list empty.",
    ),
)


def draws(taken: str, left: str, *count: int) -> Case:
    given = {"stack": cards(f"{taken} {left}"), "n": 1, "rng": RNG} | optional("count", count)
    return Case(given, cards(taken), {"stack": cards(left)}, shuffles=[])


def refills(last: str, fresh: str, n: int) -> Case:
    drawn = cards(f"{last} {fresh}")
    given = {"stack": cards(last), "n": n, "rng": RNG, "count": len(drawn)}
    return Case(
        given, drawn, {"stack": Count(52 * n - len(cards(fresh)))}, tops=[fresh], shuffles=[52 * n]
    )


ONE, LAST, EMPTY = draws("K", "2 9"), draws("K 2", "", 2), refills("", "8", 2)


@exercise.check(part="draws")
def takes_from_the_front(draw_card: Subject) -> None:
    """It removes count cards from the front, or one if count is left out, and returns a list."""
    expect(draw_card, ONE, draws("5 A 7", "Q 3", 3))


@exercise.check(part="refills")
def refills_only_when_needed(draw_card: Subject) -> None:
    """When a card is needed and the stack is empty, that same list is refilled with n decks."""
    expect(draw_card, EMPTY, refills("K", "8 3", 1), LAST)


@exercise.mistake
def card_not_in_a_list(draw_card: Subject) -> bool:
    """That is the right card, but the caller always expects a list, even of one."""
    return see(draw_card, ONE).returned("♥K")


@exercise.mistake
def draws_from_the_back(draw_card: Subject) -> bool:
    """That was the last card. With nothing between its parentheses, pop takes from the end.
    What is the index of the front?"""
    return see(draw_card, ONE).returned(cards("9"))


@exercise.mistake
def stack_not_changed(draw_card: Subject) -> bool:
    """The card is still in the caller's stack, and would be dealt again. A slice is a copy,
    and stack = ... only moves your own name. Which method removes an item from the list itself?"""
    seen = see(draw_card, ONE)
    return seen.returned(cards("K")) and seen["stack"] == ONE.given["stack"]


@exercise.mistake
def refills_another_list(draw_card: Subject) -> bool:
    """You drew from new cards, but the caller's stack is still empty. stack = ... points your
    own name at another list. Which method puts cards into the list that you were given?"""
    seen = see(draw_card, EMPTY)
    return seen.returned(cards("8")) and seen["stack"] == []


@exercise.mistake
def refills_too_early(draw_card: Subject) -> bool:
    """The stack was refilled though no more cards were needed.
    Should you look for an empty stack before taking a card, or after?"""
    return bool(see(draw_card, LAST).report["shuffles"])

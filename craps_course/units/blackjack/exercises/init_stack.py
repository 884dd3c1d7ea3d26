"""Lesson 3: decks, shuffled together."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.blackjack.exercises.deck import IN_ORDER
from craps_course.units.blackjack.judge.call_cases import Case, Count
from craps_course.units.blackjack.judge.call_checks import expect, see
from craps_course.units.blackjack.judge.scenarios import RNG
from craps_course.units.blackjack.judge.seats import cards

exercise = Exercise(
    "init_stack",
    lesson=3,
    summary="Shuffles decks into a stack",
    parameters=("n", "rng"),
    parts={
        "stack": Part(2, "Joins the decks and shuffles once"),
        "refusals": Part(1, "Takes only 1 to 5 decks"),
    },
    hints=(
        "Should the result be a list of decks, or one long list of cards? How long is it when n "
        "is 2?",
        "Refuse a bad n first. Then join the decks with extend, + or *, and only then shuffle.",
        "rng.shuffle changes the list and returns None. Call it on a line of its own, and return "
        "the list on the next.",
    ),
)


def stacks(n: int) -> Case:
    """The rigged shuffle turns a list back to front."""
    return Case({"n": n, "rng": RNG}, cards(IN_ORDER)[::-1] * n, shuffles=[52 * n])


def sized(n: int) -> Case:
    return Case({"n": n, "rng": RNG}, Count(52 * n), shuffles=[52 * n])


def no_stack(n: int) -> Case:
    return Case({"n": n, "rng": RNG}, refused=True)


@exercise.check(part="stack")
def joins_then_shuffles(init_stack: Subject) -> None:
    """A stack is n decks in one list, shuffled once by rng.shuffle."""
    expect(init_stack, sized(1), sized(2), sized(5))


@exercise.check(part="stack")
def returns_the_shuffled_list(init_stack: Subject) -> None:
    """The decks are joined end to end, and returned as the shuffle left them.
    (Our shuffle turns a list back to front.)"""
    expect(init_stack, stacks(1), stacks(2))


@exercise.check(part="refusals")
def takes_one_to_five(init_stack: Subject) -> None:
    """An n outside 1 to 5 raises ValueError."""
    expect(init_stack, no_stack(0), no_stack(6))


@exercise.mistake
def keeps_result_of_shuffle(init_stack: Subject) -> bool:
    """The cards were shuffled, but None came back. shuffle changes the list that it is given,
    and returns nothing. Which value does your function hand back?"""
    seen = see(init_stack, sized(1))
    return seen.returned(None) and seen.report["shuffles"] == [52]


@exercise.mistake
def list_of_decks(init_stack: Subject) -> bool:
    """Each deck went in as one item, so this is a list of lists. append adds one thing:
    which method adds every item of another list?"""
    return isinstance(see(init_stack, sized(1)).value[0], list)


@exercise.mistake
def shuffles_each_deck(init_stack: Subject) -> bool:
    """There is a shuffle for every deck. Should it be inside the loop, or after it?"""
    return len(see(init_stack, sized(2)).report["shuffles"]) == 2

"""Lesson 5: one card up and one down."""

from craps_course.checking import Exercise, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect, see, watch_for_appended_list
from craps_course.units.blackjack.judge.scenarios import RNG
from craps_course.units.blackjack.judge.seats import SPARE, cards, croupier

exercise = Exercise(
    "croupier_first_turn",
    lesson=5,
    summary="Deals the croupier's two cards",
    points=2,
    parameters=("croupier", "stack", "n", "rng"),
    hints=(
        "Where does each of the two cards go? Which of them may the score give away?",
        "draw_card returns a list. 'up' is a list of cards too, but 'down' is one card.",
        "Draw two. Append item 0 to 'up', store item 1 under 'down', and score the 'up' list.",
    ),
)


def deals(up: str, score: int, down: str) -> Case:
    given = {"croupier": croupier(), "stack": cards(f"{up} {down} {SPARE}"), "n": 1, "rng": RNG}
    return Case(given, after={"croupier": croupier(up, score, down), "stack": cards(SPARE)})


USUAL = deals("7", 7, "K")


@exercise.check
def one_up_one_down(first_turn: Subject) -> None:
    """The first card goes face up and the second face down. The score covers only the first."""
    expect(first_turn, USUAL, deals("A", 11, "5"))


watch_for_appended_list(exercise, USUAL)


@exercise.mistake
def score_gives_away_down_card(first_turn: Subject) -> bool:
    """Anyone who sees that score can work out the hidden card. Which cards may it count?"""
    return bool(see(first_turn, USUAL)["croupier"]["score"] == 17)


@exercise.mistake
def down_card_in_a_list(first_turn: Subject) -> bool:
    """The brackets show a list with a card in it. How do you get the card itself?"""
    return isinstance(see(first_turn, USUAL)["croupier"]["down"], list)

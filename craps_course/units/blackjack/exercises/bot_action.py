"""Lesson 6: whether a bot hits."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.blackjack.judge.call_cases import HIGHEST, LOWEST, Case
from craps_course.units.blackjack.judge.call_checks import expect, passes, see
from craps_course.units.blackjack.judge.scenarios import RNG

exercise = Exercise(
    "bot_action",
    lesson=6,
    summary="Chooses a bot's action",
    parameters=("score", "playfulness", "rng"),
    parts={
        "limits": Part(2, "Hits up to its limit"),
        "guesses": Part(1, "Guesses at playfulness 0"),
    },
    hints=(
        "The table has five rows. How many different ways of choosing an action are there?",
        "Go up through the playfulness with if and elif. Each branch needs only its upper end, as "
        "the branches above have dealt with anything lower.",
        "Test for 0 first, then up to 50, then up to 75. 'Under 13' does not include 13.",
    ),
)


def acts(score: int, playfulness: int, action: str, luck: float = LOWEST) -> Case:
    return Case({"score": score, "playfulness": playfulness, "rng": RNG}, action, luck=luck)


@exercise.check(part="limits")
def hits_under_its_limit(bot_action: Subject) -> None:
    """Up to playfulness 50 a bot hits under 13, up to 75 under 16, and above that always."""
    expect(
        bot_action,
        acts(12, 10, "hit"),
        acts(13, 10, "stand"),
        acts(15, 60, "hit"),
        acts(16, 60, "stand"),
        acts(20, 90, "hit"),
        acts(13, 50, "stand"),
        acts(13, 51, "hit"),
        acts(16, 75, "stand"),
        acts(16, 76, "hit"),
    )


@exercise.check(part="guesses")
def guesses_at_zero(bot_action: Subject) -> None:
    """At playfulness 0 a bot hits when rng.randint(0, 1) is 1, whatever its score."""
    expect(bot_action, acts(5, 0, "stand"), acts(20, 0, "hit", HIGHEST))


@exercise.mistake
def hits_at_its_limit(bot_action: Subject) -> bool:
    """The bot hits under its limit, and stands on the limit itself.
    What does your comparison give when the two are equal?"""
    at_limit = (acts(13, 10, "stand"), acts(16, 60, "stand"))
    return passes(bot_action, acts(17, 60, "stand")) and any(
        see(bot_action, case).returned("hit") for case in at_limit
    )


@exercise.mistake
def zero_is_just_cautious(bot_action: Subject) -> bool:
    """0 is being treated like 1 or 2, but it has a row of its own.
    Which of your branches does 0 reach first?"""
    return see(bot_action, acts(5, 0, "stand")).returned("hit") and see(
        bot_action, acts(20, 0, "hit", HIGHEST)
    ).returned("stand")

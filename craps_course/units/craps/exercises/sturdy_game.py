"""Lesson 9, for practice: a game that survives an awkward player."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.craps.judge.awkward_player import AwkwardPlayer

exercise = Exercise(
    "sturdy_game",
    lesson=9,
    summary="Survives an awkward player",
    names=("main",),
    extra=True,
    parts={
        "negative": Part(0, "Refuses a wager under 1"),
        "untidy": Part(0, 'Takes "Yes " for yes, and asks again after "maybe"'),
        "text": Part(0, 'Survives "ten" for an amount, and a start with nothing'),
    },
    hints=(
        "Take one trouble at a time. Which of your functions first meets the awkward answer?",
        "A valid wager now has two conditions. And text has methods that tidy it: strip removes "
        "spaces from its ends, and lower makes its letters small.",
        "Before you call int, ask the text whether it isdecimal, and ask the player again "
        "for as long as it is not.",
    ),
)


def _player(main: Subject) -> AwkwardPlayer:
    return main.keep("player", lambda: AwkwardPlayer(main))


@exercise.check(part="negative")
def refuses_a_wager_under_one(main: Subject) -> None:
    """A wager under 1 is asked for again."""
    for wager in ("-1000", "0"):
        advice = "Does is_valid_wager_amount test both ends, and does main act on its answer?"
        _player(main).expect_asked_again("wager", wager, advice)


@exercise.check(part="negative")
def takes_one_dollar(main: Subject) -> None:
    """A player may start with 1 dollar, and may bet it."""
    _player(main).expect_one_dollar_taken("What does your new comparison give for exactly 1?")


@exercise.check(part="untidy")
def understands_an_untidy_yes(main: Subject) -> None:
    """A capital letter or a stray space does not turn a yes into a no."""
    for role in ("continue", "top_up"):
        advice = "Does the answer go through both strip and lower, and is their result kept?"
        _player(main).expect_untidy_answer_taken(role, advice)


@exercise.check(part="untidy")
def insists_on_yes_or_no(main: Subject) -> None:
    """An answer that is neither yes nor no is asked for again."""
    for role in ("continue", "top_up"):
        advice = "Does this question go through ask_yes_or_no, and which answers end its loop?"
        _player(main).expect_asked_again(role, "maybe", advice)


@exercise.check(part="text")
def survives_text_for_a_number(main: Subject) -> None:
    """An amount that is not all digits is asked for again."""
    for role in ("wager", "balance", "amount"):
        for text in ("ten", "2.50"):
            advice = "Does this question go through ask_for_dollars? Does that loop on isdecimal()?"
            _player(main).expect_asked_again(role, text, advice)


@exercise.check(part="text")
def refuses_a_balance_of_nothing(main: Subject) -> None:
    """A starting balance under 1 is asked for again."""
    advice = "With nothing to bet, no wager is valid. Does get_bank_balance insist on at least 1?"
    _player(main).expect_asked_again("balance", "0", advice)

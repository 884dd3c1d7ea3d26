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
        "negative": Part(0, "Refuses a wager of -1000"),
        "untidy": Part(0, 'Takes "Yes " for yes'),
        "text": Part(0, 'Survives "ten" where a number belongs'),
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
def refuses_a_negative_wager(main: Subject) -> None:
    """A wager of -1000 is asked for again."""
    _player(main).expect_asked_again("wager", "-1000")


@exercise.check(part="text")
def survives_text_for_a_number(main: Subject) -> None:
    """When the player types "ten" for an amount, the question is asked again."""
    for role in ("wager", "balance", "amount"):
        _player(main).expect_asked_again(role, "ten")


@exercise.check(part="untidy")
def understands_an_untidy_yes(main: Subject) -> None:
    """A capital letter or a stray space does not turn a yes into a no."""
    for role in ("continue", "top_up"):
        _player(main).expect_untidy_answer_taken(role)

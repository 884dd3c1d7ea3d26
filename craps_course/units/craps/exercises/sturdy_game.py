"""Lesson 9, for practice: a game that survives an awkward player."""

from craps_course.checking import Exercise

exercise = Exercise(
    "sturdy_game",
    lesson=9,
    summary="Survives an awkward player",
    names=("main",),
    extra=True,
    hints=(
        "Take one trouble at a time. Which of your functions first meets the awkward answer?",
        "A valid wager now has two conditions. And text has methods that tidy it: strip removes "
        "spaces from its ends, and lower makes its letters small.",
        "Before you call int, ask the text whether it isdigit, and ask the player again "
        "for as long as it is not.",
    ),
)

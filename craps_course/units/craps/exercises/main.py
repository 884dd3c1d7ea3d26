"""Lesson 6: a whole sitting, played by a simulated player in front of a referee."""

import ast

from craps_course.checking import Exercise, NotYet, Part, Subject
from craps_course.checking.constructs import expect_construct
from craps_course.units.craps.judge import judge

LATE_STAGES = {"top_up": 3, "broke": 4}
"""The rules that lesson 6 leaves until last. Their faults wait for those of earlier stages."""

exercise = Exercise(
    "main",
    lesson=6,
    summary="Plays a whole sitting",
    parameters=(),
    parts={
        "first_roll": Part(5, "The first roll"),
        "point": Part(6, "Rolling for the point"),
        "money": Part(5, "Winning and losing money"),
        "wager": Part(4, "Checking each wager"),
        "replay": Part(3, "Starting, playing again and stopping"),
        "top_up": Part(3, "Adding to the balance"),
        "broke": Part(1, "Going broke"),
        "while": Part(3, "Uses a while loop"),
    },
    hints=(
        "Stage 1: which of your functions hand something back? Each needs a variable to keep it "
        "in, and the game's result then decides an if.",
        "Stage 2: which steps happen once in a sitting, and which in every game? Only the rules "
        "and the starting balance come before the loop.",
        "Stage 3: a function cannot change your balance for you. Whatever it returns has to be "
        "kept, with balance = in front of the call.",
        "Stage 4: the loop can end in two ways. Either the player says no, or the balance is "
        "still 0 after the offer to add to it.",
    ),
)
exercise.tries_its_helpers = True


@exercise.check
def follows_the_rules(main: Subject) -> str | None:
    """A sitting follows the rules."""
    try:
        return judge(main)
    except NotYet as failure:
        problems = sorted(
            failure.problems, key=lambda problem: LATE_STAGES.get(problem.part or "", 0)
        )
        raise NotYet(*problems) from None


@exercise.check(part="while")
def loops_with_while(main: Subject) -> None:
    """A sitting repeats with a while loop, in main or a function that it calls."""
    advice = "Which steps repeat, and for as long as what is true?"
    expect_construct(main, ast.While, "missing_while", advice)

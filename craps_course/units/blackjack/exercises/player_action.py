"""Lesson 7: choosing what to do."""

from collections.abc import Sequence

from craps_course.checking import Exercise, Fact, Part, Subject
from craps_course.checking.wording import mentions
from craps_course.units.blackjack.judge.call_cases import LOWEST, Case
from craps_course.units.blackjack.judge.call_checks import expect, see
from craps_course.units.blackjack.judge.scenarios import ASK, RNG
from craps_course.units.blackjack.judge.seats import (
    Record,
    playing,
)

exercise = Exercise(
    "player_action",
    lesson=7,
    summary="Gets a player's choice",
    parameters=("player", "can_double", "rng", "ask"),
    parts={
        "words": Part(2, "Understands a human's answers"),
        "double": Part(1, "Accepts double only when allowed"),
        "bots": Part(1, "Lets a bot choose"),
    },
    hints=(
        "A player types ' H '. What must happen to that before you compare it, and which word do "
        "you return?",
        "Deal with a bot first, and return at once. For a human, use while True, and return from "
        "inside it when an answer is good.",
        "Test the tidied answer with in, against one list for each action. The test for doubling "
        "also needs can_double.",
    ),
)


def chooses(typed: Sequence[str], action: str, can_double: bool = True) -> Case:
    return Case(
        {"player": playing("5 6", 11), "can_double": can_double, "rng": RNG, "ask": ASK},
        action,
        typed=typed,
    )


def bot_chooses(player: Record, action: str, luck: float = LOWEST) -> Case:
    return Case({"player": player, "can_double": True, "rng": RNG, "ask": ASK}, action, luck=luck)


DOUBLE = chooses(["double"], "double")
FORBIDDEN = chooses(["double", "d", "stand"], "stand", can_double=False)


@exercise.check(part="words")
def understands_each_answer(player_action: Subject) -> None:
    """hit or h gives 'hit', and stand or s gives 'stand', in any case and with any spaces
    around it. Anything else is asked again."""
    expect(
        player_action,
        chooses(["hit"], "hit"),
        chooses(["stand"], "stand"),
        chooses(["h"], "hit"),
        chooses([" S "], "stand"),
        chooses(["", "help", "hit"], "hit"),
    )


@exercise.check(part="double")
def doubles_only_when_allowed(player_action: Subject) -> None:
    """double, double down or d gives 'double', but only if can_double is True."""
    expect(
        player_action,
        *(chooses([word], "double") for word in ("double", "double down", "d")),
        FORBIDDEN,
    )


@exercise.check(part="double")
def offers_only_what_is_allowed(player_action: Subject) -> None:
    """When can_double is False, the question leaves doubling out."""
    seen = see(player_action, FORBIDDEN)
    question = seen.screens[0]
    # "You cannot double" has the word too, but it is not what those who can are asked.
    if mentions(question, "double") and question == see(player_action, DOUBLE).screens[0]:
        seen.fail(
            Fact("We expected", "a question that offers only hit and stand"),
            mistake="offers_to_double",
            advice="The question is the same whether or not this player may double. "
            "Which parameter should choose its words?",
        )


@exercise.check(part="bots")
def bots_choose_for_themselves(player_action: Subject) -> None:
    """A bot is never asked. bot_action chooses for it."""
    expect(
        player_action,
        bot_chooses(playing("5 6", 11, bot=30), "hit"),
        bot_chooses(playing("K 4", 14, bot=30), "stand"),
        bot_chooses(playing("5 6", 11, bot=0), "stand"),
    )


@exercise.mistake
def every_answer_is_hit(player_action: Subject) -> bool:
    """Even stand comes out as hit. A test such as answer == "hit" or "h" does that, because "h"
    alone always counts as true. How else can you ask whether it is one of two words?"""
    return see(player_action, chooses(["stand"], "stand")).returned("hit")


@exercise.mistake
def returns_the_short_form(player_action: Subject) -> bool:
    """That is what the player typed. The caller knows only three words,
    whichever way the player said it."""
    return see(player_action, chooses(["h"], "hit")).returned("h")


@exercise.mistake
def doubles_when_not_allowed(player_action: Subject) -> bool:
    """This player may not double, so that answer is as bad as any other.
    Where does your function look at can_double?"""
    return see(player_action, FORBIDDEN).returned("double")

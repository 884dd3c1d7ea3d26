"""Lesson 7: carrying out one action."""

from collections.abc import Sequence

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import (
    expect,
    passes,
    see,
    watch_for_appended_list,
)
from craps_course.units.blackjack.judge.scenarios import ASK, RNG
from craps_course.units.blackjack.judge.seats import (
    SPARE,
    Record,
    cards,
    playing,
)

exercise = Exercise(
    "player_turn",
    lesson=7,
    summary="Carries out one action",
    parameters=("player", "stack", "n", "rng", "ask"),
    parts={
        "actions": Part(3, "Hits and stands"),
        "double": Part(2, "Doubles when the rules allow"),
    },
    hints=(
        "For each of the three actions, which of 'hand', 'score', 'bet' and 'still_playing' "
        "change?",
        "Work out can_double, call player_action once, and branch on what it returns. There is no "
        "loop.",
        "To add a card, extend the hand with draw_card's result, and store calc_score of the "
        "hand. After a hit, clear still_playing if the score is 21 or more.",
    ),
)


def turn(
    player: Record, typed: Sequence[str], drawn: str, score: int, goes_on: bool, **changes: int
) -> Case:
    given = {"player": player, "stack": cards(f"{drawn} {SPARE}"), "n": 1, "rng": RNG, "ask": ASK}
    after = {
        "hand": player["hand"] + cards(drawn),
        "score": score,
        "still_playing": goes_on,
        **changes,
    }
    return Case(given, after={"player": after, "stack": cards(SPARE)}, typed=typed)


HIT = turn(playing("5 6", 11), ["hit"], "4", 15, True)
STAND = turn(playing("K 7", 17), ["stand"], "", 17, False)
TO_21 = turn(playing("5 6", 11), ["hit"], "K", 21, False)
SOFT = turn(playing("A 6", 17), ["hit"], "9", 16, True)
ALL_IN = turn(playing("5 6", 11, bet=50), ["double"], "2", 13, False, bet=100)


@exercise.check(part="actions")
def hits_and_stands(player_turn: Subject) -> None:
    """A turn is one action. A hit takes one card, and ends the player's round at 21 or more.
    Standing always ends it."""
    expect(
        player_turn,
        HIT,
        STAND,
        turn(playing("K 7", 17), ["hit"], "9", 26, False),
        TO_21,
        SOFT,
    )


@exercise.check(part="double")
def doubles(player_turn: Subject) -> None:
    """Doubling doubles the bet, takes exactly one card, and ends the player's round."""
    expect(player_turn, turn(playing("5 6", 11), ["double"], "2", 13, False, bet=20))


@exercise.check(part="double")
def knows_who_may_double(player_turn: Subject) -> None:
    """A player may double with exactly two cards, if twice the bet is at most the balance."""
    expect(
        player_turn,
        ALL_IN,
        turn(playing("5 6", 11, bet=51), ["double", "stand"], "", 11, False),
        turn(playing("2 3 6", 11), ["double", "stand"], "", 11, False),
    )


watch_for_appended_list(exercise, HIT)


@exercise.mistake
def keeps_asking(player_turn: Subject) -> bool:
    """It asked for a second action. A turn is just one, and then the next player goes.
    Does this function need a loop?"""
    return len(see(player_turn, HIT).prompts) > 1


@exercise.mistake
def adds_to_the_old_score(player_turn: Subject) -> bool:
    """Adding the new card to the old score misses that the ace can now drop to 1.
    Which function scores the whole hand afresh?"""
    return bool(see(player_turn, SOFT)["player"]["score"] == 26)


@exercise.mistake
def plays_on_after_standing(player_turn: Subject) -> bool:
    """This player stood, and would still be given another turn.
    Which line sets 'still_playing' after a stand, and does it use = and not ==?"""
    seen = see(player_turn, STAND)
    return len(seen.prompts) == 1 and seen["player"] == STAND.given["player"]


@exercise.mistake
def plays_on_at_21(player_turn: Subject) -> bool:
    """Nothing beats 21, so a player who reaches it stands without being asked.
    What does your comparison give at exactly 21?"""
    player = see(player_turn, TO_21)["player"]
    return player["score"] == 21 and player["still_playing"] is True


@exercise.mistake
def cannot_double_with_everything(player_turn: Subject) -> bool:
    """Twice this bet is exactly the balance, and that is allowed.
    What does your comparison give when the two are equal?"""
    return len(see(player_turn, ALL_IN).prompts) > 1 and passes(
        player_turn, turn(playing("5 6", 11), ["double"], "2", 13, False, bet=20)
    )

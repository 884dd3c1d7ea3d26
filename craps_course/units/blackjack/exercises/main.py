"""Lesson 9: a whole sitting."""

import re
from dataclasses import replace
from typing import Any

from craps_course.checking import Exercise, Fact, Part, Subject
from craps_course.checking.wording import lacking_f, mentions
from craps_course.harness import Called
from craps_course.units.blackjack.exercises.end_statistics import row
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import (
    expect,
    judge,
    passes,
    see,
    shows_a_picture,
)
from craps_course.units.blackjack.judge.scenarios import ASK, RNG
from craps_course.units.blackjack.judge.seats import Record

exercise = Exercise(
    "main",
    lesson=9,
    summary="Plays a whole sitting",
    parameters=("ask", "rng", "no_gui", "balance"),
    parts={
        "sitting": Part(2, "Sets up, plays a round and returns the statistics"),
        "again": Part(2, "Plays on when asked to"),
        "broke": Part(1, "Stops when everyone is broke"),
        "shows": Part(1, "Shows the results, and pictures unless no_gui"),
    },
    hints=(
        "Which things happen once in a sitting, and which in every round?",
        "Above the loop: the number of players, init_players and init_stack. Below it: the "
        "statistics.",
        "In a while True loop, call complete_game. Break if everyone is broke. Only then ask "
        "about another round, and break unless the tidied answer is y or yes.",
    ),
)


def sitting(typed: str, dealt: str, *rows: Record, spare: str = "", **options: Any) -> Case:
    """The answers have commas between them."""
    given = {"ask": ASK, "rng": RNG} | ({"no_gui": True} | options if options else {})
    return Case(
        given,
        list(rows),
        typed=typed.split(","),
        spare=spare.split(),
        tops=[dealt],
        shuffles=[52 * len(rows)],
    )


def expect_shown(main: Subject, case: Case) -> None:
    seen = judge(see(main, case))
    if shows_a_picture(seen.trial.printed):
        seen.fail(
            Fact("We expected", "text alone"),
            mistake="picture_in_text_mode",
            advice="no_gui was True, but a picture was shown. Is it passed on to complete_game?",
        )
    ending = seen.screens[-1]
    for player in case.returns:
        if not mentions(ending, player["name"]) or not mentions(ending, player["balance"]):
            seen.not_shown(
                f"{player['name']}'s name and balance, after the last question",
                ending,
                "statistics_not_shown",
                "The players cannot see what main returns. Does it print both of these for "
                "every player, once the last round is over?",
            )


def against_18(owl: int, fox: int) -> Case:
    """One round, in which each player holds a king and a 7, which loses, or a 9, which wins."""
    rows = [
        row(name, 1, (1, 0, 0, 0), 120) if rank == 9 else row(name, 1, (0, 0, 1, 0), 80)
        for name, rank in (("Owl", owl), ("Fox", fox))
    ]
    typed = "2,Owl,human,Fox,human,20,20,stand,stand,no"
    return sitting(typed, f"K ♣{owl} Q ♦{fox} 10 8", *rows, no_gui=True)


ONE = sitting("1,Owl,human,10,stand,no", "K 9 10 8", row("Owl", 1, (1, 0, 0, 0), 110), no_gui=True)
TWO = sitting(
    "1,Owl,human,10,stand,yes,30,stand,no",
    "K 9 10 8 Q 7 J ♣9",
    row("Owl", 2, (1, 0, 1, 0), 80),
    no_gui=True,
)
RUIN = sitting(
    "1,Owl,human,96,stand", "K 7 10 8", row("Owl", 1, (0, 0, 1, 0), 4, True), no_gui=True
)
POOR = sitting("1,Owl,human,10,stand,no", "K 9 10 8", row("Owl", 1, (1, 0, 0, 0), 50), balance=40)


@exercise.check(part="sitting")
def plays_one_round(main: Subject) -> None:
    """It asks how many are playing until it gets 1 to 5, seats them, shuffles a deck for each,
    plays a round, and returns end_statistics."""
    pair = sitting(
        "0,6,two,2,Owl,human,Fox,bot,30,10,stand,no",
        "K 9 Q 7 10 8",
        row("Owl", 1, (1, 0, 0, 0), 110),
        row("Fox", 1, (0, 0, 1, 0), 75),
    )
    expect(main, ONE, POOR, pair)


@exercise.check(part="again")
def plays_on_after_yes(main: Subject) -> None:
    """After y or yes, in any case, the same players go on with the same stack."""
    short = sitting(
        "1,Owl,human,10, Y ,10,no", "A K ♥A Q", row("Owl", 2, (2, 0, 0, 2), 130), no_gui=True
    )
    expect(main, TWO, short)


@exercise.check(part="broke")
def stops_when_all_are_broke(main: Subject) -> None:
    """When every player is broke it stops without asking, and not before."""
    owl, fox = row("Owl", 1, (0, 0, 1, 0), 0, True), row("Fox", 1, (0, 0, 1, 0), 5)
    expect(
        main,
        RUIN,
        sitting(
            "2,Owl,human,Fox,human,100,95,stand,stand,no", "K 7 Q 6 10 8", owl, fox, no_gui=True
        ),
    )


@exercise.check(part="shows")
def tells_how_the_round_went(main: Subject) -> None:
    """After each round, it prints how it went for each player."""
    # The words are free, so we look for any that change with the outcome, apart from the cards.
    cases = {"Owl": against_18(9, 7), "Fox": against_18(7, 9), "nobody": against_18(7, 7)}
    wins = {name: judge(see(main, case)) for name, case in cases.items()}
    news = {
        name: re.sub(r"(?<!\d)1?[79](?!\d)", "", seen.screens[-2]) for name, seen in wins.items()
    }
    own_lines = main.program.needed_by("main", without=frozenset({"complete_game"}))
    for name in ("Owl", "Fox"):
        if news[name] == news["nobody"] or lacking_f(own_lines, news[name]):
            wins[name].not_shown(
                f"to be told that {name} has won, before the question about another round",
                wins[name].screens[-2],
                "outcomes_not_shown",
                f"Apart from the cards, the screen is the same when {name} loses. "
                "complete_game returns every player's outcome: which loop would print them?",
            )


@exercise.check(part="shows")
def shows_the_statistics(main: Subject) -> None:
    """The statistics are shown at the end. With no_gui=True, everything is text."""
    expect_shown(main, ONE)


@exercise.check(part="shows")
def shows_pictures_by_default(main: Subject) -> None:
    """With no_gui left out, the table is shown as a picture."""
    seen = judge(see(main, replace(ONE, given={"ask": ASK, "rng": RNG})))
    if shows_a_picture(seen.trial.printed):
        return
    # A notebook has ways to show a picture that print nothing.
    watched = main.trial(replace(seen.trial.request, watch=("generate_gui",)), seen.trial.shown)
    if not any(isinstance(event, Called) for event in watched.run.events):
        seen.fail(
            Fact("We expected", "a picture from generate_gui"),
            mistake="no_picture",
            advice="Follow no_gui through your code. Does main pass it to complete_game, "
            "and does that pass it to show_table?",
        )


@exercise.mistake
def balance_not_passed_on(main: Subject) -> bool:
    """The player started with 100, whatever main was given. Which call needs the balance?"""
    return bool(see(main, POOR).value[0]["balance"] == 110)


@exercise.mistake
def new_stack_every_round(main: Subject) -> bool:
    """The cards were shuffled again for the second round. Which steps happen once,
    and which belong in the loop?"""
    return len(see(main, TWO).report["shuffles"]) > 1


@exercise.mistake
def asks_the_broke_to_play_on(main: Subject) -> bool:
    """Nobody has the 5 chips for another bet, but they were asked to play on.
    What must be tested before that question?"""
    return passes(main, ONE) and see(main, RUIN).report["ending"] == "asked"


@exercise.mistake
def no_plays_on(main: Subject) -> bool:
    """We answered 'no', and another round began. Only y and yes play on.
    Which answers does your test let through?"""
    *_, bet, _, again, extra = (re.sub(r"\d", "", prompt) for prompt in see(main, ONE).prompts[3:])
    return extra == bet != again

"""Lesson 4: seating the players."""

from collections.abc import Sequence

from craps_course.checking import Exercise, Fact, Part, Subject
from craps_course.units.blackjack.judge.call_cases import FREE, Case, optional
from craps_course.units.blackjack.judge.call_checks import expect, judge, passes, see
from craps_course.units.blackjack.judge.scenarios import ASK
from craps_course.units.blackjack.judge.seats import (
    Record,
    seat,
)

exercise = Exercise(
    "init_players",
    lesson=4,
    summary="Seats the players",
    parameters=("n", "ask", "balance"),
    parts={
        "records": Part(3, "Makes a record for each player"),
        "answers": Part(3, "Tidies answers, and asks again after a bad one"),
        "refusals": Part(1, "Refuses an impossible table"),
    },
    hints=(
        "Stage 1: what happens once, and what happens for every seat? The empty dictionary "
        "goes above the loop, and the return below it.",
        "Stage 2: write the record inside the loop, between braces, so that each player gets a "
        "new one. Each line is a key in quotes, a colon, a value and a comma.",
        "Stage 3: set a variable to None, and replace it with what ask_number returns if the kind "
        "is bot. A comparison with the kind is already True or False.",
        "Stage 4: give the name and the kind a while loop each, which asks again as long as the "
        "answer is bad. name in players says whether a name is taken. Tidy every answer, the "
        "second tries too.",
        "Stage 5: one if, above everything else, with three comparisons joined by or. Under it "
        "goes a raise, as in your init_stack.",
    ),
)


def seats(typed: Sequence[str], players: dict[str, Record], *balance: int) -> Case:
    given = {"n": len(players), "ask": ASK} | optional("balance", balance)
    return Case(given, players, typed=typed, fresh=True)


def no_table(n: int, balance: int) -> Case:
    return Case({"n": n, "ask": ASK, "balance": balance}, refused=True)


PAIR = seats(["Owl", "human", "Fox", "bot", "40"], {"Owl": seat(), "Fox": seat(bot=40)})
HUMANS = ["Owl", "human", "Fox", "human"]
MIXED_CASE = seats(["McOwl", "human"], {"McOwl": seat()})
TAKEN = seats(["Owl", "human", "Owl", "Fox", "human"], {"Owl": seat(), "Fox": seat()})


@exercise.check(part="records")
def keeps_the_capitals(init_players: Subject) -> None:
    """A name keeps its capitals as they were typed."""
    seen = see(init_players, MIXED_CASE)
    if isinstance(seen.value, dict) and list(seen.value) in (["mcowl"], ["MCOWL"], ["Mcowl"]):
        seen.fail(
            Fact("It seated", repr(*seen.value), quoted=True),
            Fact("We expected", "'McOwl'"),
            mistake="name_changed",
            advice="Changing the case suits the kind of player, but a name only needs trimming.",
        )


@exercise.check(part="records")
def makes_each_record(init_players: Subject) -> None:
    """Each seat gives a name, then human or bot, then a bot's playfulness,
    and gets a record of its own."""
    expect(
        init_players,
        seats(["Owl", "human"], {"Owl": seat()}),
        PAIR,
        seats(["Bee", "bot", "0"], {"Bee": seat(bot=0, balance=5)}, 5),
    )


@exercise.check(part="records")
def keeps_seat_order(init_players: Subject) -> None:
    """The dictionary is in seat order."""
    seen = judge(see(init_players, PAIR))
    if list(seen.value) != ["Owl", "Fox"]:
        seen.fail(Fact("We expected", "Owl, then Fox"))


@exercise.check(part="answers")
def asks_again(init_players: Subject) -> None:
    """Answers are trimmed, human and bot may be in any case, and a bad answer is asked again."""
    expect(
        init_players,
        seats([" Owl ", " HUMAN "], {"Owl": seat()}),
        seats(["", "  ", "Owl", "human"], {"Owl": seat()}),
        TAKEN,
        seats(["Owl", "robot", "", " Bot ", "100"], {"Owl": seat(bot=100)}),
        seats(["Owl", "bot", "lots", "101", "-1", "7.5", " 7 "], {"Owl": seat(bot=7)}),
    )


@exercise.check(part="refusals")
def refuses_impossible_tables(init_players: Subject) -> None:
    """An n outside 1 to 5, or a balance under 5, raises ValueError."""
    expect(init_players, no_table(0, 100), no_table(6, 100), no_table(1, 4))


def seats_by_name(init_players: Subject) -> None:
    """Each seat gives a name and then a kind. The names are the keys of what is returned."""
    expect(init_players, seats(HUMANS, {"Owl": FREE, "Fox": FREE}))


def gives_humans_their_records(init_players: Subject) -> None:
    """Each player gets a record of their own, with the keys and values in the lesson's table."""
    records = {"Owl": seat(balance=60), "Fox": seat(balance=60)}
    expect(init_players, seats(["Owl", "human"], {"Owl": seat()}), seats(HUMANS, records, 60))


exercise.stage("take the names", keeps_the_capitals, seats_by_name)
exercise.stage("write the records", gives_humans_their_records, first_hint=2)
exercise.stage("seat the bots", "records", first_hint=3)
exercise.stage("ask again", "answers", first_hint=4)
exercise.stage("refuse a bad table", first_hint=5)


@exercise.mistake
def playfulness_as_text(init_players: Subject) -> bool:
    """The quotes show that this is still text, as ask gave it. A bot will need
    to compare it with numbers."""
    return bool(see(init_players, PAIR).value["Fox"]["playfulness"] == "40")


@exercise.mistake
def name_taken_twice(init_players: Subject) -> bool:
    """The second Owl was let in. A key can be in a dictionary only once, so that record would
    replace the first. How do you ask whether a key is already there?"""
    return (
        passes(init_players, PAIR)
        and not passes(init_players, TAKEN)
        and passes(init_players, seats(["", "Owl", "human"], {"Owl": seat()}))
    )

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from craps_course.checking import Marker
from craps_course.harness import LocalRunner
from craps_course.teach.bank import mark_source, right_programs, wrong_programs
from craps_course.units.craps.judge import Game, QuestionReader, Sitting
from craps_course.units.craps.judge.faults import KINDS
from craps_course.units.craps.judge.player import play
from craps_course.units.craps.rules import POINTS
from craps_course.workbook import Document, resolve

BANK = Path(__file__).parents[2] / "answers/craps"
RIGHT = right_programs(BANK)


@pytest.fixture
def main_with(craps, answers):
    def mark(old, new, base="one_function"):
        assert RIGHT[base].count(old) == 1
        return mark_source(craps, answers, RIGHT[base].replace(old, new))["main"]

    return mark


def facts(result):
    return {fact.label: fact.text for fact in result.problem.facts}


def test_every_fault_that_the_referee_knows_has_a_wrong_program():
    shown = {wrong.mistake for wrong in wrong_programs(BANK) if wrong.exercise == "main"}
    assert KINDS.keys() - shown == {"stopped"}


def test_a_failure_shows_the_shortest_sitting_and_the_line_where_it_parts(main_with):
    result = main_with("balance = balance - wager", "balance = wager - balance")
    assert facts(result)["The sitting"].splitlines() == [
        "We started with $100.",
        "We bet $13.",
        "We rolled 1 + 2 = 3, craps, which loses.",
    ]
    assert facts(result)["The rules say"] == "The balance is now $87."
    assert "Balance: -87" in facts(result)["It printed"]
    assert result.problem.code.strip() == "balance = wager - balance"
    assert (result.problem.example.typed, result.problem.example.dice) == (("100", "13"), (1, 2))


def test_a_long_failing_game_is_cut_to_the_roll_that_matters(main_with):
    result = main_with(
        'elif result == "loss":\n                    outcome = "lost"\n        if',
        'elif result == "loss" or total == 12:\n                    outcome = "lost"\n        if',
    )
    rolls = [line for line in facts(result)["The sitting"].splitlines() if "rolled" in line]
    assert [line.partition("= ")[2].partition(",")[0] for line in rolls] == ["6", "12"]


@pytest.mark.parametrize("wrong", [w for w in wrong_programs(BANK) if w.exercise == "main"])
@pytest.mark.slow
def test_every_failure_of_main_points_at_a_line_of_the_students(craps, answers, wrong):
    problem = mark_source(craps, answers, wrong.source)["main"].problem
    assert problem.code or problem.mistake == "missing_while"


def test_a_menu_that_we_cannot_follow_goes_to_a_person(main_with):
    menu = """pick = input("[p]lay, [a]dd or [q]uit? ")
        if pick == "q":
            break
        if pick == "a":"""
    old = 'if not continue_to():\n            break\n        if input("Add money? ") == "yes":'
    result = main_with(old, menu)
    assert (result.status, result.score) == ("needs_review", 0)
    assert "pick = input" in result.problem.code


def test_announcing_the_wrong_winner_gets_advice_but_costs_nothing(main_with):
    result = main_with('print("You lose.")', 'print("You win!")', base="course_module")
    assert result.score == 30
    assert "wrong winner" in result.message


@pytest.mark.parametrize("body", ["print('Balance: 113 87 7 11 2 3 12')", "input()", "return 1"])
def test_a_main_that_plays_nothing_earns_nothing(craps, answers, body):
    assert mark_source(craps, answers, f"def main():\n    {body}")["main"].score == 0


def test_one_game_with_no_loop_already_earns_the_games_marks(main_with):
    result = main_with("if not continue_to():\n            break", "break")
    earned = {part.id for part in result.parts if part.problem is None}
    assert earned == {"first_roll", "point", "money", "wager", "while"}


def test_the_reference_survives_an_awkward_player_only_with_its_mends(craps, answers):
    def failing(extras):
        work = resolve(answers.documents, craps.names, extras=extras)
        return {part.id for part in Marker(craps, work).result("sturdy_game").parts if part.problem}

    assert failing(extras=False) == {"negative", "text", "untidy"}
    assert failing(extras=True) == set()


@st.composite
def games(draw):
    totals = [draw(st.integers(2, 12))]
    if totals[0] in POINTS:
        others = [total for total in range(2, 13) if total not in (7, totals[0])]
        totals += [*draw(st.lists(st.sampled_from(others), max_size=4))]
        totals += [draw(st.sampled_from([7, totals[0]]))]
    wagers = (*[5000] * draw(st.integers(0, 2)), draw(st.integers(1, 60)))
    return Game(wagers, tuple(totals), draw(st.sampled_from([0, 1, 70])))


@given(st.sampled_from(sorted(RIGHT)), st.lists(games(), min_size=1, max_size=5))
def test_the_referee_finds_no_fault_in_any_sitting_of_a_right_program(name, planned):
    program = resolve([Document.of_source(RIGHT[name])], ["main"]).program
    reader = QuestionReader(LocalRunner(program), program)
    reader.replace_indirect_die()
    referee = play(reader, Sitting(400, tuple(planned))).referee
    assert (referee.findings.faults, referee.state.games, referee.state.phase) == (
        (),
        len(planned),
        "done",
    )

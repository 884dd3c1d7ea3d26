import re
from random import choice

import pytest

from craps_course.ui.messages import Message
from craps_course.ui.notebook import session
from craps_course.units.craps.lab import casino_night, exact_odds, roll_chances, simulate

LOADED_FACES = [1, 2, 2]


@pytest.fixture
def shown(monkeypatch, craps, solutions, capsys):
    monkeypatch.setattr(session, "_current", session.Session(craps, 7, solutions / "craps"))
    return lambda: capsys.readouterr().out


def twelve_is_a_point(total):
    return "point" if total == 12 else first_roll_result(total)  # noqa: F821


def pick():
    return choice(LOADED_FACES)


def crooked_die():
    return pick()


def never_decides(total, point):
    return "neither"


def double_until_a_win(last_wager, won):
    return 0 if won else last_wager * 2


def test_a_house_rule_changes_one_experiment_only(shown):
    exact_odds(first_roll=twelve_is_a_point)
    assert re.search(r"house has an edge of \S+ \(0.62%\)", shown())
    exact_odds()
    assert "house has an edge of 7/495" in shown()


def test_a_house_rule_brings_its_helpers_imports_and_constants(shown):
    roll_chances(die=crooked_die)
    assert "total 3 or 4, in 4 of 9 ways" in shown()


def test_endless_games_are_called_off_and_explained(shown):
    simulate(100, later_roll=never_decides)
    assert "2/3 (66.67%) of games never end" in shown()


def test_a_seed_repeats_a_simulation(shown):
    runs = []
    for seed in (1, 1, 2):
        simulate(10_000, seed=seed)
        runs.append(shown())
    assert runs[0] == runs[1] != runs[2]


def test_a_system_can_send_most_players_home_ahead_while_the_house_gains(shown):
    casino_night(balance=150, players=100_000, games=4, system=double_until_a_win, seed=1)
    text = shown()
    assert float(re.search(r"([\d.]+)% went home ahead", text)[1]) > 90
    assert float(re.search(r"left with \$([\d.]+)", text)[1]) < 150


@pytest.mark.parametrize(
    ("games", "labels"),
    [(10, "2 4 6 8 10"), (100, "10 100"), (200_000, "10 100 1,000 10,000 100,000")],
)
def test_only_a_long_run_is_drawn_in_powers_of_ten(shown, monkeypatch, games, labels):
    charts = []
    monkeypatch.setattr(Message, "chart", lambda message, svg: charts.append(svg) or message)
    simulate(games, seed=1)
    assert re.findall(r">([\d,]+)</text>", charts[0]) == labels.split()


def test_the_smallest_experiments_can_be_drawn(shown):
    simulate(1)
    casino_night(balance=1, wager=1, games=1, players=1)
    assert re.search(r"(?s)of 1 game:.*Of 1 player,", shown())


def test_missing_functions_are_named_with_their_lessons(shown, tmp_path):
    session.current().folder = tmp_path
    simulate(10)
    assert re.search(r"roll_die \(lesson 2\).*subsequent_roll_result \(lesson 4\)", shown())


@pytest.mark.parametrize("games", [0, -5, 2.5, "100", True, 10**12])
def test_an_unusable_number_of_games_is_refused(shown, games):
    simulate(games)
    assert "games must be a whole number from 1 to 100_000_000" in shown()


@pytest.mark.parametrize("rule", ["win", lambda total: "win", print])
def test_a_house_rule_must_be_a_def(shown, rule):
    exact_odds(first_roll=rule)
    assert "no parentheses" in shown()


def test_a_function_from_an_earlier_lesson_can_be_passed_as_it_is(shown):
    names = {}
    exec(session.current().work().program.piece("first_roll_result").source, names)
    exact_odds(first_roll=names["first_roll_result"])
    assert "edge of 7/495" in shown()

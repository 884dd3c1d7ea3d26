from collections import Counter
from types import SimpleNamespace

import pytest

from craps_course.ui.notebook import session
from craps_course.units.monopoly import UNIT
from craps_course.units.monopoly.lab import count_landings, heat_map, payback, tournament
from craps_course.units.monopoly.lab.heat_picture import heat_picture
from craps_course.units.monopoly.play.position import Plot
from craps_course.units.monopoly.play.survey import Survey, price_list, survey
from craps_course.workbook import Document, read_documents, resolve

THREE_TURNS = """
def roll(rng):
    rng.randint(1, 6), rng.randint(1, 6)
    return 4, 5

def game(state, max_turns=1000):
    for player_id in (0, 1, 0):
        game_round(state, player_id)
    return 0
"""


@pytest.fixture
def write(solutions, monkeypatch):
    """Makes the reference, with these changes, the work of the running lesson."""

    def write(source="", base=True):
        documents = read_documents(solutions / "monopoly")[0] if base else []
        work = resolve([*documents, Document.of_source(source)], UNIT.names)
        monkeypatch.setattr(
            session, "_current", SimpleNamespace(work_with_borrowed=lambda extras: work)
        )
        return work.program

    return write


def test_landings_are_those_of_the_students_own_game(write):
    write(THREE_TURNS)
    counts = count_landings(10, players=2)
    assert len(counts) == 24
    assert {tile: count for tile, count in counts.items() if count} == {9: 20, 18: 10, 6: 10}


def test_the_board_is_warm_after_jail_and_cold_after_home(write):
    landings = survey(write(), 60, [30] * 4, seed=1).landings
    assert landings.most_common(1)[0][0] == 6
    assert sum(landings[at] for at in (13, 14, 16)) > 1.1 * sum(landings[at] for at in (0, 1, 2))


def test_payback_is_the_value_over_the_rent_expected_in_a_round(write):
    plots = {16: Plot("", None, 0, 180, 120), 1: Plot("", None, 0, 180, 120)}
    found = Survey(Counter({16: 50}), [400, 600])
    assert found.rounds_to_repay(plots, opponents=2) == {16: pytest.approx(120 / 18)}
    assert price_list(write(), 2)[1][-2:] == (315, 480)


def test_a_player_who_never_buys_loses_from_either_seat(write, capsys):
    write()
    tournament([1_000_000, 0], 12, seed=1)
    assert "A keeps 1,000,000: 0%, B keeps 0: 100%" in capsys.readouterr().out


def test_the_reports_name_their_findings(write, capsys):
    write()
    heat_map({tile: 5 for tile in range(24)} | {7: 9, 2: 1})
    payback(3, level=2, seed=1)
    told = capsys.readouterr().out
    assert "Design Studio had most and History House fewest" in told and "At level 2, " in told


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (lambda: count_landings(10**9), "games must be a whole number from 1 to 20_000"),
        (lambda: payback(5, level=0), "level must be"),
        (lambda: tournament(100, 5), "a list of 2 to 5"),
        (lambda: heat_map({24: 1}), "from 0 to 23, not 24"),
        (lambda: heat_map({}), "no landings"),
    ],
)
def test_a_wrong_call_is_told_what_is_wanted(write, capsys, call, told):
    write()
    call()
    assert told in capsys.readouterr().out


def test_missing_and_crashing_code_are_named(write, capsys):
    write(base=False)
    assert count_landings(5) == {}
    assert "Player (lesson 1)" in capsys.readouterr().out
    write("def home(state, player_id):\n    state.sanity += 150")
    payback(5, seed=1)
    told = capsys.readouterr().out
    assert "Game 1 did not finish." in told and "state.sanity += 150" in told


def test_tiles_that_tie_are_counted_and_not_named(capsys):
    heat_map({6: 5, 7: 6, 8: 5})
    heat_map(dict.fromkeys(range(24), 1))
    told = capsys.readouterr().out
    assert (
        "Design Studio had most and 21 tiles fewest" in told and "every tile had the same" in told
    )


def test_the_likeliest_first_roll_alone_has_the_hottest_colour():
    shares = {tile: max(6 - abs(tile - 7), 0) / 36 for tile in range(24)}
    tile_and_key = 2
    assert heat_picture(shares).count("#f0763a") == tile_and_key
    assert "or less" not in heat_picture(shares)


def test_jail_does_not_stretch_the_colours():
    shares = dict.fromkeys(range(24), 0.91 / 23) | {6: 0.09}
    assert "5.4%" in heat_picture(shares)

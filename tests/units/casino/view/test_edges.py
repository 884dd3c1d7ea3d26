import json
from fractions import Fraction

import pytest

from craps_course.units.casino.play.edges import Edges
from craps_course.units.casino.play.engine import Engine
from craps_course.units.casino.play.spots import SPOTS, Spot

MINE = Spot("my_bet", custom="Mine", made_by="my_bet")
TWO_IN_A_ROW = """
def my_bet():
    memory = {{"run": 0}}

    def evaluate(bet, table, wager, roll):
        kept = {kept}
        kept["run"] = kept.get("run", 0) + 1 if roll.roll_value() == 8 else 0
        if roll.roll_value() == 7:
            return -wager.amount
        return 40 * wager.amount if kept["run"] == 2 else None

    bet = BaseBet(evaluate_roll=evaluate)
    bet.run = 0
    return bet
"""


def test_every_published_edge_is_found_from_the_engine(work_with, solutions):
    path = solutions.parent.parent / "shared" / "data" / "house-edges.json"
    if not path.exists():
        pytest.skip("../shared/data/house-edges.json is absent")
    engine = Engine(work_with())
    edges = {vig: Edges(engine, vig) for vig in (False, True)}
    rows = json.loads(path.read_bytes())["bets"]
    assert {row["bet"] for row in rows} == {spot.key for spot in SPOTS}
    for row in rows:
        found = edges[row.get("vig_on_bet", False)].of(Spot(row["bet"], row.get("point", 0)))
        assert found == Fraction(row["edge"]), row


def test_odds_are_fair_unless_the_student_pays_them_wrongly(work_with):
    right = Edges(Engine(work_with()))
    assert {right.of(spot) for spot in SPOTS if spot.odds} == {0}
    even_money = Edges(Engine(work_with("def odds_ratio(bet):\n    return Fraction(1)")))
    assert even_money.of(Spot("come", 4, odds=True)) == Fraction(1, 3)


@pytest.mark.parametrize("kept", ["vars(bet)", "memory"])
def test_a_bet_that_can_go_back_a_stage_is_solved_exactly(work_with, kept):
    # With p the chance from no eights and q from one: 36p = 5q + 25p, and 36q = 5 + 25p.
    win = Fraction(25, 271)
    edges = Edges(Engine(work_with(TWO_IN_A_ROW.format(kept=kept))))
    assert edges.of(MINE) == (1 - win) - 40 * win


def test_a_bet_that_depends_on_the_tables_point_gets_no_edge_and_not_a_wrong_one(work_with):
    mine = """
def my_bet():
    def evaluate(bet, table, wager, roll):
        return 9 * wager.amount if roll.roll_value() == table.point_value else -wager.amount
    return BaseBet(evaluate_roll=evaluate)
"""
    assert Edges(Engine(work_with(mine))).of(MINE) is None

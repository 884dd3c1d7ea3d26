"""Exact probabilities and edges, found by putting every roll through the reference `Game`."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

import pytest

THROWS = Counter((max(a, b), min(a, b)) for a in range(1, 7) for b in range(1, 7))
CHIPS = 120


class Life(NamedTuple):
    """How a wager ends: the chance of each (pay, stake, last point), and its mean rolls."""

    endings: Counter
    rolls: Fraction

    def mean(self, measure):
        return sum(chance * measure(*ending) for ending, chance in self.endings.items())

    @property
    def edge(self):
        return -self.mean(lambda pay, *_: pay) / self.mean(lambda _, stake, __: stake)


@pytest.fixture(scope="module")
def edges(shared_data):
    return shared_data("house-edges.json")


@pytest.fixture(scope="module")
def life(engine, bet_class):
    def one_roll(key, point, stake, odds, settings, dice):
        game = engine.Game(high_limit=10**7, high_center=10**7, **settings)
        bet = bet_class(key)(*([point] if point else []))
        game.point_value = point if bet.use_game_point else 4
        game.make_bet(engine.PlayerBet("shooter", engine.PassLineBet(), 5))
        wager = engine.PlayerBet("player", bet, stake)
        if bet.has_point and point:
            game.player_bets.append(wager)  # As if it had travelled there.
            game.make_bet(engine.PlayerBet("player", bet_class(key)(point), 0, odds))
        else:
            game.make_bet(wager)
        paid = {}
        game.roll_complete(engine.DiceRoll(*dice), paid.__setitem__)
        vig_up_front = wager.pre_vig_amount - wager.amount
        return paid[wager] - vig_up_front if wager in paid else None, bet.point_value

    def follow(key, point=0, stake=CHIPS, full_odds=False, **settings):
        odds = 0
        if full_odds and point:
            odds = int(stake * engine.odds_multiple(engine.Game(**settings), bet_class(key)(point)))
        endings, rolls, moving = Counter(), Fraction(36), 0
        for dice, ways in THROWS.items():
            pay, point_after = one_roll(key, point, stake, odds, settings, dice)
            if pay is not None:
                endings[pay, stake + odds, point] += ways
            elif point_after != point:
                later = follow(key, point_after, stake, full_odds, **settings)
                endings.update({end: ways * chance for end, chance in later.endings.items()})
                rolls += ways * later.rolls
            else:
                continue
            moving += ways
        return Life(
            Counter({end: Fraction(n) / moving for end, n in endings.items()}), rolls / moving
        )

    return follow


def test_every_bet_has_its_exact_edge_and_spread(life, edges):
    assert len({row["bet"] for row in edges["bets"]}) == 26
    for row in edges["bets"]:
        vig_on_bet = row.get("vig_on_bet", False)
        found = life(row["bet"], row.get("point", 0), row["stake"], vig_on_bet=vig_on_bet)
        measured = {
            "edge": found.edge,
            "p_win": found.mean(lambda pay, *_: pay > 0),
            "p_push": found.mean(lambda pay, *_: pay == 0),
            "mean_rolls": found.rolls,
            "edge_per_roll": found.edge / found.rolls,
            "variance": found.mean(lambda pay, stake, _: Fraction(pay, stake) ** 2) - found.edge**2,
        }
        assert measured == {name: Fraction(row[name]) for name in measured}, row


def test_full_odds_thin_the_edge_of_a_line_bet_exactly(life, edges):
    assert edges["line_with_full_odds"]
    for row in edges["line_with_full_odds"]:
        found = life(row["bet"], full_odds=True, max_odds=row["max_odds"])
        assert found.edge == Fraction(row["edge"]), row
        assert found.mean(lambda _, stake, __: stake) / CHIPS == Fraction(row["mean_total_stake"])


def test_the_odds_have_no_edge(engine, life, edges):
    assert len(edges["odds"]) == 6
    for row in edges["odds"]:
        for key, pays in (("pass_line", "take_pays"), ("dont_pass_line", "lay_pays")):
            flat, backed = life(key, row["point"]), life(key, row["point"], full_odds=True)
            gain = backed.mean(lambda pay, *_: pay) - flat.mean(lambda pay, *_: pay)
            assert gain == Fraction(row["edge"])
            pay, stake, _ = max(backed.endings)
            assert Fraction(pay - CHIPS, stake - CHIPS) == Fraction(row[pays])
            assert flat.rolls == Fraction(row["mean_rolls"])
        made = life("pass_line", row["point"]).mean(lambda pay, *_: pay > 0)
        assert made == Fraction(row["p_point_before_seven"])


def test_the_ways_of_making_each_total(engine, edges):
    for total, ways in edges["ways"].items():
        rolls = engine.DiceRoll.get_rolls(int(total))
        assert sum(THROWS[roll.die1, roll.die2] for roll in rolls) == ways


def test_the_constants_of_the_line(life, edges):
    right, wrong = life("pass_line"), life("dont_pass_line")
    pushed = wrong.mean(lambda pay, *_: pay == 0)
    made = right.mean(lambda pay, _, point: point > 0 and pay > 0)
    seven_out = right.mean(lambda pay, _, point: point > 0 and pay < 0)
    assert {name: Fraction(row["exact"]) for name, row in edges["constants"].items()} == {
        "pass_win": right.mean(lambda pay, *_: pay > 0),
        "pass_lose": right.mean(lambda pay, *_: pay < 0),
        "dont_pass_win": wrong.mean(lambda pay, *_: pay > 0),
        "dont_pass_push": pushed,
        "dont_pass_lose": wrong.mean(lambda pay, *_: pay < 0),
        "dont_pass_edge_without_pushes": wrong.edge / (1 - pushed),
        "come_out_natural": right.mean(lambda pay, _, point: not point and pay > 0),
        "come_out_craps": right.mean(lambda pay, _, point: not point and pay < 0),
        "come_out_point": made + seven_out,
        "point_made_given_point": made / (made + seven_out),
        "decision_ends_in_seven_out": seven_out,
        "mean_rolls_per_decision": right.rolls,
        "mean_decisions_per_shooter": 1 / seven_out,
        "mean_rolls_per_shooter": right.rolls / seven_out,
        "mean_points_made_per_shooter": made / seven_out,
        "share_of_rolls_on_come_out": 1 / right.rolls,
    }

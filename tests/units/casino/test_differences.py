"""Where the rules part from the crapsengine library, and so from the recorded sessions."""

from fractions import Fraction

import pytest


@pytest.fixture
def bet(engine):
    return lambda game, *wager, **options: game.make_bet(engine.PlayerBet(1, *wager), **options)


@pytest.fixture
def roll(engine):
    def pays(game, die1, die2):
        paid = []
        game.roll_complete(engine.DiceRoll(die1, die2), lambda wager, pay: paid.append(pay))
        return paid

    return pays


@pytest.fixture
def game(engine, bet, roll):
    """A pass line bet of 5, on a point of 6."""
    game = engine.Game()
    bet(game, engine.PassLineBet(), 5)
    roll(game, 4, 2)
    return game


def test_pass_odds_that_are_off_survive_a_seven_out(engine, game, bet, roll):
    bet(game, engine.PassLineBet(), 0, 25).set_override(False)
    assert roll(game, 4, 3) == [-5]


def test_pays_that_floats_would_cut_short_are_exact(engine, game, bet, roll):
    bet(game, engine.PlaceBet(5), 45)
    assert roll(game, 4, 1) == [63]
    bet(game, engine.HiLoYoBet(), 27)
    assert roll(game, 6, 5) == [117]


def test_the_largest_lay_odds_are_accepted(engine, bet, roll):
    game = engine.Game(max_odds=3)
    bet(game, engine.DontPassLineBet(), 15)
    roll(game, 4, 2)
    assert bet(game, engine.DontPassLineBet(), 0, 54).odds_amount == 54
    with pytest.raises(engine.GameOddsMaximumError):
        bet(game, engine.DontPassLineBet(), 0, 1)


def test_a_line_bet_built_on_another_point_goes_on_the_tables(engine, game, roll):
    assert game.make_bet(engine.PlayerBet(2, engine.PassLineBet(8), 10)).bet.point_value == 6
    assert roll(game, 4, 4) == []
    assert roll(game, 3, 3) == [5, 10]


def test_a_bare_line_bet_finds_the_one_on_the_point(engine, game):
    assert game.find_bet(engine.PlayerBet(1, engine.PassLineBet(), 0)) is game.player_bets[0]


@pytest.mark.parametrize("keys", [("field", "stingy_field"), ("stingy_field", "field")])
def test_the_two_kinds_of_field_are_never_up_together(engine, bet_class, game, bet, keys):
    bet(game, bet_class(keys[0])(), 5)
    with pytest.raises(engine.GameBetNotAllowedError):
        game.make_bet(engine.PlayerBet(2, bet_class(keys[1])(), 5))


@pytest.mark.parametrize("amounts", [(-1,), (5.0,), ("5",), (True,), (5, -1), (5, 0.5)])
def test_bad_amounts_are_refused(engine, amounts):
    with pytest.raises(ValueError, match="whole numbers"):
        engine.PlayerBet(1, engine.FieldBet(), *amounts)


@pytest.mark.parametrize(
    "option", [{"low_limit": 0}, {"high_limit": 0}, {"high_center": 0}, {"max_odds": -3}]
)
def test_bad_options_are_refused(engine, option):
    with pytest.raises(ValueError, match=r"limit|max_odds"):
        engine.Game(**option)


def test_a_custom_contract_bet_keeps_its_only_list(engine, game, bet, roll):
    resolves = [([engine.DiceRoll(6, 5)], 3)]
    wager = bet(game, engine.BaseBet(has_point=True, resolves=resolves), 5)
    roll(game, 5, 4)
    assert wager.bet.point_value == 9
    assert roll(game, 6, 5) == [15]


def test_odds_push_with_a_custom_contract_bet(engine, game, bet, roll):
    resolves = [([engine.DiceRoll(6, 6)], Fraction(0))]
    bet(game, engine.BaseBet(point_value=4, has_point=True, resolves=resolves), 5, 10)
    assert roll(game, 6, 6) == [0]


def test_a_custom_losing_bet_without_a_point_is_measured_by_its_amount(engine, game, bet):
    with pytest.raises(engine.GameMinimumError):
        bet(game, engine.BaseBet(is_lose=True), 4)
    assert bet(game, engine.BaseBet(is_lose=True), 5).amount == 5

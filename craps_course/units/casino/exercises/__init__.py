"""The exercises, in the order that they are taught."""

from craps_course.checking import Exercise
from craps_course.units.casino.exercises import lab
from craps_course.units.casino.families import CONTRACTS, NUMBERS, ONE_ROLL

ERRORS = (
    "CrapsError",
    "DieValueError",
    "BetInvalidPointError",
    "GameBetNotAllowedError",
    "GameMinimumError",
    "GameMaximumError",
    "GameOddsMaximumError",
)
EXERCISES = (
    Exercise("errors", 1, "errors", (), 3, names=ERRORS),
    Exercise("check_face", 1, "check_face", (), 2),
    Exercise("check_number", 1, "check_number", (), 1),
    Exercise("stickman_call", 2, "stickman_call", (), 3),
    Exercise("DiceRoll", 2, "DiceRoll", (), 7),
    Exercise("true_odds", 3, "true_odds", (), 2),
    Exercise("payout", 3, "payout", (), 1),
    Exercise("BaseBet", 3, "BaseBet", (), 8),
    Exercise("rolls_of", 4, "rolls_of", (), 1),
    Exercise("OneRollBet", 4, "OneRollBet", (), 2),
    Exercise("one_roll_bets", 4, "one_roll_bets", (), 7, names=ONE_ROLL),
    Exercise("number_bets", 5, "number_bets", (), 8, names=NUMBERS),
    Exercise("vig", 5, "vig", (), 1),
    Exercise("contract_bets", 6, "contract_bets", (), 8, names=CONTRACTS),
    Exercise("takes_odds", 6, "takes_odds", (), 1),
    Exercise("odds_ratio", 6, "odds_ratio", (), 1),
    Exercise("Table", 7, "Table", (), 2),
    Exercise("PlayerBet", 7, "PlayerBet", (), 8),
    Exercise("action", 8, "action", (), 2),
    Exercise("check_minimum", 8, "check_minimum", (), 1),
    Exercise("check_maximum", 8, "check_maximum", (), 2),
    Exercise("odds_multiple", 8, "odds_multiple", (), 2),
    Exercise("fit_odds", 8, "fit_odds", (), 3),
    Exercise("check_allowed", 9, "check_allowed", (), 3),
    Exercise("BettingTable", 9, "BettingTable", (), 8),
    Exercise("next_point", 10, "next_point", (), 2),
    Exercise("Game", 10, "Game", (), 7),
    Exercise("HopBet", 11, "HopBet", (), 2),
    Exercise("SmallBet", 11, "SmallBet", (), 2),
    Exercise("my_bet", 11, "my_bet", (), 0),
    *lab.EXERCISES,
)

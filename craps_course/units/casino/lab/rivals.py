"""Five well-known ways to play. `bets` holds the student's classes."""

from typing import Any

from craps_course.units.casino.lab.seat import RULES, Seat

BASE_BET = 10
_FULL_ODDS = {4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}


def flat_pass(bets: Any, seat: Seat) -> None:
    if not seat.point:
        seat.bet(bets.PassLineBet(), BASE_BET)


def pass_with_odds(bets: Any, seat: Seat) -> None:
    if not seat.point:
        flat_pass(bets, seat)
    elif (line := seat.find(bets.PassLineBet())) and not line.odds_amount:
        # Odds in tens lose nothing to rounding, so they stay fair when chips run short.
        odds = min(BASE_BET * _FULL_ODDS[seat.point], seat.chips - seat.chips % 10)
        if odds:
            seat.bet(bets.PassLineBet(), 0, odds)


def dont_pass(bets: Any, seat: Seat) -> None:
    if not seat.point:
        seat.bet(bets.DontPassLineBet(), BASE_BET)


def iron_cross(bets: Any, seat: Seat) -> None:
    """Once there is a point, every roll but a 7 wins something."""
    if seat.point:
        for number, amount in ((5, BASE_BET), (6, 12), (8, 12)):
            bet = bets.PlaceBet(number)
            if not seat.find(bet):
                seat.bet(bet, amount)
        seat.bet(bets.FieldBet(), BASE_BET // 2)


def martingale(bets: Any, seat: Seat) -> None:
    """Doubles after each loss, for as long as the chips and the table's limit allow."""
    amount = min(max(BASE_BET, -2 * seat.last_pay), seat.chips, RULES.high_limit)
    if not seat.point and amount >= BASE_BET:
        seat.bet(bets.PassLineBet(), amount)


RIVALS = {
    "Flat pass": flat_pass,
    "Pass with odds": pass_with_odds,
    "Don't pass": dont_pass,
    "Iron cross": iron_cross,
    "Martingale": martingale,
}
NEEDS = ("PassLineBet", "DontPassLineBet", "PlaceBet", "FieldBet")

"""Substitutes, at the small tables, for the classes that later lessons build."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass(eq=False)
class Chips:
    """A wager that is always on, and has no odds. The student's functions do its sums."""

    pid: int
    bet: Any
    amount: int
    payout: Callable[[int, Any], int]
    vig: Callable[[int], int] | None
    odds_amount: int = 0
    override: bool | None = None

    def pay(self, table: Any, ratio: Any) -> int:
        won = self.payout(self.amount, ratio)
        if self.vig is None or won <= 0 or not self.bet.has_vig:
            return won
        return won - self.vig(min(won, self.amount))


@dataclass
class Tray:
    """Takes any bet at any time."""

    point_value: int = 0
    player_bets: list[Chips] = field(default_factory=list)
    vig_on_bet: bool = False

    def make_bet(self, new: Chips, can_press_main: bool = False) -> Chips:
        if new.bet.use_game_point and self.point_value:
            new.bet.point_marked(self.point_value)
        pile = {_pile(wager): wager for wager in self.player_bets}.get(_pile(new), new)
        if pile is new:
            self.player_bets.append(new)
        else:
            pile.amount += new.amount
        return pile


def deal(table: Any, roll: Any, callback: Callable[[Any, int], None]) -> None:
    """Asks each bet about a roll, until the student's `Game` can."""
    pays = [(wager, wager.bet.evaluate_roll(table, wager, roll)) for wager in table.player_bets]
    table.player_bets = [wager for wager, pay in pays if pay is None]
    number = roll.is_valid_point()
    for wager, pay in pays:
        if pay is not None:
            callback(wager, pay)
        elif number and wager.bet.has_point and not wager.bet.point_value:
            wager.bet.point_marked(number)
    ended = roll.roll_value() in (7, table.point_value)
    table.point_value = 0 if ended else table.point_value or number


def _pile(chips: Chips) -> tuple[int, type, str, int]:
    return chips.pid, type(chips.bet), chips.bet.name, chips.bet.point_value

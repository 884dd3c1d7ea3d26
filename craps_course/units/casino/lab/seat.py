"""One player's session, in which a strategy makes the bets."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from craps_course.units.casino.play.engine import Engine, HouseRules

RULES = HouseRules()
LONGEST_WAIT = 1000
"""Rolls allowed for the last bets to settle. One that is still up after that is handed back."""
_PID = 1


class Seat:
    """What a strategy is given before each roll. It shows the table, and takes bets."""

    __slots__ = ("_chips", "_game", "_last_pay", "_wager")

    def __init__(self, engine: Engine, game: Any, chips: int) -> None:
        self._game, self._wager = game, engine.names.PlayerBet
        self._chips, self._last_pay = chips, 0

    @property
    def point(self) -> int:
        """The table's point, or 0 on a come-out."""
        point: int = self._game.point_value
        return point

    @property
    def chips(self) -> int:
        """What the player has left, apart from the bets that are up."""
        return self._chips

    @property
    def last_pay(self) -> int:
        """The pay of the last bet that won or lost."""
        return self._last_pay

    def find(self, bet: Any) -> Any:
        """The player's wager on this bet, or None."""
        return self._game.find_bet(self._wager(_PID, _a_bet(bet), 0))

    def bet(self, bet: Any, amount: int, odds: int = 0) -> None:
        """Make the bet, if the player has the chips for it."""
        wager = self._wager(_PID, _a_bet(bet), amount, odds)
        if amount + odds <= self._chips:
            self._game.make_bet(wager)
            self._chips -= amount + odds


Strategy = Callable[[Seat], object]


class Session(NamedTuple):
    worth: list[int]
    """Chips held or bet, at the start and after each roll. The last is after all have settled."""
    wagered: int
    """The stakes of the bets that won or lost."""


def play(
    engine: Engine, strategy: Strategy, bankroll: int, rolls: int, dice: Iterator[Any]
) -> Session:
    """Plays one session. It runs the student's code, so call it inside `engine.live.call`."""
    game = engine.game(RULES)
    seat, worth = Seat(engine, game, bankroll), [bankroll]
    now, wagered = bankroll, 0

    def settle(wager: Any, pay: int) -> None:
        nonlocal now, wagered
        stake = wager.amount + wager.odds_amount
        seat._chips += stake + pay
        if pay:
            now, wagered, seat._last_pay = now + pay, wagered + stake, pay

    while len(worth) <= rolls and now:
        if not len(worth) % 50:
            engine.live.renew()
        strategy(seat)
        engine.shoot(game, next(dice), RULES.low_limit, settle)
        worth.append(now)
    for _ in range(LONGEST_WAIT):
        if seat.chips == now:
            break
        engine.shoot(game, next(dice), RULES.low_limit, settle)
    return Session(worth[:rolls] + [now] * max(1, rolls + 1 - len(worth)), wagered)


def _a_bet(bet: Any) -> Any:
    if isinstance(bet, type):
        raise TypeError(f"{bet.__name__} is a class. Put parentheses after it to make a bet")
    return bet

"""The student's classes, as the table and the lab call them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from craps_course.harness.live import Halted, LiveProgram
from craps_course.play.tables import Table
from craps_course.units.casino.play.spots import HOPS, SPOTS, Spot
from craps_course.units.casino.play.substitutes import Chips, Tray, deal
from craps_course.units.casino.play.tables import FULL, game_class, takes_bets
from craps_course.workbook import Work

Faces = tuple[int, int]
Callback = Callable[[Any, int], None]

HOUSE = 0
"""The `pid` of the house's own shooter, who keeps the dice moving when nobody bets the line."""
NO_LIMIT = 10**9
_PASS_LINE = Spot("pass_line")


@dataclass(frozen=True)
class HouseRules:
    low_limit: int = 5
    high_limit: int = 10_000
    high_center: int = 100
    max_odds: int = -2
    vig_on_bet: bool = False
    can_press_main: bool = False


class Engine:
    def __init__(self, work: Work, table: Table = FULL) -> None:
        self.work, self.table = work, table
        self.live = LiveProgram(work.program)
        self.names = self.live.names

    @cached_property
    def spots(self) -> tuple[Spot, ...]:
        """Those whose bets are written, and then the student's own inventions."""
        if not takes_bets(self.table):
            return ()
        written = [spot for spot in SPOTS if self.work.has(spot.maker)]
        if not game_class(self.table):
            return tuple(spot for spot in written if not spot.odds)
        return (*written, *self._custom_spots())

    def make(self, name: str, *args: object, **keywords: object) -> Any:
        if not hasattr(self.names, name):
            raise NameError(f"name {name!r} is not defined", name=name)
        return getattr(self.names, name)(*args, **keywords)

    def game(self, rules: HouseRules) -> Any:
        if not game_class(self.table):
            return Tray()
        limits = rules.low_limit, rules.high_limit, rules.high_center
        return self.make(game_class(self.table), *limits, rules.max_odds, rules.vig_on_bet)

    def wager(self, pid: int, spot: Spot, chips: int) -> Any:
        bet = self.make(spot.maker, *(spot.faces or filter(None, [spot.number])))
        if not game_class(self.table):
            vig = self.names.vig if self.work.has("vig") else None
            return Chips(pid, bet, chips, self.names.payout, vig)
        amounts = (0, chips) if spot.odds else (chips, 0)
        return self.make("PlayerBet", pid, bet, *amounts)

    def settle(self, game: Any, roll: Any, callback: Callback) -> None:
        if self.table is FULL:
            game.roll_complete(roll, callback)
        else:
            deal(game, roll, callback)

    def shoot(self, game: Any, roll: Any, stake: int, callback: Callback) -> None:
        """Settle a roll, with the house's shooter on the pass line if nobody else is."""
        if self.table is FULL and not any(wager.bet.use_game_point for wager in game.player_bets):
            game.make_bet(self.wager(HOUSE, _PASS_LINE, stake))

        def report(wager: Any, pay: int) -> None:
            if wager is not None and wager.pid != HOUSE:
                callback(wager, pay)

        self.settle(game, roll, report)

    def is_refusal(self, error: BaseException | None) -> bool:
        """Whether the engine raised this on purpose."""
        base = getattr(self.names, "CrapsError", None)
        return isinstance(base, type) and isinstance(error, base)

    def _custom_spots(self) -> Iterator[Spot]:
        if self.work.has("HopBet"):
            yield from HOPS
        if self.work.has("SmallBet"):
            yield Spot("small", custom="Small", made_by="SmallBet")
        if self.work.has("my_bet"):
            name = ""
            with suppress(Halted):  # The crash is shown when somebody makes the bet.
                name = self.live.call(lambda: str(self.make("my_bet").name))[:40].strip()
            yield Spot("my_bet", custom=name or "My bet", made_by="my_bet")

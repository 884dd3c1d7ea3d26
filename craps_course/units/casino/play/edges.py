"""The exact house edge of a spot, found by trying every roll on the student's engine."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from craps_course.harness import Run
from craps_course.harness.live import Halted
from craps_course.harness.values import snapshot
from craps_course.units.casino.play.engine import NO_LIMIT, Engine, Faces, HouseRules
from craps_course.units.casino.play.spots import Spot

Rolls = tuple[Faces, ...]

ROLLS = {(high, low): 1 + (high != low) for high in range(1, 7) for low in range(1, high + 1)}
"""Each different roll, and the ways in 36 that it can fall."""
STAKE = 120
"""No standard bet of this size loses anything to rounding."""
MAX_STAGES = 70
_LAY_WITH_VIG = {4: 41, 5: 31, 6: 25, 8: 25, 9: 31, 10: 41}


class Edges:
    """Works each one out when it is first asked for."""

    def __init__(self, engine: Engine, vig_on_bet: bool = False) -> None:
        self._engine = engine
        self._rules = HouseRules(1, NO_LIMIT, NO_LIMIT, vig_on_bet=vig_on_bet)
        self._known: dict[Spot, Fraction | None] = {}
        self._endless = False
        self.failures: dict[Spot, Run] = {}

    def of(self, spot: Spot) -> Fraction | None:
        """The share of its stake that a working bet loses on average. A push counts as a result.

        None if the bet crashes, which placing it will show, or if we cannot follow it.
        """
        if spot not in self._known and not self._endless:
            try:
                self._known[spot] = self._engine.live.call(lambda: self._edge(spot))
            except Halted as halted:
                self._known[spot], self.failures[spot] = None, halted.run
                self._endless = halted.run.crash is None  # So the other spots skip the wait.
        return self._known.get(spot)

    def _edge(self, spot: Spot) -> Fraction | None:
        if spot.odds:
            flat = _Trial(self._engine, self._rules, spot.flat, STAKE)
            start = () if spot.number else ((3, 1),)
            return (flat.mean_pay(start) - replace(flat, odds=STAKE).mean_pay(start)) / STAKE
        stake = STAKE
        if self._rules.vig_on_bet and spot.key in ("buy", "lay"):
            stake = 21 if spot.key == "buy" else _LAY_WITH_VIG[spot.number]
        trial = _Trial(self._engine, self._rules, spot, stake)
        return None if spot.custom and trial.follows_the_table() else -trial.mean_pay(()) / stake


@dataclass(frozen=True)
class _Trial:
    """A bet passes through stages, such as having no point and then having one."""

    engine: Engine
    rules: HouseRules
    spot: Spot
    stake: int
    odds: int = 0
    point: int = 4

    def mean_pay(self, start: Rolls) -> Fraction:
        stages, paths = [self._play(start)[1]], [start]
        rows: list[dict[int, Fraction]] = []
        for path in paths:  # It grows as new stages are found.
            self.engine.live.renew()
            row = {len(rows): Fraction(36), -1: Fraction(0)}
            for faces in ROLLS:
                net, stage = self._play((*path, faces))
                if net is not None:
                    row[-1] += ROLLS[faces] * net
                    continue
                if stage not in stages:
                    stages.append(stage)
                    paths.append((*path, faces))
                at = stages.index(stage)
                row[at] = row.get(at, Fraction(0)) - ROLLS[faces]
            if len(stages) > MAX_STAGES:
                raise ValueError("We cannot follow this bet.")
            rows.append(row)
        return _first_unknown(rows)

    def follows_the_table(self) -> bool:
        """Whether the table's point changes the bet, which then has no one edge."""
        other = replace(self, point=9)
        return any(self._play((faces,)) != other._play((faces,)) for faces in ROLLS)

    def _play(self, rolls: Rolls) -> tuple[int | None, Any]:
        """The net result if these rolls settle the bet. If not, the stage that they leave it at."""
        engine, nets = self.engine, []
        game, wager = self._place()

        def settle(settled: Any, pay: int) -> None:
            nets.append(pay + settled.amount - self.stake)  # A vig paid up front is gone.

        for faces in rolls:
            wager.odds_amount = self.odds if wager.bet.point_value else 0
            engine.shoot(game, engine.make("DiceRoll", *faces), 1, settle)
        if nets:
            return nets[0], None
        return None, _memory(wager.bet) if self.spot.custom else wager.bet.point_value

    def _place(self) -> tuple[Any, Any]:
        game, spot = self.engine.game(self.rules), self.spot
        # Nobody may bet straight onto a don't come's number, so it travels there.
        travels = spot.key == "dont_come" and spot.number
        wager = self.engine.wager(1, replace(spot, number=0) if travels else spot, self.stake)
        if not wager.bet.use_game_point:
            game.point_value = self.point
        wager = game.make_bet(wager)
        if travels:
            wager.bet.point_marked(spot.number)
        wager.override = True
        return game, wager


def _memory(bet: Any) -> Any:
    """All that a bet can remember: its attributes, and the closures of any that are functions."""
    kept = list(vars(bet).values())
    seen = set()
    for value in kept:  # It grows, since one function may wrap another.
        function = getattr(value, "func", value)
        for cell in getattr(function, "__closure__", None) or ():
            if id(cell) not in seen and cell.cell_contents is not bet:
                seen.add(id(cell))
                kept.append(cell.cell_contents)
    return snapshot([value for value in kept if not callable(value)])


def _first_unknown(rows: list[dict[int, Fraction]]) -> Fraction:
    """Solve one equation for each stage's mean pay. Key -1 is a row's right-hand side."""
    while len(rows) > 1:
        last, at = rows.pop(), len(rows)
        for row in (row for row in rows if at in row):
            share = row.pop(at) / last[at]
            row.update({k: row.get(k, 0) - share * v for k, v in last.items() if k != at})
    return rows[0][-1] / rows[0][0]

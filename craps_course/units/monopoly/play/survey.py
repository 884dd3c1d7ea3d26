"""Many games between automatic players, through the student's code."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from craps_course.harness import Program, Run
from craps_course.harness.live import Halted, LiveProgram
from craps_course.units.monopoly.play.match import Match
from craps_course.units.monopoly.play.position import Misplay, Plot, read_position
from craps_course.units.monopoly.play.record import MAX_MOVES, NAMES, Record, Seat
from craps_course.units.monopoly.play.tables import FULL


@dataclass
class Survey:
    landings: Counter[int] = field(default_factory=Counter)
    """Arrivals at each tile. Being sent to jail is an arrival there."""
    turns: list[int] = field(default_factory=list)
    """The length of each game."""
    wins: Counter[int] = field(default_factory=Counter)
    """By place in `reserves`."""
    failure: Run | Misplay | None = None
    """What stopped the survey in the game after those counted."""

    def rounds_to_repay(self, plots: Mapping[int, Plot], opponents: int) -> dict[int, float]:
        """Soonest first. A building that would have earned nothing is left out."""
        visits = {tile: opponents * self.landings[tile] / sum(self.turns) for tile in plots}
        income = {tile: visits[tile] * plot.rent for tile, plot in plots.items()}
        rounds = {tile: plots[tile].value / rent for tile, rent in income.items() if rent > 0}
        return dict(sorted(rounds.items(), key=lambda pair: pair[1]))


class _Counted(Match):
    def __init__(self, landings: Counter[int], *args: Any) -> None:
        super().__init__(*args)
        self._landings = landings
        self._tiles = [0] * len(self.record.seats)

    def look(self) -> None:
        if self.state is not None:
            tile = self.state.players[self.player].position
            if tile != self._tiles[self.player]:
                self._tiles[self.player] = tile
                self._landings[tile] += 1


def survey(
    program: Program,
    games: int,
    reserves: Sequence[int],
    seed: int | None = None,
    report: Callable[[int], None] = lambda _: None,
) -> Survey:
    """One player for each reserve. The seats are drawn afresh for each game."""
    found, chance = Survey(), Random(seed)
    seats = tuple(Seat(name, True) for name in NAMES[: len(reserves)])
    for done in range(games):
        order = chance.sample(range(len(seats)), len(seats))
        kept = {seat: reserves[player] for seat, player in enumerate(order)}
        record = Record(seats, chance.getrandbits(48))
        match = _Counted(found.landings, program, FULL, record, kept, MAX_MOVES)
        match.run()
        if match.winner is None:
            found.failure = match.failure or Misplay("A question was put to nobody at the table.")
            break
        found.turns.append(match.turn)
        found.wins[order[match.winner]] += 1
        report(done + 1)
    return found


def price_list(program: Program, level: int) -> dict[int, Plot] | Run | Misplay:
    """Every building at this level, as the student's methods price it, or how that failed."""
    live = LiveProgram(program)

    def price() -> dict[int, Plot]:
        state = live.names.render_game(list(NAMES), Random(0), str)
        for tile in read_position(state).plots:
            state.tiles[tile].building.level = level
        return read_position(state).plots

    try:
        return live.call(price)
    except Halted as halt:
        return halt.__cause__ if isinstance(halt.__cause__, Misplay) else halt.run

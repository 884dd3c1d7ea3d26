"""The experiments of the Monopoly unit. Each plays whole games by the student's code."""

from collections.abc import Sequence
from math import sqrt
from statistics import median

from craps_course.errors import CourseError
from craps_course.play.seeds import require_seed
from craps_course.ui.charts import bar_chart, ranking_chart
from craps_course.ui.lab.problems import checks_arguments, experiment, explaining_problems
from craps_course.ui.lab.progress_bar import progress_bar
from craps_course.ui.lab.requirements import not_yet, require_count, written_work
from craps_course.ui.messages import Message
from craps_course.units.monopoly import UNIT
from craps_course.units.monopoly.campus import TILE_TYPES
from craps_course.units.monopoly.lab.heat_picture import heat_picture
from craps_course.units.monopoly.play.autoplay import RESERVE
from craps_course.units.monopoly.play.blockers import blocker_of
from craps_course.units.monopoly.play.position import tile_name
from craps_course.units.monopoly.play.survey import Survey, price_list, survey
from craps_course.units.monopoly.play.tables import FULL
from craps_course.workbook import Work

MAX_GAMES = 20_000
TILES = range(len(TILE_TYPES))


@checks_arguments
def count_landings(games: int, *, players: int = 4, seed: int | None = None) -> dict[int, int]:
    """How often a token arrived on each tile, as a dictionary. It is empty if no game ended."""
    require_count("players", players, 5, least=2)
    with explaining_problems():
        found = _played(written_work(UNIT, FULL.needs), games, [RESERVE] * players, seed)
        Message(f"{games:,} games took {sum(found.turns):,} turns.", "quiet").say(
            f"The shortest took {min(found.turns):,}, the longest {max(found.turns):,}, "
            f"and the middle one {median(found.turns):,.0f}."
        ).show()
        return {tile: found.landings[tile] for tile in TILES}
    return {}


@experiment
def heat_map(counts: dict[int, int]) -> None:
    """Colour the board by a dictionary of tile numbers and counts."""
    _require_counts(counts)
    total = sum(counts.values())
    shares = {tile: counts.get(tile, 0) / total for tile in TILES}
    most, least = (_having(shares, pick(shares.values())) for pick in (max, min))
    headline = f"Of {total:,} landings, {most} had most and {least} fewest."
    if len(set(shares.values())) == 1:
        headline = f"Of {total:,} landings, every tile had the same number."
    Message(headline).chart(heat_picture(shares)).show()


def _having(shares: dict[int, float], share: float) -> str:
    tiles = [tile for tile in TILES if shares[tile] == share]
    return f"{len(tiles)} tiles" if tiles[1:] else tile_name(tiles[0])


@experiment
def payback(games: int, *, level: int = 1, players: int = 4, seed: int | None = None) -> None:
    """Rank the buildings by how many rounds their rent takes to repay their value."""
    require_count("level", level, 3)
    require_count("players", players, 5, least=2)
    work = written_work(UNIT, FULL.needs)
    found = _played(work, games, [RESERVE] * players, seed)
    plots = price_list(work.program, level - 1)
    if not isinstance(plots, dict):
        raise not_yet(blocker_of(work, plots))
    rounds = found.rounds_to_repay(plots, opponents=players - 1)
    if not rounds:
        raise CourseError("No building would have earned any rent. Try more games.")
    bars = {f"{tile_name(at)}, tile {at}: {count:.1f}": count for at, count in rounds.items()}
    chart = ranking_chart(bars, "; ".join(bars), title="Rounds to pay back")
    best, *_ = rounds
    message = Message(f"At level {level}, {tile_name(best)} paid back soonest.")
    message.chart(chart).say(
        f"A round is one turn for each of {players - 1} opponents, who always pay in full. "
        f"Luck alone can move a figure by about {2 / sqrt(found.landings[best]):.0%}."
    )
    if idle := [tile_name(tile) for tile in plots if tile not in rounds]:
        message.warning(f"These earned nothing: {', '.join(idle)}.")
    message.show()


@experiment
def tournament(reserves: Sequence[int], games: int, *, seed: int | None = None) -> None:
    """One player for each reserve, who buys or upgrades only if that much sanity would be left."""
    if not isinstance(reserves, list | tuple) or not 2 <= len(reserves) <= 5:
        raise CourseError("tournament needs a list of 2 to 5 reserves, such as [0, 100].")
    for reserve in reserves:
        require_count("A reserve", reserve, 1_000_000, least=0)
    wins = _played(written_work(UNIT, FULL.needs), games, reserves, seed).wins
    names = [f"{'ABCDE'[at]} keeps {reserve:,}" for at, reserve in enumerate(reserves)]
    shares = {name: wins[at] / games for at, name in enumerate(names)}
    results = ", ".join(f"{name}: {share:.0%}" for name, share in shares.items())
    chart = bar_chart(shares, results, y_title="Games won", y_format="{:.0%}")
    Message(f"Who won {games:,} games? {results}.").chart(chart).say(
        "The seats were drawn afresh for each game. Luck alone can move a share by up to "
        f"about {min(100 / sqrt(games), 100):.0f} percentage points."
    ).show()


def _played(work: Work, games: int, reserves: Sequence[int], seed: int | None) -> Survey:
    require_count("games", games, MAX_GAMES)
    require_seed(seed)
    with progress_bar("Games played", games) as on_progress:
        found = survey(work.program, games, reserves, seed, on_progress)
    if found.failure is not None:
        raise not_yet(
            blocker_of(work, found.failure), f"Game {len(found.turns) + 1} did not finish."
        )
    return found


def _require_counts(counts: object) -> None:
    if not isinstance(counts, dict):
        raise CourseError("heat_map needs a dictionary of tiles and counts, such as {0: 5, 1: 2}.")
    for tile, count in counts.items():
        require_count("A tile number", tile, TILES[-1], least=0)
        require_count(f"The count for tile {tile}", count, 10**15, least=0)
    if not any(counts.values()):
        raise CourseError("There are no landings to draw yet.")

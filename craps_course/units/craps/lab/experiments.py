"""The experiments of the odds lesson. Each plays by the student's functions and no others."""

from collections.abc import Callable, Iterable
from itertools import chain
from random import Random
from typing import Any

from craps_course.harness import Program
from craps_course.play.seeds import require_seed
from craps_course.ui.lab.function_source import with_function
from craps_course.ui.lab.problems import experiment
from craps_course.ui.lab.progress_bar import progress_bar
from craps_course.ui.lab.requirements import require_count, written_work
from craps_course.units.craps import UNIT
from craps_course.units.craps.lab import findings
from craps_course.units.craps.odds.bankrolls import Plan, play_night, system_of
from craps_course.units.craps.odds.exact import odds_of
from craps_course.units.craps.odds.simulation import play, win_rates
from craps_course.units.craps.odds.tabulation import (
    USUAL_NAMES,
    Names,
    asking,
    tabulate,
    total_chances,
)

Function = Callable[..., Any] | None

MAX_GAMES = 100_000_000
MAX_GAMES_EACH = 100_000
MAX_PLAYERS = 100_000
MAX_DOLLARS = 1_000_000_000


@experiment
def roll_chances(*, die: Function = None) -> None:
    """Chart the exact chance of each total of two of your dice."""
    program, names = _game(die, needed=("die", "add"))
    findings.of_totals(total_chances(program, names)).show()


@experiment
def exact_odds(
    *, die: Function = None, first_roll: Function = None, later_roll: Function = None
) -> None:
    """Work out the chance of winning, and the house edge. Each option is a house rule."""
    program, names = _game(die, first_roll, later_roll)
    findings.of_odds(odds_of(tabulate(program, names)), names).show()


@experiment
def simulate(
    games: int,
    *,
    die: Function = None,
    first_roll: Function = None,
    later_roll: Function = None,
    seed: int | None = None,
) -> None:
    """Play this many games and chart the share won. The same seed gives the same dice."""
    require_count("games", games, MAX_GAMES)
    require_seed(seed)
    program, names = _game(die, first_roll, later_roll)
    rules = tabulate(program, names)
    with progress_bar("Games played", games) as on_progress:
        counts = win_rates(play(rules, games, Random(seed)), games, on_progress)
    findings.of_games(counts, odds_of(rules), names).show()


@experiment
def casino_night(
    *,
    balance: int = 100,
    wager: int = 10,
    games: int = 100,
    players: int = 2000,
    system: Function = None,
    die: Function = None,
    first_roll: Function = None,
    later_roll: Function = None,
    seed: int | None = None,
) -> None:
    """Let each player play until they have had their games or lost their balance.

    `system(last_wager, won)` chooses each wager after the first, or 0 to go home.
    """
    _require_night(balance, wager, games, players)
    require_seed(seed)
    program, names = _game(die, first_roll, later_roll)
    rules = tabulate(program, names)
    endings = chain.from_iterable(play(rules, players * games, Random(seed)))
    name = ""
    if system is not None:
        program, name = with_function(program, system, "system")
    with asking(program, name) as choose, progress_bar("Players done", players) as on_progress:
        plan = Plan(balance, wager, games, system_of(choose) if name else None)
        night = play_night(plan, players, endings, on_progress)
    findings.of_night(night, odds_of(rules), names).show()


def _game(
    die: Function,
    first_roll: Function = None,
    later_roll: Function = None,
    needed: Iterable[str] = Names._fields,
) -> tuple[Program, Names]:
    """A copy of the student's program with their house rules added beside the graded ones."""
    work = written_work(UNIT, [getattr(USUAL_NAMES, job) for job in needed])
    program, names = work.program, USUAL_NAMES
    for job, function in {"die": die, "first_roll": first_roll, "later_roll": later_roll}.items():
        if function is not None:
            program, name = with_function(program, function, job)
            names = names._replace(**{job: name})
    return program, names


def _require_night(balance: int, wager: int, games: int, players: int) -> None:
    require_count("balance", balance, MAX_DOLLARS)
    require_count("wager", wager, balance)
    require_count("games", games, MAX_GAMES_EACH)
    require_count("players", players, min(MAX_PLAYERS, MAX_GAMES // games))

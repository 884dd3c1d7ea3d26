"""What every game's dashboard is built from. Nothing here knows any one game.

A unit's own package, `ui/<unit>/`, gives `dashboard(table, load, *, seed, replay)` and
`play_in_terminal(work, seed)`. One with several games lists them in `GAMES`, and its
`play_in_terminal` takes the name of one as well.
"""

import importlib
from types import ModuleType

from craps_course.errors import CourseError
from craps_course.units import load_unit


def game_of(unit: str) -> ModuleType:
    """The package that shows this unit's game."""
    return importlib.import_module(f"craps_course.units.{load_unit(unit).name}.view")


def chosen_table(unit: str, table: str | None) -> str | None:
    """What `--table` asked for, if the unit has such a game."""
    if table is None or table in (games := getattr(game_of(unit), "GAMES", ())):
        return table
    choice = f"Choose {' or '.join(games)}." if games else "It has one game, so leave --table out."
    raise CourseError(f'The {unit} unit has no table "{table}" to open. {choice}')

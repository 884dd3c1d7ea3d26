"""What every game's dashboard is built from. Nothing here knows any one game.

A unit's own package, `ui/<unit>/`, gives `dashboard(table, load, *, seed, replay)` and
`play_in_terminal(work, seed)`.
"""

import importlib
from types import ModuleType

from craps_course.units import load_unit


def game_of(unit: str) -> ModuleType:
    """The package that shows this unit's game."""
    return importlib.import_module(f"craps_course.ui.{load_unit(unit).name}")

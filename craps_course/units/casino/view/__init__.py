"""The casino dashboard, and the same table in a terminal."""

from collections.abc import Callable

import ipywidgets

from craps_course.checking import View
from craps_course.harness import Request
from craps_course.play.seeds import require_seed
from craps_course.units.casino.play.stand_in import find_table
from craps_course.units.casino.view.board import Board
from craps_course.units.casino.view.terminal import play_in_terminal
from craps_course.workbook import Work


def dashboard(
    table: str | None,
    load: Callable[[], Work],
    *,
    seed: int | None = None,
    replay: Request | None = None,
) -> ipywidgets.Widget:
    """A small table by name, or the full one. `replay` is for games that have a `main`."""
    require_seed(seed)
    return Board(find_table(table), load, seed)


VIEW = View(dashboard, play_in_terminal)

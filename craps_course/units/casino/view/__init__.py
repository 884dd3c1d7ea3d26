"""The casino dashboard, and the same table in a terminal."""

from collections.abc import Callable

import ipywidgets

from craps_course.checking import View
from craps_course.harness import Request
from craps_course.play.seeds import require_seed
from craps_course.units.casino.play.substitutes import find_table
from craps_course.units.casino.play.terminal import play_in_terminal
from craps_course.units.casino.view.dashboard import Dashboard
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
    return Dashboard(find_table(table), load, seed)


VIEW = View(dashboard, play_in_terminal)

"""The craps dashboard, and the same game in a terminal."""

from collections.abc import Callable

import ipywidgets

from craps_course.checking import View
from craps_course.harness import Request
from craps_course.play import terminal
from craps_course.play.seeds import require_seed
from craps_course.units.craps import UNIT
from craps_course.units.craps.play.tables import find_table
from craps_course.units.craps.view.dashboard import Dashboard
from craps_course.units.craps.view.projector import Projector
from craps_course.workbook import Work


def dashboard(
    table: str | None,
    load: Callable[[], Work],
    *,
    seed: int | None = None,
    replay: Request | None = None,
) -> ipywidgets.Widget:
    """A small table by name, or the full game, opened at the end of `replay` if one is given."""
    require_seed(seed)
    return Dashboard(find_table(table), load, seed, replay).widget


def projector(
    table: str | None, load: Callable[[], Work], *, seed: int | None
) -> ipywidgets.Widget:
    """The game with a teacher's tools beside it."""
    return Projector(find_table(table), load, seed).widget


def play_in_terminal(work: Work, seed: int) -> int:
    """The exit status of one sitting of the student's `main`."""
    return terminal.play(
        UNIT, work, Request("main", die="roll_die" if work.has("roll_die") else ""), seed
    )


VIEW = View(dashboard, play_in_terminal, projector)

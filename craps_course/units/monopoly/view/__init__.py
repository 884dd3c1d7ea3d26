"""The Monopoly dashboard, and the same game in a terminal."""

import sys
from collections.abc import Callable

import ipywidgets

from craps_course.checking import View
from craps_course.errors import CourseError
from craps_course.harness import Request
from craps_course.play import terminal
from craps_course.play.blockers import unwritten
from craps_course.play.seeds import require_seed
from craps_course.units.monopoly import UNIT
from craps_course.units.monopoly.play.tables import FULL, find_table
from craps_course.units.monopoly.play.text_game import CLOSING
from craps_course.units.monopoly.view.dashboard import Dashboard
from craps_course.workbook import Work

_IN_CONSOLE = """
def in_console(work, seed):
    from craps_course.units.monopoly.play.text_game import play_in_console

    play_in_console(work.render_game, work.game, seed, work.__builtins__["input"])
"""


def dashboard(
    table: str | None,
    load: Callable[[], Work],
    *,
    seed: int | None = None,
    replay: Request | None = None,
) -> ipywidgets.Widget:
    """A small table by name, or the full game. No check of this unit offers a `replay`."""
    require_seed(seed)
    return Dashboard(find_table(table), load, seed).widget


def play_in_terminal(work: Work, seed: int, table: str | None = None) -> int:
    """The exit status of one game through the student's `game`."""
    if find_table(table) is not FULL:
        raise CourseError("Only the full game of Monopoly plays in a terminal. Leave out --table.")
    if blocker := unwritten(UNIT, work, FULL.needs):
        print(blocker.text(), file=sys.stderr)
        return 1
    return terminal.play(UNIT, work, Request(scenario=_IN_CONSOLE, args=(seed,)), seed, CLOSING)


VIEW = View(dashboard, play_in_terminal)

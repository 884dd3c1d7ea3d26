"""The blackjack dashboard, and the same games in a terminal."""

from collections.abc import Callable

import ipywidgets

from craps_course.checking import View
from craps_course.harness import Request
from craps_course.play import terminal
from craps_course.play.seeds import require_seed
from craps_course.units.blackjack import UNIT
from craps_course.units.blackjack.play.tables import find_table
from craps_course.units.blackjack.view.dashboard import Dashboard
from craps_course.workbook import Work

_IN_TERMINAL = """
from craps_course.units.blackjack.play.text_game import play_table
def play(work, table, seed):
    play_table(table, vars(work), seed)
"""


def dashboard(
    table: str | None,
    load: Callable[[], Work],
    *,
    seed: int | None = None,
    replay: Request | None = None,
) -> ipywidgets.Widget:
    """A table by name, or the casino. No check of this unit has a sitting to `replay`."""
    require_seed(seed)
    return Dashboard(find_table(table), load, seed).widget


def play_in_terminal(work: Work, seed: int, table: str = "casino") -> int:
    """The exit status of one sitting of the student's `main`, or of their duels."""
    needed = "Duel" if table == "duel" else "main"
    return terminal.play(UNIT, work, Request(needed, (table, seed), _IN_TERMINAL), seed)


VIEW = View(dashboard, play_in_terminal, tables=("casino", "duel"))

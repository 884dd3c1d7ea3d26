"""Craps in a terminal."""

from craps_course.harness import Request
from craps_course.play import terminal
from craps_course.units.craps import UNIT
from craps_course.workbook import Work


def play_in_terminal(work: Work, seed: int) -> int:
    """The exit status of one sitting of the student's `main`."""
    return terminal.play(
        UNIT, work, Request("main", die="roll_die" if work.has("roll_die") else ""), seed
    )

"""Blackjack in a terminal."""

from craps_course.harness import Request
from craps_course.play import terminal
from craps_course.units.blackjack import UNIT
from craps_course.workbook import Work

_IN_TERMINAL = """
from craps_course.units.blackjack.play.text_game import play_table
def play(work, table, seed):
    play_table(table, vars(work), seed)
"""


def play_in_terminal(work: Work, seed: int, table: str = "casino") -> int:
    """The exit status of one sitting of the student's `main`, or of their duels."""
    needed = "Duel" if table == "duel" else "main"
    return terminal.play(UNIT, work, Request(needed, (table, seed), _IN_TERMINAL), seed)

"""Monopoly in a terminal."""

from craps_course.harness import Request
from craps_course.play import terminal
from craps_course.play.blockers import unwritten
from craps_course.units.monopoly import UNIT
from craps_course.units.monopoly.play.tables import FULL
from craps_course.units.monopoly.play.text_game import CLOSING
from craps_course.workbook import Work

_IN_TERMINAL = """
def in_console(work, seed):
    from craps_course.units.monopoly.play.text_game import play_in_console

    play_in_console(work.render_game, work.game, seed, work.__builtins__["input"])
"""


def play_in_terminal(work: Work, seed: int) -> int:
    """The exit status of one game through the student's `game`."""
    if blocker := unwritten(UNIT, work, FULL.needs):
        return terminal.report(blocker)
    return terminal.play(UNIT, work, Request(scenario=_IN_TERMINAL, args=(seed,)), seed, CLOSING)

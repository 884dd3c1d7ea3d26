"""Why a game of Monopoly has stopped, in the student's terms."""

from craps_course.harness import Run
from craps_course.play.trouble import Trouble, breakdown
from craps_course.units.monopoly import UNIT
from craps_course.units.monopoly.play.position import Misplay
from craps_course.workbook import Work


def trouble_of(work: Work, failure: Run | Misplay) -> Trouble:
    if isinstance(failure, Misplay):
        advice = "Run progress() to see which of your checks does not pass yet."
        return Trouble("The table cannot go on from here.", advice, str(failure))
    if failure.outcome == "wants_input":
        advice = "Every question goes through state.ask, so that buttons can answer it too."
        line = work.program.line(failure.place)
        return Trouble("Your code calls input.", advice, place=failure.place, code=line)
    return breakdown(UNIT, work, failure) or Trouble("Your program stopped early.")

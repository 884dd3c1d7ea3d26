"""Why a game of Monopoly has stopped, in the student's terms."""

from craps_course.harness import Run
from craps_course.play.blockers import Blocker, run_blocker
from craps_course.units.monopoly import UNIT
from craps_course.units.monopoly.play.position import Misplay
from craps_course.workbook import Work


def blocker_of(work: Work, failure: Run | Misplay) -> Blocker:
    if isinstance(failure, Misplay):
        advice = "Run progress() to see which of your checks does not pass yet."
        return Blocker("The table cannot go on from here.", advice, str(failure))
    if failure.outcome == "wants_input":
        advice = "Every question goes through state.ask, so that buttons can answer it too."
        line = work.program.line(failure.place)
        return Blocker("Your code calls input.", advice, place=failure.place, code=line)
    return run_blocker(UNIT, work, failure) or Blocker("Your program stopped early.")

"""What an experiment must have before it starts: the student's functions, and sensible numbers."""

from collections.abc import Collection
from functools import partial

from craps_course.checking import Fact, NotYet, Problem, Unit
from craps_course.checking.readiness import unready
from craps_course.checking.waiting import lending_offer
from craps_course.errors import CourseError
from craps_course.ladder.borrowing import borrowed_note
from craps_course.play.blockers import Blocker
from craps_course.ui.lab.problems import find_suspect
from craps_course.ui.lab.suspects import first_suspect
from craps_course.ui.messages import notice
from craps_course.ui.notebook.grading_mode import grading_mode
from craps_course.ui.notebook.session import current
from craps_course.workbook import Work


def work_for_lab(unit: Unit, needed: Collection[str]) -> Work:
    """The student's work as it is played, after a note of anything borrowed."""
    session = current()
    work = session.work_with_borrowed(extras=True)
    if work.borrowed:
        notice("", borrowed_note(session.unit, work.borrowed), tone="quiet").show()
    if not grading_mode():
        # A house rule is meant to differ from the checks, so it is left out of this.
        plain = session.work_with_borrowed(extras=False)
        find_suspect.set(partial(first_suspect, unit, plain, tuple(needed)))
    return work


def written_work(unit: Unit, needed: Collection[str]) -> Work:
    """The student's work, once it has these exercises in a shape that can be called."""
    work = work_for_lab(unit, needed)
    exercises = [unit.exercise(name) for name in needed]
    if missing := [exercise for exercise in exercises if not work.has(exercise.id)]:
        listed = ", ".join(f"{exercise.id} (lesson {exercise.lesson})" for exercise in missing)
        advice = "Get each one's check to pass in its lesson, save, then run this cell again."
        offer = lending_offer((exercise.id for exercise in missing), work.lendable)
        advice = f"{advice} {offer}".strip()
        raise NotYet(Problem(f"This plays by your own code, and it needs {listed}.", (), advice))
    if problem := next(filter(None, (unready(exercise, work) for exercise in exercises)), None):
        raise NotYet(problem)
    return work


def not_yet(blocker: Blocker, lead: str = "") -> NotYet:
    """Turns the reason that a game stopped into a problem for an experiment to raise."""
    facts = [Fact(name, f"lesson {lesson.number}") for name, lesson in blocker.missing]
    facts += [Fact("Python said", blocker.error, quoted=True)] if blocker.error else []
    rule = f"{lead} {blocker.title}".strip()
    advice = blocker.advice
    if blocker.error and blocker.place is None:
        advice = "One of your functions gave back a wrong value. Run progress() to see which."
    return NotYet(Problem(rule, tuple(facts), advice, place=blocker.place, code=blocker.code))


def require_count(name: str, value: object, most: int, least: int = 1) -> None:
    if type(value) is not int or not least <= value <= most:
        raise CourseError(f"{name} must be a whole number from {least} to {most:_}, not {value!r}.")

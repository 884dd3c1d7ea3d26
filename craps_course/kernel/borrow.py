"""`borrow`: lends our answer, so that one gap does not hold up the rest of a unit."""

from IPython.core.getipython import get_ipython

from craps_course.checking import Exercise
from craps_course.errors import CourseError
from craps_course.ladder.answers import read_answers
from craps_course.ladder.borrowing import borrow_for, borrowed_note, needed_for, own_passes
from craps_course.ui.messages import Message, notice, shows_errors
from craps_course.ui.notebook.binding import bind_earlier_work
from craps_course.ui.notebook.grading_mode import grading_mode
from craps_course.ui.notebook.session import Session, current


@shows_errors
def borrow(name: object = None, *unwanted: object) -> None:
    """Use our version of an exercise until yours passes, as in `borrow("calc_score")`."""
    session = current()
    if grading_mode():
        notice("Nothing is borrowed while a notebook is being marked.", tone="quiet").show()
    else:
        _borrow(session, session.exercise(None if unwanted else name, "borrow")).show()


def _borrow(session: Session, exercise: Exercise) -> Message:
    unit, name = session.unit, exercise.id
    if exercise.extra:
        raise CourseError(f'The game runs without {name}. For help with it, run hint("{name}").')
    if own_passes(unit, exercise, session.work_with_borrowed(judging=exercise)):
        return notice(f"Your own {name} passes, so there is no need to borrow.", tone="good")
    answers = read_answers(session.folder)
    if name not in answers:
        return notice(
            f"Sorry: the answer to {name} has not been released, so we cannot lend it.",
            f'You are not out of help. Each time that you run hint("{name}") it goes a step '
            "further, and its last step writes a message to your teacher for you.",
            "Meanwhile, later checks still try whatever does not need it.",
        )
    already = session.work_with_borrowed().borrowed
    work = borrow_for(unit, session.work(), session.folder, exercise)
    shell = get_ipython()
    failures = bind_earlier_work(session, work, shell.user_ns) if shell else []
    message = notice(
        f"You have borrowed our {name}.",
        "Later checks, labs and the table will use it. It earns no marks, so come back to it: "
        "yours takes over as soon as it passes.",
        tone="good",
    )
    needed = needed_for(unit, exercise, answers)
    if too := [other.id for other in needed if other.id in {*work.borrowed} - {*already}]:
        message.say(f"It cannot run without {', '.join(too)}, which we have lent you too.")
    for other in needed:
        if other.id not in work.borrowed and not own_passes(unit, other, work):
            message.warning(
                f"It needs your {other.id}, from lesson {other.lesson}, which is not released. "
                f'Get check("{other.id}") to pass first.'
            )
    return message.say(*failures).small_print(borrowed_note(unit, work.borrowed))

"""`quiz`: questions on the student's own code, for no marks."""

import secrets
from functools import partial

from craps_course.ladder.borrowing import own_passes
from craps_course.ui.messages import notice, shows_errors
from craps_course.ui.notebook.grading_mode import grading_mode
from craps_course.ui.notebook.session import current

ON_THIS_LESSON = 3


@shows_errors
def quiz(name: object = None, *unwanted: object) -> None:
    """Answer a few questions on the code that you have finished, or on one exercise by name."""
    # Every set-up cell imports this module, and these are slow to load.
    from craps_course.questions.paper import USUAL_COUNT, make_paper
    from craps_course.ui.notebook.quiz import quiz_message

    session = current()
    if grading_mode():
        return notice("The quiz is left out while a notebook is being marked.", tone="quiet").show()
    unit, work = session.unit, session.work()
    ask = partial(
        make_paper,
        unit,
        work,
        seed=secrets.token_hex(8),
        wanted=lambda exercise: own_passes(unit, exercise, work),
    )
    if name is None:
        latest = [exercise for exercise in unit.exercises if exercise.lesson == session.lesson]
        questions = ask(latest, count=ON_THIS_LESSON)
        questions += ask(session.earlier, count=USUAL_COUNT - len(questions))
    else:
        exercise = session.exercise(None if unwanted else name, "quiz")
        questions = ask([exercise], count=ON_THIS_LESSON)
    if questions:
        return quiz_message(questions).show()
    notice(
        "There is nothing to ask about yet.",
        "A question needs a function of your own that passes its check, works something out, "
        "and is short enough to follow by hand. Come back when you have written a little more.",
    ).show()

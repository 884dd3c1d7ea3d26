"""`hint`: one more step towards an answer each time that it is run."""

from craps_course.ui.messages import Message, shows_errors
from craps_course.ui.notebook.session import current


@shows_errors
def hint(name: object = None, *unwanted: object) -> None:
    """Show the next hint for an exercise, as in `hint("roll_die")`."""
    session = current()
    exercise = session.exercise(None if unwanted else name, "hint")
    session.hints_given[exercise.id] += 1
    # Running a cell again wipes its output, so the earlier hints are repeated.
    given = exercise.hints[: session.hints_given[exercise.id]]
    headline = f"Hint {len(given)} of {len(exercise.hints)} for {exercise.id}"
    lines = [f"{number}. {text}" for number, text in enumerate(given, start=1)]
    if len(given) < len(exercise.hints):
        footer = "Try that first. Run this cell again for the next hint."
    else:
        footer = f'That is every hint. check("{exercise.id}") shows a case to work through by hand.'
    Message(headline).say(*lines).small_print(footer).show()

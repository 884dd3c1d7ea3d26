"""`dashboard` and `hand_in`: the commands that show widgets."""

from functools import partial
from typing import Any

from craps_course.ui.dashboard import view_of
from craps_course.ui.messages import notice, show, shows_errors
from craps_course.ui.notebook.grading_mode import grading_mode
from craps_course.ui.notebook.reopening import with_reopening_note
from craps_course.ui.notebook.session import current


@shows_errors
def dashboard(table: str | None = None, *, seed: int | None = None) -> None:
    """Play through your own functions: the whole game, or a lesson's small table."""
    session = current()
    if grading_mode():
        show(notice("The table is left out while a notebook is being marked.", tone="quiet"))
    else:
        load = partial(session.work_with_borrowed, extras=True)
        made = view_of(session.unit).dashboard(table, load, seed=seed)
        show(with_reopening_note(made, "to open the table"))


@shows_errors
def hand_in() -> Any:
    """Pack your saved notebooks for handing in."""
    if grading_mode():
        return show(notice("Nothing is packed while a notebook is being marked.", tone="quiet"))
    from craps_course.ui.notebook import hand_in as buttons  # Slow to import.

    return with_reopening_note(buttons.hand_in(), "to download your work")

"""Finds the running unit's pictures and dashboard."""

import difflib
import inspect
from typing import Any

from craps_course.errors import CourseError
from craps_course.ui.cards import Html, kindly, notice, show
from craps_course.ui.dashboard import view_of
from craps_course.ui.notebook.grading_mode import grading_mode
from craps_course.ui.notebook.session import current


@kindly
def picture(name: str = "", *args: object) -> None:
    """Draw one of the unit's pictures."""
    pictures = current().unit.pictures
    if not isinstance(name, str) or name not in pictures:
        close = difflib.get_close_matches(str(name), pictures, n=1)
        guess = f'Did you mean "{close[0]}"?' if close else f"There are: {', '.join(pictures)}."
        raise CourseError(f'There is no picture "{name}". {guess}')
    try:
        svg = pictures[name](*args)
    except (TypeError, ValueError, LookupError):
        wanted = ", ".join(inspect.signature(pictures[name]).parameters) or "only its name"
        raise CourseError(f'The picture "{name}" cannot show that. It takes: {wanted}.') from None
    # Inline, and not as an image, so that it can take the theme's colours.
    show(Html(f"[Picture: {name}]", f'<div class="mathjax_ignore tex2jax_ignore">{svg}</div>'))


@kindly
def dashboard(table: str | None = None, *, seed: int | None = None) -> None:
    """Play through your own functions: the whole game, or a lesson's small table."""
    session = current()
    if grading_mode():
        show(notice("The table is left out while a notebook is being marked.", tone="quiet"))
    else:
        show(view_of(session.unit).dashboard(table, lambda: session.work(extras=True), seed=seed))


@kindly
def hand_in() -> Any:
    """Pack your saved notebooks for handing in."""
    if grading_mode():
        return show(notice("Nothing is packed while a notebook is being marked.", tone="quiet"))
    from craps_course.ui.notebook import hand_in as buttons  # Slow to import.

    return buttons.hand_in()

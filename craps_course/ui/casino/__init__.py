"""The casino dashboard, and the same table in a terminal."""

from collections.abc import Callable

import ipywidgets

from craps_course.errors import CourseError
from craps_course.harness import Request
from craps_course.ui.casino.board import Board
from craps_course.ui.casino.terminal import play_in_terminal
from craps_course.workbook import Work

__all__ = ["dashboard", "play_in_terminal"]


def dashboard(
    table: str | None,
    load: Callable[[], Work],
    *,
    seed: int | None = None,
    replay: Request | None = None,
) -> ipywidgets.Widget:
    """The table. `replay` is for games with a `main`, which this one lacks."""
    if table is not None:
        raise CourseError("The casino has one table. Open it with dashboard().")
    if seed is not None and type(seed) is not int:
        raise CourseError(f"A seed is a whole number, such as 42, and not {seed!r}.")
    return Board(load, seed)

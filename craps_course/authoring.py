"""What an instructor imports to write a unit, an exercise, a hidden test or a drawn table."""

from typing import Any

from craps_course.checking import Exercise, Lesson, Part, Unit
from craps_course.checking.adjustments import add_to
from craps_course.checking.answers import hidden
from craps_course.play.game_state import GameState
from craps_course.ui.dashboard.console_felt import Bar, felt

__all__ = [
    "Bar",
    "Exercise",
    "GameState",
    "Lesson",
    "Part",
    "Unit",
    "add_to",
    "configure_nbgrader",
    "felt",
    "hidden",
]


def configure_nbgrader(config: Any) -> None:
    """Let stock nbgrader mark with the course's checks. Call it in `nbgrader_config.py`."""
    # A student's kernel imports this module too, and may have no nbgrader.
    from craps_course.teach.stock import configure

    configure(config)

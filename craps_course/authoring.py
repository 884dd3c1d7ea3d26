"""What an instructor imports to write a unit, an exercise, a hidden test or a drawn table."""

from craps_course.checking import Exercise, Lesson, Part, Unit
from craps_course.checking.adjustments import add_to
from craps_course.checking.answers import hidden
from craps_course.play.game_state import GameState
from craps_course.ui.dashboard.console_felt import Bar, felt

__all__ = ["Bar", "Exercise", "GameState", "Lesson", "Part", "Unit", "add_to", "felt", "hidden"]

"""What an instructor imports to write a unit, an exercise or a hidden test."""

from craps_course.checking import Exercise, Lesson, Part, Unit
from craps_course.checking.answers import hidden

__all__ = ["Exercise", "Lesson", "Part", "Unit", "hidden"]

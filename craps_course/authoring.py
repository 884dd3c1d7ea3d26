"""What an instructor imports to write an exercise or a hidden test."""

from craps_course.checking import Exercise, Part
from craps_course.checking.answers import hidden

__all__ = ["Exercise", "Part", "hidden"]

"""Exercises, their checks and mistakes, and the results and messages that come of them."""

from craps_course.checking.answers import Answers, load_answers
from craps_course.checking.exercise import Exercise, Part
from craps_course.checking.marker import Marker
from craps_course.checking.problem import CannotTell, Fact, Figure, NotYet, Problem, Rank
from craps_course.checking.result import PartResult, Result, Status
from craps_course.checking.subject import Subject
from craps_course.checking.trial import Trial
from craps_course.checking.unit import Lesson, Unit, View

__all__ = [
    "Answers",
    "CannotTell",
    "Exercise",
    "Fact",
    "Figure",
    "Lesson",
    "Marker",
    "NotYet",
    "Part",
    "PartResult",
    "Problem",
    "Rank",
    "Result",
    "Status",
    "Subject",
    "Trial",
    "Unit",
    "View",
    "load_answers",
]

"""Judges `main()` by what it does, with a simulated player and a referee.

The `QuestionReader` works out what each question is for, the player answers from a `Sitting`,
and the `Referee` follows the events and notes each `Fault`.
"""

from craps_course.units.craps.judge.faults import Fault
from craps_course.units.craps.judge.player import learn_usual_questions
from craps_course.units.craps.judge.question import Question, Role
from craps_course.units.craps.judge.reader import QuestionReader
from craps_course.units.craps.judge.referee import Referee
from craps_course.units.craps.judge.sittings import Game, Sitting
from craps_course.units.craps.judge.verdict import judge

__all__ = [
    "Fault",
    "Game",
    "Question",
    "QuestionReader",
    "Referee",
    "Role",
    "Sitting",
    "judge",
    "learn_usual_questions",
]

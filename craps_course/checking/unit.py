"""A game's lessons and exercises, and how it is drawn, played and exported."""

import difflib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, NamedTuple

from craps_course.checking.exercise import Exercise
from craps_course.errors import CourseError


class Lesson(NamedTuple):
    number: int
    file: str
    title: str


@dataclass(frozen=True)
class View:
    """How a game is played, by a unit that has more than the console dashboard."""

    dashboard: Callable[..., Any]
    """`(table, load, *, seed, replay)` gives a widget. `load()` reads the student's work."""
    terminal: Callable[..., int]
    """`(work, seed)`, and the table if one was chosen, plays as text and gives an exit status."""
    projector: Callable[..., Any] | None = None
    """`(table, load, *, seed)` gives a teacher's dashboard, if that differs."""
    tables: tuple[str, ...] = ()
    """The whole games that `--table` may choose between."""


@dataclass(frozen=True)
class Unit:
    """One game, and all that the rest of the course may know of it."""

    name: str
    title: str
    lessons: Sequence[Lesson]
    exercises: Sequence[Exercise]
    """In the order in which they are taught."""
    _: KW_ONLY
    pictures: Mapping[str, Callable[..., str]] = field(default_factory=dict)
    """Functions that give SVG text, under the names that `picture` takes."""
    draw: Callable[[Any], str] | None = None
    """Gives the table of the console dashboard, from the state of the game."""
    view: Callable[[], View] | None = None
    """Gives a dashboard of the unit's own. It is a function so that grading imports no widgets."""
    ending: str = ""
    """The code that starts an exported game, if that is not a call of `main()`."""
    taught_in: Mapping[str, tuple[int, str]] = field(default_factory=dict)
    """For the class report: the lesson and heading that deal with a mistake, by its id."""

    @property
    def graded(self) -> tuple[Exercise, ...]:
        return tuple(exercise for exercise in self.exercises if exercise.points)

    @property
    def names(self) -> tuple[str, ...]:
        """Every definition to look for in a student's work."""
        return tuple(dict.fromkeys(name for each in self.exercises for name in each.names))

    def exercise(self, exercise_id: str) -> Exercise:
        by_id = {exercise.id: exercise for exercise in self.exercises}
        if exercise_id not in by_id:
            close = difflib.get_close_matches(exercise_id, by_id, n=1)
            guess = f'Did you mean "{close[0]}"?' if close else f"It has: {', '.join(by_id)}."
            raise CourseError(f'The {self.name} unit has no exercise "{exercise_id}". {guess}')
        return by_id[exercise_id]

    def lesson(self, number: int) -> Lesson:
        for lesson in self.lessons:
            if lesson.number == number:
                return lesson
        raise CourseError(f"The {self.name} unit has no lesson {number}.")

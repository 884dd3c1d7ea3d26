"""A game's lessons and exercises, and how it is drawn, played and exported."""

import difflib
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, NamedTuple

from craps_course.checking.exercise import Exercise
from craps_course.errors import CourseError


class Lesson(NamedTuple):
    number: int
    file: str
    title: str

    @property
    def full_stop(self) -> str:
        """What closes a sentence that ends in the title, which may be a question."""
        return "" if self.title.endswith(("?", "!", ".")) else "."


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
    """Gives the console dashboard's table as SVG text, from a `GameState`."""
    view: Callable[[], View] | None = None
    """Gives a dashboard of the unit's own. It is a function so that grading imports no widgets."""
    ending: str = ""
    """The code that starts an exported game, if that is not a call of `main()`."""
    taught_in: Mapping[str, tuple[int, str]] = field(default_factory=dict)
    """For the class report: the lesson and heading that deal with a mistake, by its id."""
    out: tuple[int, ...] = ()
    """The lessons that a student is judged on so far, if not all. Set by `with_lessons_out`."""

    def __post_init__(self) -> None:
        require_unit_name(self.name)
        _require_lessons(self.lessons)
        object.__setattr__(self, "lessons", tuple(sorted(self.lessons)))
        _require_exercises(self.exercises, {lesson.number for lesson in self.lessons})
        in_order = sorted(self.exercises, key=lambda exercise: exercise.lesson)
        object.__setattr__(self, "exercises", tuple(in_order))
        if not all(map(callable, [*dict(self.pictures).values(), *filter(None, [self.draw])])):
            raise CourseError("draw and each picture must be a function. Leave off its ().")

    @property
    def graded(self) -> tuple[Exercise, ...]:
        return tuple(exercise for exercise in self.exercises_out if exercise.points)

    @property
    def exercises_out(self) -> tuple[Exercise, ...]:
        return tuple(exercise for exercise in self.exercises if self.is_out(exercise.lesson))

    def is_out(self, lesson: int) -> bool:
        return not self.out or lesson in self.out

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


def require_unit_name(name: object) -> None:
    """It has to serve as a folder, a settings table and an nbgrader assignment."""
    if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
        raise CourseError(
            f"{name!r} cannot name a unit. Use up to 40 small letters, digits and underscores, "
            "starting with a letter, as in connect_4."
        )


def _require_lessons(lessons: Sequence[Lesson]) -> None:
    example = 'Lesson(1, "01_dice.ipynb", "Dice")'
    _require_list(lessons, Lesson, f"lessons must be a list such as [{example}]")
    for lesson in lessons:
        typed = [*map(type, lesson)] == [int, str, str] and 0 <= lesson.number <= 999
        if not typed or not re.fullmatch(r"[^./\\][^/\\]*\.ipynb", lesson.file):
            raise CourseError(f"{lesson} needs a number, a notebook's name and a title: {example}")
    _refuse_repeats("lessons have the number", [lesson.number for lesson in lessons])
    _refuse_repeats("lessons have the file", [lesson.file for lesson in lessons])


def _require_exercises(exercises: Sequence[Exercise], lessons: set[int]) -> None:
    _require_list(exercises, Exercise, "exercises must be a list of what Exercise(...) gives")
    _refuse_repeats("exercises have the id", [exercise.id for exercise in exercises])
    for exercise in exercises:
        if exercise.lesson not in lessons:
            raise CourseError(
                f"{exercise.id} is in lesson {exercise.lesson!r}, and no Lesson has that number."
            )
        if not all(0 <= part.points < 1e9 for part in exercise.parts.values()):
            raise CourseError(f"The points of {exercise.id} must be 0 or more.")
        for field_name in ("parameters", "names", "uses"):
            if isinstance(text := getattr(exercise, field_name), str):
                raise CourseError(
                    f'{field_name} of {exercise.id} must be a tuple. Add a comma: ("{text}",)'
                )


def _require_list(items: object, kind: type, wanted: str) -> None:
    listed = items if isinstance(items, list | tuple) else ()
    if not listed or not all(isinstance(item, kind) for item in listed):
        raise CourseError(f"A unit's {wanted}.")


def _refuse_repeats(what: str, values: Sequence[object]) -> None:
    value, count = Counter(values).most_common(1)[0]
    if count > 1:
        raise CourseError(f"{count} {what} {value}. Give each its own.")

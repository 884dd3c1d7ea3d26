"""What a run asks of its workers and what they answer. All of it can be pickled."""

import hashlib
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import craps_course
from craps_course.catalog import load_unit
from craps_course.checking import Answers, Exercise, Unit
from craps_course.checking.adjustments import with_points
from craps_course.edition import Edition
from craps_course.errors import CourseError
from craps_course.lesson_lists import lessons_in_words, name_lessons
from craps_course.limits import DEFAULT_LIMITS, Limits
from craps_course.questions.question import Question as QuizQuestion
from craps_course.teach.bundling import answer_files
from craps_course.teach.grade.record import Record
from craps_course.teach.grade.submission import File
from craps_course.teach.marking.questions import Question

PACKAGE = Path(craps_course.__file__).parent


@dataclass(frozen=True)
class Task:
    """What is the same for every student of a run."""

    unit: str
    solutions: Path
    lessons: tuple[int, ...] = ()
    """Empty for the whole unit."""
    limits: Limits = DEFAULT_LIMITS
    private: tuple[Path, ...] = ()
    """Folders besides the solutions that students' code must be unable to read."""
    edition: Edition = field(default_factory=Edition)
    """The course's title and points, from the instructor's settings."""
    questions: tuple[Question, ...] = ()
    """All of the unit's, where there are people to mark them."""

    def title(self, unit: Unit) -> str:
        return f"{unit.title}, {lessons_in_words(self.lessons)}" if self.lessons else unit.title

    def load_unit(self) -> Unit:
        return with_points(load_unit(self.unit, self.solutions / self.unit), self.edition.points)

    def exercises(self, unit: Unit) -> tuple[Exercise, ...]:
        lessons = [unit.lesson(number).number for number in self.lessons]
        chosen = tuple(
            exercise for exercise in unit.graded if not lessons or exercise.lesson in lessons
        )
        if not chosen and not self.asked:
            raise CourseError(f"Nothing is graded in lessons {name_lessons(self.lessons)}.")
        return chosen

    @property
    def asked(self) -> tuple[Question, ...]:
        """The questions that count in this run."""
        return tuple(
            question
            for question in self.questions
            if question.points and (not self.lessons or question.lesson in self.lessons)
        )

    def graded(self, unit: Unit) -> tuple[Exercise, ...]:
        """The exercises and the questions together, in the order of the results."""
        everything = (*self.exercises(unit), *self.asked)
        return tuple(sorted(everything, key=lambda exercise: exercise.lesson))

    @property
    def label(self) -> str:
        """Such as `craps` or `craps-1-3`."""
        return f"{self.unit}-{name_lessons(self.lessons)}" if self.lessons else self.unit

    def fingerprint(self, answers: Answers) -> str:
        """Changes with anything but the work that could change a mark."""
        cells = [
            (cell.source, cell.role) for document in answers.documents for cell in document.cells
        ]
        files = answer_files(self.solutions, self.unit).items()
        beside = [(name, content) for name, content in files if not name.endswith(".ipynb")]
        points = sorted(self.edition.points.items())
        written = [question for question in self.asked if question.kind != "quiz"]
        return _digest(cells, beside, self.limits, points, written, code_version())


class Job(NamedTuple):
    """One student's files. It carries their content, so a worker needs no shared disk."""

    student_id: str
    files: tuple[File, ...]
    known: str = ""
    """The fingerprint of the work that was last graded under these tests."""
    refused: tuple[str, ...] = ()
    """Why anything that may hold work is not among the files."""


class Outcome(NamedTuple):
    student_id: str
    record: Record | None
    """None if the work is as the job knew it."""
    fingerprint: str = ""
    """Empty if the grading itself failed, so that the next run tries again."""
    missing: tuple[str, ...] = ()
    """The protections that were off."""
    paper: tuple[QuizQuestion, ...] = ()
    """For `quiz`, in place of marks."""


Executor = Callable[[Task, Iterable[Job]], Iterator[Outcome]]
"""Gives one outcome for each job, in any order. It draws jobs only as it has room for them."""


def code_version() -> str:
    """Changes with Python's version and with any module of ours, since most can reach a mark."""
    paths = sorted(PACKAGE.rglob("*.py"))
    return _digest([path.read_bytes().splitlines() for path in paths], sys.version_info[:2])


def _digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()

"""The lesson that this kernel is running, and the student's work as it stands now."""

import os
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from craps_course.checking import Exercise, Unit
from craps_course.checking.waiting import lending_offer
from craps_course.errors import CourseError
from craps_course.ladder.answers import read_answers
from craps_course.ladder.borrowing import with_borrowed
from craps_course.ui.notebook.browser import request_id
from craps_course.ui.notebook.grading_mode import grading_mode
from craps_course.ui.notebook.live import LiveCells
from craps_course.workbook import Document, Work, arrange, read_documents, resolve


@dataclass
class Session:
    unit: Unit
    lesson: int
    folder: Path
    live: LiveCells = field(default_factory=LiveCells)
    hints_given: Counter[str] = field(default_factory=Counter)
    _read: tuple[str, list[Document], list[str]] = field(default=("", [], []), init=False)

    def saved(self) -> tuple[list[Document], list[str]]:
        """The unit's files, later ones winning, with notes on any unreadable or duplicate ones."""
        request = request_id()
        # In a browser each look at a file is slow, so a cell or a click looks only once.
        if not request or request != self._read[0]:
            self._read = (request, *read_documents(self.folder))
        _, documents, unreadable = self._read
        ordered, choices = arrange(documents, self.unit.name)
        return ordered, [*unreadable, *choices]

    def notebook(self, saved: list[Document]) -> Document | None:
        """The saved form of the notebook that is running."""
        versions = [document for document in saved if document.lesson == self.lesson]
        opened = Path(os.environ.get("JPY_SESSION_NAME", "")).name
        named = [document for document in versions if document.name == opened]
        return (named or versions)[-1] if versions else None

    def work(self, extras: bool = False) -> Work:
        """The saved notebooks, with the cells that this kernel has run winning over them."""
        saved, _ = self.saved()
        notebook = self.notebook(saved)
        # A cell that has been run replaces its saved form, so a renamed function is really gone.
        replaced = {run.saved_in(notebook) for run in self.live.runs}
        documents = [
            replace(document, cells=tuple(cell for cell in document.cells if cell not in replaced))
            for document in saved
        ]
        return resolve([*documents, self.live.document(notebook)], self.unit.names, extras=extras)

    def work_with_borrowed(self, extras: bool = False, judging: Exercise | None = None) -> Work:
        """What checks, labs and the table run. Whatever is handed in or marked is `work`."""
        work = self.work(extras)
        if grading_mode():
            return work
        work = with_borrowed(self.unit, work, self.folder, judging)
        return replace(work, lendable=self._lendable()) if extras else work

    def offer_to_lend(self, exercise_id: str) -> str:
        """A sentence that points to `borrow`, if that would work."""
        return lending_offer([exercise_id], self._lendable())

    def _lendable(self) -> frozenset[str]:
        with suppress(CourseError):
            if not grading_mode():
                return frozenset(read_answers(self.folder))
        return frozenset()

    @property
    def earlier(self) -> list[Exercise]:
        """The exercises that this lesson may build on."""
        return [
            exercise
            for exercise in self.unit.exercises
            if exercise.lesson < self.lesson and not exercise.extra
        ]

    def exercise(self, name: object, caller: str) -> Exercise:
        """The exercise that a student means, even if they left the quotes off its name."""
        name = getattr(name, "__name__", name)
        if isinstance(name, str) and name.strip():
            return self.unit.exercise(name.partition("(")[0].strip())
        here = [exercise for exercise in self.unit.exercises if exercise.lesson == self.lesson]
        example = (here or self.unit.exercises)[0].id
        raise CourseError(f'{caller} needs an exercise\'s name in quotes: {caller}("{example}")')


_current: Session | None = None


def current() -> Session:
    if _current is None:
        raise CourseError("Run the set-up cell at the top of this lesson first.")
    return _current


def begin(session: Session) -> None:
    global _current
    _current = session


def running() -> Session | None:
    return _current

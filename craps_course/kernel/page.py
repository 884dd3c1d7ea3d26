"""What runs in the kernel of a dashboard that has a page of its own."""

import json
import os
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

from craps_course.catalog import load_unit
from craps_course.checking import Unit
from craps_course.errors import CourseError
from craps_course.ladder.borrowing import borrowed_note, with_borrowed
from craps_course.ui import messages
from craps_course.ui.dashboard import view_of
from craps_course.ui.dashboard.page import VARIABLE
from craps_course.ui.notebook import browser
from craps_course.workbook import Document, Work, arrange, read_documents, resolve


@dataclass(frozen=True)
class Page:
    """Whose game to show. It reaches the kernel as JSON, so a path is never read as code."""

    unit: str
    path: str
    seed: int | None = None
    table: str | None = None
    projector: bool = False
    unit_folder: str | None = None
    """Where the instructor's files for the unit are, if it has any."""

    def load_unit(self) -> Unit:
        return load_unit(self.unit, Path(self.unit_folder) if self.unit_folder else None)

    def work(self) -> Work:
        """The game as it is saved now, with its ungraded improvements."""
        unit = self.load_unit()
        documents, notes = self._documents()
        if not documents:
            nothing = f"{self.path} holds no notebook or .py file of the {self.unit} unit."
            raise CourseError(" ".join(notes) or nothing)
        work = resolve(documents, unit.names, extras=True)
        return with_borrowed(unit, work, Path(self.unit_folder)) if self.unit_folder else work

    def notes(self) -> list[str]:
        """Which files could not be read, which version is played, and what is borrowed."""
        borrowed = borrowed_note(self.load_unit(), self.work().borrowed)
        return [*self._documents()[1], *filter(None, [borrowed])]

    def _documents(self) -> tuple[list[Document], list[str]]:
        found, unread = read_documents(Path(self.path))
        documents, chosen = arrange(found, self.unit)
        return documents, unread + chosen

    def environment(self) -> dict[str, str]:
        return {VARIABLE: json.dumps(asdict(self))}


def show() -> Any:
    """The dashboard that `play` or `demo` asked for."""
    page = Page(**json.loads(os.environ[VARIABLE]))
    view = view_of(page.load_unit())
    build = (page.projector and view.projector) or view.dashboard
    return build(page.table, page.work, seed=page.seed)


@cache
def resume() -> Any:
    """The same dashboard each time, since a reloaded page runs its cell again in its kernel."""
    return show()


@messages.shows_errors
def play_on_site(unit: str) -> None:
    """The unit's dashboard, through the work that the browser has saved."""
    if browser.files_hidden():
        raise CourseError(browser.FILES_HIDDEN)
    folder = str(browser.DRIVE / unit)
    os.environ.update(Page(unit, folder, unit_folder=folder).environment())
    messages.show(show())

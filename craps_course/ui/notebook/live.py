"""Remembers the cells that this kernel has run, so that a check needs nothing to be saved."""

import time
from dataclasses import dataclass
from typing import Any

from craps_course.ui.notebook.browser import requested_cell
from craps_course.workbook import Cell, Document
from craps_course.workbook.documents import role_of


@dataclass(frozen=True)
class RunCell:
    source: str
    number: int
    """What the notebook shows in brackets beside it."""
    id: str = ""
    time: float = 0

    @property
    def origin(self) -> str:
        return f"cell [{self.number}]"

    def saved_in(self, notebook: Document | None) -> Cell | None:
        """This cell in the saved notebook: by its id or, if the front end sent none, its text."""
        cells = notebook.cells if notebook else ()
        if self.id:
            return next((cell for cell in cells if cell.id == self.id), None)
        same = [cell for cell in cells if self.matches(cell)]
        return min(same, key=lambda cell: cell.role != "work", default=None)

    def matches(self, cell: Cell) -> bool:
        return cell.source.strip() == self.source.strip()


class LiveCells:
    """The latest run of each cell, oldest first."""

    def __init__(self) -> None:
        self._runs: dict[str, RunCell] = {}

    @property
    def runs(self) -> list[RunCell]:
        return list(self._runs.values())

    def add(self, run: RunCell) -> None:
        key = run.id or run.source
        self._runs.pop(key, None)
        self._runs[key] = run

    def follow(self, shell: Any) -> None:
        """Take in the cells run so far, and each one from now on."""
        history = shell.history_manager.input_hist_raw
        for number, source in enumerate(history[1:], start=1):
            self.add(RunCell(source, number, time=time.time()))
        # Versions of IPython differ on whether the count moves before a cell runs or after.
        ahead = int(shell.execution_count >= len(history))

        def record(info: Any) -> None:
            if info.store_history:
                source = info.raw_cell.replace("\r\n", "\n")
                cell_id = getattr(info, "cell_id", None) or requested_cell()
                self.add(RunCell(source, shell.execution_count - ahead, cell_id, time.time()))

        shell.events.register("pre_run_cell", record)

    def document(self, notebook: Document | None) -> Document:
        """The cells as a document. The saved notebook tells which of them are examples."""
        cells = []
        for run in self.runs:
            saved = run.saved_in(notebook)
            role = saved.role if saved and saved.role != "text" else role_of(run.id)
            cells.append(Cell(run.source, run.origin, role, run.id))
        return Document("this notebook", tuple(cells), live=True)

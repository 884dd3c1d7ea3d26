"""Remembers the cells that this kernel has run, so that a check needs nothing to be saved."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from craps_course.ui.notebook import vscode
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
    address: str = ""
    """What VS Code sent in place of an id. With one, `id` is only our best guess."""

    @property
    def origin(self) -> str:
        return f"cell [{self.number}]"

    def saved_in(self, notebook: Document | None) -> Cell | None:
        """This cell in the saved notebook: by its id or, if the front end sent none, its text."""
        cells = notebook.cells if notebook else ()
        named = next((cell for cell in cells if self.id and cell.id == self.id), None)
        if self.id and not self.address:
            return named
        same = [cell for cell in cells if self.matches(cell)]
        return min(same, key=lambda cell: (cell is not named, cell.role != "work"), default=named)

    def matches(self, cell: Cell) -> bool:
        return cell.source.strip() == self.source.strip()


class LiveCells:
    """The latest run of each cell, oldest first."""

    def __init__(self) -> None:
        self._runs: dict[str, RunCell] = {}
        self._addresses = vscode.Addresses(None)

    @property
    def runs(self) -> list[RunCell]:
        return list(self._runs.values())

    def add(self, run: RunCell) -> None:
        key = run.address or run.id or run.source
        self._runs.pop(key, None)
        self._runs[key] = run

    def follow(self, shell: Any, saved: Callable[[], Document | None]) -> None:
        """Take in the cells run so far, and each one from now on. `saved` reads the notebook."""
        self._addresses = vscode.Addresses(saved())
        history = shell.history_manager.input_hist_raw
        for number, source in enumerate(history[1:], start=1):
            self.add(RunCell(source, number, time=time.time()))
        # Versions of IPython differ on whether the count moves before a cell runs or after.
        ahead = int(shell.execution_count >= len(history))

        def record(info: Any) -> None:
            if info.store_history:
                source = info.raw_cell.replace("\r\n", "\n")
                cell_id = getattr(info, "cell_id", None) or requested_cell()
                run = RunCell(source, shell.execution_count - ahead, cell_id, time.time())
                self.add(self._identified(run, saved()) if vscode.SCHEME in cell_id else run)

        shell.events.register("pre_run_cell", record)

    def _identified(self, run: RunCell, notebook: Document | None) -> RunCell:
        """A run that came with an address, given the id of its cell."""
        address = run.id
        # The cell's last run may have been saved since.
        for known in (self._runs.get(address), run):
            if known:
                known = replace(known, id=self._addresses.id_of(address), address=address)
                if (cell := known.saved_in(notebook)) and known.matches(cell):
                    self._addresses.learn(address, cell)
        return replace(run, id=self._addresses.id_of(address), address=address)

    def document(self, notebook: Document | None) -> Document:
        """The cells as a document. The saved notebook tells which of them are examples."""
        cells = []
        for run in self.runs:
            saved = run.saved_in(notebook)
            role = saved.role if saved and saved.role != "text" else role_of(run.id)
            cells.append(Cell(run.source, run.origin, role, run.id))
        return Document("this notebook", tuple(cells), live=True)

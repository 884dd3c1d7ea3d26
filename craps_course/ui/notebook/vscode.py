"""VS Code tells the kernel a cell's address, such as `...02_dice.ipynb#W3sZmlsZQ`, and no id."""

import re

from craps_course.workbook import Cell, Document

SCHEME = "vscode-notebook-cell:"
_HANDLE = re.compile(r"#[W-Z]([0-6]+)s")
"""In base 7, the cell's index when the notebook was opened. Cells added since come after."""


class Addresses:
    """Works out which saved cell each address stands for."""

    def __init__(self, opened: Document | None) -> None:
        self._places = {cell.id: cell.number for cell in opened.cells} if opened else {}
        self._ids: dict[str, str] = {}

    def learn(self, address: str, cell: Cell) -> None:
        """The cell that ran under this address has the same text as this saved one."""
        self._ids[address] = cell.id
        if self._places.get(cell.id) not in (None, _number(address)):
            # Cells moved before this kernel started, so places tell us nothing.
            self._places = {}

    def id_of(self, address: str) -> str:
        """Empty if we cannot tell."""
        in_place = (name for name, number in self._places.items() if number == _number(address))
        return self._ids.get(address) or next(in_place, "")


def _number(address: str) -> int | None:
    found = _HANDLE.search(address)
    return int(found[1], 7) + 1 if found else None

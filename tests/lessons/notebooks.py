"""Our own lessons, as a student meets them. Nothing here is asked of an instructor's unit."""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
SOLUTION = re.compile(r"### BEGIN SOLUTION\n(.*?)### END SOLUTION", re.DOTALL)


class Cell(NamedTuple):
    lesson: str
    id: str
    kind: str
    """`text`, `example`, `answer`, `check`, or `written` for an answer in words."""
    source: str

    def __str__(self):
        return f"{self.lesson}, cell {self.id}"


@cache
def lessons_of(unit, solutions=ROOT / "solutions"):
    """Each lesson's cells, in order."""
    return [
        [_cell(f"{unit}/{path.name}", cell) for cell in json.loads(path.read_bytes())["cells"]]
        for path in sorted((solutions / unit).glob("*.ipynb"))
    ]


def cells_of(unit):
    return [cell for lesson in lessons_of(unit) for cell in lesson]


def _cell(lesson, cell):
    source, marks = "".join(cell["source"]), cell["metadata"].get("nbgrader", {})
    if cell["cell_type"] == "markdown":
        kind = "written" if marks.get("solution") else "text"
    elif marks.get("solution") or SOLUTION.search(source):
        kind = "answer"
    else:
        kind = "check" if re.search(r"^check\(|HIDDEN TESTS", source, re.M) else "example"
    return Cell(lesson, cell["id"], kind, source)

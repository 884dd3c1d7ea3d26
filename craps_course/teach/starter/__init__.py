"""The files with which `craps-course new` begins a unit, and a course."""

import re
from pathlib import Path

import nbformat
from jinja2 import Environment, PackageLoader, StrictUndefined
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from craps_course.settings import SETTINGS_FILE
from craps_course.workbook.folder import UNIT_FILE

LESSON = "01_high_roller.ipynb"
POINTS = 10
_CELL = re.compile(r"^--- (text|code) (\S+)\n", re.MULTILINE)
_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def unit_files(name: str) -> dict[str, str]:
    title = name.replace("_", " ").strip().capitalize()
    values = {"name": name, "title": title, "lesson": LESSON, "points": POINTS}
    return {UNIT_FILE: _fill(UNIT_FILE, **values), LESSON: _notebook(_fill("lesson", **values))}


def course_files(name: str, solutions: Path) -> dict[str, str]:
    values = {
        "name": name,
        "source": solutions.as_posix(),
        "release": (solutions.parent / "lessons").as_posix(),
    }
    return {file: _fill(file, **values) for file in (SETTINGS_FILE, "nbgrader_config.py")}


def _fill(template: str, **values: object) -> str:
    loader = PackageLoader(__package__, ".")
    templates = Environment(loader=loader, undefined=StrictUndefined, keep_trailing_newline=True)
    return templates.get_template(f"{template}.j2").render(values)


def _notebook(text: str) -> str:
    """Each cell of the text opens with a line that gives its kind and its id."""
    pieces = iter(_CELL.split(text)[1:])
    cells = [
        new_markdown_cell(source.strip(), id=cell_id)
        if kind == "text"
        else new_code_cell(source.strip(), id=cell_id, metadata=_grading(cell_id, source))
        for kind, cell_id, source in zip(pieces, pieces, pieces, strict=True)
    ]
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    return f"{nbformat.writes(new_notebook(cells=cells, metadata=metadata))}\n"


def _grading(cell_id: str, source: str) -> dict[str, object]:
    """What nbgrader's Create Assignment panel would record for this cell."""
    plain = {"grade": False, "solution": False, "locked": True, "task": False, "schema_version": 3}
    if "HIDDEN TESTS" in source:
        test = {"grade_id": cell_id.removeprefix("check-"), "grade": True, "points": POINTS}
        return {"nbgrader": plain | test}
    if cell_id.startswith("answer-"):
        return {"nbgrader": plain | {"grade_id": cell_id, "solution": True, "locked": False}}
    return {"nbgrader": plain | {"grade_id": cell_id}} if cell_id == "set-up" else {}

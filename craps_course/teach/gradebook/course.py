"""The files beside a gradebook that Formgrader and nbgrader's commands need."""

import json
from datetime import datetime
from pathlib import Path
from typing import Any

from craps_course.teach.grade.record import Mark, Record
from craps_course.teach.grade.writing import on_disk, write_file
from craps_course.teach.gradebook.database import stored_time
from craps_course.teach.gradebook.layout import KERNEL, Layout, Notebook

CONFIG = Path(__file__).with_name("nbgrader_config.txt")
TIMESTAMP = "timestamp.txt"
FIRST_CELL = "cell-0"
"""Its id in each notebook that we write."""


class Course:
    def __init__(self, folder: Path, unit: str, layout: Layout) -> None:
        self.folder, self.unit, self.layout = folder, unit, layout

    def set_up(self, solutions: Path) -> None:
        """Give the folder a configuration and sources, unless it is somebody's course already."""
        config, source = self.folder / "nbgrader_config.py", self.folder / "source"
        ours = CONFIG.read_bytes()
        if not config.exists() and not source.exists():
            write_file(config, ours)
        if config.exists() and config.read_bytes().splitlines()[:1] == ours.splitlines()[:1]:
            for path in (*solutions.glob("*.py"), *(solutions / self.unit).glob("*.*")):
                if path.is_file():
                    write_file(source / path.relative_to(solutions), path.read_bytes())

    def add(self, record: Record) -> None:
        """Notebooks of the code that was graded, each answer followed by its result."""
        place = Path(on_disk(record.student_id), self.unit)
        graded = self.folder / "autograded" / place
        for notebook in self.layout:
            if notebook.answer_cells:
                text = json.dumps(_notebook(notebook, record))
                write_file(graded / f"{notebook.name}.ipynb", text.encode())
        _stamp(graded, record)
        # Formgrader lists a submission only if this folder's time is the gradebook's.
        handed_in = self.folder / "submitted" / place
        handed_in.mkdir(parents=True, exist_ok=True)
        if all(TIMESTAMP in path.name for path in handed_in.iterdir()):
            _stamp(handed_in, record)


def is_ours(graded: Path) -> bool:
    """Whether `grade` wrote this folder of one student's autograded notebooks."""
    notebooks = (json.loads(path.read_bytes())["cells"] for path in graded.glob("*.ipynb"))
    return any(cells and cells[0].get("id") == FIRST_CELL for cells in notebooks)


def _stamp(folder: Path, record: Record) -> None:
    if record.submitted_at is None:
        (folder / TIMESTAMP).unlink(missing_ok=True)
    else:
        moment = stored_time(datetime.fromisoformat(record.submitted_at))
        write_file(folder / TIMESTAMP, f"{moment} UTC".encode())


def _notebook(notebook: Notebook, record: Record) -> dict[str, Any]:
    cells = [_cell("# Notes on this submission", record.notes)] if record.notes else []
    for cell_name in dict.fromkeys(notebook.answer_cells.values()):
        marks = [m for m in record.marks if notebook.answer_cells.get(m.exercise) == cell_name]
        if not marks:
            continue
        if marks[0].kind != "code":
            cells += _written(marks[0])
            continue
        answer = {"grade_id": cell_name, "solution": True} if cell_name else {}
        cells.append(_cell(_source(marks), (), **answer))
        for mark in marks:
            test = {"grade_id": mark.exercise, "grade": True, "points": mark.max_score}
            cells.append(_cell(f'check("{mark.exercise}")', _verdict(mark), locked=True, **test))
    return {
        "cells": [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells)],
        "metadata": {"kernelspec": KERNEL, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _written(mark: Mark) -> list[dict[str, Any]]:
    shown = (f"# {mark.exercise}", (mark.answer or mark.message,))
    grading: dict[str, Any] = {"grade_id": mark.exercise, "points": mark.max_score}
    if mark.kind != "task":
        return [_cell(*shown, grade=True, solution=True, **grading)]
    # Formgrader scores a task only in a Markdown cell, so that holds none of the student's text.
    metadata = _cell(*shown, task=True, locked=True, **grading)["metadata"]
    return [_cell(*shown), {"cell_type": "markdown", "metadata": metadata, "source": "The task."}]


def _source(marks: list[Mark]) -> str:
    excerpts = dict.fromkeys(excerpt for mark in marks for excerpt in mark.code)
    pieces = [
        f"# {excerpt.origin}, line {excerpt.first_line}\n{excerpt.source}" for excerpt in excerpts
    ]
    return "\n\n".join(pieces) or "# No answer was found."


def _verdict(mark: Mark) -> tuple[str, ...]:
    parts = [f"{part.score}/{part.max_score}  {part.title}" for part in mark.parts]
    return (mark.message, "", *parts) if len(parts) > 1 else (mark.message,)


def _cell(source: str, printed: tuple[str, ...], **marks: Any) -> dict[str, Any]:
    """Only code and printed text, which Formgrader escapes. Markdown could carry a script."""
    plain = {"grade": False, "solution": False, "locked": False, "task": False}
    output = {"output_type": "stream", "name": "stdout", "text": _text("\n".join(printed))}
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {"nbgrader": plain | marks | {"schema_version": 3}} if marks else {},
        "source": _text(source),
        "outputs": [output] if printed else [],
    }


def _text(text: str) -> str:
    return text.encode(errors="replace").decode()

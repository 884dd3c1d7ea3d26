"""Gives the files that `nbgrader generate_assignment` would, in memory and with no gradebook."""

import contextlib
import copy
import json
import logging
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from unittest.mock import patch

import nbformat
from nbformat import NotebookNode
from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory
from nbgrader.preprocessors import SaveCells
from nbgrader.utils import find_all_files
from traitlets.utils.importstring import import_item

from craps_course.errors import CourseError
from craps_course.teach.gradebook.location import course_config
from craps_course.teach.stock import SetPoints
from craps_course.workbook import read_document
from craps_course.workbook.decoding import decode

_CLUTTER = [".*", "__pycache__", "*.pyc", "Thumbs.db"]
# nbgrader logs a traceback before it raises. We report the cause alone.
_QUIET = logging.Logger(__name__, logging.CRITICAL)


def read_notebooks(folder: Path) -> dict[str, NotebookNode]:
    """Each notebook as it was saved. nbformat's own reader would hide a repeated cell id."""
    notebooks = {}
    for path in sorted(folder.glob("[!.]*.ipynb")):
        read_document(path)  # It names the cause if the file is damaged.
        try:
            saved = json.loads(decode(path.read_bytes()))
            notebooks[path.name] = nbformat.v4.to_notebook_json(saved)
        except (ValueError, AttributeError, TypeError):
            raise CourseError(
                f"{path.name} is not a version 4 notebook. Open it in JupyterLab and save it."
            ) from None
    return notebooks


def released_files(folder: Path, ignored: list[str] = _CLUTTER) -> list[str]:
    """The relative names of a folder's files, without what editors leave there."""
    found = find_all_files(str(folder), ignored)
    return sorted(Path(path).relative_to(folder).as_posix() for path in found)


def release(source: Path, notebooks: Mapping[str, NotebookNode]) -> dict[str, bytes]:
    """The students' version of each file of one unit, by name."""
    root = source.parent.parent
    # The configuration is a program, which expects to be in the course and sets variables.
    with contextlib.chdir(root), patch.dict(os.environ):
        config = course_config(root)
        course = CourseDirectory(config=config)
        steps = _steps(GenerateAssignment(course, config=config))
        files = {
            name: _blank(source / name, notebook, steps) for name, notebook in notebooks.items()
        }
    others = released_files(source, [*_CLUTTER, *course.ignore, "*.ipynb"])
    return files | {name: (source / name).read_bytes() for name in others}


def _steps(converter: GenerateAssignment) -> list[Any]:
    """nbgrader's own preprocessors, less the gradebook's and the one that sets the points."""
    skipped = (SaveCells, SetPoints)
    kinds = [
        import_item(step) if isinstance(step, str) else step for step in converter.preprocessors
    ]
    return [kind(parent=converter, log=_QUIET) for kind in kinds if not issubclass(kind, skipped)]


def _blank(path: Path, notebook: NotebookNode, steps: list[Any]) -> bytes:
    notebook = copy.deepcopy(notebook)
    resources = {
        "metadata": {"name": path.stem, "path": str(path.parent)},
        "nbgrader": {"assignment": path.parent.name, "notebook": path.stem, "student": "."},
    }
    try:
        for step in steps:
            notebook, resources = step.preprocess(notebook, resources)
        nbformat.validate(notebook)
    except Exception as error:
        cause = str(error.__context__ or error).partition("\n")[0]
        raise CourseError(f"nbgrader refused {path.name}: {cause}") from None
    return f"{nbformat.writes(notebook)}\n".encode()

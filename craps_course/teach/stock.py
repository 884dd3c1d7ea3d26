"""Sets up stock nbgrader for this course. `nbgrader_config.py` calls `configure`."""

import os
import sysconfig
from pathlib import Path
from typing import Any
from unittest.mock import patch

from nbformat import NotebookNode
from nbgrader import preprocessors
from nbgrader.converters import Autograde, GenerateFeedback
from traitlets.config import Config

from craps_course.catalog import load_unit, unit_names
from craps_course.checking import load_answers
from craps_course.errors import CourseError
from craps_course.kernel import autograde
from craps_course.launch import ahead_of, jupyter_environment

Converted = tuple[NotebookNode, dict[str, Any]]


def configure(config: Config) -> None:
    # Making a gradebook runs `alembic`, which an environment that is not activated would hide.
    os.environ["PATH"] = ahead_of("PATH", sysconfig.get_path("scripts"))
    ours = {preprocessors.Execute: Execute, preprocessors.SaveAutoGrades: SaveAutoGrades}
    steps = Autograde.autograde_preprocessors.default()
    config.Autograde.autograde_preprocessors = [ours.get(step, step) for step in steps]
    first, *rest = GenerateFeedback.preprocessors.default()
    config.GenerateFeedback.preprocessors = [first, preprocessors.ClearHiddenTests, *rest]


class Execute(preprocessors.Execute):  # type: ignore[misc]
    """Runs a notebook on our interpreter, and tells its tests where the answers and work are."""

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> Converted:
        course, job = self.parent.parent.coursedir, resources["nbgrader"]
        unit = job["assignment"]
        solutions = Path(course.format_path(course.source_directory, ".", unit)).resolve().parent
        if unit not in unit_names(solutions):
            return super().preprocess(nb, resources)  # type: ignore[no-any-return]
        submission = course.format_path(course.submitted_directory, job["student"], unit)
        # Stop here if the answers are missing. In the kernel, that would only score 0.
        load_answers(solutions, load_unit(unit, solutions / unit))
        folders = {
            autograde.COURSE: str(Path(course.root).resolve()),
            autograde.SOLUTIONS: str(solutions),
            autograde.SUBMISSION: str(Path(submission).absolute()),
        }
        self.extra_arguments: list[str] = [
            *self.extra_arguments,
            "--ext=craps_course.kernel.set_up",
        ]
        with jupyter_environment() as environment, patch.dict(os.environ, environment | folders):
            converted: Converted = super().preprocess(nb, resources)
        if cause := next(filter(None, (_raised(c, autograde.CannotGrade) for c in nb.cells)), ""):
            raise CourseError(cause)
        return converted


class SaveAutoGrades(preprocessors.SaveAutoGrades):  # type: ignore[misc]
    """Flags for a person what the checks could not decide."""

    def _add_score(self, cell: NotebookNode, resources: dict[str, Any]) -> None:
        super()._add_score(cell, resources)
        if _raised(cell, autograde.NeedsReview):
            where = self.notebook_id, self.assignment_id, self.student_id
            grade = self.gradebook.find_grade(cell.metadata.nbgrader.grade_id, *where)
            grade.needs_manual_grade = True
            self.gradebook.db.commit()


def _raised(cell: NotebookNode, kind: type[Exception]) -> str:
    """The message of the cell's error, if it is of this kind."""
    errors = (output for output in cell.get("outputs", ()) if output.get("ename") == kind.__name__)
    return next((str(error.evalue) for error in errors), "")

"""Sets up stock nbgrader for this course. `nbgrader_config.py` calls `configure`."""

import json
import os
import sysconfig
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from unittest.mock import patch

from nbformat import NotebookNode
from nbgrader import preprocessors
from nbgrader.api import MissingEntry
from nbgrader.apps.api import NbGraderAPI
from nbgrader.converters import Autograde, GenerateAssignment, GenerateFeedback, NbGraderException
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Config

from craps_course.catalog import load_unit, unit_names
from craps_course.checking import Unit, load_answers
from craps_course.checking.adjustments import with_points
from craps_course.edition import EDITION_FILE, Edition
from craps_course.errors import CourseError
from craps_course.kernel import autograde
from craps_course.launch import ahead_of, jupyter_environment
from craps_course.settings import SETTINGS_FILE, Settings, load_settings
from craps_course.teach.grade.writing import write_file
from craps_course.teach.gradebook.course import is_ours
from craps_course.teach.lesson_points import set_points
from craps_course.teach.marking.questions import grading_of, is_question
from craps_course.teach.unit_settings import edition_of

Converted = tuple[NotebookNode, dict[str, Any]]


def configure(config: Config) -> None:
    # Making a gradebook runs `alembic`, which an environment that is not activated would hide.
    os.environ["PATH"] = ahead_of("PATH", sysconfig.get_path("scripts"))
    config.Autograde.sanitize_preprocessors = _with_ours(Autograde.sanitize_preprocessors)
    config.Autograde.autograde_preprocessors = _with_ours(Autograde.autograde_preprocessors)
    steps = _with_ours(GenerateAssignment.preprocessors)
    config.GenerateAssignment.preprocessors = [SetPoints, *steps]
    first, *rest = GenerateFeedback.preprocessors.default()
    config.GenerateFeedback.preprocessors = [first, preprocessors.ClearHiddenTests, *rest]
    # nbgrader has no hook that runs before it deletes the last results, or that can stop it.
    Autograde.start = _start_autograde


def _with_ours(steps: Any) -> list[type]:
    ours = {kind.__base__: kind for kind in (Execute, OverwriteCells, SaveAutoGrades, SaveCells)}
    return [ours.get(step, step) for step in steps.default()]


def _start_autograde(self: Autograde) -> None:
    """Formgrader's button would mark again what `grade` has marked, without all that it read."""
    course = self.coursedir
    student, unit = course.student_id, course.assignment_id
    graded = Path(course.format_path(course.autograded_directory, student, unit))
    if isinstance(self.parent, NbGraderAPI) and is_ours(graded):
        message = (
            "Nothing was changed. This work was marked by craps-course, so to mark it again, run "
            "that with the options that you gave before: "
            f"craps-course grade SUBMISSIONS --unit {unit} --out {course.root}"
        )
        self.log.error(message)
        raise NbGraderException(message)
    super(Autograde, self).start()


class SetPoints(preprocessors.NbGraderPreprocessor):  # type: ignore[misc]
    """Gives a released notebook the points in the course's settings, as `build` does."""

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> Converted:
        course, job = self.parent.parent.coursedir, resources["nbgrader"]
        name = job["assignment"]
        solutions = _solutions(course, name)
        if name in unit_names(solutions):
            edition = _edition(course, name)
            unit = with_points(load_unit(name, solutions / name), edition.points)
            set_points(nb.cells, f"{job['notebook']}.ipynb", unit, edition.by_hand)
            if edition != Edition():
                released = course.format_path(course.release_directory, ".", name)
                write_file(Path(released, EDITION_FILE), edition.to_bytes())
        return nb, resources


class SaveCells(preprocessors.SaveCells):  # type: ignore[misc]
    """Keeps a question without points out of the gradebook, unless it is there already."""

    def preprocess_cell(self, cell: NotebookNode, resources: dict[str, Any], at: int) -> Converted:
        if is_question(cell) and not grading_of(cell)["points"] and not _is_saved(cell, self):
            return cell, resources
        return super().preprocess_cell(cell, resources, at)  # type: ignore[no-any-return]


class OverwriteCells(preprocessors.OverwriteCells):  # type: ignore[misc]
    """Takes a question that the gradebook lacks for an ordinary cell."""

    def preprocess_cell(self, cell: NotebookNode, resources: dict[str, Any], at: int) -> Converted:
        if is_question(cell) and not _is_saved(cell, self):
            course, unit = self.parent.parent.coursedir, self.assignment_id
            name = cell.metadata.pop("nbgrader").get("grade_id")
            if unit in unit_names(_solutions(course, unit)) and _edition(course, unit).by_hand.get(
                name
            ):
                raise CourseError(
                    f"{name} now has points, but the gradebook lacks it. "
                    f"Run: nbgrader generate_assignment {unit} --force"
                )
        return super().preprocess_cell(cell, resources, at)  # type: ignore[no-any-return]


class Execute(preprocessors.Execute):  # type: ignore[misc]
    """Runs a notebook on our interpreter, and tells its tests where the answers and work are."""

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> Converted:
        course, job = self.parent.parent.coursedir, resources["nbgrader"]
        unit = job["assignment"]
        solutions = _solutions(course, unit)
        if unit not in unit_names(solutions):
            return super().preprocess(nb, resources)  # type: ignore[no-any-return]
        submission = course.format_path(course.submitted_directory, job["student"], unit)
        # Stop here if the answers are missing. In the kernel, that would only score 0.
        edition = _edition(course, unit)
        points = edition.points
        priced = with_points(load_unit(unit, solutions / unit), points)
        load_answers(solutions, priced)
        _refuse_old_points(nb, priced, edition.by_hand)
        variables = {
            autograde.COURSE: str(Path(course.root).resolve()),
            autograde.POINTS: json.dumps(points),
            autograde.SOLUTIONS: str(solutions),
            autograde.SUBMISSION: str(Path(submission).absolute()),
        }
        self.extra_arguments: list[str] = [
            *self.extra_arguments,
            "--ext=craps_course.kernel.set_up",
        ]
        with jupyter_environment() as environment, patch.dict(os.environ, environment | variables):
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


def _is_saved(cell: NotebookNode, step: SaveCells | OverwriteCells) -> bool:
    name = grading_of(cell).get("grade_id")
    try:
        step.gradebook.find_source_cell(name, step.notebook_id, step.assignment_id)
    except MissingEntry:
        return False
    return True


def _solutions(course: CourseDirectory, name: str) -> Path:
    return Path(course.format_path(course.source_directory, ".", name)).resolve().parent


def _edition(course: CourseDirectory, name: str) -> Edition:
    path = Path(course.root, SETTINGS_FILE)
    settings = load_settings(path) if path.is_file() else Settings()
    return edition_of(settings, name, _solutions(course, name))


def _refuse_old_points(nb: NotebookNode, unit: Unit, by_hand: Mapping[str, float]) -> None:
    """By now nbgrader has given each test cell the points that its gradebook holds."""
    worth = {exercise.id: exercise.points for exercise in unit.exercises} | dict(by_hand)
    for grading in map(grading_of, nb.cells):
        name = grading.get("grade_id")
        if grading.get("grade") and name in worth and grading["points"] != worth[name]:
            raise CourseError(
                f"{name} is now worth {worth[name]:g}, but the gradebook has "
                f"{grading['points']:g}. Run: nbgrader generate_assignment {unit.name} --force"
            )


def _raised(cell: NotebookNode, kind: type[Exception]) -> str:
    """The message of the cell's error, if it is of this kind."""
    errors = (output for output in cell.get("outputs", ()) if output.get("ename") == kind.__name__)
    return next((str(error.evalue) for error in errors), "")

"""What a lesson does while nbgrader is running it.

nbgrader gives a test cell nothing if it raises, and otherwise the number that it evaluates to.
"""

import json
import os
import re
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from IPython.core.getipython import get_ipython

from craps_course.catalog import load_unit
from craps_course.checking import Answers, Exercise, Marker, Result, Unit, load_answers
from craps_course.checking.adjustments import with_points
from craps_course.checking.answers import HIDDEN_REGION
from craps_course.errors import CourseError
from craps_course.harness import LocalRunner
from craps_course.settings import SETTINGS_FILE, load_settings
from craps_course.ui.messages import show
from craps_course.ui.notebook.result_message import result_message
from craps_course.ui.notebook.session import Session, current
from craps_course.workbook import arrange, read_documents, resolve

COURSE = "CRAPS_COURSE_ROOT"
SOLUTIONS = "CRAPS_COURSE_SOLUTIONS"
SUBMISSION = "CRAPS_COURSE_SUBMISSION"
"""These variables name folders. `nbgrader_config.py` has them set for each notebook's kernel."""
POINTS = "CRAPS_COURSE_POINTS"
"""So is this, to the unit's points in the instructor's settings, as JSON."""

_ENDS_IN_CHECK = re.compile(r"""^check\(["'][\w.]+["']\)\s*\Z""", re.MULTILINE)


class NotPassed(CourseError):
    """An exercise that earns nothing, or does not pass validation."""


class NeedsReview(CourseError):
    """An exercise that a person must mark."""


class CannotGrade(CourseError):
    """The course is set up wrongly, so no mark would mean anything."""


def start(unit: str, lesson: int) -> Session:
    """A session on the folder that was handed in. The unit comes from the solutions alone."""
    shell = get_ipython()
    if shell and protect_check not in shell.input_transformers_cleanup:
        shell.input_transformers_cleanup.append(protect_check)
    return Session(_course(unit)[0], lesson, _folder(SUBMISSION))


def submitted_unit() -> Unit:
    return _course(_folder(SUBMISSION).name)[0]


def protect_check(lines: list[str]) -> list[str]:
    """Keep a test cell clear of the student's names, which may include `check` or `range`.

    Its hidden region is dropped here because `load_answers` runs it, in a namespace of its own.
    """
    source = "".join(lines)
    if not _ENDS_IN_CHECK.search(source):
        return lines
    return f"from craps_course import check\n{HIDDEN_REGION.sub('', source)}".splitlines(True)


def mark(exercise: Exercise) -> float:
    """The exercise's score, from the same files, checks and limits as `craps-course grade`."""
    unit, answers = _course(current().unit.name)
    settings = _folder(COURSE) / SETTINGS_FILE
    limits = load_settings(settings if settings.is_file() else None).limits
    documents, _ = read_documents(_folder(SUBMISSION), limits)
    work = resolve(arrange(documents, unit.name, answers.documents)[0], unit.names)
    with Marker(unit, work, answers, partial(LocalRunner, limits=limits)) as marker:
        result = marker.result(exercise.id)
    if not result.score:
        require_pass(result)
    marks = f"Marks: {result.score:g} of {result.max_score:g}."
    show(result_message(replace(result, notes=(*result.notes, marks))))
    # Scaled parts can add up to a hair over the cell's points, which nbgrader refuses.
    return float(min(round(result.score, 4), exercise.points))


def require_pass(result: Result) -> None:
    if result.status != "passed":
        raise (NeedsReview if result.status == "needs_review" else NotPassed)(result.message)


@cache
def _course(name: str) -> tuple[Unit, Answers]:
    solutions = _folder(SOLUTIONS)
    try:
        points = json.loads(os.environ.get(POINTS, "{}"))
        unit = with_points(load_unit(name, solutions / name), points)
        return unit, load_answers(solutions, unit)
    except CourseError as error:
        raise CannotGrade(str(error)) from None


def _folder(variable: str) -> Path:
    if not os.environ.get(variable):
        raise CannotGrade(
            "The hidden tests cannot find the answers. Run nbgrader in a folder that holds the "
            "course's nbgrader_config.py and solutions/."
        )
    return Path(os.environ[variable])

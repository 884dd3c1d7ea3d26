"""`craps-course grade`: grade a class."""

import argparse
from dataclasses import replace
from pathlib import Path

from craps_course.cli.arguments import add_class_arguments
from craps_course.errors import CourseError
from craps_course.lesson_lists import parse_lessons
from craps_course.settings import find_solutions, load_settings
from craps_course.teach.deadlines import load_deadline
from craps_course.teach.grade.pool import core_count, in_processes
from craps_course.teach.grade.run import Run, refuse_file, refuse_nested
from craps_course.teach.grade.task import Executor, Task
from craps_course.teach.grade.writing import refuse_if_full
from craps_course.teach.intake import find_submissions
from craps_course.teach.marking.marks_file import read_marks
from craps_course.teach.marking.page import MarkingPages, parse_markers
from craps_course.teach.marking.questions import read_questions
from craps_course.teach.marking.rubrics import load_rubrics
from craps_course.teach.sheets import read_sheet
from craps_course.teach.unit_settings import edition_of
from craps_course.teach.weights import load_weights

LONGEST_LIST = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_class_arguments(parser)
    add("--lessons", metavar="1-3", help="grade only these lessons")
    add("--sheet", type=Path, metavar="FILE", help="a downloaded grade sheet to fill in")
    add("--sheet-column", metavar="TEXT", help="the sheet's column, if it is not clear which")
    add("--replace-marks", action="store_true", help="replace marks that the sheet already has")
    add("--markers", metavar="Ann,Bo", help="share out what needs a person, as a page for each")
    add(
        "--marks",
        type=Path,
        action="append",
        metavar="FILE",
        help="take in people's marks, from a marking page or a spreadsheet; may be repeated",
    )
    add("--similarity", action="store_true", help="list unusually similar code in report.html")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--jobs", type=int, metavar="N", help="processes (default: one a core)")
    where.add_argument("--scheduler", metavar="ADDRESS", help="grade on this Dask cluster")


def run(options: argparse.Namespace) -> int:
    """Everything that the instructor gave is read before anything is graded or written."""
    _refuse_odd_options(options)
    settings = load_settings(options.settings)
    lessons = () if options.lessons is None else parse_lessons(options.lessons)
    solutions = find_solutions(options.solutions, settings)
    private = (options.submissions.resolve(), options.out.resolve())
    edition = edition_of(settings, options.unit, solutions)
    task = Task(options.unit, solutions, lessons, settings.limits, private, edition)
    unit = task.load_unit()
    task = replace(task, questions=tuple(read_questions(solutions, unit, edition.by_hand)))
    marks = read_marks(options.marks or (), task.unit, task.graded(unit))
    rubrics = load_rubrics(settings, solutions, task.unit, task.questions)
    markers = () if options.markers is None else parse_markers(options.markers)
    deadline = load_deadline(settings, task.unit, lessons, solutions)
    load_weights(settings, task.unit, solutions)
    sheet = options.sheet and read_sheet(options.sheet, task.unit, options.sheet_column)
    intake = find_submissions(options.submissions, task.limits, options.roster, unit, sheet)
    refuse_nested(options.submissions, options.out, intake)
    grading = Run(
        task,
        intake,
        options.out,
        deadline,
        sheet,
        options.replace_marks,
        options.similarity,
        settings,
        marks,
        MarkingPages(task, markers, rubrics) if markers else None,
    )
    try:
        summary = grading.grade(_executor(options, len(intake.submissions)))
    except OSError as error:
        refuse_if_full(error, Path(error.filename or options.out))
        raise
    print(summary.text(LONGEST_LIST), end="")
    return 0


def _refuse_odd_options(options: argparse.Namespace) -> None:
    if options.jobs is not None and options.jobs < 1:
        raise CourseError(f"--jobs must be at least 1, not {options.jobs}.")
    if options.sheet is None and (options.sheet_column or options.replace_marks):
        raise CourseError("--sheet-column and --replace-marks need --sheet.")
    refuse_file(options.out)


def _executor(options: argparse.Namespace, submissions: int) -> Executor:
    if options.scheduler is None:
        return in_processes(min(options.jobs or core_count(), submissions))
    from craps_course.teach.cluster import on_cluster

    return on_cluster(options.scheduler)

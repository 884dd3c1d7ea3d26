"""`craps-course quiz`: make each student a paper on their own code."""

import argparse
import secrets

from craps_course.cli.arguments import add_class_arguments, add_lessons_argument
from craps_course.errors import CourseError
from craps_course.questions.paper import USUAL_COUNT
from craps_course.settings import find_solutions, load_settings
from craps_course.teach.grade.run import refuse_file, refuse_nested
from craps_course.teach.grade.task import Task
from craps_course.teach.intake import find_submissions
from craps_course.teach.quiz.run import Quiz
from craps_course.teach.unit_settings import edition_of

MAX_QUESTIONS = 20
SEEDS = range(10**14, 10**15)
"""Too many to try, and each is exact in JavaScript and in a spreadsheet."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_class_arguments(parser)
    add_lessons_argument(parser, "ask only about these lessons")
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help="make the same papers again (default: a random one)")
    add(
        "--questions",
        type=int,
        default=USUAL_COUNT,
        metavar="N",
        help=f"how many on each paper (default: {USUAL_COUNT})",
    )


def run(options: argparse.Namespace) -> int:
    if not 1 <= options.questions <= MAX_QUESTIONS:
        raise CourseError(f"--questions must be 1 to {MAX_QUESTIONS}, not {options.questions}.")
    refuse_file(options.out)
    settings = load_settings(options.settings)
    solutions = find_solutions(options.solutions, settings)
    private = (options.submissions.resolve(), options.out.resolve())
    edition = edition_of(settings, options.unit, solutions)
    task = Task(options.unit, solutions, options.lessons, settings.limits, private, edition)
    unit = task.load_unit()
    task.exercises(unit)
    intake = find_submissions(options.submissions, task.limits, options.roster, unit)
    refuse_nested(options.submissions, options.out, intake)
    seed = secrets.choice(SEEDS) if options.seed is None else options.seed
    print(*Quiz(task, intake, seed, options.questions).write(options.out), sep="\n")
    return 0

"""`craps-course gradescope`: build an autograder to upload to Gradescope."""

import argparse
from dataclasses import replace
from pathlib import Path

from craps_course.cli.arguments import add_settings_argument
from craps_course.errors import CourseError
from craps_course.lesson_lists import parse_lessons
from craps_course.settings import find_solutions, load_settings
from craps_course.teach.grade.task import Task
from craps_course.teach.grade.writing import write_file
from craps_course.teach.gradescope.bundle import bundle, is_bundle
from craps_course.teach.gradescope.results import VISIBILITIES
from craps_course.teach.marking.questions import read_questions
from craps_course.teach.unit_settings import edition_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("unit", metavar="UNIT", help="the unit to grade, such as craps")
    add("-o", "--output", type=Path, required=True, metavar="FILE.zip", help="the zip to write")
    add("--solutions", type=Path, metavar="DIR", help="the answers (default: ./solutions)")
    add("--lessons", metavar="1-3", help="grade only these lessons")
    add_settings_argument(parser)
    add(
        "--visibility",
        choices=VISIBILITIES,
        default="visible",
        help="when students see their marks and messages (default: visible, so at once)",
    )


def run(options: argparse.Namespace) -> int:
    settings = load_settings(options.settings)
    lessons = () if options.lessons is None else parse_lessons(options.lessons)
    solutions = find_solutions(options.solutions, settings)
    edition = edition_of(settings, options.unit, solutions)
    task = Task(options.unit, solutions, lessons, settings.limits, edition=edition)
    unit = task.load_unit()
    points = sum(exercise.points for exercise in task.exercises(unit))
    asked = replace(task, questions=tuple(read_questions(solutions, unit, edition.by_hand))).asked
    _refuse_odd_output(options.output, task.solutions)
    write_file(options.output, bundle(task, options.visibility))
    print(f"Wrote {options.output}. In Gradescope, set the autograder's points to {points:g}.")
    print("It holds the answers and hidden tests, so keep it from students.")
    if written := [f"{q.id} ({q.worth})" for q in asked if q.kind != "quiz"]:
        print(f"It leaves out {', '.join(written)}: add those as manually graded questions.")
    if settings.units.get(task.unit, {}).keys() - {"points", "rubric", "weight"}:
        print("Due dates and late penalties are not in it: set those in Gradescope.")
    return 0


def _refuse_odd_output(output: Path, solutions: Path) -> None:
    if output.suffix.lower() != ".zip" or output.is_dir():
        raise CourseError(f"-o needs a name that ends in .zip, such as craps.zip, not {output}.")
    if output.resolve().is_relative_to(solutions):
        raise CourseError(f"{output} is inside the solutions, from where it could be released.")
    if output.exists() and not is_bundle(output):
        raise CourseError(f"{output} exists and is not an autograder of ours. Choose another name.")
